//! What a scene holds.

use nihilo_base::glam::Mat4;
use nihilo_base::{Args, Color, Rect, Vec3};
use nihilo_shape::{LightGroup, MaterialId, linear};

pub(crate) const WHOLE_SCREEN: Rect = Rect::new(-1.0, -1.0, 2.0, 2.0);

/// A baked room in a [`Scene`](crate::Scene).
#[derive(Clone, Debug)]
pub struct Backdrop {
    pub(crate) name: String,
    pub(crate) levels: [f32; LightGroup::COUNT],
    pub(crate) shifts: [Vec3; Self::BONES],
    pub(crate) window: Rect,
    pub(crate) wet: f32,
    pub(crate) overlay: Option<(MaterialId, f32)>,
}

impl Backdrop {
    /// How many bones a room has. Bone 0 never moves.
    pub const BONES: usize = 16;

    /// Draws it only in this part of the screen, from −1 to 1 with y up, such as the doorway that it shows through.
    pub fn window(&mut self, window: Rect) -> &mut Self {
        self.window = window;
        self
    }

    /// Scales the baked lights and glowing paints of `group`, in this room only. Each starts at 1.
    pub fn dim(&mut self, group: LightGroup, level: f32) -> &mut Self {
        self.levels[group.index()] = level;
        self
    }

    /// Wets everything in it, as [`Paint::wet`](nihilo_shape::Paint::wet) does, and its floors most.
    pub fn wet(&mut self, amount: f32) -> &mut Self {
        self.wet = amount;
        self
    }

    /// Lays a [clear](nihilo_paint::Material::clear) material over it in patches, such as frost, dust or moss. It shows
    /// first where it is most opaque, on ledges and in creases, and at an `amount` of 1 covers most of a floor. It spares
    /// what moves, glows or lets light in. Low quality has none.
    pub fn overlay(&mut self, material: MaterialId, amount: f32) -> &mut Self {
        self.overlay = Some((material, amount));
        self
    }

    /// Slides the parts on `bone`, such as a door's leaf, by `offset`. They keep the light they were baked with.
    ///
    /// # Panics
    /// If `bone` is not below [`BONES`](Self::BONES).
    pub fn shift(&mut self, bone: usize, offset: Vec3) -> &mut Self {
        self.shifts[bone] = offset;
        self
    }
}

/// In the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layer {
    Held,
    Solid,
    Ghost,
    ThroughWalls,
}

/// A named mesh in a [`Scene`](crate::Scene). Models of one mesh and look share a draw call.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) name: &'static str,
    pub(crate) args: Args,
    pub(crate) place: Mat4,
    pub(crate) bones: Vec<Mat4>,
    pub(crate) layer: Layer,
    pub(crate) tint: Color,
    pub(crate) flash: Color,
    pub(crate) glow: f32,
    /// The way to its own light, and that light.
    pub(crate) side_light: Option<[Vec3; 2]>,
    pub(crate) rim_light: f32,
    pub(crate) casts_shadow: bool,
    pub(crate) floor: Option<f32>,
}

impl Model {
    /// Shows what its recipe makes of these arguments. That recipe is listed by `Recipes::add_variants`.
    pub fn args(&mut self, args: Args) -> &mut Self {
        self.args = args;
        self
    }

    /// Poses it. Each matrix takes its bone's vertices from where the mesh has them to where they are now, in the
    /// model's space. Vertices on later bones than these follow the last.
    pub fn bones(&mut self, bones: &[Mat4]) -> &mut Self {
        if !bones.is_empty() {
            self.bones = bones.to_vec();
        }
        self
    }

    pub(crate) fn poses(&self) -> impl Iterator<Item = Mat4> {
        self.bones.iter().map(|&bone| self.place * bone)
    }

    /// Multiplies its colour.
    pub fn tint(&mut self, tint: Color) -> &mut Self {
        self.tint = tint;
        self
    }

    /// Adds `color` to its light, most at its outline: a hit, or a pickup's shimmer.
    pub fn flash(&mut self, color: Color) -> &mut Self {
        self.flash = color;
        self
    }

