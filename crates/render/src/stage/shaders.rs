//! Every program of a scene. A tier has few, so that all can be linked before play.

use crate::{Quality, glsl, pass};

/// The pieces of a program, which come after [`COMMON`].
pub struct Source {
    pub defines: &'static str,
    pub vertex: &'static [&'static str],
    pub fragment: &'static [&'static str],
    /// Whether it differs under a sky.
    pub sees_sky: bool,
    /// Whether it differs with the number of lights.
    pub is_lit: bool,
}

pub const COMMON: &str =
    glsl!("../shaders/common/math.glsl", "../shaders/common/view.glsl", "../shaders/common/encoding.glsl");
const DEPTHS: &str = glsl!("../shaders/common/depths.glsl", "../shaders/common/gloss.glsl");
const LIGHTS: &str = glsl!("../shaders/common/lights.glsl", "../shaders/common/shadows.glsl");
const MIST: &str = glsl!("../shaders/common/mist.glsl");

pub const TABLE: &str = glsl!("../shaders/surface/table.glsl");
pub const MAPS: &str = glsl!("../shaders/surface/maps.glsl");
const VARYINGS: &str = glsl!("../shaders/surface/varyings.glsl");
const CUT_OUT: &str = glsl!("../shaders/surface/cut_out.glsl");
const SHADE: &str = glsl!(
    "../shaders/surface/brdf.glsl",
    "../shaders/surface/ambience.glsl",
    "../shaders/surface/baked_light.glsl",
    "../shaders/surface/live_light.glsl",
    "../shaders/surface/surroundings.glsl",
    "../shaders/surface/shade.glsl",
);
const MATERIAL: &str =
    glsl!("../shaders/surface/overlay.glsl", "../shaders/surface/material.glsl", "../shaders/surface/fragment.glsl");

/// The pieces of a fragment shader that is lit: one that declares `world`, and one that has `main`.
pub const fn lit(varyings: &'static str, main: &'static str) -> [&'static str; 7] {
    [varyings, DEPTHS, LIGHTS, MAPS, CUT_OUT, SHADE, main]
}

const MESH_VERTEX: &[&str] = &[VARYINGS, TABLE, glsl!("../shaders/surface/vertex.glsl")];
const LIT_FRAGMENT: &[&str] = &lit(VARYINGS, MATERIAL);
pub const ONLY_DEPTH: &str = glsl!("../shaders/surface/depth.glsl");
const DEPTH_FRAGMENT: &[&str] = &[VARYINGS, MAPS, CUT_OUT, ONLY_DEPTH];

const fn mesh(defines: &'static str, fragment: &'static [&'static str], is_lit: bool) -> Source {
    Source { defines, vertex: MESH_VERTEX, fragment, sees_sky: true, is_lit }
}

/// The programs that draw meshes in one way: for rooms and then models, what is opaque and then what is not.
pub type Family = [Source; 4];

const fn family(fragment: &'static [&'static str], is_lit: bool) -> Family {
    [
        mesh("#define ROOM\n", fragment, is_lit),
        mesh("#define ROOM\n#define LAYERED\n", fragment, is_lit),
        mesh("#define MODEL\n", fragment, is_lit),
        mesh("#define MODEL\n#define LAYERED\n", fragment, is_lit),
    ]
}

pub static LIT: Family = family(LIT_FRAGMENT, true);
pub static DEPTH: Family = family(DEPTH_FRAGMENT, false);
pub static HOLOGRAM: Source = Source {
    sees_sky: false,
    ..mesh("#define MODEL\n", &[VARYINGS, glsl!("../shaders/surface/hologram.glsl")], false)
};
pub static PARTICLES: Source = Source {
    defines: "",
    vertex: &[glsl!("../shaders/particle/vertex.glsl")],
    fragment: &[DEPTHS, glsl!("../shaders/particle/fragment.glsl")],
    sees_sky: false,
    is_lit: false,
};

pub const fn full_screen(fragment: &'static [&'static str]) -> Source {
    Source { defines: "", vertex: &[pass::VERTEX], fragment, sees_sky: false, is_lit: false }
}

pub static GATHER: Source =
    full_screen(&[pass::PRELUDE, MIST, glsl!("../shaders/post/haze.glsl", "../shaders/post/gather.glsl")]);
pub static WIDEN: Source = full_screen(&[pass::PRELUDE, glsl!("../shaders/post/widen.glsl")]);
pub static SOFTEN: Source = full_screen(&[pass::PRELUDE, glsl!("../shaders/post/soften.glsl")]);
pub static STRETCH: Source = full_screen(&[pass::PRELUDE, glsl!("../shaders/post/stretch.glsl")]);
pub static GRADE: Source = full_screen(&[pass::PRELUDE, glsl!("../shaders/post/grade.glsl")]);
/// A weak GPU pays for both sides of a branch, so only this has the rarer effects.
pub static MOODY_GRADE: Source = Source { defines: "#define MOOD\n", ..GRADE };

const OCCLUSION: &str = glsl!("../shaders/high/occlusion.glsl", "../shaders/high/ambience.glsl");
pub static SHAFT: Source =
    full_screen(&[pass::PRELUDE, DEPTHS, LIGHTS, MIST, MAPS, glsl!("../shaders/high/shaft.glsl")]);
pub static AMBIENCE: Source = Source { sees_sky: true, ..full_screen(&[pass::PRELUDE, DEPTHS, OCCLUSION]) };
pub static BLUR: Source = full_screen(&[pass::PRELUDE, DEPTHS, glsl!("../shaders/high/blur.glsl")]);
pub static TRACE: Source = full_screen(&[pass::PRELUDE, DEPTHS, glsl!("../shaders/high/trace.glsl")]);
pub static COMPOSE: Source = full_screen(&[
    pass::PRELUDE,
    DEPTHS,
    glsl!("../shaders/high/defocus.glsl", "../shaders/high/veil.glsl", "../shaders/high/compose.glsl"),
]);
pub static SHRINK: Source = full_screen(&[pass::PRELUDE, glsl!("../shaders/high/shrink.glsl")]);
pub static GROW: Source = full_screen(&[pass::PRELUDE, glsl!("../shaders/high/grow.glsl")]);
pub static STREAK: Source = full_screen(&[pass::PRELUDE, glsl!("../shaders/high/streak.glsl")]);
pub static METER: Source = full_screen(&[pass::PRELUDE, glsl!("../shaders/high/meter.glsl")]);

/// All that a tier draws a scene with.
pub fn of(quality: Quality) -> Vec<&'static Source> {
    let own: &[_] = match quality {
        Quality::Low => &[&GATHER, &WIDEN, &SOFTEN, &STRETCH],
        Quality::Medium => &[&GATHER, &WIDEN, &SOFTEN],
        Quality::High => &[&AMBIENCE, &SHAFT, &BLUR, &TRACE, &COMPOSE, &SHRINK, &GROW, &STREAK, &METER],
    };
    let mut all = [own, &[&HOLOGRAM, &PARTICLES, &GRADE, &MOODY_GRADE]].concat();
    all.extend(&LIT);
    if quality > Quality::Low {
        all.extend(&DEPTH);
    }
    all
}
