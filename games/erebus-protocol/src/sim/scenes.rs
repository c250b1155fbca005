//! The places that a run can start at. The story runs only in `start`, the stages and the endings.

use super::map::{Map, direction, flat, pitch_of, yaw_of};
use super::tuning::PLAYER;
use super::{Checkpoint, Erebus, Journal, Kind, Player, Power, Stance, Weapon};
use crate::depths::THEMES;
use crate::station::ROOMS;
use crate::story::{self, Ending};
use nihilo::world::RoomId;
use nihilo::{Rng, Setup, Vec3};
use std::sync::Arc;

/// Each enemy is shown where the story first has it: the place, how far off, and with which weapon in hand.
const PORTRAITS: [(&str, f32, Weapon); 5] = [
    ("mess", 2.6, Weapon::Pistol),
    ("quarters/view-a", 1.25, Weapon::Shotgun),
    ("medical/view-b", 1.7, Weapon::Rifle),
    ("pump-hall/view-b", 4.4, Weapon::Rifle),
    ("sync-lab/view-b", 3.0, Weapon::Shotgun),
];
/// Where each weapon is shown.
const RANGES: [&str; 3] = ["lift-dock/view-a", "archive/view-a", "pump-hall/view-b"];

/// The name of every scene but `start`.
pub fn names() -> Vec<String> {
    let stages = (1..=10).map(|stage| format!("stage-{stage}"));
    let rooms = ROOMS.iter().flat_map(|(room, _)| ["", "-b"].map(|view| ["room-", room, view].concat()));
    // None leads on from the last room.
    let passages = ROOMS[..ROOMS.len() - 1].iter().map(|(room, _)| ["passage-", room].concat());
    let enemies = Kind::ALL.map(|kind| ["enemy-", kind.stats().name].concat());
    let weapons = Weapon::ALL.map(|weapon| ["weapon-", weapon.stats().name].concat());
    let endings = Ending::ALL.map(|ending| ["ending-", ending.name()].concat());
    let others = ["hit", "low-health", "sync", "journal", "title"].map(String::from);
    let themes = THEMES.iter().map(|theme| ["theme-", theme.name].concat());
    stages
        .chain(rooms)
        .chain(passages)
        .chain(themes)
        .chain(enemies)
        .chain(weapons)
        .chain(endings)
        .chain(others)
        .collect()
}

/// A bot that shows a weapon off: every five seconds it fires in ticks 40 to 59, and reloads at tick 120.
pub fn drill(game: &Erebus) -> nihilo::Input {
    let mut input = nihilo::Input::default();
    match (game.ticks + 1) % 300 {
        40..60 => input.press(crate::controls::FIRE),
        120 => input.press(crate::controls::RELOAD),
        _ => {}
    }
    input
}

