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

#ifdef HIGH
// The ray from the eye is bent this much on its way in, and dims by the inner colour this often in a metre.
const float REFRACTION = 0.76;
const float ABSORPTION = 2.6;

// The first of a family of flaws that the ray meets. They are planes, this many to a metre, that are cloudy in patches.
vec3 flaw(vec3 ray, vec3 planes) {
    float rate = dot(ray, planes);
    float far = fract(-dot(world, planes) * sign(rate)) / (abs(rate) + 0.01);
    vec3 at = world + ray * far;
    vec2 point = vec2(at.x + at.z * 0.7, at.y * 0.5 + at.z * 0.3);
    float cloud = blotAt(point * 1.4) + 0.25 * blotAt(point * vec2(17, 21));
    return pow(inner.rgb, vec3(far * ABSORPTION)) * smoothstep(0.5, 0.95, cloud);
}

// What is seen inside it.
vec3 withFlaws(vec3 albedo) {
    vec3 ray = refract(-toViewer, normalize(surface.normal), REFRACTION);
    vec3 flaws = flaw(ray, vec3(1.1, 0.3, 0.4)) + flaw(ray, vec3(-0.5, 0.2, 1.3)) + flaw(ray, vec3(0.6, -0.9, -0.7));
    // Frost hides them.
    return mix(albedo * 0.6 + flaws * 0.26, albedo, smoothstep(0.15, 0.6, surface.rough));
}
#elif !defined(LOW)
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

#if defined(HIGH) && defined(ROOM) && !defined(LAYERED)
// The metres that a map of heights spans, made a little more so that it reads.
const float RELIEF_SPAN = 0.12;
const float PARALLAX_STEPS = 12.0;

uniform highp sampler2DArray rises;

// Where the ray from the eye meets the material's relief, which stands out of its triangle and sinks into it.
vec3 onRelief(vec3 alongV) {
    float facingViewer = max(dot(toViewer, surface.smoothNormal), 0.0) + 0.2;
    vec3 slide = vec3(dot(toViewer, across.xyz), dot(toViewer, alongV), 0) * (RELIEF_SPAN * coating.w / facingViewer);
    slide *= fadeOut(6.0, 10.0, distance(eye.xyz, world));
    float level = 0.3;
    float gap = 1.0;
    for (float tap = 0.0; tap < PARALLAX_STEPS && slide != vec3(0); tap++) {
        float stride = 0.7 / PARALLAX_STEPS;
        level -= stride;
        float before = gap;
        gap = level + 0.5 - textureLod(rises, place + slide * level, 0.0).r;
        if (gap < 0.0) {
            level += stride * gap / (gap - before);
            break;
        }
    }
    return place + slide * level;
}
#else
#define onRelief(alongV) place
#endif

// Sets `surface`, and gives its material's opacity.
float describeSurface() {
    surface.smoothNormal = normalize(facing);
    vec3 alongV = cross(surface.smoothNormal, across.xyz) * across.w;
    vec3 at = onRelief(alongV);
    vec4 base = texture(colors, at, SHARPER);
    vec4 relief = texture(reliefs, at, SHARPER) * 2.0 - 1.0;
#ifndef LOW
    surface.inner = inner.rgb;
#ifndef HIGH
    if (inner.w > 0.0) {
        base.rgb = withDepth(base.rgb, across.xyz, alongV);
    }
#endif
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
    // What light gets out of a crease has been through the stuff round it.
    surface.albedo *= mix(vec3(1), (inner.rgb + 1e-4) / (largest(inner.rgb) + 1e-4), saturate(-lit.z) * 0.7);
    if (inner.w > 0.0) {
        surface.albedo = withFlaws(surface.albedo);
    }
#endif
    applyCoating();
#ifdef OVERLAID
    if (overlay.z > 0.0) {
        applyOverlay(float(coating.z < 0.5 || surface.inner.g > 0.0 || relief.w < -0.02));
    }
#endif
    surface.normal = normalize(surface.normal);

    float facingViewer = saturate(dot(surface.normal, toViewer));
    // What is translucent is lit from deep inside, and that shows only where it is seen square on.
    float core = surface.inner.g > 0.0 ? 0.15 + 1.4 * pow(facingViewer, 6.0) : 1.0 - 0.8 * square(1.0 - facingViewer);
    surface.glow = tint.a * core + max(-relief.w - 0.02, 0.0) * 3.0 * screens;
#ifdef MODEL
    surface.openness = ambient.a;
#else
    surface.openness = 0.0;
#endif
    return base.a;
}
