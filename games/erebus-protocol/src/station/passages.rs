//! The corridors and their doors.

use super::Zone::{self, Habitat, Reactor, Research};
use super::circuits::FAILING;
use super::hues::*;
use super::incidents::*;
use super::props::{BLOOD, StationProps};
use super::zone::lined;
use nihilo::build::looks::*;
use nihilo::build::materials::*;
use nihilo::build::*;
use nihilo::starter::props::*;
use nihilo::world::{Corridor, outline};
use nihilo::{Vec3, vec2};

fn line(points: &[Xyz]) -> Vec<Vec3> {
    points.iter().map(|&point| point.into()).collect()
}

/// A line that bends smoothly from `start` round `center` before going on to `end`.
fn curve(start: &[Xyz], center: [f32; 2], degrees: f32, rise: f32, end: &[Xyz]) -> Vec<Vec3> {
    let bend = outline::arc(start[start.len() - 1].into(), vec2(center[0], center[1]), degrees, rise);
    [&line(start), &bend[1..], &line(end)].concat()
}

#[rustfmt::skip]
pub fn habitat(f: &Kit) {
    lift(f);
    passage(f, Habitat, ["lift-dock", "mess"], None, line(&[
        [10.0, 0.0, 0.0], [16.0, 0.0, 0.0], [21.0, 0.0, 3.0], [28.0, 0.0, 3.0]]));
    passage(f, Habitat, ["mess", "quarters"], None, curve(
        &[[52.0, 0.0, 3.0], [60.0, 0.0, 3.0]], [60.0, -11.0], -90.0, 0.0, &[[74.0, 0.0, -14.0]]));
    passage(f, Habitat, ["quarters", "medical"], None, line(&[
        [74.0, 0.0, -42.0], [74.0, 0.0, -46.0], [71.0, 0.0, -49.0], [62.0, 0.0, -49.0], [54.0, -1.0, -49.0],
        [45.0, -1.0, -49.0]]));
    passage(f, Habitat, ["mess", "medical"], Some("shortcut-habitat"), line(&[
        [40.0, 0.0, -7.0], [40.0, 0.0, -15.0], [36.0, 0.0, -21.0], [36.0, 0.0, -25.0], [36.0, -1.0, -33.0],
        [36.0, -1.0, -40.0]]));
}

#[rustfmt::skip]
pub fn research(f: &Kit) {
    passage(f, Research, ["medical", "hydroponics"], Some("bulkhead-research"), line(&[
        [36.0, -1.0, -58.0], [36.0, -1.0, -63.0], [36.0, -6.0, -73.0], [36.0, -6.0, -79.0]]));
    passage(f, Research, ["hydroponics", "archive"], None, curve(
        &[[36.0, -6.0, -109.0], [36.0, -6.0, -112.0]], [26.0, -112.0], -90.0, 0.0,
        &[[22.0, -6.0, -122.0], [14.0, -7.0, -122.0], [8.0, -7.0, -122.0]]));
    passage(f, Research, ["archive", "sync-lab"], None, line(&[
        [-16.0, -7.0, -122.0], [-22.0, -7.0, -122.0], [-26.0, -7.0, -118.0], [-26.0, -7.0, -115.0],
        [-26.0, -8.0, -109.0], [-26.0, -8.0, -107.0], [-29.0, -8.0, -104.0], [-36.0, -8.0, -104.0]]));
    passage(f, Research, ["sync-lab", "control"], None, line(&[
        [-46.0, -8.0, -94.0], [-46.0, -8.0, -90.0], [-43.0, -8.0, -87.0], [-23.0, -8.0, -87.0], [-20.0, -8.0, -84.0],
        [-20.0, -8.0, -79.0]]));
    passage(f, Research, ["hydroponics", "control"], Some("shortcut-research"), line(&[
        [26.0, -6.0, -83.0], [19.0, -6.0, -83.0], [13.0, -6.0, -77.0], [3.0, -9.2, -67.0], [1.5, -9.2, -65.5],
        [-8.0, -9.2, -65.5]]));
}

