//! The GLSL of surfaces. Each `#define` of [`DEFINES`] is a variant, since a weak GPU pays for both sides of a branch.
//!
//! Light is drawn as `sqrt(c / (1 + c))`, which fits any brightness in a byte. Alpha holds the distance, and 0 marks a
//! hologram.
//!
//! A furnished room covers each pixel two or three times, so the largest in view is drawn in two steps: [`NOTE`] only
//! writes down what is at each pixel, and [`SHADE`] lights that once. A note is four words:
//!
//! | Word | Bits, lowest first |
//! | --- | --- |
//! | x | the place on the material, 12 and 12; the wear, 5; the mip level, 3 |
//! | y | the place on the light map, 16 and 16 |
//! | z | the normal, 8 each; the tangent, 3, 2 and 3 |
//! | w | the tint, 6 each; the glow, 7; the material, 6; the handedness, 1 |

pub const MODEL: u16 = 1;
pub const TORCH: u16 = 2;
pub const SHADOWED: u16 = 4;
pub const CLEAR: u16 = 8;
pub const GHOST: u16 = 16;
pub const DEPTH: u16 = 32;
pub const LAMPS: u16 = 64;
pub const MORE_LAMPS: u16 = 128;
pub const NOTE: u16 = 256;
pub const SHADE: u16 = 512;
pub const DEFINES: [&str; 10] = [
    "#define MODEL\n",
    "#define TORCH\n",
    "#define SHADOWED\n",
    "#define CLEAR\n",
    "#define GHOST\n",
    "#define DEPTH\n",
    "#define LAMPS\n",
    "#define MORE_LAMPS\n",
    "#define NOTE\n",
    "#define SHADE\n",
];

/// `lens` scales across and up, then gives depth as `z * ahead - w`.
pub const VERTEX: &str = "
layout(location = 0) in vec3 position; layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 normal; layout(location = 3) in vec4 tangent; layout(location = 4) in vec4 paint;
layout(location = 5) in vec4 ids; layout(location = 6) in vec4 baked;
uniform vec4 view[3], lens, eye, motions[64], shifts[16], beam[3]; uniform vec3 switches; uniform vec2 span;
uniform sampler2D table;
out vec3 place, facing, toEye; out vec4 across, tint, lit; flat out vec4 ambient, direct, toward, flash;
out vec3 inBeam; flat out uvec2 steady;
vec4 row(int index) { return texelFetch(table, ivec2(index & 255, index >> 8), 0); }
void main() {
ivec4 id = ivec4(ids * 255.0 + 0.5); ivec2 extra = ivec2(baked.zw * 65535.0 + 0.5);
vec4 at = vec4(position, 1);
facing = normal.xyz; across = tangent;
tint = vec4(paint.rgb, paint.a * paint.a * 16.0);
lit = vec4(baked.xy, normal.w, float(extra.y) / 255.0);
#ifdef MODEL
int first = int(span.x) + gl_InstanceID * (5 + 3 * int(span.y));
ivec2 bone = first + 5 + 3 * min(id.yz, int(span.y) - 1);
mat3x4 pose = mat3x4(row(bone.x), row(bone.x + 1), row(bone.x + 2));
if (ids.w > 0.0) pose += (mat3x4(row(bone.y), row(bone.y + 1), row(bone.y + 2)) - pose) * ids.w;
at.xyz = at * pose; facing = normalize(vec4(facing, 0) * pose); across.xyz = normalize(vec4(across.xyz + 1e-4, 0) * pose);
ambient = row(first); direct = row(first + 1); toward = row(first + 2); flash = row(first + 3);
tint *= row(first + 4);
#else
at.xyz += shifts[id.y & 15].xyz;
tint.a *= switches[extra.x];
#endif
vec4 motion = motions[id.x & 63];
place = vec3(uv * motion.x - vec2(0, fract(floor(eye.w * motion.y) / 32.0)), id.x);
toEye = eye.xyz - at.xyz;
vec4 lifted = at + vec4(facing * 0.04, 0);
inBeam = vec3(dot(beam[0], lifted), dot(beam[1], lifted), dot(beam[2], lifted));
float ahead = dot(view[2], at);
gl_Position = vec4(vec2(dot(view[0], at), dot(view[1], at)) * lens.xy, ahead * lens.z - lens.w, ahead);
#ifdef NOTE
uvec3 way = uvec3((tangent.xyz + 1.0) * vec3(3, 1, 3) + 0.5);
uvec4 color = uvec4(vec4(tint.rgb * 63.0, min(sqrt(tint.a) * 31.75, 127.0)) + 0.5);
steady.x = way.x << 24 | way.y << 27 | way.z << 29;
steady.y = color.r | color.g << 6 | color.b << 12 | color.a << 18 | uint(id.x & 63) << 25 | uint(tangent.w > 0.0) << 31;
#endif
}";

