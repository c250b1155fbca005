// Draws lamps out to each side. The first pass picks them out and fills the gaps between the taps of the second.

const float STREAK_TAPS = 8.0; // to each side
const float LAMP_FROM = 0.9;
// The lens's coating is blue.
const vec3 COATING = vec3(0.45, 0.7, 1.0);

uniform sampler2D source;
uniform vec2 streak; // the stride between taps; then its strength, which is 0 in the first pass

vec4 shade(vec2 uv) {
    vec3 sum = vec3(0);
    for (float tap = -STREAK_TAPS; tap <= STREAK_TAPS; tap++) {
        vec2 at = uv + vec2(tap * streak.x, 0);
        vec3 light = look(source, at).rgb * step(abs(at.x - 0.5), 0.5);
        float near = 1.0 - abs(tap) / (STREAK_TAPS + 1.0);
        sum += streak.y > 0.0 ? light * near * near * near : light * near * smoothstep(LAMP_FROM, 4.0, largest(light));
    }
    return vec4(streak.y > 0.0 ? mix(sum, luma(sum) * COATING, 0.6) * streak.y : sum / STREAK_TAPS, 1);
}
