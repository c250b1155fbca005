//! The acts of a last scene.

use super::{Erebus, Event, Kind, State};
use crate::story::{Act, Ending};
use nihilo::{TICK, math, vec2};
use serde::Serialize;

/// Seconds that an act lasts beyond its lines, and between them.
const ACT_REST: f32 = 2.0;
const LINE_GAP: f32 = 0.4;
/// The seconds in which the player turns to the lift's gate: as it shuts, and again before it opens.
const TURNING: f32 = 4.0;
/// In radians a second, and as a share of what is left in each tick.
const TURN_SPEED: f32 = 1.6;
const TURN_EASE: f32 = 0.05;

/// A last scene.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Finale {
    /// Whose.
    pub ending: Ending,
    /// The part that is playing.
    pub act: Act,
    /// How far through that it is, from 0 to 1.
    pub progress: f32,
    /// Seconds since the scene began.
    pub seconds: f32,
    over: bool,
}

impl Finale {
    /// Whether it has played.
    pub fn is_over(&self) -> bool {
        self.over
    }
}

impl Erebus {
    pub(super) fn begin_finale(&mut self, ending: Ending) {
        self.finale = Some(Finale { ending, act: Act::Motion, progress: 0.0, seconds: 0.0, over: false });
        self.bolts.clear();
        // Nothing rides up in the lift but the player; and what the borehole moved, falls with it.
        self.enemies.retain(|enemy| ending == Ending::Seal && !matches!(enemy.kind, Kind::Sentry | Kind::Bulwark));
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.is_alive()) {
            (enemy.state, enemy.progress) = (State::Dying, 0.0);
        }
        self.radio.hush();
        self.radio.queue(ending.lines(Act::Motion), u8::MAX, false);
    }

    pub(super) fn run_finale(&mut self) {
        let Some(finale) = &mut self.finale else { return };
        let lines = finale.ending.lines(finale.act).iter();
        let length = ACT_REST + lines.map(|line| line.seconds() + LINE_GAP).sum::<f32>();
        (finale.progress, finale.seconds) = ((finale.progress + TICK / length).min(1.0), finale.seconds + TICK);
        let is_turning = finale.seconds < TURNING || (1.0 - finale.progress) * length < TURNING;
        if (finale.ending, finale.act) == (Ending::Surface, Act::Motion) && is_turning && !self.is_first_edition {
            let gate = self.map.level.doors()[self.map.door("bulkhead-lift").index()].position;
            let left = vec2(self.player.bearing(gate), self.player.pitch);
            self.player.turn(left.map(|angle| math::approach(0.0, angle * TURN_EASE, TURN_SPEED * TICK)));
        }
        if finale.progress < 1.0 || !self.radio.is_quiet() {
            return;
        }
        if finale.act == Act::Fade {
            finale.over = true;
            self.events.push(Event::Ended(finale.ending));
        } else {
            (finale.act, finale.progress) = (if finale.act == Act::Motion { Act::Change } else { Act::Fade }, 0.0);
            self.radio.queue(finale.ending.lines(finale.act), u8::MAX, false);
        }
    }
}
