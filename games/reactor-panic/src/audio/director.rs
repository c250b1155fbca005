//! Which sound goes with what.

use super::music::{self, scale_step};
use crate::sim::{Event, Kind, Phase, Reactor, Special};
use crate::view::{Mood, PANIC_FUSE};
use nihilo::sound::Play;
use nihilo::{Audio, TICK, Vec2, math};

const HUM: u8 = 0;
const ALARM_SECONDS: f32 = 2.5;
/// A chain climbs this many steps of the scale, then keeps to the last few.
const CLIMB: u32 = 7;

#[derive(Default)]
pub struct Director {
    fuse_wait: f32,
    alarm_wait: f32,
    dark: bool,
}

/// Each kind has a note of the key's chord.
fn voice(kind: Kind) -> f32 {
    scale_step([0, 2, 4, 7][kind as usize])
}

impl Director {
    pub fn follow(&mut self, game: &Reactor, events: &[Event], mood: &Mood, audio: &mut Audio) {
        events.iter().for_each(|event| sound(game, event, audio));
        let running = game.phase != Phase::Meltdown;
        audio.music(running.then_some("theme"));
        audio.intensity(mood.heat);
        let hum = if mood.burst.is_some() { 0.3 } else { 0.6 + 0.8 * mood.heat };
        let stepped = |value: f32| (value * 50.0).round() / 50.0;
        audio.keep(HUM, "hum", Play::default().gain(stepped(hum)).pitch(stepped(1.0 + 0.5 * mood.heat + mood.strain)));
        if std::mem::replace(&mut self.dark, mood.dark) != mood.dark {
            audio.play(if mood.dark { "blackout" } else { "lights" }, Play::default());
        }

        self.fuse_wait -= TICK;
        let burning = game.cores.iter().filter(|core| running && core.fuse < PANIC_FUSE && !core.is(Special::Coolant));
        if let Some(core) = burning.min_by(|a, b| a.fuse.total_cmp(&b.fuse)).filter(|_| self.fuse_wait <= 0.0) {
            let urgency = math::ramp(PANIC_FUSE, 0.0, core.fuse);
            self.fuse_wait = math::lerp(0.3, 0.07, urgency);
            audio.play("fuse", placed(core.at).pitch(1.0 + 0.5 * urgency));
        }
        self.alarm_wait -= TICK;
        if game.phase == Phase::Work && mood.heat > music::PANIC && self.alarm_wait <= 0.0 {
            self.alarm_wait = ALARM_SECONDS;
            audio.play("alarm", Play::default());
        }
    }
}

/// Only a little to the side, since the floor is turned on a tall screen.
fn placed(at: Vec2) -> Play {
    Play::default().pan(at.x / 500.0)
}

fn sound(game: &Reactor, event: &Event, audio: &mut Audio) {
    let plain = Play::default();
    audio.rumble(match event {
        Event::Sorted { .. } => 0.012,
        Event::Wrong { .. } | Event::Blast { .. } => 0.09,
        Event::DomeBurst => 0.5,
        _ => 0.0,
    });
    let (name, how) = match *event {
        Event::Spawned { at, kind } => ("spawn", placed(at).pitch(voice(kind))),
        Event::Grabbed { at, kind } => ("grab", placed(at).pitch(voice(kind))),
        Event::Sorted { at, clutch, coolant, .. } => {
            if clutch || coolant {
                audio.play(if clutch { "clutch" } else { "coolant" }, plain);
            }
            let link = game.chain.saturating_sub(1);
            ("sort", placed(at).pitch(scale_step(if link < CLIMB { link } else { CLIMB + (link - CLIMB) % 4 })))
        }
        Event::Dropped { at } => ("drop", placed(at)),
        Event::Flicked { at } => ("flick", placed(at)),
        Event::Bounced { at } => ("bounce", placed(at)),
        Event::Wrong { at } => ("wrong", placed(at)),
        Event::Vented { at, .. } => ("vent", placed(at)),
        Event::Reopened { at } => ("door", placed(at).gain(0.7)),
        Event::Blast { at, power, .. } => ("blast", placed(at).pitch(1.0 / power.sqrt())),
        Event::Melted { at } => ("drop", placed(at).pitch(1.5)),
        Event::Morphed { at, .. } => ("morph", placed(at)),
        Event::Split { at } => ("split", placed(at)),
        Event::Swapped => ("swap", plain),
        Event::ShiftBegan => ("shift-start", plain),
        Event::ShiftCleared { .. } => ("shift-clear", plain),
        Event::Upgraded => ("upgraded", plain),
        Event::ChainLost => ("chain-lost", plain),
        Event::BestBeaten => ("record", plain),
        Event::FailsafeFired => ("coolant", plain.pitch(0.5)),
        Event::MeltdownBegan => ("meltdown", plain),
        Event::DomeBurst => return,
    };
    audio.play(name, how);
}