/// The run as it is at the scene that `setup` names.
pub fn start(map: &Arc<Map>, setup: &Setup) -> Erebus {
    let (family, name) = setup.scene.split_once('-').unwrap_or((&setup.scene, ""));
    let stage = if family == "stage" { name.parse().unwrap_or(1) } else { 1 };
    let checkpoint = Checkpoint { stage, difficulty: setup.difficulty, health: 100, ..Checkpoint::default() };
    let before = |id: &str| {
        let index = story::steps().position(|step| step.id == id).unwrap_or(0) as u8;
        (Erebus::before_step(map, index, &checkpoint, [false; 8], Rng::new(setup.seed)), index)
    };
    // A station with every lamp lit, every door but the lift's unlocked, and every weapon carried.
    let quiet = |mark: &str, held: Option<Weapon>| {
        let mut game = before("choice").0;
        game.fittings.power = [Power::On; 3];
        game.fittings.relays.iter_mut().for_each(|relay| relay.broken = false);
        game.fittings.locked[map.door("shortcut-lift").index()] = false;
        game.arms = super::Arms::new(held, game.arms.ammo);
        game.place(mark);
        game
    };
    match family {
        "room" => {
            let (room, view) = name.strip_suffix("-b").map_or((name, "/view-a"), |room| (room, "/view-b"));
            quiet(&[room, view].concat(), Some(Weapon::Pistol))
        }
        "passage" => {
            let mut game = quiet(name, Some(Weapon::Pistol));
            game.enter_passage(name);
            game
        }
        "enemy" => {
            let kind = Kind::ALL.into_iter().find(|kind| kind.stats().name == name).unwrap_or(Kind::Husk);
            let (room, distance, weapon) = PORTRAITS[kind as usize];
            let mut game = quiet(room, Some(weapon));
            game.fittings.pickups.clear();
            game.confront(kind, distance, 0.0);
            // At its head, or under the sentry, which the gun would hide.
            let above = if kind == Kind::Sentry { -0.3 } else { 0.3 };
            game.player.pitch = pitch_of(game.enemies[0].center() + Vec3::Y * above - game.player.eye());
            game
        }
        "weapon" => {
            let weapon = Weapon::ALL.into_iter().find(|weapon| weapon.stats().name == name).unwrap_or(Weapon::Pistol);
            quiet(RANGES[weapon as usize], Some(weapon))
        }
        "ending" => {
            let (mut game, index) = before(name);
            game.place(if name == "seal" { "borehole/view-a" } else { "lift/cage" });
            game.begin_step(index);
            game
        }
        "theme" => Erebus::show_theme(setup, THEMES.iter().position(|theme| theme.name == name).unwrap_or(0)),
        "hit" => {
            let mut game = quiet("mess", Some(Weapon::Pistol));
            game.confront(Kind::Husk, 2.0, 0.55);
            game.hurt_player(Kind::Husk, game.enemies[0].center(), 0.0);
            game
        }
        "low" => {
            let mut game = quiet("pump-hall/view-b", Some(Weapon::Shotgun));
            game.player.health = 12.0;
            game
        }
        "sync" => {
            let mut game = quiet("medical/view-a", Some(Weapon::Rifle));
            for (kind, mark) in [(Kind::Husk, "medical/entry-1"), (Kind::Bulwark, "medical/entry-3")] {
                game.spawn(kind, map.mark(mark).position, Stance::Dormant);
            }
            (game.sync.latched, game.sync.strength) = (true, 1.0);
            game
        }
        "journal" => Erebus { journal: Journal::new([true; 8]), ..quiet("quarters/view-a", None) },
        "title" => quiet("borehole/view-a", None),
        _ => Erebus::load(map, &checkpoint, [false; 8], Rng::new(setup.seed)),
    }
}

impl Erebus {
    /// Stands a fresh player at a mark, or with their eye at a view.
    fn place(&mut self, mark: &str) {
        let mark = self.map.mark(mark);
        let drop = if mark.on_floor { 0.0 } else { PLAYER.physique.eye };
        self.player = Player::new(&self.map.level, mark.position - Vec3::Y * drop, mark.facing);
        self.player.pitch = pitch_of(mark.facing);
    }

    /// Stands the player just inside the passage that leads on from a `room`.
    fn enter_passage(&mut self, room: &str) {
        let level = &self.map.level;
        let name = |id: RoomId| level.rooms()[id.index()].name.as_str();
        let leads_on = |id: RoomId| name(id).strip_prefix(room).is_some_and(|rest| rest.starts_with('~'));
        let joins = |rooms: [RoomId; 2]| rooms.map(name).contains(&room) && rooms.into_iter().any(leads_on);
        let Some(door) = level.portals().iter().find(|door| joins(door.rooms)) else { return };
        let inward = if leads_on(door.rooms[1]) { door.normal } else { -door.normal };
        let sill = door.points.iter().fold(f32::MAX, |lowest, point| lowest.min(point.y));
        let middle = (door.points.iter().sum::<Vec3>() / door.points.len() as f32).with_y(sill);
        self.player = Player::new(level, middle + inward * 1.6 + inward.cross(Vec3::Y) * 0.4, inward);
    }

    /// Puts an enemy about to attack `distance` off, at `bearing` to the right.
    fn confront(&mut self, kind: Kind, distance: f32, bearing: f32) {
        let feet = self.player.body.position;
        let wanted = feet + direction(self.player.yaw + bearing, 0.0) * distance;
        let at = self.free_place(kind, wanted).unwrap_or(wanted);
        self.player.yaw = yaw_of(flat(at - feet)) - bearing;
        self.spawn_attacking(kind, at);
    }
}
