//! From a scene's light to its picture: haze, bloom and the grade.

use crate::scene::{Detail, Scene};
use crate::{Gpu, Pass, Shader, Target};
use nihilo_base::{Color, Vec2, Vec3};
use nihilo_shape::baked::Halo;

pub const LIGHT: Target = Target::new("the scene's light");
const GLOW: Target = Target::new("the scene's glow");
const WIDE: Target = Target::new("the scene's wide glow");
const SOFT: Target = Target::new("the scene's soft glow");
const GRADED: Target = Target::new("the scene's small picture");

static STRETCH: Shader = Shader::new("uniform sampler2D graded; vec4 shade(vec2 uv) { return look(graded, uv); }");

/// Gathers what is bright, and adds the light that the air scatters along each ray. Steps are closest where the ray
/// passes nearest to a lamp, so four are enough. A loop over the lamps would cost a weak GPU a third more.
static GATHER: Shader = Shader::new(
    "uniform sampler2D scene; uniform vec4 halos[24], lens;
vec4 bright(vec2 at) {
vec4 seen = look(scene, at); vec3 c = seen.rgb * seen.rgb; c /= 1.03 - c;
return vec4(c * smoothstep(0.7, 3.0, max(c.r, max(c.g, c.b))), seen.a);
}
vec4 strides; vec3 ray; float far;
vec3 scattered(vec4 at, vec4 color, vec4 aim) {
float nearest = dot(at.xyz, ray), miss = sqrt(dot(at.xyz, at.xyz) - nearest * nearest + 0.3);
vec2 ends = vec2(-nearest, far - nearest) / miss; ends *= inversesqrt(1.0 + ends * ends);
vec4 s = mix(ends.xxxx, ends.yyyy, strides), past = miss * s * inversesqrt(1.0001 - s * s);
vec4 facing = ((nearest + past) * dot(ray, aim.xyz) - dot(at.xyz, aim.xyz)) * inversesqrt(past * past + (miss * miss - 0.299));
float cone = dot(smoothstep(0.0, 0.2, facing - aim.w), vec4(1));
float left = max(1.0 - miss * at.w, 0.0);
return color.rgb * (cone * (ends.y - ends.x) * left * left / miss);
}
#define HALO(n) if (lens.z > float(n)) sum += scattered(halos[n], halos[n + 1], halos[n + 2]);
vec4 shade(vec2 uv) {
strides = (vec4(0, 1, 2, 3) + dither(uv * size)) * 0.25;
uv -= 0.5 / size;
vec2 off = 0.25 / size, back = vec2(-off.x, off.y);
vec4 taps = bright(uv - off) + bright(uv + off) + bright(uv - back) + bright(uv + back);
far = max(taps.a * 0.25 - 0.1, 0.0) / 0.9; far *= far * 64.0;
vec3 sum = taps.rgb * (0.085 * lens.w);
ray = normalize(vec3((uv * 2.0 - 1.0) * lens.xy, 1));
HALO(0) HALO(3) HALO(6) HALO(9) HALO(12) HALO(15) HALO(18) HALO(21)
return vec4(sqrt(sum * 0.25), 1);
}",
);

static WIDEN: Shader = Shader::new(
    "uniform sampler2D glow;
vec4 shade(vec2 uv) {
vec3 sum = vec3(0);
for (float y = -2.5; y < 3.0; y++) for (float x = -2.5; x < 3.0; x++) {
vec2 off = vec2(x, y); vec3 c = look(glow, uv + off * 0.7 / size).rgb;
sum += c * c * exp(-0.25 * dot(off, off));
}
return vec4(sqrt(sum / 12.0), 1);
}",
);

/// Each near tap falls between four texels, so together they cover one whole cell of the dither.
static SOFTEN: Shader = Shader::new(
    "uniform sampler2D glow, wide;
vec3 both(vec2 uv, vec2 off) {
vec3 near = look(glow, uv + (off + 0.5) / size).rgb, far = look(wide, uv + off * 2.5 / size).rgb;
return near * near + far * far;
}
vec4 shade(vec2 uv) {
return vec4(sqrt((both(uv, vec2(1)) + both(uv, vec2(-1)) + both(uv, vec2(1, -1)) + both(uv, vec2(-1, 1))) * 0.125), 1);
}",
);

/// At [`Detail::Medium`], each pixel takes at least this share of its neighbours along each axis. That smooths edges about
/// as well as a search for them does, and needs no more fetches.
const SMOOTHING: f32 = 0.2;

