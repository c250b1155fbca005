//! Models as tables, which are compact enough to hold hundreds of pieces.
//!
//! A model is a list of [`Group`]s of [`Piece`]s. Lengths are whole millimetres, and places are `[right, up, ahead]`. Each
//! piece has a finish: a [`Paint`], or any small value that [`assemble`] is told how to turn into one.
//!
//! ```
//! use nihilo_base::Color;
//! use nihilo_shape::{Paint, model::*};
//!
//! const MUG: &[Group<u32>] = &[hard(&[
//!     round(0xe8e0d0, Axis::Up, [0, 0, 0], &[[0, 0], [0, 40], [95, 42], [95, 37], [8, 0]]),
//!     rod(0xb03020, &[[40, 78, 0, 6], [72, 50, 0, 6], [40, 22, 0, 6]]),
//! ])];
//!
//! let mug = assemble(MUG, &|color| Paint::default().tint(Color::hex(color)));
//! assert!(mug.build().indices.len() > 300);
//! ```

mod anatomy;
mod strands;

use crate::blend::Effect;
use crate::{Blend, Geometry, Lump, Mesh, Paint, Part};
use nihilo_base::glam::Quat;
use nihilo_base::math::PI;
use nihilo_base::{Vec2, Vec3, vec2, vec3};
use strands::Strands;

/// Millimetres to the right, up and ahead.
pub type Place = [i16; 3];
/// A [`Place`], then a radius.
pub type Ball = [i16; 4];

/// A place in the engine's space, where −z is ahead.
#[inline(never)]
pub fn metres([right, up, ahead]: Place) -> Vec3 {
    vec3(right.into(), up.into(), (-ahead).into()) / 1000.0
}

fn ball(&[right, up, ahead, radius]: &Ball) -> (Vec3, f32) {
    (metres([right, up, ahead]), f32::from(radius) / 1000.0)
}

/// A turn about x, y and z, by radians: up, left, and counter-clockwise from behind.
#[inline(never)]
pub fn turned(by: Vec3) -> Quat {
    Quat::from_rotation_y(by.y) * Quat::from_rotation_x(by.x) * Quat::from_rotation_z(by.z)
}

/// What a [`round`] piece is spun about.
#[derive(Clone, Copy, Debug)]
pub enum Axis {
    /// Like a wheel.
    Right,
    /// Like a cup.
    Up,
    /// Like a barrel of a gun.
    Ahead,
}