/// Covers the screen. `back` runs from a point one metre ahead to the eye.
pub const SHADE_VERTEX: &str = "
uniform vec4 view[3], lens; out vec3 back;
void main() {
gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0, 1);
vec2 off = gl_Position.xy / lens.xy;
back = -(view[0] * off.x + view[1] * off.y + view[2]).xyz;
}";

/// The mip level is half the exponent of the squared footprint, in a material 512 texels wide.
pub const NOTE_FRAGMENT: &str = "
in vec3 place, facing; in vec4 lit; flat in uvec2 steady; out uvec4 note;
void main() {
vec2 across = dFdx(place.xy), up = dFdy(place.xy);
int level = clamp((floatBitsToInt(max(dot(across, across), dot(up, up))) >> 23) - 109 >> 1, 0, 7);
ivec2 spot = ivec2(place.xy * 4096.0 + 4194304.0) & 4095, texel = ivec2(lit.xy * 65535.0) & 65535;
ivec4 form = ivec4(clamp(vec4(facing, lit.z), -1.0, 1.0) * vec4(127, 127, 127, 15) + vec4(127.5, 127.5, 127.5, 15.5));
note = uvec4(spot.x | spot.y << 12 | form.w << 24 | level << 29, texel.x | texel.y << 16, form.x | form.y << 8 | form.z << 16, 0);
note.zw |= steady;
}";

