//! The station as a level: sealed, walkable by every body, and drawn where it is solid.

#[expect(dead_code, reason = "the station draws its own props, and `picture` checks those against rays")]
#[path = "../../../crates/world/tests/world/properties.rs"]
mod properties;

use erebus_protocol::station::{self, BULKHEADS, ROOMS, SHORTCUTS};
use nihilo::Vec3;
use nihilo::world::{Doors, Gait, Level, Mark, Navigator, Size};
use std::sync::LazyLock;

static LEVEL: LazyLock<Level> = LazyLock::new(station::build);

const BULWARK: Size = Size::new(0.75, 2.3);
/// The player, husk, skitter, sentry, bulwark and stalker.
const BODIES: [(Size, Gait); 6] = [
    (Size::HUMAN, Gait::WALK),
    (Size::new(0.4, 1.8), Gait::WALK),
    (Size::new(0.3, 0.6), Gait::WALK),
    (Size::new(0.4, 1.9), Gait::HOVER),
    (BULWARK, Gait::WALK),
    (Size::new(0.45, 2.1), Gait::WALK),
];

fn mark(name: &str) -> &'static Mark {
    LEVEL.mark(name).unwrap_or_else(|| panic!("no mark {name}"))
}

fn thorough() -> bool {
    std::env::var_os("NIHILO_VERIFY").is_some()
}

#[test]
fn the_level_check_passes() {
    assert_eq!(LEVEL.check(mark("lift-dock").position, Size::HUMAN), []);
}

#[test]
fn every_room_has_its_marks_with_space_to_stand() {
    let (doors, navigator) = (Doors::shut(&LEVEL), Navigator::new(&*LEVEL, BULWARK));
    for ((name, _), room) in ROOMS.iter().zip(LEVEL.rooms()) {
        assert_eq!(&room.name, name);
        for suffix in ["", "/view-a", "/view-b", "/entry-1", "/entry-2", "/entry-3", "/cache-1", "/cache-2", "/cache-3"]
        {
            assert_eq!(mark(&format!("{name}{suffix}")).room, room.id);
        }
    }
    let cramped = |place: &&Mark| {
        let large = place.name.contains("entry") || !place.name.contains('/');
        let feet = place.position + Vec3::Y * if place.on_floor { 0.1 } else { -1.55 };
        let leaves = || navigator.path(feet, mark("lift-dock").position, &|_| true).is_some_and(|path| path.arrives);
        !LEVEL.fits(feet, if large { BULWARK } else { Size::HUMAN }, &doors) || large && !leaves()
    };
    assert_eq!(LEVEL.marks().iter().filter(cramped).map(|place| &place.name[..]).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_bulkhead_opens_the_next_part_and_the_last_shortcut_makes_the_return_short() {
    let navigator = Navigator::new(&*LEVEL, Size::HUMAN);
    let length = |to: &str, locked: &[&str]| {
        let locked: Vec<_> = locked.iter().map(|name| LEVEL.door_named(name).unwrap()).collect();
        navigator
            .path(mark("lift-dock").position, mark(to).position, &|door| !locked.contains(&door))
            .map(|path| path.length)
    };
    for (opened, rooms) in [4, 8, 11, 12].into_iter().enumerate() {
        let locked = [&BULKHEADS[opened..], &SHORTCUTS].concat();
        for (index, (room, _)) in ROOMS.iter().enumerate() {
            assert_eq!(length(room, &locked).is_some(), index < rooms, "{room} with {opened} bulkheads open");
        }
        assert_eq!(length("lift/cage", &locked), None);
    }
    assert!(length("borehole", &SHORTCUTS).unwrap() > 650.0);
    assert!(length("borehole", &[]).unwrap() < 130.0);
}

#[test]
fn visible_rooms_omit_nothing() {
    properties::visible_rooms_omit_nothing(&LEVEL, 60);
}

#[test]
fn random_movement_never_enters_a_solid_or_leaves_the_station() {
    properties::movement_stays_in_bounds(&LEVEL, &BODIES.map(|(size, _)| size), if thorough() { 10_000 } else { 1000 });
}

#[test]
fn every_body_gets_between_rooms_in_time() {
    for (kind, (size, gait)) in BODIES.iter().enumerate() {
        let navigator = Navigator::new(&*LEVEL, *size);
        for (from, step) in (0..ROOMS.len()).flat_map(|from| (1..ROOMS.len()).map(move |step| (from, step))) {
            // From the archive to the pump hall, a body drops off the side of a stair.
            if thorough() || (from, step) == (5, 3) || step == 1 || step == 2 + (from + kind) % 10 {
                let ends = [from, (from + step) % ROOMS.len()].map(|room| mark(ROOMS[room].0));
                properties::arrives(&LEVEL, &navigator, *size, gait, ends);
            }
        }
    }
}
