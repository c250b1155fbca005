// What is very near the eye is out of focus, and so may be what is far.

// The radius of the widest blur, as a share of the picture's height.
const float WIDEST_DEFOCUS = 0.0075;
const float DEFOCUS_TAPS = 10.0;

uniform sampler2D glow; // the scene at half the size
uniform vec3 focus; // the nearest and the farthest that are sharp; then how blurred the horizon is

// Of what is too near and of what is too far, from 0 where it is sharp to 1.
vec2 confusionAt(vec2 uv) {
    vec2 ratios = focus.xy / aheadOf(depthAt(uv));
    return vec2(saturate(ratios.x - 1.0), saturate(1.0 - ratios.y) * focus.z);
}

// The blurred light, and how much of it to show. A near thing's blur spreads past its outline, and a far one's does not.
vec4 defocused(vec2 uv) {
    vec2 widest = WIDEST_DEFOCUS * vec2(size.y / size.x, 1);
    vec2 back = vec2(-widest.x, widest.y);
    vec2 around = confusionAt(uv + widest) + confusionAt(uv - widest) + confusionAt(uv + back) + confusionAt(uv - back);
    vec2 own = confusionAt(uv);
    float confusion = largest(vec3(own.x, around.x * 0.25, min(own.y, around.y * 0.25)));
    if (confusion == 0.0) {
        return vec4(0);
    }
    vec3 sum = vec3(0);
    for (float tap = 0.0; tap < DEFOCUS_TAPS; tap++) {
        sum += textureLod(glow, uv + spiral(tap, DEFOCUS_TAPS, 0.0) * widest * confusion, 0.0).rgb;
    }
    return vec4(sum / DEFOCUS_TAPS, min(confusion * 3.0, 1.0));
}
