// From a scene's light to its picture. `Grade` documents the uniforms. Those under MOOD are the rarer ones.

// The share of each channel that seeps into the others, so that a strong colour burns toward white.
const float CROSSTALK = 0.02;
const float SCANLINE_COUNT = 180.0;
const float MOST_FLARE = 0.85;
// The gray that contrast leaves as it is.
const float PIVOT = 0.13;
// Enough to hide the bands of a byte.
const float LEAST_GRAIN = 0.005;

uniform sampler2D scene;
uniform sampler2D glow;
uniform float exposure;
uniform float contrast;
uniform float saturation;
uniform vec4 lift;
uniform float grain;
uniform float grainSeed;
uniform float vignette;
uniform float warp;

// Krzysztof Narkowicz's fit of the ACES curve, with a softer toe, then a gamma of 2.
vec3 filmic(vec3 light) {
    light += dot(light, vec3(CROSSTALK));
    return sqrt(min(light * (2.51 * light + 0.14) / (light * (2.43 * light + 0.72) + 0.14), 1.0));
}

// The middle swells, and the corners stay where they are.
vec2 warped(vec2 uv) {
    return 0.5 + (bend(uv, warp) - 0.5) * (1.0 + warp) / (1.0 + 2.0 * warp);
}

#ifdef HIGH
// Of each of the sizes that have been added together.
const float BLOOM_GAIN = 0.1;

uniform sampler2D meter;
uniform float bloom;

// A Catmull-Rom filter without its corners, so that a warp does not soften the picture.
vec4 sceneAt(vec2 uv) {
    vec2 texels = vec2(textureSize(scene, 0));
    // A scene that is finer than the screen is averaged over the pixel.
    if (texels.y > size.y * 1.2) {
        vec2 off = vec2(0.26, 0.1) / size;
        vec2 turned = vec2(-0.1, 0.26) / size;
        return (look(scene, uv + off) + look(scene, uv - off) + look(scene, uv + turned) + look(scene, uv - turned)) / 4.0;
    }
    vec2 middle = floor(uv * texels - 0.5) + 0.5;
    vec2 t = uv * texels - middle;
    vec2 first = t * (t * (1.0 - 0.5 * t) - 0.5);
    vec2 last = t * t * (0.5 * t - 0.5);
    vec2 inner = 1.0 - first - last;
    vec2 at = (middle + t * (0.5 + t * (2.0 - 1.5 * t)) / inner) / texels;
    vec2 before = (middle - 1.0) / texels;
    vec2 after = (middle + 2.0) / texels;
    vec4 seen = look(scene, at);
    vec4 sum = seen * (inner.x * inner.y)
        + (look(scene, vec2(before.x, at.y)) * first.x + look(scene, vec2(after.x, at.y)) * last.x) * inner.y
        + (look(scene, vec2(at.x, before.y)) * first.y + look(scene, vec2(at.x, after.y)) * last.y) * inner.x;
    return vec4(max(sum.rgb / (1.0 - (1.0 - inner.x) * (1.0 - inner.y)), 0.0), seen.a);
}

vec3 withGlow(vec3 light, vec3 spill) {
    return (light + spill * (BLOOM_GAIN * bloom)) * texelFetch(meter, ivec2(0), 0).r;
}
#else
vec4 sceneAt(vec2 uv) {
    return look(scene, uv);
}

vec3 withGlow(vec3 light, vec3 spill) {
    return light + spill * spill * 4.0;
}
#endif

#ifdef MOOD
uniform float aberration;
uniform float scanlines;
uniform vec4 flare;
uniform vec2 flareSide;
uniform vec4 drain;
uniform vec4 fade;

// Takes red and blue from either side. It costs nothing where they would part by under a third of a pixel.
vec4 fringed(vec4 seen, vec2 uv, vec2 apart) {
    float share = min(length(apart) * size.x * 1.5 - 0.5, 1.0);
    if (share > 0.0) {
        seen.rb = mix(seen.rb, vec2(look(scene, uv + apart).r, look(scene, uv - apart).b), share);
    }
    return seen;
}

// A hologram, whose alpha is 0, keeps its colour.
vec3 drained(vec3 color, float gray, float alpha) {
    vec3 toward = drain.rgb * (gray * 1.25 + 0.03) + gray * gray * gray * 0.4;
    return mix(color, toward, drain.a * min(alpha / LEAST_ALPHA, 1.0));
}

float scanline(float row) {
    float period = max(floor(size.y / SCANLINE_COUNT), 2.0);
    return 1.0 - scanlines * abs(fract((row + 0.01) / period) * 2.0 - 1.0);
}

vec3 flared(vec3 color, float gray, vec2 centered) {
    vec2 border = centered * centered;
    float share = flare.a * dot(border, border) * max(0.4 + 0.7 * dot(centered, flareSide), 0.08);
    // It seeps in by blotches, and stains what is behind it.
    vec2 blotches = sin(centered * 11.0 + 1.7 * sin(centered.yx * 8.0 + sin(centered * 23.0)));
    share *= 1.0 + 0.45 * blotches.x * blotches.y;
    return mix(color, flare.rgb * (0.48 + 2.2 * gray), min(share, MOST_FLARE));
}
#endif

vec4 shade(vec2 uv) {
    vec2 pixel = floor(uv * size);
    vec2 centered = uv * 2.0 - 1.0;
    float squared = dot(centered, centered);
    uv = warped(uv);
    vec4 seen = sceneAt(uv);
#ifdef MOOD
    seen = fringed(seen, uv, centered * aberration * sqrt(squared));
#endif

    vec3 light = withGlow(decodeLight(seen.rgb, WHITE), look(glow, uv).rgb);
    vec3 color = filmic(light * exposure * (1.0 - vignette * squared * (0.25 + 0.12 * squared)));
    color *= 1.0 + contrast * (color - PIVOT) / (color + PIVOT) * (1.0 - color);
    float gray = luma(color);
    color = mix(vec3(gray), color, saturation) + lift.rgb * square(square(1.0 - gray));
#ifdef MOOD
    color = drained(color, gray, seen.a) * scanline(pixel.y);
    color = mix(flared(color, gray, centered), fade.rgb, fade.a);
#endif

    // Film is grainiest in its middle tones.
    float noise = white(pixel + grainSeed) - 0.5;
    return vec4(color + noise * (grain * (0.25 + gray - gray * gray) + LEAST_GRAIN), 1);
}
