//! The picture behind each ending's words.

use crate::story::Ending;
use nihilo::render::{Pass, Shader};

/// Dawn on the ice shelf, where a figure's shadow is not its own; or one lamp, left on over a frozen floor.
static PICTURE: Shader = Shader::new(
    "uniform vec2 state;
float hash(vec2 p) { return fract(sin(dot(p, vec2(12.99, 78.23))) * 43758.5); }
float cloud(vec2 p) {
float sum = 0.0;
for (float k = 0.5; k > 0.02; k *= 0.5) {
vec2 i = floor(p), f = smoothstep(0.0, 1.0, p - i), o = vec2(0, 1);
sum += k * mix(mix(hash(i), hash(i + o.yx), f.x), mix(hash(i + o), hash(i + 1.0), f.x), f.y); p *= 2.1;
}
return sum;
}
float limb(vec2 p, vec4 e, float r) { p -= e.xy; e.zw -= e.xy; return length(p - e.zw * clamp(dot(p, e.zw) / dot(e.zw, e.zw), 0.0, 1.0)) - r; }
float figure(vec2 p, float other) {
p.x = abs(p.x) + other * 0.01;
float d = min(limb(p, vec4(0.07, 0, 0.05, 0.5), 0.045), limb(p, vec4(0.03, 0.5, 0.045, 0.74), 0.085));
d = min(d, min(limb(p, vec4(0, 0.86, 0, 0.92), 0.066), limb(p, vec4(0.13, 0.76, 0.17 + other * 0.2, 0.46 - other * 0.1), 0.035)));
for (float k = 0.0; k < 4.0 * other; k++) {
d = min(d, limb(p, vec4(0, 0.9, 0.32 * cos(k * 0.4), 0.92 + 0.3 * sin(k * 0.4)), 0.02));
d = min(d, limb(p, vec4(0.37, 0.36, 0.34 + k * 0.06, 0.14), 0.018));
}
return d;
}
vec4 shade(vec2 uv) {
float wide = step(size.y, size.x), unit = min(size.x, size.y), time = state.y;
vec2 p = (uv - mix(vec2(0.5, 0.76), vec2(0.74, 0.56), wide)) * size / unit, floor_ = vec2(p.x, 0.5) / (abs(p.y) + 0.012);
vec3 c;
if (state.x < 0.5) {
float r = length(p - vec2(0.13, 0.05)), ridge = cloud(floor_ * vec2(1.5, 4));
c = mix(vec3(1, 0.72, 0.5), vec3(0.2, 0.33, 0.52), sqrt(clamp(p.y * 2.0, 0.0, 1.0)));
c += vec3(0.4, 0.22, 0.16) * smoothstep(0.45, 0.8, cloud(floor_ * vec2(0.5, 1.2) + time * 0.01)) * smoothstep(0.0, 0.2, p.y);
c += vec3(1, 0.8, 0.55) * (0.014 / r + 0.07 * smoothstep(0.03, 0.0, abs(r - 0.27)));
c = mix(c, vec3(0.62, 0.53, 0.58), smoothstep(0.002, 0.0, p.y - 0.09 * exp(-7.0 * abs(p.x + 0.2)) - 0.02 * cloud(p.xx * 14.0) + 0.006));
if (p.y < 0.0) {
c = mix(vec3(0.36, 0.45, 0.62), vec3(1, 0.82, 0.7), clamp(0.35 + (ridge - cloud(floor_ * vec2(1.5, 4) + vec2(0, 0.12))) * 4.0 + 0.5 * exp(-5.0 * r), 0.0, 1.0));
c = mix(c, vec3(0.95, 0.76, 0.62), exp(p.y * 16.0));
float down = -p.y - 0.1;
c *= mix(vec3(1), vec3(0.36, 0.42, 0.58), smoothstep(0.02, -0.01, figure(vec2((p.x + down * 0.3) / (0.13 + down * 1.1) + (ridge - 0.5) * 0.05, down / 0.33), 1.0)));
}
c = mix(c, vec3(0.1, 0.09, 0.13), smoothstep(0.012, 0.0, figure((p + vec2(0, 0.1)) / 0.14, 0.0)));
} else {
vec2 l = p - vec2(0, 0.27);
float r = length(l), cone = smoothstep(0.62, 0.3, abs(l.x) / max(-l.y + 0.05, 1e-3)), pool = exp(-dot((p + vec2(0, 0.27)) * vec2(3.6, 12), (p + vec2(0, 0.27)) * vec2(3.6, 12)));
vec2 fall = p * 42.0 + vec2(sin(time * 0.3 + p.y * 5.0), time * 0.8);
float mote = smoothstep(0.1, 0.0, length(fract(fall) - 0.2 - 0.6 * hash(floor(fall) + 3.0))) * step(0.8, hash(floor(fall)));
c = vec3(0.02, 0.04, 0.07) * (0.3 + 1.6 * cloud(p * vec2(7, 2))) + mote * 0.08;
c += vec3(1, 0.72, 0.4) * (step(l.y, 0.0) * cone * smoothstep(-0.34, -0.2, p.y) * (0.035 / (r + 0.05) * (0.4 + cloud(p * 5.0 + vec2(0, time * 0.05))) + mote) + pool * cloud(floor_ * 9.0) * 1.2);
c *= smoothstep(0.0, 0.002, min(limb(l, vec4(0, 0, 0, 1), 0.001), max(length(l * vec2(1, 1.5)) - 0.06, -l.y)));
c += vec3(1, 0.8, 0.5) * 0.008 / length(l * vec2(1, 1.6) + vec2(0, 0.008));
}
return vec4(c + (dither(uv * size) - 0.5) * 0.012, 1);
}",
);

pub fn last_picture(ending: Ending, seconds: f32) -> Pass {
    Pass::new(&PICTURE).uniform("state", &[f32::from(ending as u8), seconds % 3600.0])
}
