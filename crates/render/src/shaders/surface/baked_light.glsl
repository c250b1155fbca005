// The light that was baked. `addBakedLight` gives the part of it that comes from all round.

// Several lamps have been merged into one direction, so its highlight is broad.
const float BAKED_BLUR = 0.12;

vec3 addBaked(vec3 around, vec3 toLight, vec3 directed) {
    diffuse += around * unoccluded;
    addLight(toLight, directed, vec2(mix(1.0, unoccluded, 0.85)), BAKED_BLUR);
    return around;
}

#if defined(MODEL)
// More comes from above than from below.
const float FROM_ABOVE = 0.45;

// So glancing a light would make anything look like chrome.
const float RIM_GLEAM = 0.26;

// It has the hue of the room, and is a little colder. It must be the first light added.
void addRimLight() {
    vec3 hue = ambient.rgb / (largest(ambient.rgb) + 1e-5) * 0.6 + vec3(0.26, 0.33, 0.4);
    vec3 toLight = normalize(toward * vec3(-0.8, 0, -0.8) + vec3(0, 0.5, 0) - toViewer);
    addLight(toLight, hue * direct.w, vec2(unoccluded, 0), BAKED_BLUR);
    specular *= RIM_GLEAM * fadeOut(0.2, 0.9, surface.rough);
}

vec3 addBakedLight() {
#ifndef LOW
    addRimLight();
#endif
    return addBaked(ambient.rgb * (1.0 + FROM_ABOVE * surface.normal.y), toward, direct.rgb);
}
#elif defined(ROOM)
// A map holds the cube root of the light's share of this.
const float BRIGHTEST = 8.0;

uniform sampler2D lightMap; // the light of the first two channels, then the second's share of it
uniform sampler2D directions; // where that comes from, then the light of the third
uniform vec2 levels; // how far the first two channels are on
uniform vec3 thirdChannel; // its colour at its brightest

#ifdef HIGH
// A bake merges the lamps beyond a surface into the rest, and loses the glints that they would leave on its relief.
const float GLINT = 0.8;

// It must be the first light added.
void addGlint(vec3 light) {
    // From one side, so that a bevel mirrors it and a flat floor does not.
    vec3 toLight = normalize(vec3(toViewer.z * 0.8 - toViewer.x, 0.9, -toViewer.x * 0.8 - toViewer.z));
    float facingLight = max(dot(surface.normal, toLight), 1e-3);
    specular = light * (GLINT * unoccluded * facingLight) * highlight(toLight, facingLight, 0.03);
}
#else
#define addGlint(light)
#endif

vec3 addBakedLight() {
    vec4 root = textureLod(lightMap, lit.xy, 0.0);
    vec4 way = textureLod(directions, lit.xy, 0.0);
    vec3 light = root.rgb * root.rgb * root.rgb * (BRIGHTEST * mix(levels.x, levels.y, root.a));
    addGlint(light);
    vec3 toLight = way.xyz * 2.0 - 1.0;
    float focus = length(toLight) + 1e-3;
    vec3 around = light * (1.0 - focus) + thirdChannel * (way.a * way.a * way.a);
    // More comes from above, and less reaches a slope, so that relief shows in the shade.
    float relief = dot(surface.normal, surface.smoothNormal) + 0.8 * (surface.normal.y - surface.smoothNormal.y);
    return addBaked(around * max(relief, 0.0), toLight / focus, light * focus);
}
#else
vec3 addBakedLight() {
    return vec3(0);
}
#endif
