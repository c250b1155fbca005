//! The corridors and their doors.

use super::Zone::{self, Habitat, Reactor, Research};
use super::fitter::{Fitter, Xyz, block, placed};
use super::materials::*;
use super::zone::{AMBER, RED, WARM, lined};
use nihilo::world::{Corridor, Doorway, Solid, outline};
use nihilo::{Vec3, vec2};

const WIDTH: f32 = 3.6;
const HEIGHT: f32 = 3.3;
/// The largest body's rim rides high on steps, and its head with it.
const STAIR_HEIGHT: f32 = 4.0;
const VAULT: f32 = 0.6;
const RIB_SPACING: f32 = 4.5;
/// Anything steeper has steps.
const STEEPEST_RAMP: f32 = 0.3;

fn line(points: &[Xyz]) -> Vec<Vec3> {
    points.iter().map(|&point| point.into()).collect()
}

/// A line that bends smoothly from `start` round `center` before going on to `end`.
fn curve(start: &[Xyz], center: [f32; 2], degrees: f32, rise: f32, end: &[Xyz]) -> Vec<Vec3> {
    let bend = outline::arc(start[start.len() - 1].into(), vec2(center[0], center[1]), degrees, rise);
    [&line(start), &bend[1..], &line(end)].concat()
}

#[rustfmt::skip]
pub fn dig(f: &mut Fitter) {
    let cage = line(&[[-10.0, 0.0, 0.0], [-16.0, 0.0, 0.0]]);
    let gate = door(f, "bulkhead-lift", Habitat, cage[0], cage[1]);
    let finish = lined(HAZARD, DARK_STEEL, GRATING);
    f.plan.corridor(Corridor::new("lift", cage).section(4.6, 3.4).finish(finish).start_door(gate).dead_end());
    f.plan.mark("lift/cage", Vec3::new(-14.0, 0.0, 0.0), Vec3::ZERO);
    f.lamp(WARM, 6.0, block([-13.5, 3.25, 0.0], [0.8, 0.15, 0.8]));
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

/// A door, with a light over it on the room's side that tells its kind.
fn door(f: &mut Fitter, name: &str, zone: Zone, mouth: Vec3, next: Vec3) -> Doorway {
    let plain = Doorway::new(name).size(2.4, 2.7);
    let (doorway, color, [width, height]) = if name.starts_with("bulkhead") {
        (plain.size(3.0, 3.0).seconds(2.5).materials(HAZARD, DARK_STEEL), RED, [3.0, 3.0])
    } else if name.starts_with("shortcut") {
        (plain.materials(DOOR, HAZARD), AMBER, [2.4, 2.7])
    } else {
        (plain.materials(DOOR, DARK_STEEL), zone.colors()[0], [2.4, 2.7])
    };
    let into_room = (mouth - next).with_y(0.0).normalize();
    for side in [-1.0, 1.0] {
        f.add(
            "jamb",
            DARK_STEEL,
            placed(block([side * (width / 2.0 + 0.2), 0.0, 0.0], [0.4, height, 0.3]), mouth, into_room),
        );
    }
    f.add("lintel", DARK_STEEL, placed(block([0.0, height, 0.0], [width + 0.8, 0.35, 0.3]), mouth, into_room));
    f.lamp(color, 5.0, placed(block([0.0, height + 0.1, 0.25], [1.0, 0.12, 0.2]), mouth, into_room));
    f.opening(mouth.into(), width / 2.0 + 0.8);
    doorway
}

/// A corridor between two rooms, with ribs, a pipe and lamps. `lock` names the door at its start.
fn passage(f: &mut Fitter, zone: Zone, [from, to]: [&str; 2], lock: Option<&str>, line: Vec<Vec3>) {
    let steep =
        |pair: &[Vec3]| (pair[1].y - pair[0].y).abs() > STEEPEST_RAMP * (pair[1] - pair[0]).with_y(0.0).length();
    let has_stairs = line.windows(2).any(steep);
    let height = if has_stairs { STAIR_HEIGHT } else { HEIGHT };
    let last = line.len() - 1;
    let corridor = Corridor::new(&[from, "~", to].concat(), line.clone())
        .section(WIDTH, height)
        .vault(VAULT)
        .finish(zone.finish())
        .start_door(door(f, lock.unwrap_or(&[from, "/", to].concat()), zone, line[0], line[1]))
        .end_door(door(f, &[to, "/", from].concat(), zone, line[last], line[last - 1]));
    f.plan.corridor(if has_stairs { corridor.stairs(FLOOR_PLATE) } else { corridor });
    let mut ribs = 0;
    for (index, pair) in line.windows(2).enumerate() {
        let (ahead, length) = ((pair[1] - pair[0]).with_y(0.0).normalize(), pair[0].distance(pair[1]));
        let beside = ahead.cross(Vec3::Y) * (WIDTH / 2.0 - 0.1) + Vec3::Y * (height - VAULT - 0.15);
        // It runs on into the wall at a bend, and stops short of the doorways.
        let [start, end] = [index == 0, index + 1 == last].map(|door| if door { ahead * 0.9 } else { Vec3::ZERO });
        f.add("pipe", RUST, Solid::pipe(pair[0] + beside + start, pair[1] + beside - end, 0.11));
        let count = (length / RIB_SPACING).round();
        for step in 0..count as u8 {
            let at = pair[0].lerp(pair[1], (f32::from(step) + 0.5) / count);
            for side in [-1.0, 1.0] {
                let (wall, top) = (side * WIDTH / 2.0, side * (WIDTH / 2.0 - VAULT));
                let haunch = Solid::beam(Vec3::new(wall, height - VAULT, 0.0), Vec3::new(top, height, 0.0), 0.26, 0.34);
                f.add("rib", DARK_STEEL, placed(block([wall, -0.2, 0.0], [0.36, height, 0.3]), at, ahead));
                f.add("rib", DARK_STEEL, placed(haunch, at, ahead));
            }
            f.add("rib", DARK_STEEL, placed(block([0.0, height - 0.14, 0.0], [WIDTH, 0.3, 0.3]), at, ahead));
            if ribs % 2 == 0 {
                let color = zone.colors()[usize::from(ribs % 6 == 4)];
                f.lamp(color, 7.5, placed(block([0.0, height - 0.22, 0.0], [1.1, 0.08, 0.18]), at, ahead));
            }
            ribs += 1;
        }
    }
}