    /// Brings out its form: most of the light that it has from all round comes from `toward` instead, with `color` added
    /// at this `strength` and tinged by the room's. It lights nothing else, and costs nothing.
    pub fn side_light(&mut self, toward: Vec3, color: Color, strength: f32) -> &mut Self {
        self.side_light = Some([toward.normalize_or_zero(), linear(color) * strength]);
        self
    }

    /// Parts it from what is behind it, with a light of this `strength` from beyond the side that is in shade. Low quality
    /// has none.
    pub fn rim_light(&mut self, strength: f32) -> &mut Self {
        self.rim_light = strength;
        self
    }

    /// Scales the glow of its shining parts.
    pub fn glow(&mut self, level: f32) -> &mut Self {
        self.glow = level;
        self
    }

    /// Lays its soft shadow on a floor at this height. Without this, a posed model's floor is at its origin, and any other
    /// has no such shadow.
    pub fn floor(&mut self, height: f32) -> &mut Self {
        self.floor = Some(height);
        self
    }

    /// Lets every light shine through it, which saves draw calls.
    pub fn no_shadow(&mut self) -> &mut Self {
        self.casts_shadow = false;
        self
    }

    /// Puts it in the first-person layer: placed in the camera's own space, and never hidden by the world.
    pub fn held(&mut self) -> &mut Self {
        self.layer = Layer::Held;
        self
    }

    /// Draws it as a hologram of `color`, whose alpha fades it. [`Grade::drain`](crate::Grade) spares its colour.
    pub fn ghost(&mut self, color: Color) -> &mut Self {
        self.layer = Layer::Ghost;
        self.tint(color)
    }

    /// Like [`ghost`](Self::ghost), but no wall hides it.
    pub fn through_walls(&mut self, color: Color) -> &mut Self {
        self.layer = Layer::ThroughWalls;
        self.tint(color)
    }
}

/// The shape of a [`Particle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Speck {
    /// A soft spot: a glow, a mote or a blob shadow. Stretched, it is a spark or a tracer.
    Soft,
    /// A ragged puff of smoke, steam or dust.
    Smoke,
    /// A star of uneven spikes: a muzzle flash.
    Flash,
    /// A thin circle: a shock or a marker.
    Ring,
    /// A hard uneven blot: a chip, a drop or a stain.
    Splat,
    /// A black hole in a chipped rim of the particle's colour.
    Hole,
}

/// A flat shape in a [`Scene`](crate::Scene). It faces the eye unless told otherwise. All share one draw call, in the
/// order they were added.
#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub(crate) speck: Speck,
    pub(crate) position: Vec3,
    pub(crate) radius: f32,
    pub(crate) color: Color,
    pub(crate) glow: f32,
    pub(crate) turn: f32,
    pub(crate) seed: u8,
    pub(crate) end: Option<Vec3>,
    pub(crate) normal: Option<Vec3>,
    pub(crate) held: bool,
}

impl Particle {
    pub(crate) fn new(speck: Speck, position: Vec3, radius: f32, color: Color) -> Self {
        Self { speck, position, radius, color, glow: 0.0, turn: 0.0, seed: 0, end: None, normal: None, held: false }
    }

    /// Makes it shine, where it would otherwise take the room's light. It blooms from about 2.
    pub fn glow(&mut self, glow: f32) -> &mut Self {
        self.glow = glow;
        self
    }

    /// Turns it in its own plane.
    pub fn turn(&mut self, radians: f32) -> &mut Self {
        self.turn = radians;
        self
    }

    /// Chooses among the variants of its shape.
    pub fn seed(&mut self, seed: u8) -> &mut Self {
        self.seed = seed;
        self
    }

    /// Stretches it from its position to `end`, in the air or along its surface.
    pub fn to(&mut self, end: Vec3) -> &mut Self {
        self.end = Some(end);
        self
    }

    /// Lays it on a surface with this unit `normal`, as a decal.
    pub fn on(&mut self, normal: Vec3) -> &mut Self {
        self.normal = Some(normal);
        self
    }

    /// Puts it in the first-person layer, like [`Model::held`].
    pub fn held(&mut self) -> &mut Self {
        self.held = true;
        self
    }
}
