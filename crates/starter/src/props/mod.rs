//! Props, as more calls on a [`Kit`]. Each stands on the kit's origin and faces its front; one that
//! hangs on a wall has its back there. What is left to chance comes from the kit's seed.

mod corpses;
mod decay;
mod desk;
mod dividers;
mod freight;
mod furniture;
mod machines;
mod nature;
mod pipework;
mod wreckage;

pub use decay::Decay;
pub use dividers::Dividers;
pub use freight::Freight;
pub use furniture::Furniture;
pub use machines::Machines;
pub use nature::Nature;
use nihilo_build::looks::*;
use nihilo_build::{Kit, Look, Picture, materials};

const MEAT: Look = Look::of(materials::FLESH).tint(0xb06058);

/// A prop's name, and a call that builds one of a usual size and colour.
pub type Entry = (&'static str, fn(&Kit));

/// Every prop but the [`DRESSING`]. A game that reads this links them all.
pub const ALL: &[Entry] = &[
    ("table", |kit| kit.table(CREAM, 2.0, 0.9)),
    ("bench", |kit| kit.bench(cloth(0xc06848), 2.1)),
    ("chair", |kit| kit.chair(cloth(0x5880b0))),
    ("sofa", |kit| kit.sofa(cloth(0xc07858), 3)),
    ("bunk", |kit| kit.bunk()),
    ("hospital_bed", |kit| kit.hospital_bed()),
    ("cupboard", |kit| kit.cupboard(NAVY, 3, [1.4, 1.9, 0.5])),
    ("shelves", |kit| kit.shelves(1.6, 4)),
    ("bookcase", |kit| kit.bookcase(OAK, 1.2, 5)),
    ("tool_chest", |kit| kit.tool_chest()),
    ("drip", |kit| kit.drip()),
    ("vending_machine", |kit| kit.vending_machine(SCARLET, WARM, "SNACKS")),
    ("meal", |kit| kit.meal()),
    ("wooden_crate", |kit| kit.wooden_crate(PINE, 0.9)),
    ("chest", |kit| kit.chest(OAK)),
    ("case", |kit| kit.case(OLIVE, [1.0, 0.6, 0.6])),
    ("container", |kit| kit.container(0xd07038, [4.0, 2.2, 2.0], "CARGO")),
    ("barrel", |kit| kit.barrel(SCARLET)),
    ("gas_bottles", |kit| kit.gas_bottles(3)),
    ("pallet", |kit| kit.pallet(2)),
    ("spool", |kit| kit.spool()),
    ("barrier", |kit| kit.barrier()),
    ("cone", |kit| kit.cone()),
    ("first_aid", |kit| kit.first_aid()),
    ("ammunition", |kit| kit.ammunition()),
    ("keycard", |kit| kit.keycard(0xff4030)),
    ("monitor", |kit| kit.monitor(Picture::Radar, GREEN, [0.64, 0.44])),
    ("control_desk", |kit| kit.control_desk(CYAN, 1.0)),
    ("server_rack", |kit| kit.server_rack(1.9, 2.2, 0.8)),
    ("tank", |kit| kit.tank(SLATE, GREEN, 0.6, 0.6)),
    ("switchgear", |kit| kit.switchgear(OLIVE, 2, 2.5)),
    ("fan", |kit| kit.fan(0.8, AMBER)),
    ("generator", |kit| kit.generator(YELLOW)),
    ("pillar", |kit| kit.pillar(NAVY, 4.0, WHITE)),
    ("lattice", |kit| kit.lattice(YELLOW, 4.0)),
    ("partition", |kit| kit.partition(TEAL, 2.6)),
    ("fence", |kit| kit.fence(2.6)),
    ("racking", |kit| kit.racking(NAVY, 2.8, 3)),
    ("manifold", |kit| kit.manifold(OLIVE, 2.4, 4.0)),
    ("tree", |kit| kit.tree(0xffffff, 5.0)),
    ("fir", |kit| kit.fir(0x3c7850, 6.0)),
    ("cactus", |kit| kit.cactus(2.6)),
    ("stump", |kit| kit.stump(0.4)),
    ("fern", |kit| kit.fern(0.9, 11)),
    ("potted_plant", |kit| kit.potted_plant(enamel(0xc87048))),
    ("vine", |kit| kit.vine(1.2)),
    ("mushrooms", |kit| kit.mushrooms(SCARLET, 0.6)),
    ("boulder", |kit| kit.boulder(ROCK, 1.6)),
    ("crystals", |kit| kit.crystals(VIOLET, 1.2)),
    ("ice_heap", |kit| kit.ice_heap(1.0, 1.8)),
    ("icicles", |kit| kit.icicles(1.5, 0.9)),
];

/// The props that have no solids: all of [`Decay`], a fan's blades, and ledges and faces of ice.
pub const DRESSING: &[Entry] = &[
    ("rotor", |kit| kit.rotor(0.8)),
    ("ice_face", |kit| kit.ice_face(3.0, 3.0)),
    ("ice_ledges", |kit| kit.ice_ledges([0.6, 0.3], 3.0)),
    ("tatters", |kit| kit.tatters(cloth(0xb0b0a0), 2.0, 2.2)),
    ("shroud", |kit| kit.shroud(cloth(0xb0b0a0))),
    ("tarpaulin", |kit| kit.at([0.0, 1.0, 0.0]).tarpaulin(cloth(0x707858), 1.2)),
    ("sheeting", |kit| kit.sheeting(enamel(0x80e0e8e0).clear(), 3.6, 2.2, 0.5)),
    ("chain", |kit| kit.chain(2.0)),
    ("looms", |kit| kit.looms([3.0, 0.0, 0.0], 8, 1.0)),
    ("dropped_lamp", |kit| kit.dropped_lamp(WHITE)),
    ("wreckage", |kit| kit.wreckage(4, 1.0, 1.0)),
    ("fallen_panel", |kit| kit.fallen_panel(1.5)),
    ("flesh", |kit| kit.flesh(MEAT, MEAT.tint(0xff9050).glow(3), 2.0, 0.4)),
    ("trunking", |kit| kit.trunking([3.0, 0.0, 0.0], 5)),
    ("sinews", |kit| kit.sinews(MEAT, [2.0, 1.5, 0.0], 7, 0.4)),
    ("coils", |kit| kit.coils(MEAT, [0.5, 0.3], 2.5, 0.14)),
    ("cocoon", |kit| kit.cocoon(cloth(0xb0b0a0), 0.6)),
];
