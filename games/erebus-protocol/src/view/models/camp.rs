//! The camp at the head of the lift.

use nihilo::build::looks::*;
use nihilo::build::materials::SNOW;
use nihilo::build::*;
use nihilo::starter::props::*;
use nihilo::{Vec3, vec3};

const DRIFTED: Look = Look::of(SNOW).tint(0xb8bcc8);
/// The lamp on the bridge, and what it looks at.
pub const YARD_LAMP: [Vec3; 2] = [vec3(4.0, 4.1, -10.6), vec3(3.6, 0.0, -9.6)];

/// A ball of flat panels, on stilts.
fn radome(k: &Kit) {
    let outline = [[1.9, 3.6], [2.8, 4.8], [3.0, 6.2], [2.6, 7.6], [1.5, 8.7], [0.0, 9.1]];
    k.prism(CREAM, 12, &outline);
    k.drum(IRON, [0.0, 3.3, 0.0], 3.0, 0.2);
    for side in k.ring(12, 0.0, 0.0) {
        side.tube(IRON, &outline.map(|[out, up]| [out, up, 0.0]), 0.04);
        side.tube(IRON, &[[2.4, 0.0, 1.3], [2.9, 3.3, 0.0], [2.9, 4.4, 0.0], [2.5, 4.4, 1.45]], 0.05);
    }
}

/// Snow that lies from left to right along something this `length`.
fn cornice(k: &Kit, length: f32, girth: f32) {
    let lumps = k.row((length / girth / 2.0) as u8 + 2, girth * 2.0);
    let lump = |(_, step): (_, u8)| [f32::from(step) * girth * 2.0 - length / 2.0, 0.0, 0.0, girth * k.range(0.6, 1.3)];
    k.stretch([1.0, 0.45, 1.0]).bundle(DRIFTED, 0.4, &lumps.iter().zip(0..).map(lump).collect::<Vec<_>>());
}

/// The mains cross the yard on a bridge, to stay above the drifts.
fn bridge(k: &Kit) {
    for leg in k.at([0.0, -0.3, 0.0]).row(4, 9.6) {
        leg.stretch([1.3, 1.0, 1.3]).lattice(SCARLET, 5.4);
        leg.cable(BLACK, [0.0, 4.8, 0.0], [1.0, 0.0, 5.0], 0.3, 0.012);
    }
    k.at([15.0, 4.75, 0.0]).roll(90.0).stretch([1.5, 1.0, 1.5]).lattice(GREY, 36.0);
    for (look, y, z, radius) in [(CHROME, 5.4, 0.0, 0.24), (RUSTY, 4.3, 0.3, 0.11)] {
        k.pipe(look, &[[-21.0, y, z], [15.0, y, z]], radius);
        k.disguised(SNOW).at([-2.0, y - radius, z]).icicles(18.0, 1.1);
        cornice(&k.at([-2.0, y + radius, z]), 30.0, radius * 0.9);
    }
    for span in k.at([-4.8, 4.3, 0.3]).row(3, 9.6) {
        span.looms([9.6, 0.0, 0.0], 9, 1.3);
    }
    // The wind has all but stripped it of its lagging.
    for rag in k.at([0.0, 4.35, 0.0]).row(7, 2.6) {
        rag.at([k.spread(1.0), 0.0, 0.0]).roll(50.0).tatters(cloth(0x686860), 0.3, k.range(0.5, 1.3));
    }
}

/// A cabin on legs, with a stair up to its door.
fn cabin(k: &Kit) {
    for leg in [-1.1, 1.1].iter().flat_map(|&z| k.at([0.0, 0.0, z]).row(3, 3.2)) {
        leg.girder(STEEL, HERE, [0.0, 1.7, 0.0], [0.24, 0.24]);
        leg.tube(IRON, &[[-1.5, 1.7, 0.0], [0.0, 0.3, 0.0], [1.5, 1.7, 0.0]], 0.04);
    }
    let floor = k.at([0.0, 1.7, 0.0]);
    let section = [[-1.2, 0.0], [1.2, 0.0], [1.7, 0.6], [1.7, 2.3], [1.1, 2.9], [-1.1, 2.9], [-1.7, 2.3], [-1.7, 0.6]];
    floor.slab(Look::of(materials::PLATING).tint(0xa85038), &section, 8.0);
    for (bay, number) in floor.row(5, 1.6).iter().zip(0..) {
        bay.at([0.8, -0.07, 0.0]).stretch([1.0, 1.05, 1.05]).slab(IRON, &section, 0.14);
        let wall = bay.at([0.0, 1.6, 1.7]);
        wall.bezel(GREY, 0.7, 0.5);
        wall.plate(diode(0xff9848).glow(if number % 3 == 0 { 5 } else { 0 }), HERE, [0.7, 0.5, 0.02]);
        wall.row(3, 0.24).iter().for_each(|bar| bar.plate(IRON, HERE, [0.03, 0.5, 0.04]));
        wall.hatch(Hatch::Vented, GREY, [0.0, -0.66, 0.0], [1.2, 0.44, 0.04]);
    }
    let end = floor.on([-4.0, 0.0, 0.0], WEST);
    end.hatch(Hatch::Bolted, GREY, [0.0, 1.15, 0.0], [1.1, 2.0, 0.08]);
    end.text(CHALK, [0.0, 2.45, 0.02], 0.3, "EREBUS");
    end.block(TREAD, [0.0, -0.1, 0.6], [2.6, 0.1, 1.2]);
    end.rail(&[[-1.3, 0.0, 0.0], [-1.3, 0.0, 1.2], [1.3, 0.0, 1.2], [3.6, -1.9, 1.2]]);
    end.beam(TREAD, [1.3, -0.05, 0.6], [3.6, -1.95, 0.6], [1.1, 0.1]);
    floor.disguised(SNOW).at([0.0, 0.6, 1.72]).icicles(7.6, 0.8);
    floor.at([-2.6, 2.9, 0.0]).riser(IRON, 0.09, 1.3);
    cornice(&floor.at([0.0, 2.9, 0.0]), 6.0, 1.1);
}

