// Misty air spreads the light of what is far off, so that lit places glow and what stands before them is a shape.

// The radii of its two blurs, as shares of the picture's height.
const vec2 VEIL_RADII = vec2(0.04, 0.16);
const float VEIL_TAPS = 6.0;
// It stands for the light of lamps that are out of the picture too.
const float VEIL_GAIN = 1.7;
const float THICKEST_VEIL = 0.45;
// How far a thing's difference from its surroundings is drawn out, and how far those are drawn toward a middling light.
const float CLARITY = 0.16;
const float LEVELLING = 0.18;
const float DUSK = 0.03;
// A lamp has its bloom already.
const float VEIL_WHITE = 0.35;

uniform sampler2D wide; // the scene at a sixteenth of the size
uniform sampler2D widest; // and at a sixty-fourth
uniform float veil; // the square of one over its distance

// An eye makes up for a veil by taking each thing against its surroundings: glare sinks, and detail in the dark rises.
float clarity(float own, float around) {
    float difference = clamp((own + 0.004) / (around + 0.004), 0.3, 2.5);
    return pow(difference, CLARITY) * pow(DUSK / (around + DUSK * 0.6), LEVELLING);
}

vec3 veiled(vec3 light, vec2 uv) {
    vec3 near = vec3(0);
    vec3 spread = vec3(0);
    for (float tap = 0.0; tap < VEIL_TAPS; tap++) {
        vec2 off = spiral(tap, VEIL_TAPS, 0.0) * vec2(size.y / size.x, 1);
        near += textureLod(wide, uv + off * VEIL_RADII.x, 0.0).rgb / VEIL_TAPS;
        spread += textureLod(widest, uv + off * VEIL_RADII.y, 0.0).rgb / VEIL_TAPS;
    }
    spread = (spread + near) * 0.5;
    spread *= VEIL_GAIN / (1.0 + luma(spread) / VEIL_WHITE);
    // Colour is smooth at an edge and depth is not, so depths are taken from two sides.
    vec2 aside = 0.6 / size;
    vec2 ahead = vec2(aheadOf(depthAt(uv + aside)), aheadOf(depthAt(uv - aside)));
    vec2 shares = THICKEST_VEIL - THICKEST_VEIL / (1.0 + ahead * ahead * veil);
    float share = (shares.x + shares.y) * 0.5;
    return light * (clarity(luma(light), luma(near)) * (1.0 - share * 0.6)) + spread * share;
}