/// Each square of four pixels recalls one mip level, since a weak GPU fetches four times for a square that disagrees.
pub const FRAGMENT: &str = "
uniform highp sampler2DArray colors, reliefs; uniform sampler2D light, directions; uniform highp sampler2DShadow shadow;
uniform vec4 eye, fog, lamps[6], torch[2]; uniform vec3 switches, alarm;
out vec4 color;
#ifdef SHADE
uniform highp usampler2D notes; uniform sampler2D depths; uniform vec4 beam[3], lens; in vec3 back;
vec3 place, facing, toEye, inBeam; vec4 across, tint, lit; float level;
bool recall() {
ivec2 pixel = ivec2(gl_FragCoord.xy); ivec4 note = ivec4(texelFetch(notes, pixel, 0));
float depth = texelFetch(depths, pixel, 0).r;
bool noted = depth > 0.25 && depth < 1.0;
level = noted ? float(note.x >> 29 & 7) : 7.0;
level = min(abs(dFdx(level * float(pixel.x & 1))), abs(dFdy(level * float(pixel.y & 1))));
place = vec3((vec2(note.xx >> ivec2(0, 12) & 4095) + 0.5) * (1.0 / 4096.0), note.w >> 25 & 63);
lit = vec4(vec2(note.yy >> ivec2(0, 16) & 65535) * (1.0 / 65535.0), float(note.x >> 24 & 31) * (1.0 / 15.0) - 1.0, 1);
facing = vec3(note.zzz >> ivec3(0, 8, 16) & 255) * (1.0 / 127.0) - 1.0;
across = vec4(ivec4(note.zzz, note.w) >> ivec4(24, 27, 29, 31) & ivec4(7, 3, 7, 1)) * vec4(0.3333, 1, 0.3333, 2) - 1.0;
across.xyz -= facing * dot(facing, across.xyz);
tint = vec4(note.wwww >> ivec4(0, 6, 12, 18) & ivec4(63, 63, 63, 127)) * (1.0 / vec4(63, 63, 63, 31.75)); tint.a *= tint.a;
toEye = back * (lens.w * 0.5 / (1.0 - depth));
vec4 lifted = vec4(eye.xyz - toEye + facing * 0.04, 1);
inBeam = vec3(dot(beam[0], lifted), dot(beam[1], lifted), dot(beam[2], lifted));
return noted;
}
#define FETCH(array, bias) textureLod(array, place, level)
#else
in vec3 place, facing, toEye, inBeam; in vec4 across, tint, lit; flat in vec4 ambient, direct, toward, flash;
#define FETCH(array, bias) texture(array, place, bias)
#endif
vec3 n, v, diffuse, shine; float gloss;
void take(vec3 l, vec3 amount) {
amount *= max(dot(n, l), 0.0);
vec3 h = l + v; float nh = dot(n, h), hh = dot(h, h), d = nh * nh / hh * (gloss - 1.0) + 1.0;
diffuse += amount; shine += amount * (gloss / ((d * d + 1e-4) * (hh * 0.22 + 0.06)));
}
void lamp(vec4 at, vec4 amount) {
vec3 to = at.xyz + toEye; float squared = dot(to, to), left = max(1.0 - squared * at.w, 0.0);
take(to * inversesqrt(squared), amount.rgb * (left * left / (squared + 0.6)));
}
void main() {
#ifdef SHADE
if (!recall()) discard;
#endif
#ifndef DEPTH
float far = length(toEye); v = toEye / far;
#ifdef GHOST
float rim = 1.0 - abs(dot(normalize(facing), v)), height = eye.y - toEye.y;
float bands = 0.7 + 0.3 * sin(height * 90.0 - eye.w * 7.0);
color = vec4(tint.rgb, 1) * flash.a * min((0.3 + rim * rim * 0.9) * bands + tint.a * 0.2, 0.9);
#else
vec4 base = FETCH(colors, -0.6), relief = FETCH(reliefs, -0.4) * 2.0 - 1.0;
#ifdef CLEAR
vec3 albedo = base.rgb * tint.rgb;
#else
vec3 albedo = base.rgb * mix(vec3(1), tint.rgb, base.a);
#endif
albedo = albedo * albedo * (1.0 + lit.z * 0.7) + max(lit.z, 0.0) * 0.03;
n = normalize(facing + across.xyz * relief.x + cross(facing, across.xyz) * (relief.y * across.w));
float rough = relief.z * 0.4 + 0.6, metal = max(relief.w, 0.0), screen = max(-relief.w - 0.02, 0.0) * 3.0;
gloss = rough * rough; gloss *= gloss;
shine = vec3(0);
#ifdef MODEL
vec3 around = diffuse = ambient.rgb * (1.0 + 0.45 * n.y);
take(toward.xyz, direct.rgb);
#else
vec4 sum = textureLod(light, lit.xy, 0.0), way = textureLod(directions, lit.xy, 0.0);
vec3 all = sum.rgb * sum.rgb * sum.rgb * (8.0 * mix(switches.x, switches.y, sum.a)), l = way.xyz * 2.0 - 1.0;
float focus = length(l) + 1e-3;
vec3 around = diffuse = all * (1.0 - focus) + alarm * (way.a * way.a * way.a);
take(l / focus, all * focus);
screen *= 0.3 + 0.7 * switches.x;
#endif
#ifdef LAMPS
lamp(lamps[0], lamps[1]);
#endif
#ifdef MORE_LAMPS
lamp(lamps[2], lamps[3]); lamp(lamps[4], lamps[5]);
#endif
#ifdef TORCH
vec2 spot = inBeam.xy / max(inBeam.z, 1e-3); float off = dot(spot, spot), cone = max(1.0 - off, 0.0);
cone = cone * cone * 0.3 + smoothstep(0.24, 0.08, off) * 0.7;
#ifdef SHADOWED
cone *= textureLod(shadow, vec3(spot * 0.5 + 0.5, 1.0 - 0.3 / (inBeam.z * 0.99 - 0.03)), 0.0);
#endif
vec3 ray = torch[0].xyz + toEye; float run = length(ray);
take(ray / run, torch[1].rgb * (cone * max(1.0 - run * torch[0].w, 0.0) / (run * (run * 0.3 + 1.0) + 3.0)));
#endif
float edge = 1.0 - max(dot(n, v), 0.0); edge *= edge;
float fresnel = edge * edge * (1.0 - rough);
vec3 mirror = mix(vec3(0.05), albedo, metal) + fresnel * 0.6;
vec3 c = albedo * (diffuse * (1.0 - 0.65 * metal) + tint.a * (1.0 - 0.8 * edge) + screen) + mirror * (shine * 0.3 + around * 0.7);
#ifdef MODEL
c += flash.rgb * (0.15 + edge * 1.5);
#endif
c = mix(fog.rgb, c, fog.a / (fog.a + far * far));
c = sqrt(c / (1.0 + c));
#ifdef CLEAR
color = vec4(c, 1) * lit.w * min(base.a * (1.0 + fresnel * 3.0 + shine.g * 0.1), 1.0);
#else
color = vec4(c, 0.1 + 0.9 * sqrt(far / 64.0));
#endif
#endif
#endif
}";