/// Cabins, stores, a radome, and the rope that leads through a whiteout to the airstrip.
pub fn camp(k: &Kit) {
    bridge(&k.on([0.4, 0.0, -12.0], -8.0));
    cabin(&k.on([9.4, -0.2, -18.0], -38.0));
    cabin(&k.on([-17.0, -0.2, -30.0], 20.0));
    for (at, heading) in [([3.9, -0.2, -8.0], 20.0), ([-3.0, -0.2, -7.0], -30.0)] {
        let dump = k.on(at, heading);
        dump.roll(12.0).case(SLATE, [1.1, 0.6, 0.7]);
        for (barrel, lean) in dump.at([at[0] * 0.3, 0.0, -1.0]).row(3, 0.7).iter().zip([4.0, -9.0, 14.0]) {
            let barrel = barrel.tilt(lean);
            barrel.barrel(SLATE);
        }
    }
    radome(&k.at([15.0, 2.0, -38.0]));
    k.at([8.0, 0.0, -30.0]).stretch([1.6, 1.0, 1.6]).lattice(IRON, 16.0);
    for step in 0..14_u8 {
        let out = f32::from(step);
        let pole = k.at([2.9 + out * 0.42, -0.3, -6.0 - out * 3.0]);
        pole.cable(ORANGE, [0.0, 1.2, 0.0], [0.42, 1.2, -3.0], 0.25, 0.008);
        pole.tube(IRON, &[HERE, [0.0, 1.2, 0.0], [0.06, 2.0, 0.0]], 0.014);
        pole.at([0.05, 1.85, 0.0]).roll(78.0).tatters(cloth(0x902018), 0.14, 0.36);
    }
}

/// The shed that the lift comes up in, as it is seen from the cage and from just outside.
pub fn head_house(k: &Kit) {
    k.block(TREAD, [0.0, -0.1, 2.0], [5.0, 0.2, 4.6]);
    k.block(RIMED, [0.0, 3.2, 2.0], [5.2, 0.4, 4.4]);
    k.block(RIMED, [0.0, 0.0, 4.0], [5.0, 3.2, 0.2]);
    k.pair(RIMED, [2.1, 0.0, 2.0], [0.6, 3.2, 4.0]);
    k.door_frame(SLATE, BLUE, [3.0, 2.7], "SURFACE");
    for z in [-0.14, -0.1, -0.06] {
        k.disguised(SNOW).at([0.0, 2.7, z]).icicles(2.6, 0.5);
    }
    // Snow has blown in over the sill, and ice has grown down each jamb.
    for side in SIDES {
        k.bundle(DRIFTED, 0.5, &[[side * 1.8, 0.0, 0.5, 0.8], [side * 0.9, -0.2, 0.0, 0.7], [0.0, -0.3, -0.2, 0.7]]);
        for _ in 0..40 {
            let up = k.range(0.4, 2.7);
            k.at([side * (1.5 - (up - 2.2).max(0.0) * 0.8), up, k.spread(0.2)]).icicle(k.range(0.1, 0.6));
        }
    }
    for wall in SIDES.map(|side| k.on([side * 1.8, 0.1, 1.0], side * WEST)) {
        wall.panelling(YELLOW, 1.8, 3.1);
        wall.row(2, 1.5).iter().for_each(|post| post.riser(CHROME, 0.06, 3.1));
    }
    k.at([0.6, 3.2, 0.9]).looms([-2.2, 0.0, -0.3], 5, 0.8);
}
