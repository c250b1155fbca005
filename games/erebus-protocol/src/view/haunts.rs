//! What happens between fights, and does no harm. The rules know nothing of it: it may all be in the implant.

use super::{Noises, Shot, cast};
use crate::sim::{Erebus, Event, yaw_of};
use crate::story::Pose;
use nihilo::play3d::standing;
use nihilo::render::Scene;
use nihilo::{Color, Vec3, math};

type Place = [f32; 3];

/// How near its place the player must come.
const REACH: f32 = 3.0;
/// No figure lets the player nearer than this.
const SHY: f32 = 4.5;
/// Seconds for the lamps to sink, and to come back. That is one slow swing, and no flash.
const SINK: f32 = 0.35;
const RISE: f32 = 1.6;
/// Seconds for the station to fall silent, and to be heard again.
const HUSH: f32 = 0.8;

struct Haunt {
    stage: u8,
    at: Place,
    /// For how long the station is silent.
    seconds: f32,
    /// When the lamps sink. The figures are gone when they come back.
    blackout: Option<f32>,
    /// Each is one of the crew with its back turned, or with no pose the stalker.
    figures: &'static [(Option<Pose>, Place)],
    /// When, what and where.
    sounds: &'static [(f32, &'static str, Place)],
}

const SILENCE: Haunt = Haunt { stage: 0, at: [0.0; 3], seconds: 7.0, blackout: None, figures: &[], sounds: &[] };

#[rustfmt::skip]
const HAUNTS: [Haunt; 10] = [
    // Someone is in the container on the crane.
    Haunt { stage: 1, at: [-7.0, 0.0, 0.0], sounds: &[
        (1.6, "knock", [1.5, 2.8, -1.8]),
        (2.3, "knock", [1.5, 2.8, -1.8]),
        (3.0, "knock", [1.5, 2.8, -1.8]),
        (5.6, "knock", [1.5, 2.8, -1.8]),
    ], ..SILENCE },
    // In the mess, they all put their spoons down at once.
    Haunt { stage: 2, at: [16.0, 0.0, 0.0], seconds: 5.0, sounds: &[(2.0, "spoons", [27.0, 1.0, 3.0])], ..SILENCE },
    // One of the crew stands round the bend.
    Haunt { stage: 3, at: [59.0, 0.0, 3.0], blackout: Some(4.0), figures: &[(Some(Pose::Standing), [70.4, 0.0, -1.2])], sounds: &[
        (4.3, "whisper", [68.0, 1.6, 0.0]),
    ], ..SILENCE },
    // Wren's tune, from inside a wall.
    Haunt { stage: 4, at: [36.0, -1.0, -33.0], sounds: &[(1.2, "music-box", [37.0, 1.0, -22.0])], ..SILENCE },
    // Feet follow the player down the stairs.
    Haunt { stage: 5, at: [36.0, -3.5, -68.0], sounds: &[
        (1.0, "stalker-step", [36.0, -0.6, -60.0]),
        (1.6, "stalker-step", [36.0, -0.6, -62.0]),
        (2.2, "stalker-step", [36.0, -1.0, -64.0]),
        (2.7, "stalker-step", [36.0, -2.4, -67.0]),
        (3.1, "stalker-step", [36.0, -4.0, -70.0]),
        (3.4, "stalker-step", [36.0, -5.4, -73.0]),
    ], ..SILENCE },
    // The stalker, a stage before it hunts.
    Haunt { stage: 6, at: [27.0, -6.0, -122.0], blackout: Some(3.5), figures: &[(None, [11.0, -7.0, -122.0])], sounds: &[
        (0.8, "stalker-idle", [11.0, -5.2, -122.0]),
    ], ..SILENCE },
    // Nothing at all, and then the dark, and a voice in it.
    Haunt { stage: 7, at: [-22.0, -7.0, -122.0], seconds: 9.0, blackout: Some(3.2), sounds: &[
        (3.6, "whisper", [-26.8, -6.2, -111.0]),
    ], ..SILENCE },
    // The bulwark paces the pump hall.
    Haunt { stage: 8, at: [-41.0, -11.0, -65.5], sounds: &[
        (1.0, "bulwark-step", [-42.0, -10.5, -59.0]),
        (2.0, "bulwark-step", [-42.0, -10.5, -59.0]),
        (3.0, "bulwark-idle", [-42.0, -10.5, -59.0]),
    ], ..SILENCE },
    // Dacre, at the door of the ring.
    Haunt { stage: 8, at: [-46.0, -15.0, -44.0], blackout: Some(4.0), figures: &[(Some(Pose::Kneeling), [-60.6, -17.0, -44.0])], sounds: &[
        (0.6, "knock", [-62.0, -16.0, -44.0]),
        (1.5, "knock", [-62.0, -16.0, -44.0]),
    ], ..SILENCE },
    // The crew wait on the way down to the borehole.
    Haunt { stage: 10, at: [-62.0, -24.0, 34.0], seconds: 10.0, blackout: Some(5.0), figures: &[
        (Some(Pose::Standing), [-61.6, -24.85, 43.3]),
        (Some(Pose::Standing), [-59.0, -25.1, 44.2]),
        (Some(Pose::Standing), [-58.4, -25.35, 46.9]),
    ], sounds: &[
        (0.8, "music-box", [-58.0, -24.0, 46.0]),
        (5.3, "whisper", [-59.0, -23.6, 45.0]),
    ] },
];

