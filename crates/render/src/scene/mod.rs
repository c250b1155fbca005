//! The description of one frame in 3D.

mod camera;
mod grade;
mod sky;
mod things;

use crate::stage::{Outside, outdoors};
pub use camera::Camera;
pub(crate) use camera::NEAR;
pub use grade::Grade;
use nihilo_base::glam::Mat4;
use nihilo_base::{Args, Color, Vec3};
use nihilo_shape::{Light, LightGroup};
pub use sky::Sky;
pub(crate) use things::Layer;
pub(crate) use things::WHOLE_SCREEN;
pub use things::{Backdrop, Model, Particle, Speck};

/// How much a frame may cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Quality {
    /// For old phones and software rendering. A scene has a fifth of the pixels.
    Low,
    /// For phones and thin laptops. A scene has smooth edges and baked light, and one moving spot casts shadows.
    #[default]
    Medium,
    /// For any desktop or recent laptop. A room's key lights cast shadows of everything, on surfaces and in the air, and
    /// what is glossy mirrors the room. A GPU that cannot draw this gets `Medium`.
    High,
}

impl Quality {
    /// The [tier](Args::tier) at which rooms and meshes are baked for it.
    pub fn tier(self) -> u8 {
        u8::from(self == Self::High)
    }
}

/// One frame in 3D, for [`Gpu::scene`](crate::Gpu::scene). Make a new one for each frame.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// Where it is seen from.
    pub camera: Camera,
    /// How its light becomes a picture.
    pub grade: Grade,
    /// How much it may cost.
    pub quality: Quality,
    /// The [tier](Args::tier) at which its rooms and meshes are baked. Adding a level's rooms raises it to its quality's.
    pub tier: u8,
    /// How many times stronger than usual a room's key lights are against the rest of its light. More than 1 gives harder
    /// pools and deeper shadows. Only high quality has it.
    pub key_ratio: f32,
    /// Seconds, for screens, holograms and grain.
    pub time: f32,
    /// The colour that distance fades to.
    pub fog: Color,
    /// The distance at which half of a surface's light is fog.
    pub fog_distance: f32,
    /// How much the air round lamps and in beams shines.
    pub haze: f32,
    /// How many times thicker the haze is below [`mist_top`](Self::mist_top).
    pub mist: f32,
    /// The height at which the mist has thinned to nothing.
    pub mist_top: f32,
    /// With no rooms and no sky, the light from all round that takes the place of the studio's.
    pub ambient: Option<Color>,
    pub(crate) outside: Option<Outside>,
    pub(crate) rooms: Vec<Backdrop>,
    pub(crate) expected: Vec<String>,
    pub(crate) models: Vec<Model>,
    pub(crate) particles: Vec<Particle>,
    pub(crate) lights: Vec<Light>,
    pub(crate) levels: [f32; LightGroup::COUNT],
}

impl Scene {
    /// An empty scene.
    pub fn new(camera: Camera) -> Self {
        Self {
            camera,
            grade: Grade::default(),
            quality: Quality::Medium,
            tier: 0,
            key_ratio: 1.0,
            time: 0.0,
            fog: Color::BLACK,
            fog_distance: 1000.0,
            haze: 0.0,
            mist: 0.0,
            mist_top: 0.0,
            ambient: None,
            outside: None,
            rooms: Vec::new(),
            expected: Vec::new(),
            models: Vec::new(),
            particles: Vec::new(),
            lights: Vec::new(),
            levels: [1.0; LightGroup::COUNT],
        }
    }

    /// Adds the baked room of this recipe name. Add the nearest first.
    pub fn room(&mut self, name: &str) -> &mut Backdrop {
        self.rooms.push_mut(Backdrop {
            name: name.into(),
            levels: [1.0; LightGroup::COUNT],
            shifts: Default::default(),
            window: WHOLE_SCREEN,
            wet: 0.0,
            overlay: None,
        })
    }

    /// Puts it under `sky`, on the baked land of this recipe name if it has one. The sky's haze stands in for the fog.
    pub fn outdoors(&mut self, sky: Sky, land: Option<&str>) {
        self.outside =
            Some(Outside { sky, land: land.map(String::from), library: outdoors::LIBRARY, open: outdoors::open });
    }

    /// Asks for a room or a model that may soon be seen to be baked next, once play has begun.
    pub fn expect(&mut self, name: &str) {
        self.expected.push(name.into());
    }

    /// Adds the mesh of this recipe name, taken to the world by `place`. It takes its light from the room it is in, and
    /// is left out if that is not in the scene. With no rooms at all it gets a studio light, and out of doors the sky's.
    pub fn model(&mut self, name: &'static str, place: Mat4) -> &mut Model {
        let (layer, tint, flash) = (Layer::Solid, Color::WHITE, Color::BLACK);
        self.models.push_mut(Model {
            name,
            args: Args::default(),
            place,
            bones: vec![Mat4::IDENTITY],
            layer,
            tint,
            flash,
            glow: 1.0,
            side_light: None,
            rim_light: 0.0,
            casts_shadow: true,
            floor: None,
        })
    }

    /// Adds a particle or a decal. The alpha of `color` fades it.
    pub fn particle(&mut self, speck: Speck, position: Vec3, radius: f32, color: Color) -> &mut Particle {
        self.particles.push_mut(Particle::new(speck, position, radius, color))
    }

    /// Adds a light that shines all round. It is short for [`add_light`](Self::add_light) of [`Light::new`].
    pub fn light(&mut self, position: Vec3, color: Color, strength: f32, reach: f32) {
        self.add_light(Light::new(position, color, strength, reach));
    }

    /// Adds a light that may move. Surfaces get the four that matter most, or six at high quality, and first those that
    /// cast [shadows](Light::shadows). One that reaches under 1 m lights only models.
    pub fn add_light(&mut self, light: Light) {
        self.lights.push(light);
    }

    /// Scales the lights and glowing paints of `group`, baked or moving, in every room. Each starts at 1.
    pub fn dim(&mut self, group: LightGroup, level: f32) {
        self.levels[group.index()] = level;
    }
}
