//! The meshes of the surface. They are large and seen once, so they are baked only as the lift climbs.

use super::finish::Finish;
use super::{camp, crew, relief, shelf};
use nihilo::build::Kit;
use nihilo::glam::Mat4;
use nihilo::render::{Model, Scene};
use nihilo::shape::{Mesh, model};
use nihilo::{Args, Color};

/// Each is its recipe's variant for the seed of its number.
#[derive(Clone, Copy, PartialEq)]
pub enum Topside {
    Sky = 1,
    Snow,
    Camp,
    HeadHouse,
    Tractor,
    Shade,
    Leader,
    Medic,
    Driver,
}

use Topside::*;

const ALL: [Topside; 9] = [Sky, Snow, Camp, HeadHouse, Tractor, Shade, Leader, Medic, Driver];

impl Topside {
    pub const RECIPE: &str = "model/topside";

    pub fn add_to(self, scene: &mut Scene, place: Mat4) -> &mut Model {
        scene.model(Self::RECIPE, place).args(Args::seeded(self as u64))
    }

    pub fn expect_all(scene: &mut Scene) {
        for mesh in ALL {
            scene.expect(&Args::seeded(mesh as u64).name(Self::RECIPE));
        }
    }
}

fn rescuer(number: usize) -> Mesh {
    let (parka, gear) = relief::RESCUERS[number];
    let paint = |finish: Finish| match finish {
        Finish::Parka => finish.paint().tint(Color::hex(parka)),
        _ => finish.paint(),
    };
    model::assemble(crew::LIVING, &paint).and(model::assemble(&[gear], &paint))
}

pub fn make(args: Args) -> Mesh {
    match ALL.into_iter().find(|&mesh| mesh as u64 == args.seed).unwrap_or(Tractor) {
        Sky => shelf::sky(),
        Snow => shelf::snow(),
        Camp => Kit::model(0, camp::camp),
        HeadHouse => Kit::model(0, camp::head_house),
        Tractor => model::assemble(relief::TRACTOR, &Finish::paint),
        Shade => shelf::shade(),
        person => rescuer(person as usize - Leader as usize),
    }
}
