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
// Dirt is less drawn out down a wall than the overlay is, or steel would look like timber.
const float STREAKS = 1.3;

// A thin film of dirt, in smears of three sizes, so that nothing is of one colour or one gloss.
void weather(vec2 point, bool isLevel, float amount) {
    point.y *= isLevel ? 1.0 : STREAKS;
    amount *= isLevel ? 0.6 : 1.0;
    float dirt = blotAt(point * 2.3) * 0.45 + blotAt(point * 9.0 + 5.0) * 0.33 + blotAt(point * 37.0) * 0.22;
    // It gathers in creases, and is rubbed off edges.
    dirt = (smoothstep(0.38, 0.62, dirt - 0.3 * lit.z) - 0.4) * amount;
    surface.albedo *= 1.0 - dirt * vec3(0.36, 0.42, 0.5);
    surface.rough = saturate(surface.rough * (0.85 + 1.1 * dirt));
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
