//! The sprite recipes.

mod cores;
mod fittings;
mod icons;
mod room;

use super::layout::{TALL, WIDE};
pub use fittings::{DOOR_FRAMES, PIT};
use nihilo::paint::Part;
use nihilo::{Recipes, Vec2};

pub fn list(recipes: &mut Recipes) {
    // The title waits longest for these two, so they are begun before its first frame.
    recipes.add(WIDE.room, || room::room(&WIDE));
    recipes.add("logo", icons::logo);
    recipes.add("core", cores::core);
    recipes.add("special", cores::special);
    recipes.add("emblem", cores::emblem);
    recipes.add("bay", fittings::bay);
    recipes.add("doors", fittings::door);
    recipes.add("porthole", fittings::porthole);
    recipes.add("bolt", fittings::lone_bolt);
    recipes.add("beacon", fittings::beacon);
    recipes.add("fan", fittings::fan);
    recipes.add("puff", fittings::puff);
    recipes.add("hand", icons::hand);
    recipes.add("upgrade", icons::upgrade);
    recipes.add("icon", icons::icon);
    recipes.add(TALL.room, || room::room(&TALL));
}

fn bolt(at: Vec2) -> Part {
    Part::disc(at, 1.8).dome(1.8).ramp(super::palette::STEEL).gloss(0.6)
}
