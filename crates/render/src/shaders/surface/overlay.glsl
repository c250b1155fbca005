// What has settled or grown on a room, whatever its surfaces are made of.

#if defined(ROOM) && !defined(LAYERED) && !defined(LOW)
#define OVERLAID

// Its patches are about this many to a metre.
const float PATCHES = 0.09;
// On a wall it has run down, and is drawn out by this much.
const float RUN = 2.2;
// How much more of it there is on what faces up, in creases, and in the grooves of a material.
const float SETTLING = 0.26;
const float GATHERING = 0.12;
const float GROOVES = 0.5;

uniform vec3 overlay; // its layer, its repeats in a metre, and its amount

#ifdef HIGH
// How dark the runs down a wall are.
const float STREAKS = 0.7;

// Smears mostly change the gloss. As blots of colour they would make every material alike.
void weather(vec2 point, bool isLevel, float amount) {
    float smear = blotAt(point * 2.3) * 0.6 + blotAt(point * 19.0) * 0.4;
    float runs = blotAt(point * vec2(31, 1.3)) * blotAt(point * vec2(2.7, 0.9) + 5.0);
    // It gathers in creases and in the grooves of the material, and is rubbed off edges.
    float groove = 1.0 - dot(normalize(surface.normal), surface.smoothNormal);
    float dirt = smoothstep(0.6, 0.9, smear - 0.3 * lit.z + 1.5 * groove);
    dirt = max(dirt, isLevel ? 0.0 : smoothstep(0.33, 0.5, runs) * STREAKS) * amount;
    surface.albedo *= 1.0 - dirt * vec3(0.5, 0.6, 0.7);
    surface.rough = saturate(surface.rough * (0.8 + dirt + 1.2 * amount * (smear - 0.5)));
}
#endif

void applyOverlay(float spared) {
    vec3 leaning = abs(surface.smoothNormal);
    bool isLevel = leaning.y > 0.6;
    vec3 right = isLevel || leaning.z > leaning.x ? vec3(1, 0, 0) : vec3(0, 0, 1);
    vec3 up = isLevel ? vec3(0, 0, 1) : vec3(0, 1.0 / RUN, 0);
    vec2 point = vec2(dot(world, right), dot(world, up));
    vec3 at = vec3(point * overlay.y, overlay.x);
    vec4 over = texture(colors, at, SHARPER);

    float lodged = SETTLING * surface.normal.y + GATHERING * max(-lit.z, 0.0);
    lodged += GROOVES * (1.0 - dot(normalize(surface.normal), surface.smoothNormal));
    float depth = over.a * 0.3 + blotAt(point * PATCHES + 11.0) + lodged + overlay.z * 0.5 - 1.4;
    float share = smoothstep(-0.06, 0.34, depth) * (1.0 - spared);
    // It is dirty and damp for a little way round.
    float margin = smoothstep(-0.3, 0.04, depth) * (1.0 - spared);
    surface.albedo = mix(surface.albedo * (1.0 - 0.3 * margin), over.rgb * over.rgb, share);
    surface.metal *= 1.0 - share;
#ifdef HIGH
    vec3 relief = texture(reliefs, at, SHARPER).xyz;
    vec2 slopes = relief.xy * 2.0 - 1.0;
    surface.normal = mix(surface.normal, surface.smoothNormal, share * 0.7) + (right * slopes.x + up * slopes.y) * share;
    surface.rough = mix(surface.rough, relief.z, share);
    weather(point, isLevel, (1.0 - share) * (1.0 - spared) * overlay.z);
#else
    surface.rough = mix(surface.rough, 0.7, share);
#endif
}
#endif