#[rustfmt::skip]
pub fn reactor(f: &Kit) {
    passage(f, Reactor, ["control", "pump-hall"], Some("bulkhead-reactor"), line(&[
        [-32.0, -9.2, -65.5], [-37.0, -9.2, -65.5], [-41.0, -11.0, -65.5], [-46.0, -11.0, -65.5], [-48.0, -11.0, -63.5],
        [-48.0, -11.0, -61.0], [-46.0, -11.0, -59.0], [-41.0, -11.0, -59.0]]));
    passage(f, Reactor, ["pump-hall", "coolant-ring"], None, line(&[
        [-41.0, -15.0, -44.0], [-47.0, -15.0, -44.0], [-57.0, -17.0, -44.0], [-63.0, -17.0, -44.0]]));
    passage(f, Reactor, ["coolant-ring", "reactor-hall"], None, curve(
        &[[-89.0, -17.0, -44.0], [-92.0, -17.0, -44.0]], [-92.0, -32.0], -180.0, -2.0,
        &[[-70.0, -19.0, -20.0], [-62.0, -19.0, -12.0], [-62.0, -19.0, -4.0]]));
    passage(f, Reactor, ["pump-hall", "reactor-hall"], Some("shortcut-reactor"), line(&[
        [-32.0, -15.0, -39.0], [-32.0, -15.0, -26.0], [-32.0, -19.0, -8.0], [-32.0, -19.0, 6.0], [-38.0, -19.0, 12.0],
        [-46.0, -19.0, 12.0]]));
    passage(f, Reactor, ["reactor-hall", "borehole"], Some("bulkhead-borehole"), curve(
        &[[-62.0, -24.0, 28.0], [-62.0, -24.0, 36.0]], [-46.0, 36.0], -90.0, -3.0, &[[-38.0, -27.0, 52.0]]));
    passage(f, Habitat, ["lift-dock", "borehole"], Some("shortcut-lift"), line(&[
        [0.0, 0.0, 10.0], [0.0, 0.0, 13.0], [0.0, -5.0, 23.0], [0.0, -5.0, 26.0], [3.0, -5.0, 26.0], [15.0, -11.0, 26.0],
        [18.0, -11.0, 26.0], [18.0, -11.0, 29.0], [18.0, -19.0, 45.0], [18.0, -19.0, 52.0], [14.0, -19.0, 52.0],
        [-2.0, -27.0, 52.0], [-10.0, -27.0, 52.0]]));
}

/// The cage behind the last bulkhead.
fn lift(f: &Kit) {
    let cage = line(&[[-10.0, 0.0, 0.0], [-16.0, 0.0, 0.0]]);
    let gate = f.gate(&Gate::bulkhead("bulkhead-lift"), ["lift-dock", "surface"], cage[0], cage[1]);
    let finish = lined(FLOOR_PLATE, RIMED_STEEL, LOUVRE);
    f.plan().corridor(Corridor::new("lift", cage).section(4.6, 3.4).finish(finish).start_door(gate).dead_end());
    f.plan().mark("lift/cage", Vec3::new(-14.0, 0.0, 0.0), Vec3::ZERO);
    let k = f.inside("lift").at([-13.5, 0.0, 0.0]);
    k.at([-0.8, 3.4, 0.0]).dimmed(0.03).strip_light(SODIUM, 5.0, 1.2);
    let gate = k.on([2.5, 0.0, 0.0], WEST);
    gate.dimmed(0.12).door_frame(SLATE, BLUE, [3.0, 2.92], "EREBUS STATION");
    gate.at([0.0, 2.9, 0.17]).icicles(2.8, 0.35);
    gate.spill(Stain::Drift, FROST, [0.4, 0.0, 0.9], 2.4);
    gate.at([-2.05, 0.0, 0.0]).riser(SCARLET, 0.06, 3.1);
    gate.on([2.1, 1.6, 0.5], -60.0).monitor(Picture::Traces, AMBER, [0.5, 0.4]);
    gate.on([2.0, 0.0, 1.1], 84.0).case(OLIVE, [0.8, 0.4, 0.5]);
    gate.dress(&|gate| {
        // It has been feeling its way round the seal.
        gate.at([-1.75, 2.9, 0.25]).infestation(0.75, 0.24);
        gate.at([-1.7, 0.0, 0.3]).coils(TISSUE, [0.22, 0.1], 3.2, 0.06);
        gate.at([-1.7, 3.0, 0.35]).ropes([1.9, 0.3, 0.5], 3, 0.12);
        gate.at([0.7, 3.4, 0.9]).looms([1.5, 0.0, -0.3], 8, 1.3);
        gate.aimed([1.2, 2.6, 0.45], [-0.6, 0.6, 0.0]).key().dimmed(0.55).hazy(9.0).spotlight(COLD, 5.0, 70.0);
        gate.aimed([-1.2, 0.2, 0.9], [-1.9, 2.0, 0.2]).key().dimmed(0.14).shine(SODIUM, 3.6, 100.0);
        for (x, z, drop) in [(1.25, 1.3, 1.7), (-1.1, 1.5, 0.9)] {
            gate.at([x, 3.4, z]).chain(drop);
        }
    });
    k.litter(6, 1.8, 1.6);
    k.inlay(STRIPES, 2.6, 3.0);
    k.at([0.0, 0.01, 0.0]).inlay(TREAD, 2.0, 2.4);
    for wall in [k.on([0.0, 0.0, -2.3], SOUTH), k.on([0.0, 0.0, 2.3], NORTH), k.on([-2.5, 0.0, 0.0], EAST)] {
        wall.row(3, 1.5).iter().for_each(|bay| bay.panelling(YELLOW, 1.5, 3.4));
        wall.row(2, 1.5).iter().for_each(|post| post.rib(STEEL, 0.16, 3.4));
        wall.at([0.0, 2.85, 0.0]).sign(AMBER, 0.13, "↑ 3940 M");
        wall.at([1.5, 2.85, 0.0]).beacon(4.0);
    }
}

