//! Levels as recipes: the rules build one from its arguments, and each baker builds the same again to light it.

use crate::{Level, LitRoom, Plan, RoomId};
use nihilo_base::{Args, Color};
use nihilo_shape::Palette;
use std::sync::Arc;

/// A way to make levels, for `Recipes::add_level`. A [`Layout`] is the plainest.
pub trait LevelRecipe: 'static {
    /// Its name among the game's recipes.
    fn name(&self) -> &'static str;

    /// The level of these arguments, from a plan that is [`of`](Plan::of) its name and them.
    fn build(&self, args: Args) -> Arc<Level>;

    /// How a room of such a level looks. Its [doors](Level::doors_of) are on the bones from 1 up.
    fn room(&self, level: Arc<Level>, room: RoomId, args: Args) -> LitRoom;

    /// Materials of its own, which are listed with it.
    fn materials(&self) -> Option<Palette> {
        None
    }

    /// The name of a room of a level that need not have been built, for `Scene::expect`.
    fn room_recipe(&self, room: &str, args: Args) -> String {
        room_recipe(self.name(), room, args)
    }
}

pub(crate) fn room_recipe(level: &str, room: &str, args: Args) -> String {
    args.name(&[level, "/", room].concat())
}

/// Levels that look like their own solids, in the light of their own lamps.
///
/// ```
/// use nihilo_base::{Args, Color, Rng, vec3};
/// use nihilo_world::*;
///
/// const CELLAR: Layout = Layout::new("cellar", |plan, args| {
///     let width = Rng::new(args.seed).range(5.0, 9.0);
///     plan.room(Room::new("vault", outline::rectangle(width, 6.0)));
///     plan.lamp(Solid::block(vec3(0.0, 2.7, 0.0), vec3(0.3, 0.2, 0.3)), Color::hex(0xffc080), 9.0);
/// });
///
/// let level = CELLAR.build(Args::seeded(7));
/// assert_eq!(level.rooms().len(), 1);
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Layout {
    name: &'static str,
    describe: fn(&mut Plan, Args),
    ambient: Color,
}

impl Layout {
    /// `describe` must add the same things whenever it has the same arguments.
    pub const fn new(name: &'static str, describe: fn(&mut Plan, Args)) -> Self {
        Self { name, describe, ambient: Color::hex(0x20283c) }
    }

    /// With this much light from all round, so that dark is not black.
    pub const fn ambient(self, ambient: Color) -> Self {
        Self { ambient, ..self }
    }

    /// The plan for these arguments, to build in steps or to see the fault of.
    pub fn plan(&self, args: Args) -> Plan {
        let mut plan = Plan::of(self.name, args);
        (self.describe)(&mut plan, args.tier(0));
        plan
    }

    /// The level of these arguments.
    ///
    /// # Panics
    /// With the [`Fault`](crate::Fault), if its plan has one.
    pub fn build(&self, args: Args) -> Arc<Level> {
        Arc::new(self.plan(args).build().unwrap_or_else(|fault| panic!("{}: {fault}", args.name(self.name))))
    }
}

impl LevelRecipe for Layout {
    fn name(&self) -> &'static str {
        self.name
    }

    fn build(&self, args: Args) -> Arc<Level> {
        self.build(args)
    }

    fn room(&self, level: Arc<Level>, room: RoomId, args: Args) -> LitRoom {
        let geometry = level.geometry(room);
        LitRoom::new(level, room, geometry).ambient(self.ambient).mottle(0.12).tier(args.tier)
    }
}
