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
d = min(d, limb(p, vec4(0, 0.9, 0.3 * cos(k * 0.4), 0.92 + 0.3 * sin(k * 0.4)), 0.03 - 0.1 * length(p - vec2(0, 0.9))));
d = min(d, limb(p, vec4(0.37, 0.36, 0.34 + k * 0.06, 0.14), 0.018));
}
return d;
}
vec4 shade(vec2 uv) {
float wide = step(size.y, size.x), unit = min(size.x, size.y), time = state.y;
vec2 p = (uv - mix(vec2(0.5, 0.22), vec2(0.73, 0.46), wide)) * size / unit * vec2(1, -1), floor_ = vec2(p.x, 0.5) / (abs(p.y) + 0.012);
vec2 wind = vec2(floor_.x * 2.0 + floor_.y * 3.0, floor_.y * 1.2 - floor_.x * 0.3);
vec3 c;
if (state.x < 0.5) {
float r = length(p - vec2(0.13, 0.05)), ridge = cloud(wind);
c = mix(vec3(1, 0.72, 0.5), vec3(0.2, 0.33, 0.52), sqrt(clamp(p.y * 2.0, 0.0, 1.0)));
c += vec3(0.4, 0.22, 0.16) * smoothstep(0.45, 0.8, cloud(floor_ * vec2(0.5, 1.2) + time * 0.01)) * smoothstep(0.0, 0.2, p.y);
c += vec3(1, 0.8, 0.55) * (0.014 / r + 0.07 * smoothstep(0.03, 0.0, abs(r - 0.27)));
c = mix(c, vec3(0.62, 0.53, 0.58), smoothstep(0.002, 0.0, p.y - 0.09 * exp(-7.0 * abs(p.x + 0.2)) - 0.02 * cloud(p.xx * 14.0) + 0.006));
if (p.y < 0.0) {
c = mix(vec3(0.58, 0.65, 0.8), vec3(1, 0.88, 0.8), clamp(0.4 + (ridge - cloud(wind + 0.1)) * 3.0 + (cloud(floor_ * 60.0) - 0.5) * 0.5 + 0.5 * exp(-5.0 * r), 0.0, 1.0));
c = mix(c, vec3(0.95, 0.76, 0.62), exp(p.y * 16.0));
float down = -p.y - 0.1;
c *= mix(vec3(1), vec3(0.36, 0.42, 0.58), smoothstep(0.03, -0.015, figure(vec2((p.x + down * 0.3) / (0.13 + down * 1.1) + (ridge - 0.5) * 0.12, down / 0.33), 1.0)));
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
vec2 s = (p - vec2(-0.03, -0.285)) / 0.2;
float sitter = min(min(limb(s, vec4(0, 0.1, 0.06, 0.42), 0.11), limb(s, vec4(0.17, 0.57, 0.2, 0.53), 0.075)), min(limb(s, vec4(0.05, 0.08, 0.36, 0.3), 0.07), limb(s, vec4(0.38, 0.3, 0.52, 0.03), 0.055)));
sitter = min(sitter, min(limb(s, vec4(0.1, 0.42, 0.44, 0.36), 0.04), limb(s, vec4(0.52, 0.02, 0.63, 0.01), 0.035)));
c *= 1.0 - 0.85 * smoothstep(0.6, 0.2, length((s - vec2(0.25, 0)) * vec2(1, 5)));
c = mix(c, vec3(0.03, 0.025, 0.03) + vec3(0.7, 0.5, 0.3) * smoothstep(-0.025, 0.0, sitter) * s.y * s.y * 2.0, smoothstep(0.008, 0.0, sitter));
c += vec3(1, 0.8, 0.5) * 0.008 / length(l * vec2(1, 1.6) + vec2(0, 0.008));
}
return vec4(c + (dither(uv * size) - 0.5) * 0.012, 1);
}",
);

pub fn last_picture(ending: Ending, seconds: f32) -> Pass {
    Pass::new(&PICTURE).uniform("state", &[f32::from(ending as u8), seconds % 3600.0])
}