#[derive(Clone, Copy)]
enum Form {
    Block(Place),
    Side(&'static [[i16; 2]], i16),
    Front(&'static [[i16; 2]], i16),
    Round(&'static [[i16; 2]], Axis),
    Rod(&'static [Ball]),
    Flesh(&'static [Ball], Effect),
    Strands(strands::Grow, Strands),
    Grown(fn(&Strands, Paint) -> Geometry, Strands),
}

/// One form, with its finish and its bone.
#[derive(Clone, Copy)]
#[must_use]
pub struct Piece<F = Paint> {
    form: Form,
    at: Place,
    finish: F,
    bone: u8,
    /// A bevel, or how far a lump melts; for a round or a rod, its sides.
    edge: u8,
    tilt: i8,
    squash: [u8; 3],
    count: u8,
    step: [i8; 3],
    twin: Option<u8>,
    is_melted: bool,
}

const fn piece<F>(finish: F, at: Place, form: Form, edge: u8) -> Piece<F> {
    Piece {
        form,
        at,
        finish,
        bone: 0,
        edge,
        tilt: 0,
        squash: [10; 3],
        count: 1,
        step: [0; 3],
        twin: None,
        is_melted: false,
    }
}

/// A bevelled box round `at`.
pub const fn block<F>(finish: F, at: Place, size: Place) -> Piece<F> {
    piece(finish, at, Form::Block(size), 1)
}

/// An outline of `[ahead, up]`, as seen from the side.
pub const fn side<F>(finish: F, width: i16, outline: &'static [[i16; 2]]) -> Piece<F> {
    piece(finish, [0; 3], Form::Side(outline, width), 2)
}

/// An outline of `[right, up]`, as seen from behind.
pub const fn front<F>(finish: F, depth: i16, outline: &'static [[i16; 2]]) -> Piece<F> {
    piece(finish, [0; 3], Form::Front(outline, depth), 1)
}

/// A profile of `[along, radius]`, spun round `axis`.
pub const fn round<F>(finish: F, axis: Axis, at: Place, profile: &'static [[i16; 2]]) -> Piece<F> {
    piece(finish, at, Form::Round(profile, axis), 16)
}

/// A smooth skin through balls.
pub const fn rod<F>(finish: F, balls: &'static [Ball]) -> Piece<F> {
    piece(finish, [0; 3], Form::Rod(balls), 7)
}

/// A chain of balls, melted into its group's skin from `soft` away.
pub const fn flesh<F>(finish: F, soft: u8, balls: &'static [Ball]) -> Piece<F> {
    piece(finish, [0; 3], Form::Flesh(balls, Effect::Adds), soft)
}

/// The same, cut out of it.
pub const fn hollow<F>(finish: F, soft: u8, balls: &'static [Ball]) -> Piece<F> {
    piece(finish, [0; 3], Form::Flesh(balls, Effect::Carves), soft)
}

/// The same with no shape, whose tint dyes the skin inside it: a stripe, a patch or a stain.
pub const fn dye<F>(finish: F, soft: u8, balls: &'static [Ball]) -> Piece<F> {
    piece(finish, [0; 3], Form::Flesh(balls, Effect::Dyes), soft)
}

/// `count` rods of uneven lengths, which sprout all along a `bed` of balls: hair, spines or teeth. The balls of
/// a `strand` are `[out from the bed, up, ahead, radius]`. Below high quality, half of them are left out.
///
/// # Panics
/// If the bed has no ball.
pub const fn tufts<F>(finish: F, count: u8, bed: &'static [Ball], strand: &'static [Ball]) -> Piece<F> {
    piece(finish, [0; 3], Form::Strands(strands::tuft, Strands::new(count, bed, strand, 0)), 3)
}

/// `count` rods that wind along a `bed` of balls, half sunk in it: sinews, vines or hoses. The thickest has a radius of about
/// `girth`. Below high quality, half of them are left out.
///
/// # Panics
/// If the bed has no ball.
pub const fn cords<F>(finish: F, count: u8, girth: u8, bed: &'static [Ball]) -> Piece<F> {
    piece(finish, [0; 3], Form::Strands(strands::cord, Strands::new(count, bed, &[], girth)), 5)
}

/// `count` locks of soft hair, about `length` long, which stand out all along a `bed` of balls.
///
/// # Panics
/// If the bed has no ball.
pub const fn fur<F>(finish: F, count: u8, length: u8, bed: &'static [Ball]) -> Piece<F> {
    piece(finish, [0; 3], Form::Grown(strands::fur, Strands::new(count, bed, &[], length)), 0)
}

/// `count` torn strips of cloth or skin, which hang all along a `bed` of balls by up to these `centimetres`.
///
/// # Panics
/// If the bed has no ball.
pub const fn rags<F>(finish: F, count: u8, centimetres: u8, bed: &'static [Ball]) -> Piece<F> {
    piece(finish, [0; 3], Form::Grown(strands::rags, Strands::new(count, bed, &[], centimetres)), 0)
}

/// A bare muscle, through three balls: its origin, its belly and its insertion. It pales to tendon at each end.
pub const fn muscle<F>(finish: F, balls: &'static [Ball; 3]) -> Piece<F> {
    piece(finish, [0; 3], Form::Grown(anatomy::muscle, Strands::new(1, balls, &[], 0)), 0)
}

impl<F: Copy> Piece<F> {
    /// With its origin at `at`.
    pub const fn at(self, at: Place) -> Self {
        Self { at, ..self }
    }

    /// Moved by `bone`.
    pub const fn on(self, bone: u8) -> Self {
        Self { bone, ..self }
    }

    /// With the edges of a block or an outline cut back by this much.
    pub const fn bevel(self, edge: u8) -> Self {
        Self { edge, ..self }
    }

    /// A round or a rod with this many sides.
    pub const fn sides(self, edge: u8) -> Self {
        Self { edge, ..self }
    }

    /// Cords or tufts that are melted into their group's skin from `soft` away, as muscles, tendons and boils are.
    pub const fn melted(self, soft: u8) -> Self {
        Self { edge: soft, is_melted: true, ..self }
    }

    /// With its front raised by `degrees`.
    pub const fn tilt(self, degrees: i8) -> Self {
        Self { tilt: degrees, ..self }
    }

    /// Stretched, in tenths. A rod takes the first two, across and through.
    pub const fn squash(self, squash: [u8; 3]) -> Self {
        Self { squash, ..self }
    }

    /// Repeated, each `step` from the last.
    pub const fn row(self, count: u8, step: [i8; 3]) -> Self {
        Self { count, step, ..self }
    }

    /// With a mirror image.
    pub const fn pair(self) -> Self {
        Self { twin: Some(0), ..self }
    }

    /// On `bone` of a right limb, with a mirror image on the left limb, whose bones are the next three.
    pub const fn limbs(self, bone: u8) -> Self {
        Self { bone, twin: Some(3), ..self }
    }

    fn painted(&self, finish: Paint) -> Piece {
        let Self { form, at, bone, edge, tilt, squash, count, step, twin, is_melted, .. } = *self;
        Piece { form, at, finish, bone, edge, tilt, squash, count, step, twin, is_melted }
    }
}

impl Piece {
    /// Adds each of its copies and mirror images, in a group at `origin` whose bones start at `first_bone`.
    fn add_all(&self, origin: Place, first_bone: u8, mesh: &mut Mesh, skin: &mut Blend) {
        for copy in 0..self.count {
            let offset = metres(origin) + metres(self.at) + metres(self.step.map(i16::from)) * f32::from(copy);
            self.add(offset, Vec3::ONE, first_bone + self.bone, mesh, skin);
            if let Some(bones) = self.twin {
                self.add(offset, vec3(-1.0, 1.0, 1.0), first_bone + self.bone + bones, mesh, skin);
            }
        }
    }

    fn add(&self, offset: Vec3, mirror: Vec3, bone: u8, mesh: &mut Mesh, skin: &mut Blend) {
        let (paint, edge) = (self.finish, f32::from(self.edge) / 1000.0);
        let squash = Vec3::from(self.squash.map(f32::from)) / 10.0;
        let loft = |balls: Vec<(Vec3, f32)>| {
            let sections = balls.into_iter().map(|(at, radius)| (at, squash.truncate() * radius));
            Part::loft(sections.collect::<Vec<_>>(), self.edge)
        };
        let mut place = |part: Part| {
            let tilted = part.turned(Vec3::X, f32::from(self.tilt).to_radians());
            mesh.add(tilted.at(offset).scaled(mirror).bone(bone));
        };
        let mut melt = |balls: Vec<(Vec3, f32)>, effect| {
            for link in 0..balls.len().max(2) - 1 {
                let [from, to] = [link, (link + 1) % balls.len()].map(|end| balls[end]);
                let lump = Lump::new((from.0 + offset) * mirror, from.1, (to.0 + offset) * mirror, to.1);
                skin.add(lump.soft(edge).squashed(squash).paint(paint).bone(bone).having(effect));
            }
        };
        let flat =
            |points: &[[i16; 2]]| -> Vec<Vec2> { points.iter().map(|&[x, y]| metres([x, y, 0]).truncate()).collect() };
        let part = match self.form {
            Form::Block(size) => Part::block(metres(size).abs()).bevel(edge),
            Form::Side(outline, depth) | Form::Front(outline, depth) => {
                let turn = if matches!(self.form, Form::Side(..)) { PI / 2.0 } else { 0.0 };
                Part::slab(flat(outline), f32::from(depth) / 1000.0).bevel(edge).turned(Vec3::Y, turn)
            }
            Form::Round(profile, axis) => {
                let profile: Vec<_> = flat(profile).iter().map(|point| vec2(point.y, point.x)).collect();
                let (about, turn) = [(Vec3::Z, -PI / 2.0), (Vec3::Y, 0.0), (Vec3::X, -PI / 2.0)][axis as usize];
                Part::lathe(profile, self.edge).turned(about, turn).scaled(squash)
            }
            Form::Rod(balls) => loft(balls.iter().map(ball).collect()),
            Form::Grown(grow, strands) => return place(Part::custom(grow(&strands, paint))),
            Form::Strands(grow, strands) if self.is_melted => {
                return (0..strands.count).for_each(|strand| melt(grow(&strands, strand), Effect::Adds));
            }
            Form::Strands(grow, strands) => {
                for strand in 0..strands.count {
                    let part = loft(grow(&strands, strand)).paint(paint);
                    place(if strand % 2 == 0 { part } else { part.fine() });
                }
                return;
            }
            Form::Flesh(balls, effect) => return melt(balls.iter().map(ball).collect(), effect),
        };
        place(part.paint(paint));
    }
}

/// Pieces whose flesh shares one skin.
#[derive(Clone, Copy)]
#[must_use]
pub struct Group<F: 'static = Paint> {
    pieces: &'static [Piece<F>],
    at: Place,
    bone: u8,
    finish: Option<F>,
    cell: u8,
    wrinkles: (u8, Place),
    is_cloth: bool,
}

/// Pieces with no flesh among them.
pub const fn hard<F>(pieces: &'static [Piece<F>]) -> Group<F> {
    soft(0, pieces)
}

/// Pieces whose flesh is meshed in triangles `cell` across.
pub const fn soft<F>(cell: u8, pieces: &'static [Piece<F>]) -> Group<F> {
    Group { pieces, at: [0; 3], bone: 0, finish: None, cell, wrinkles: (0, [1; 3]), is_cloth: false }
}

impl<F: Copy> Group<F> {
    /// Moved by `at`.
    pub const fn at(self, at: Place) -> Self {
        Self { at, ..self }
    }

    /// With its pieces' bones counted from `bone`.
    pub const fn on(self, bone: u8) -> Self {
        Self { bone, ..self }
    }

    /// All of one finish.
    pub const fn all(self, finish: F) -> Self {
        Self { finish: Some(finish), ..self }
    }

    /// With its flesh creased `depth` deep, in folds of this `size`.
    pub const fn wrinkled(self, depth: u8, size: Place) -> Self {
        Self { wrinkles: (depth, size), ..self }
    }

    /// The same, as [cloth is](Blend::folded).
    pub const fn folded(self, depth: u8, size: Place) -> Self {
        Self { is_cloth: true, ..self.wrinkled(depth, size) }
    }
}

/// The mesh of a model, with each finish painted as `paint` says.
pub fn assemble<F: Copy>(groups: &[Group<F>], paint: &dyn Fn(F) -> Paint) -> Mesh {
    let mut mesh = Mesh::new();
    for group in groups {
        let [cell, depth] = [group.cell, group.wrinkles.0].map(|length| f32::from(length) / 1000.0);
        let mut skin = Blend::new(cell).wrinkled(depth, metres(group.wrinkles.1));
        for piece in group.pieces {
            piece
                .painted(paint(group.finish.unwrap_or(piece.finish)))
                .add_all(group.at, group.bone, &mut mesh, &mut skin);
        }
        if group.cell > 0 {
            mesh.add(Part::blend(if group.is_cloth { skin.folded() } else { skin }));
        }
    }
    mesh
}
