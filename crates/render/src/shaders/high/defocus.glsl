// What is very near the eye is out of focus.

// The radius of the widest blur, as a share of the picture's height.
const float WIDEST_DEFOCUS = 0.0075;
const float DEFOCUS_TAPS = 6.0;

uniform sampler2D glow; // the scene at half the size
uniform float nearFocus;

// From 0 where it is sharp to 1.
float confusionAt(vec2 uv) {
    return saturate(nearFocus / aheadOf(depthAt(uv)) - 1.0);
}

// The blurred light, and how much of it to show. A near thing's blur spreads past its outline.
vec4 defocused(vec2 uv) {
    vec2 widest = WIDEST_DEFOCUS * vec2(size.y / size.x, 1);
    vec2 back = vec2(-widest.x, widest.y);
    float around = confusionAt(uv + widest) + confusionAt(uv - widest) + confusionAt(uv + back) + confusionAt(uv - back);
    float confusion = max(confusionAt(uv), around * 0.25);
    if (confusion == 0.0) {
        return vec4(0);
    }
    vec3 sum = vec3(0);
    for (float tap = 0.0; tap < DEFOCUS_TAPS; tap++) {
        sum += textureLod(glow, uv + spiral(tap, DEFOCUS_TAPS, 0.0) * widest * confusion, 0.0).rgb;
    }
    return vec4(sum / DEFOCUS_TAPS, min(confusion * 3.0, 1.0));
}
