//! What one pass over a description gathers.
//!
//! A site is described once to build its level, when only solids are kept, and again for each room that is baked, when
//! only that room's triangles and lights are.

use crate::Look;
use crate::looks::{FROST, MOSS, OIL};
use nihilo_base::{Args, Rng, Vec3};
use nihilo_shape::{Blend, Geometry, Light, LightGroup, MaterialId, Mesh};
use nihilo_world::Plan;

pub const USUAL_STAINS: [u32; 3] = [MOSS, FROST, OIL];

#[derive(PartialEq)]
pub enum Making {
    Level,
    Room(String),
    Model,
}

pub struct Space {
    pub name: String,
    pub is_framed: bool,
}

/// How a door's leaf looks.
pub struct Leaf {
    pub door: String,
    pub look: Look,
    pub is_heavy: bool,
}

pub struct Workshop {
    pub making: Making,
    pub args: Args,
    /// How finely to draw. It is kept from `args`, so that no description can depend on it.
    pub tier: u8,
    pub rng: Rng,
    pub alarm: Option<LightGroup>,
    pub stains: [u32; 3],
    pub is_dressed: bool,
    pub rooms: Vec<Space>,
    /// Where walls must stay bare, and for how far round.
    pub openings: Vec<(Vec3, f32)>,
    pub leaves: Vec<Leaf>,
    /// What the bare faces of each material are drawn in.
    pub linings: Vec<(MaterialId, Look)>,
    pub plan: Plan,
    /// Relief, then what it hangs on. In that order, what is hidden is not shaded.
    pub layers: [Vec<Geometry>; 2],
    pub lights: Vec<Light>,
    pub model: Mesh,
    /// What tendrils are being melted into, and its cell.
    pub melt: Option<(Blend, f32)>,
}

/// One number that differs for each seed and depth.
pub fn stir(args: Args) -> u64 {
    args.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ u64::from(args.depth) << 40
}

impl Workshop {
    pub fn new(making: Making, plan: Plan, args: Args) -> Self {
        Self {
            making,
            args: args.tier(0),
            tier: args.tier,
            rng: Rng::new(1 ^ stir(args)),
            alarm: None,
            stains: USUAL_STAINS,
            is_dressed: true,
            rooms: Vec::new(),
            openings: Vec::new(),
            leaves: Vec::new(),
            linings: Vec::new(),
            plan,
            layers: Default::default(),
            lights: Vec::new(),
            model: Mesh::new(),
            melt: None,
        }
    }

    /// The place of the room of this name, which is added if it is new.
    pub fn room(&mut self, name: &str) -> u16 {
        let known = self.rooms.iter().position(|room| room.name == name);
        known.unwrap_or_else(|| {
            self.rooms.push(Space { name: name.into(), is_framed: false });
            self.rooms.len() - 1
        }) as u16
    }

    pub fn draws(&self, room: &str) -> bool {
        match &self.making {
            Making::Level => false,
            Making::Room(wanted) => wanted == room,
            Making::Model => true,
        }
    }
}
