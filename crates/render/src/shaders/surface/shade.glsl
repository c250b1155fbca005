// A surface in all its light, as the eye gets it.

// Metal keeps a little diffuse light, so that it can be made out in a dark room.
const float METAL_DARKENING = 0.65;
// A lamp that is mirrored in a pool beside it would otherwise bloom over the whole picture.
const float MOST_SPECULAR = 3.0;

uniform vec4 fog; // then the square of its distance

layout(location = 0) out vec4 color;
#ifdef HIGH
layout(location = 1) out vec4 gloss;
#endif

// The part of the light that is a reflection of the surroundings.
vec3 mirrored;

// Takes in the bumps that are too small for a pixel, which would sparkle. Kaplanyan and others, "Filtering Distributions
// of Normals for Shading Antialiasing".
float filteredRoughness() {
    vec3 right = dFdx(surface.normal);
    vec3 up = dFdy(surface.normal);
    float variance = min(0.2 * (dot(right, right) + dot(up, up)), 0.04);
    return sqrt(sqrt(square(square(surface.rough)) + variance));
}

// Call it with `surface` and `toViewer` set.
vec3 shadeSurface() {
#ifdef HIGH
    fetchAmbience();
    surface.rough = filteredRoughness();
#endif
#ifdef MODEL
    // The pores of cloth and leather trap most of their sheen, which would make them look like clay.
    squareOn = mix(vec3(DIELECTRIC * (1.0 - surface.rough)), surface.albedo, surface.metal);
#else
    squareOn = mix(vec3(DIELECTRIC), surface.albedo, surface.metal);
#endif
    diffuse = vec3(0);
    specular = vec3(0);
    scattered = vec3(0);
    vec3 ray = reflect(-toViewer, surface.normal);
    vec3 around = addBakedLight() * 0.7;
    addLiveLights();
#ifdef HIGH
    around = mirroredRoom(ray, around);
#endif
#ifdef OUTDOORS
    float open = surface.openness * unoccluded * underSky(world);
    diffuse += skyAmbient(surface.normal) * open;
    around += skyMirrored(ray, surface.rough) * open;
    addLight(sunWay.xyz, sunColor.rgb, sunlitAt(world, surface.smoothNormal, surface.inner.g), SUN_BLUR);
#endif

    float facingViewer = min(abs(dot(surface.normal, toViewer)), 1.0);
    float edge = square(1.0 - facingViewer);
#ifdef HIGH
    mirrored = reflectance(squareOn, surface.rough, facingViewer) * around * unoccluded;
#else
    vec3 mirror = squareOn + edge * edge * (1.0 - surface.rough) * 0.48;
    mirrored = mirror * around;
    specular *= mirror;
#endif
#ifndef OUTDOORS
    specular /= 1.0 + max(specular.r, specular.b) / MOST_SPECULAR;
#endif
    vec3 body = diffuse * (1.0 - METAL_DARKENING * surface.metal) + surface.inner * scattered + surface.glow;
    return surface.albedo * body + specular + mirrored;
}

vec3 throughAir(vec3 light, float far) {
#ifdef OUTDOORS
    return throughHaze(light, -toViewer, far) + air;
#else
    return mix(fog.rgb, light, fog.a / (fog.a + far * far)) + air;
#endif
}

void writeOpaque(vec3 light, float far) {
#ifdef HIGH
    color = vec4(encodeLight(light), encodeAlpha(luma(squareOn)));
    // Traced at half size, every bump would be noise.
    vec3 normal = mix(surface.smoothNormal, surface.normal, 0.3);
    gloss = vec4(encodeNormal(normal), surface.rough, luma(mirrored) / (luma(light) + 1e-5));
#else
    color = vec4(encodeLight(light), encodeDistance(far));
#endif
}