/// A corridor between two rooms. `lock` names the door at its start, whose frame tells its kind.
fn passage(f: &Kit, zone: Zone, rooms: [&str; 2], lock: Option<&str>, line: Vec<Vec3>) {
    let dress = |bay: &Bay| {
        // It is entered in the dark, with the light ahead.
        furnish(bay, zone, if bay.floor.point(HERE).distance(line[0]) < 3.8 { 0.22 } else { 1.0 });
        // A lamp down the way makes a shape of whatever is before it.
        if (7.6..11.2).contains(&bay.floor.point(HERE).distance(line[0])) {
            let color = [SODIUM, SODIUM, COLD][zone as usize];
            bay.top.dimmed(if bay.is_level { 0.15 } else { 0.08 }).backlight(
                [0.7, -0.45, 0.5],
                [-0.4, -3.0, 5.0],
                color,
                0.6,
            );
        }
        if bay.is_level && is_near_a_corner(&line, bay.floor.point(HERE)) {
            ambush(bay);
        } else if bay.is_level {
            defile(bay);
        } else {
            bay.top.dress(&|top| {
                top.at([-0.9, 0.1, 0.0]).looms([1.8, 0.0, 0.0], top.detail(2, 5), 0.8);
                if top.detail(0, 1) > 0 && top.chance(0.5) {
                    top.at([top.pick(&SIDES) * 1.1, 0.0, 0.0]).nest(1.2, 1.5);
                }
            });
        }
    };
    let plain = Passage::new(rooms, line.clone(), zone.style()).bays(&dress);
    f.passage(&match lock {
        Some(name) if name.starts_with("bulkhead") => plain.start_gate(Gate::bulkhead(name)),
        Some(name) => plain.start_gate(Gate::new(name, &zone.style()).framed(YELLOW, AMBER)),
        None => plain,
    });
}

/// A sharp turn cuts the wall short on its inside.
fn is_near_a_corner(line: &[Vec3], at: Vec3) -> bool {
    let is_sharp = |bend: &[Vec3]| (bend[1] - bend[0]).normalize().dot((bend[2] - bend[1]).normalize()) < 0.9;
    line.windows(3).any(|bend| is_sharp(bend) && bend[1].distance(at) < 2.8)
}

/// It waited at the corners. Nothing here is on a wall, which may not be there.
fn ambush(&Bay { floor: ref k, ref top, number, .. }: &Bay) {
    k.dress(&|k| {
        k.wreckage(1, 0.5, 0.5);
        if number % 2 == 0 {
            k.blood_trail([0.3, 0.0, 2.2]);
        } else {
            k.on([0.7, 0.0, -0.3], -70.0).key().dimmed(0.4).dropped_lamp(SODIUM);
        }
    });
    top.dress(&|top| match number % 2 {
        0 => top.at([0.0, 0.1, 0.6]).nest(1.3, 1.2),
        _ => top.at([-0.9, 0.1, 0.3]).looms([1.8, 0.0, 0.3], top.detail(2, 6), 0.9),
    });
}