/// Which have happened, and which is happening.
#[derive(Default)]
pub struct Haunts {
    /// A bit for each that has begun.
    begun: u16,
    /// Its place in the table, and its age in seconds.
    now: Option<(usize, f32)>,
    hush: f32,
}

impl Haunts {
    /// How many there are.
    pub const COUNT: u32 = HAUNTS.len() as u32;

    pub fn begun(&self) -> u32 {
        self.begun.count_ones()
    }

    /// How far the station's own noise has gone, from 0 to 1.
    pub fn hush(&self) -> f32 {
        self.hush
    }

    fn is_due(&self, index: usize, game: &Erebus) -> bool {
        let haunt = &HAUNTS[index];
        self.begun >> index & 1 == 0
            && haunt.stage == game.stage()
            && game.survey().is_none()
            && game.player.body.position.distance(haunt.at.into()) < REACH
    }

    pub fn follow(&mut self, game: &Erebus, events: &[Event], seconds: f32, noises: &mut Noises) {
        let is_calm = !game.in_fight() && !game.player.is_dead() && game.finale.is_none();
        let is_hushed = is_calm && self.now.is_some();
        self.hush = math::approach(self.hush, is_hushed.into(), seconds / HUSH);
        if events.contains(&Event::Restarted) {
            self.now = None;
        }
        let Some((index, before)) = self.now else {
            if let Some(index) = (0..HAUNTS.len()).find(|&index| self.is_due(index, game) && is_calm) {
                self.begun |= 1 << index;
                self.now = Some((index, 0.0));
            }
            return;
        };
        let (haunt, mut age) = (&HAUNTS[index], before + seconds);
        let is_near = |&(_, at): &(_, Place)| game.player.body.position.distance(at.into()) < SHY;
        let is_shot_at = events.iter().any(|event| matches!(event, Event::Fired(_)));
        if haunt.figures.iter().any(|figure| is_near(figure) || is_shot_at) {
            age = age.max(haunt.blackout.unwrap_or(0.0));
        }
        let due = haunt.sounds.iter().filter(|sound| is_calm && (age - seconds..age).contains(&sound.0));
        noises.extend(due.map(|&(_, name, at)| (name, Some(at.into()))));
        self.now = (age < haunt.seconds).then_some((index, age));
    }

    /// The share of their light that the lamps and the torch give, for a player who allows so much of `flashes`.
    pub fn lamps(&self, flashes: f32) -> f32 {
        let since = self.now.and_then(|(index, age)| Some(age - HAUNTS[index].blackout?)).unwrap_or(0.0);
        let sunk = math::smoothstep(0.0, SINK, since) * math::smoothstep(2.0 * SINK + RISE, 2.0 * SINK, since);
        1.0 - 0.98 * sunk * flashes
    }

    pub fn draw(&self, scene: &mut Scene, shot: &Shot) {
        for (index, haunt) in HAUNTS.iter().enumerate().filter(|(_, haunt)| haunt.stage == shot.game.stage()) {
            // They are there before the player is, so that nobody sees them come.
            let is_waiting = self.begun >> index & 1 == 0 && !shot.game.in_fight();
            let goes_at = haunt.blackout.unwrap_or(0.0) + SINK;
            let is_there = is_waiting || self.now.is_some_and(|now| now.0 == index && now.1 < goes_at);
            for &(pose, at) in haunt.figures.iter().filter(|_| is_there) {
                let at = Vec3::from(at);
                let away = at - Vec3::from(haunt.at);
                let place = standing(at, yaw_of(if pose.is_some() { away } else { -away }));
                if shot.shows(at + Vec3::Y) && (!is_waiting || at.distance(shot.game.player.body.position) > SHY) {
                    cast::still(scene, pose, place).tint(Color::hex(0x505050)).glow(0.3);
                }
            }
        }
    }
}
