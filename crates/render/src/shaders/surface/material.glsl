// What a room's or a model's surface is like at a pixel.

// Water darkens what it soaks by this share.
const float SOAKED = 0.45;
// How much of the blots' range the hollows that hold water have.
const float UNEVENNESS = 0.7;
// How many wet patches a model has across one tile of its material.
const float SMEARS = 7.0;
const float DAMP_ROUGHNESS = 0.2;
// What is translucent and rougher than this is taken for cloth.
const float CLOTH_ROUGHNESS = 0.84;
const float POLISHED_ROUGHNESS = 0.04;

uniform float screens; // how brightly materials glow

#ifndef LOW
// The pattern again from below, where it slides against the surface as the eye moves.
vec3 withDepth(vec3 top, vec3 alongU, vec3 alongV) {
    // Refraction keeps a ray steep, so this is nearly where it gets to.
    vec2 slide = vec2(dot(toViewer, alongU), dot(toViewer, alongV)) * -inner.w;
    vec3 under = texture(colors, vec3((place.xy + slide) * 0.6 + 0.37, place.z)).rgb;
    return mix(top, under * under * 1.4, 0.5);
}
#endif

// How damp it is, and how far under standing water.
vec2 wetness() {
#if defined(ROOM) && !defined(LOW)
    float isLevel = smoothstep(0.9, 0.98, surface.smoothNormal.y);
    // Down a wall it runs in streaks.
    vec2 point = isLevel > 0.0 ? world.xz * 0.6 : vec2((world.x + world.z) * 3.0, world.y * 0.3);
    float height = mix(0.5, blotAt(point), UNEVENNESS);
    float water = coating.x * 0.62 - height;
    return vec2(smoothstep(-0.25, 0.0, water) * min(coating.x * 4.0, 1.0), smoothstep(0.0, 0.05, water) * isLevel);
#elif defined(MODEL) && !defined(LOW)
    // One gloss all over would look like plastic.
    return vec2(min(coating.x * 2.0 * smoothstep(0.4, 0.6, blotAt(place.xy * SMEARS)), 1.0), 0);
#else
    return vec2(coating.x, 0);
#endif
}

void applyCoating() {
    vec2 wet = coating.x > 0.0 ? wetness() : vec2(0);
    surface.albedo *= 1.0 - SOAKED * wet.x;
    // Cloth drinks its water, and stays dull.
    wet *= float(surface.inner.g == 0.0 || surface.rough < CLOTH_ROUGHNESS);
    float film = max(wet.y, coating.y);
    surface.rough = mix(surface.rough, min(surface.rough, DAMP_ROUGHNESS), wet.x);
    surface.rough = mix(surface.rough, POLISHED_ROUGHNESS, film);
    surface.normal = mix(surface.normal, surface.smoothNormal, film);
}

#ifdef HIGH
// How many chips there are across one tile of a material.
const float CHIPS = 46.0;

// A rubbed edge of something hard has been knocked through to bright metal, here and there.
void chipEdges() {
    float knocked = lit.z + (blotAt(place.xy * CHIPS) - 0.5) * 2.2;
    float bare = smoothstep(0.45, 0.6, knocked) * smoothstep(0.05, 0.3, lit.z);
    bare *= float(surface.inner.g == 0.0 && surface.metal > 0.1);
    surface.albedo = mix(surface.albedo, surface.albedo * 0.6 + 0.11, bare);
    surface.rough = mix(surface.rough, 0.3, bare);
}
#endif

// Sets `surface`, and gives its material's opacity.
float describeSurface() {
    vec4 base = texture(colors, place, SHARPER);
    vec4 relief = texture(reliefs, place, SHARPER) * 2.0 - 1.0;
    surface.smoothNormal = normalize(facing);
    vec3 alongV = cross(surface.smoothNormal, across.xyz) * across.w;
#ifndef LOW
    surface.inner = inner.rgb;
    if (inner.w > 0.0) {
        base.rgb = withDepth(base.rgb, across.xyz, alongV);
    }
#else
    surface.inner = vec3(0);
#endif
#ifdef LAYERED
    vec3 albedo = base.rgb * tint.rgb;
    // A leaf's normal is that of its whole crown, whichever side is seen.
    if (!gl_FrontFacing && surface.inner.g == 0.0) {
        surface.smoothNormal = -surface.smoothNormal;
    }
#else
    vec3 albedo = base.rgb * mix(vec3(1), tint.rgb, base.a);
#endif

    // Made linear, then darkened in creases and rubbed bright on edges.
    surface.albedo = albedo * albedo * (1.0 + lit.z * 0.7) + max(lit.z, 0.0) * 0.03;
    surface.normal = surface.smoothNormal + across.xyz * relief.x + alongV * relief.y;
    surface.rough = max(relief.z * 0.5 + 0.5, POLISHED_ROUGHNESS);
    surface.metal = max(relief.w, 0.0);
#ifdef HIGH
    chipEdges();
#endif
    applyCoating();
#ifdef OVERLAID
    if (overlay.z > 0.0) {
        applyOverlay(float(coating.z < 0.5 || surface.inner.g > 0.0 || relief.w < -0.02));
    }
#endif
    surface.normal = normalize(surface.normal);

    float edge = square(1.0 - saturate(dot(surface.normal, toViewer)));
    surface.glow = tint.a * (1.0 - 0.8 * edge) + max(-relief.w - 0.02, 0.0) * 3.0 * screens;
#ifdef MODEL
    surface.openness = ambient.a;
#else
    surface.openness = 0.0;
#endif
    return base.a;
}