/// The marks of what has passed this way.
fn defile(&Bay { floor: ref k, ref wall, ref top, number, .. }: &Bay) {
    match number % 4 {
        0 => wall.at([-0.45, 1.55, 0.065]).roll(12.0).handprint(0.6),
        1 => k.flat([0.5, 0.0, 0.6]).footprints(2.2),
        2 => wall.at([0.0, 1.4, 0.0]).stretch([0.7, 1.0, 1.0]).infestation(1.9, 0.3),
        _ => {}
    }
    if number % 8 == 3 {
        k.dress(&|k| k.on([-0.9, 0.0, 1.0], 50.0).key().dimmed(0.3).dropped_lamp(COLD));
    }
    top.dress(&|top| match number % 4 {
        1 => top.at([0.0, 0.14, 0.8]).cable(BLACK, [-1.2, 0.0, 0.0], [0.6, 0.0, 2.0], 0.8, 0.03),
        2 => top.at([0.0, 0.1, 0.9]).nest(1.5, 1.1),
        3 => top.at([top.spread(0.5), 0.14, 0.8]).fallen_panel(1.4),
        _ => {}
    });
    k.dress(&|k| k.at([k.pick(&SIDES) * 1.1, 0.0, 1.6]).wreckage(1, 0.2, 0.6));
    // The looms have come down from their trays.
    top.dress(&|top| {
        let side = top.pick(&SIDES);
        top.at([side * 0.7, 0.1, 0.2]).looms([side * -1.2, 0.0, 2.0], top.detail(2, 7), 0.9);
    });
    // It climbs the ribs, and goes on along the roof.
    wall.dress(&|wall| {
        if number % 3 == 1 && wall.detail(0, 1) > 0 {
            wall.at([0.0, 0.0, 0.12]).coils(TISSUE, [0.36, 0.2], 3.1, 0.06);
            wall.at([0.0, 2.8, 0.3]).ropes([1.8, 0.4, 1.0], 4, 0.2);
            wall.flat([0.0, 0.0, 0.3]).infestation(1.3, 0.2);
        }
    });
}

/// Whatever hangs or lies near a rib. Its roof lamp has this share of its `light`.
fn furnish(bay: &Bay, zone: Zone, light: f32) {
    let &Bay { floor: ref k, ref wall, number, is_level, .. } = bay;
    let top = &bay.top.dimmed(light);
    let (accent, reach, share) = [(SODIUM, 6.0, 0.6), (SODIUM, 5.4, 0.55), (COLD, 6.2, 0.5)][zone as usize];
    if zone == Habitat {
        k.reline(RIMED_STEEL, QUILT);
        k.reline(FLOOR_PLATE, DECK);
    }
    let (color, sconce) = (zone.style().lamp, wall.at([0.0, 2.1, 0.2]));
    // Pools of light, with a dark stretch to cross between each and the next.
    match number % 8 {
        0 | 4 => top.dimmed(share * 0.55).hazy(2.4).strip_light(color, reach, 1.1),
        2 => top.group(FAILING).dimmed(0.4).strip_light(color, reach * 0.85, 1.1),
        6 => top.dimmed(0.25).strip_light(color, reach * 0.7, 1.1),
        1 => sconce.dead().sconce(accent, 4.6),
        5 => sconce.dimmed(0.5).sconce(accent, 4.6),
        _ => wall.at([0.0, 2.0, 0.21]).dress(&|k| k.beacon(6.0)),
    }
    if !is_level {
        return;
    }
    bay.clutter();
    match k.below(7) {
        0 => wall.at([0.65, 0.0, 0.0]).gas_bottles(2),
        1 => wall.at([0.6, 0.0, 0.0]).riser(zone.style().livery, 0.08, 2.4),
        2 => wall.on([0.75, 0.0, 0.26], 4.0).case(OLIVE, [0.9, 0.4, 0.42]),
        3 => k.at([k.spread(0.8), 0.0, 0.0]).spill(Stain::Spatter, BLOOD, HERE, 1.6),
        _ => k.spill(Stain::Pool, OIL, [k.spread(0.8), 0.0, 0.0], 1.8),
    }
    if number % 2 == 1 && zone == Research {
        top.at([0.95, 0.0, 0.2]).row(3, 0.2).iter().for_each(|k| k.vine(k.range(0.4, 1.0)));
    } else if number % 2 == 1 {
        top.at([k.spread(0.4), 0.0, 0.0]).icicles(1.2, 0.7);
        wall.spill(Stain::Drift, FROST, [0.0, 0.0, 0.9], 1.3);
    }
}
