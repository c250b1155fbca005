// Draws lamps out to each side. The first pass picks them out and fills the gaps between the taps of the second.

const float STREAK_TAPS = 8.0; // to each side
const float LAMP_FROM = 0.6;
// The lens's coating is blue.
const vec3 COATING = vec3(0.45, 0.7, 1.0);

uniform sampler2D source;
uniform vec2 streak; // the stride between taps; then its strength, which is 0 in the first pass

// Only what is brighter than the picture above and below it is a lamp. A gleam on a wet floor is tall.
vec3 lampAt(vec2 uv) {
    vec2 above = vec2(0, 0.016);
    vec3 light = max(look(source, uv).rgb - max(look(source, uv + above).rgb, look(source, uv - above).rgb) * 1.5, 0.0);
    return min(light, 8.0) * smoothstep(LAMP_FROM, 3.0, largest(light)) * fadeOut(0.44, 0.48, abs(uv.y - 0.5));
}

vec4 shade(vec2 uv) {
    vec3 sum = vec3(0);
    for (float tap = -STREAK_TAPS; tap <= STREAK_TAPS; tap++) {
        vec2 at = uv + vec2(tap * streak.x, 0);
        float near = (1.0 - abs(tap) / (STREAK_TAPS + 1.0)) * step(abs(at.x - 0.5), 0.5);
        sum += near * (streak.y > 0.0 ? look(source, at).rgb * near * near : lampAt(at));
    }
    return vec4(streak.y > 0.0 ? mix(sum, luma(sum) * COATING, 0.6) * streak.y : sum / STREAK_TAPS, 1);
}