/// `film` is exposure, grain, vignette and warp; `lens` is aberration, scanlines, time and smoothing.
macro_rules! grade {
    ($defines:literal) => {
        Shader::new(concat!(
            $defines,
            "uniform sampler2D scene, glow; uniform vec4 film, lens, flare, drain, fade; uniform vec2 side;
vec4 shade(vec2 uv) {
vec2 centered = uv * 2.0 - 1.0, at = bend(uv, film.w), pixel = floor(uv * size);
float out2 = dot(centered, centered);
at = 0.5 + (at - 0.5) * (1.0 + film.w) / (1.0 + 2.0 * film.w);
vec2 texel = at * size - 0.5;
vec4 seen = look(scene, (floor(texel) + 0.5 + clamp(fract(texel), lens.w, 1.0 - lens.w)) / size);
#ifdef MOOD
vec2 part = centered * lens.x * sqrt(out2);
float parted = min(length(part) * size.x * 1.5 - 0.5, 1.0);
if (parted > 0.0) seen.rb = mix(seen.rb, vec2(look(scene, at + part).r, look(scene, at - part).b), parted);
#endif
vec3 c = seen.rgb * seen.rgb, spill = look(glow, at).rgb;
c = (c / (1.01 - c) + spill * spill * 4.0) * film.x * (1.0 - film.z * out2 * (0.25 + 0.12 * out2));
c += dot(c, vec3(0.02));
c = sqrt(min(c * (2.51 * c + 0.14) / (c * (2.43 * c + 0.72) + 0.14), 1.0));
float gray = dot(c, vec3(0.3, 0.55, 0.15));
#ifdef MOOD
c = mix(c, drain.rgb * (gray * 1.25 + 0.03) + gray * gray * gray * 0.4, drain.a * min(seen.a * 10.0, 1.0));
c *= 1.0 - lens.y * abs(fract((pixel.y + 0.01) / max(floor(size.y / 180.0), 2.0)) * 2.0 - 1.0);
float border = flare.a * out2 * max(0.4 + 0.7 * dot(centered, side), 0.08);
c = mix(c, flare.rgb * (0.55 + gray), min(border, 0.85));
c = mix(c, fade.rgb, fade.a);
#endif
return vec4(c + (white(pixel + lens.z) - 0.5) * (film.y * (0.25 + gray - gray * gray) + 0.005), 1);
}"
        ))
    };
}

/// A weak GPU pays for both sides of a branch, so what a frame does without is left out of its shader.
static GRADES: [Shader; 2] = [grade!(""), grade!("#define MOOD\n")];

/// The halos that matter most, in the camera's space. Each fades as it nears being left out, so none pops.
pub fn chosen(scene: &Scene, mut halos: Vec<Halo>) -> Vec<f32> {
    let (rows, most) = (scene.camera.rows(), if scene.detail == Detail::Low { 4 } else { 8 });
    let worth = |halo: &Halo| {
        let offset = Vec3::from(halo.position) - scene.camera.position();
        let in_view = (offset.dot(scene.camera.forward()) / (offset.length() + 2.0) + 0.6).max(0.0);
        Vec3::from(halo.color).element_sum() * in_view / (offset.length() + 4.0)
    };
    let mut best = Vec::new();
    while best.len() <= most && !halos.is_empty() {
        let better = |best: usize, other: usize| if worth(&halos[other]) > worth(&halos[best]) { other } else { best };
        best.push(halos.swap_remove((0..halos.len()).fold(0, better)));
    }
    let (least, mut numbers) = (best.get(most).map_or(0.0, worth), Vec::new());
    for halo in best.iter().take(most).filter(|halo| worth(halo) > least) {
        let fade = (3.0 - 3.0 * least / worth(halo)).min(1.0) * scene.haze * 0.0012;
        let seen = |vector: [f32; 3], w| rows.map(|row| row.dot(Vec3::from(vector).extend(w)));
        let parts = [(seen(halo.position, 1.0), 1.0 / halo.reach), (halo.color.map(|part| part * fade), 0.0)];
        for (vector, last) in parts.into_iter().chain([(seen(halo.aim, 0.0), halo.edge)]) {
            numbers.extend(vector.into_iter().chain([last]));
        }
    }
    numbers
}

fn grade_for(scene: &Scene) -> &'static Shader {
    let grade = &scene.grade;
    let has_mood = grade.aberration + grade.scanlines + grade.flare.a + grade.drain.a + grade.fade.a > 0.0;
    &GRADES[usize::from(has_mood)]
}

impl Gpu {
    /// Starts compiling what [`finish`](Self::finish) will need.
    pub(super) fn prepare_finish(&mut self, scene: &Scene) {
        for shader in [&GATHER, &WIDEN, &SOFTEN, grade_for(scene)] {
            self.prepare(shader);
        }
    }

    /// Runs `grade` on only as many pixels as the scene has, and answers with the pass that stretches the result.
    pub(super) fn enlarged(&mut self, grade: Pass, size: Vec2) -> Pass {
        self.target(GRADED, size).pass(grade);
        Pass::new(&STRETCH).texture("graded", GRADED)
    }

    /// Makes the glow of the scene that is in [`LIGHT`], and answers with the pass that grades both.
    pub(super) fn finish(&mut self, scene: &Scene, size: Vec2, mut halos: Vec<f32>) -> Pass {
        let (grade, spread) = (&scene.grade, scene.camera.spread[0]);
        let lens = [spread * size.x / size.y, -spread, (halos.len() / 4) as f32, grade.bloom];
        halos.resize(24 * 4, 0.0);
        let gather = Pass::new(&GATHER).texture("scene", LIGHT).uniform("halos", &halos).uniform("lens", &lens);
        self.target(GLOW, size / 4.0).pass(gather);
        self.target(WIDE, size / 16.0).pass(Pass::new(&WIDEN).texture("glow", GLOW));
        self.target(SOFT, size / 4.0).pass(Pass::new(&SOFTEN).texture("glow", GLOW).texture("wide", WIDE));
        let channels = |color: Color| [color.r, color.g, color.b, color.a];
        let tick = ((scene.time * 24.0) as u32 % 64 * 37) as f32;
        let smoothing = if scene.detail == Detail::Medium { SMOOTHING } else { 0.0 };
        Pass::new(grade_for(scene))
            .texture("scene", LIGHT)
            .texture("glow", SOFT)
            .uniform("film", &[grade.exposure, grade.grain, grade.vignette, grade.warp])
            .uniform("lens", &[grade.aberration, grade.scanlines, tick, smoothing])
            .uniform("flare", &channels(grade.flare))
            .uniform("side", &grade.flare_side.to_array())
            .uniform("drain", &channels(grade.drain))
            .uniform("fade", &channels(grade.fade))
    }
}
