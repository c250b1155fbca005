//! The rooms that every floor has: where the lift leaves the player, where it waits, and the prize.

use super::Theme;
use super::room::Room;
use crate::station::Zone;
use crate::station::props::*;
use nihilo::build::looks::*;
use nihilo::build::*;
use nihilo::starter::props::*;

const QUIET: Style = Style { lamp: WARM, accent: WARM, ..Style::COLD };
static LANDING: Theme = Theme::new("landing", Zone::Habitat, QUIET, 7.0, |room| shaft(room, false));
static LIFT: Theme = Theme::new("lift", Zone::Habitat, Style { lamp: GREEN, ..QUIET }, 7.0, |room| shaft(room, true));
static ARMOURY: Theme = Theme::new("armoury", Zone::Habitat, Style { livery: OLIVE, ..QUIET }, 4.8, armoury);

pub fn theme_of(role: Role) -> Option<&'static Theme> {
    match role {
        Role::Start => Some(&LANDING),
        Role::Goal => Some(&LIFT),
        Role::Prize => Some(&ARMOURY),
        _ => None,
    }
}

/// Four girders round a platform, whose cables run up into the dark.
fn shaft(room: &Room, is_waiting: bool) {
    let (k, top) = (&room.k, room.shell.height);
    room.frame(GREY);
    k.inlay(STRIPES, 3.0, 3.0);
    k.at([0.0, 0.01, 0.0]).inlay(TREAD, 2.5, 2.5);
    for side in k.ring(4, 0.0, 1.4) {
        side.girder(YELLOW, [1.4, 0.0, 0.0], [1.4, top, 0.0], [0.22, 0.22]);
        side.girder(YELLOW, [-1.4, 3.0, 0.0], [1.4, 3.0, 0.0], [0.16, 0.24]);
        side.tube(GREY, &[[-1.4, 3.0, 0.0], [1.4, top - 0.4, 0.0]], 0.04);
        side.limp().tube(BLACK, &[[1.2, 3.0, 0.2], [0.1, 4.4, 1.3], [0.1, top, 1.3]], 0.03);
        side.at([0.0, 2.9, 0.0]).icicles(2.2, 0.45);
    }
    k.airy().block(STEEL, [0.0, 3.0, 0.0], [2.8, 0.06, 0.4]);
    k.key().at([0.0, 3.0, 0.0]).strip_light(room.style.lamp, if is_waiting { 9.0 } else { 7.5 }, 1.4);
    for (bay, number) in room.bays(2.6).iter().zip(0..) {
        match number % 4 {
            0 => bay.at([0.0, 2.6, 0.2]).sconce(BLUE, 4.5),
            1 => bay.on([0.0, 0.0, 0.75], bay.spread(12.0)).pallet(1 + bay.below(3)),
            2 => bay.gas_bottles(4),
            _ => bay.at([0.0, 0.0, 0.8]).barrels(2, NAVY),
        }
    }
}

fn armoury(room: &Room) {
    room.frame(STEEL);
    room.k.table(GREY, 2.6, 1.2);
    room.k.on([0.5, 0.78, 0.0], 20.0).case(OLIVE, [0.9, 0.3, 0.45]);
    room.hang(&room.k.key(), 2.9, WARM, 8.5);
    for bay in room.bays(2.2) {
        match bay.chance(0.5) {
            true => bay.at([0.0, 0.0, 0.3]).cupboard(OLIVE, 4, [1.9, 2.0, 0.55]),
            false => bay.at([0.0, 0.0, 0.35]).shelves(1.9, 4),
        }
    }
    room.k.on([-1.0, 0.0, 1.1], 15.0).body_bag(BODY_BAG);
}
