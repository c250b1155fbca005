//! The recipe of furnished levels.

use crate::kit::PROP;
use crate::looks::SLATE;
use crate::workshop::{Making, USUAL_STAINS, Workshop};
use crate::{Kit, materials};
use nihilo_base::{Args, Color, steps};
use nihilo_shape::{Geometry, Light, LightGroup, Paint, Palette};
use nihilo_world::{Fault, Level, LevelRecipe, LitRoom, Plan, RoomId};
use std::cell::RefCell;
use std::sync::Arc;

/// Metres between samples of the light in a room, and in a hall of more than [`HALL`] cubic metres.
const TEXEL: f32 = 0.23;
const HALL_TEXEL: f32 = 0.31;
const HALL: f32 = 4500.0;

/// Levels that are described with a [`Kit`]. The crate's front page has an example.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Site {
    name: &'static str,
    parts: &'static [fn(&Kit)],
    ambient: Color,
    gloom: f32,
    alarm: Option<LightGroup>,
    stains: [u32; 3],
    weather: Option<fn(Paint) -> Paint>,
    is_dressed: bool,
}

impl Site {
    /// A site that is described by each of `parts` in turn. They must build the same whenever the kit has the same
    /// [arguments](Kit::args). One is enough; more let [`build_in_steps`](Self::build_in_steps) pause between them.
    pub const fn new(name: &'static str, parts: &'static [fn(&Kit)]) -> Self {
        let ambient = Color::hex(0x1e252e);
        Self { name, parts, ambient, gloom: 0.0, alarm: None, stains: USUAL_STAINS, weather: None, is_dressed: true }
    }

    /// With this much light from all round, so that dark is not black.
    pub const fn ambient(self, ambient: Color) -> Self {
        Self { ambient, ..self }
    }

    /// With this share of [gloom](LitRoom::gloom) in every room.
    pub const fn gloom(self, gloom: f32) -> Self {
        Self { gloom, ..self }
    }

    /// With its [beacons](Kit::beacon) lit, in this group.
    pub const fn alarm(self, group: LightGroup) -> Self {
        Self { alarm: Some(group), ..self }
    }

    /// With its walls spattered in these colours.
    pub const fn stains(self, stains: [u32; 3]) -> Self {
        Self { stains, ..self }
    }

    /// With every paint in its rooms put through `weather`, to fade, soak or darken the whole site in one place.
    pub const fn weathered(self, weather: fn(Paint) -> Paint) -> Self {
        Self { weather: Some(weather), ..self }
    }

    /// Without its [dressing](Kit::dress), so that all it draws lies near a solid.
    pub const fn undressed(self) -> Self {
        Self { is_dressed: false, ..self }
    }

    fn workshop(&self, making: Making, args: Args) -> RefCell<Workshop> {
        let plain = Workshop::new(making, Plan::of(self.name, args), args);
        RefCell::new(Workshop { alarm: self.alarm, stains: self.stains, is_dressed: self.is_dressed, ..plain })
    }

    /// The level of these arguments.
    ///
    /// # Panics
    /// With the [`Fault`], if its plan has one.
    pub fn build(&self, args: Args) -> Arc<Level> {
        let built = steps::finish(self.build_in_steps(args));
        Arc::new(built.unwrap_or_else(|fault| panic!("{}: {fault}", args.name(self.name))))
    }

    /// [`build`](Self::build), in [`steps`], for a level large enough to stall a page.
    ///
    /// # Errors
    /// As [`Plan::build`].
    pub async fn build_in_steps(self, args: Args) -> Result<Level, Fault> {
        let site = self.workshop(Making::Level, args);
        for describe in self.parts {
            describe(&Kit::new(&site));
            steps::pause().await;
        }
        site.into_inner().plan.build_in_steps().await
    }

    /// The triangles and the lights of a room of the level of these arguments, with its doors shut.
    pub fn draw(&self, level: &Level, room: RoomId, args: Args) -> (Geometry, Vec<Light>) {
        let name = &level.rooms()[room.index()].name;
        let site = self.workshop(Making::Room(name.clone()), args);
        self.parts.iter().for_each(|describe| describe(&Kit::new(&site)));
        let leaves = std::mem::take(&mut site.borrow_mut().leaves);
        for (door, bone) in level.doors_of(room).zip(1..=u8::MAX) {
            let inward = door.normal * if door.rooms[0] == room { -1.0 } else { 1.0 };
            let kit = Kit::new(&site).inside(name).between(door.position, door.position + inward, 0.0).on_bone(bone);
            let leaf = leaves.iter().find(|leaf| leaf.door == door.name);
            let (look, is_heavy) = leaf.map_or((SLATE, false), |leaf| (leaf.look, leaf.is_heavy));
            kit.door_leaf(look, [door.width, door.height], is_heavy);
        }
        let Workshop { layers: [mut parts, mut props], lights, linings, .. } = site.into_inner();
        parts.append(&mut props);
        let bare = parts.push_mut(Geometry::default());
        for face in level.faces(room) {
            if face.solid.is_none_or(|solid| level.solids()[solid].name() != PROP) {
                face.draw(bare);
            }
        }
        for vertex in &mut bare.vertices {
            let lining = linings.iter().find(|lining| lining.0 == vertex.paint.material);
            vertex.paint = lining.map_or(vertex.paint, |lining| lining.1.paint());
        }
        // Grown by doubling, the largest room would take twice the memory.
        let mut whole = Geometry::default();
        whole.vertices.reserve_exact(parts.iter().map(|part| part.vertices.len()).sum());
        parts.iter().for_each(|part| whole.append(part));
        if let Some(weather) = self.weather {
            whole.vertices.iter_mut().for_each(|vertex| vertex.paint = weather(vertex.paint));
        }
        (whole, lights)
    }
}

impl LevelRecipe for Site {
    fn name(&self) -> &'static str {
        self.name
    }

    fn build(&self, args: Args) -> Arc<Level> {
        self.build(args)
    }

    fn room(&self, level: Arc<Level>, room: RoomId, args: Args) -> LitRoom {
        let (geometry, lights) = self.draw(&level, room, args);
        let texel = if level.rooms()[room.index()].volume > HALL { HALL_TEXEL } else { TEXEL };
        let mut lit = LitRoom::new(level, room, geometry).lights(&lights).ambient(self.ambient).mottle(0.42);
        for (material, ..) in materials::PALETTE.iter() {
            lit = lit.bounce(material, materials::surface(material).color);
        }
        lit.gloom(self.gloom).texel(texel).tier(args.tier)
    }

    fn materials(&self) -> Option<Palette> {
        Some(materials::PALETTE)
    }
}
