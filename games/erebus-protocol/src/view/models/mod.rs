//! Every model, as a table of pieces.

pub mod camp;
mod clothes;
mod crew;
mod finish;
mod machines;
mod relief;
pub mod shelf;
mod stalker;
mod supplies;
mod topside;
mod vermin;

use nihilo::build::Kit;
use nihilo::glam::Mat4;
use nihilo::shape::model;
use nihilo::starter::props::Machines;
use nihilo::starter::weapons::{self, gloves};
use nihilo::{Color, Recipes};
pub use topside::Topside;

type Group = model::Group<finish::Finish>;

/// By `Weapon as usize`.
pub const GUNS: [&str; 3] = ["model/pistol", "model/rifle", "model/shotgun"];
/// By `Kind as usize`.
pub const CREATURES: [&str; 5] = ["model/husk", "model/skitter", "model/sentry", "model/bulwark", "model/stalker"];
/// The right hand, the left round it, and the left under a long gun.
pub const HANDS: [&str; 3] = ["model/right-hand", "model/cupped-hand", "model/under-hand"];
pub const SUPPLIES: &str = "model/supplies";
pub const CASING: &str = "model/casing";
pub const RELAY: &str = "model/relay";
pub const DAYLIGHT: &str = "model/daylight";
pub const SINEW: &str = "model/sinew";
pub const BINDING: &str = "model/binding";
pub const ROOTS: &str = "model/roots";
pub const ROTOR: &str = "model/rotor";
pub const CREW: &str = "model/crew";

const SLEEVE: Color = Color::hex(0x70381c);

/// A bone that shrinks its parts to nothing.
pub const HIDDEN: Mat4 = Mat4::from_diagonal(nihilo::glam::vec4(1e-6, 1e-6, 1e-6, 1.0));

/// Soonest needed first.
static MODELS: &[(&str, &[Group])] = &[
    (SUPPLIES, supplies::SUPPLIES),
    (CASING, supplies::CASING),
    (CREATURES[0], crew::HUSK),
    (CREW, crew::LIVING),
    (SINEW, vermin::SINEW),
    (ROOTS, vermin::ROOTS),
    (BINDING, vermin::BINDING),
    (CREATURES[1], vermin::SKITTER),
    (CREATURES[2], machines::SENTRY),
    (RELAY, supplies::RELAY),
    (CREATURES[3], machines::BULWARK),
    (CREATURES[4], stalker::STALKER),
    (DAYLIGHT, supplies::DAYLIGHT),
];

pub fn recipes(recipes: &mut Recipes) {
    let guns = [(weapons::pistol as fn(_, _) -> _, 0x3c4044), (weapons::rifle, 0x484c40), (weapons::shotgun, 0x4c3020)];
    for (name, (gun, stock)) in GUNS.into_iter().zip(guns) {
        recipes.add(name, move || gun(Color::hex(stock), 0));
    }
    recipes.add(HANDS[0], || gloves::right(SLEEVE));
    for (name, glove) in [(HANDS[1], gloves::cupped as fn(_) -> _), (HANDS[2], gloves::under)] {
        recipes.add(name, move || glove(SLEEVE).and(model::assemble(supplies::MONITOR, &finish::Finish::paint)));
    }
    for &(name, groups) in MODELS {
        recipes.add(name, move || model::assemble(groups, &finish::Finish::paint));
    }
    recipes.add(ROTOR, || Kit::model(0, |k| k.rotor(1.0)));
    recipes.add_variants(Topside::RECIPE, topside::make);
}
