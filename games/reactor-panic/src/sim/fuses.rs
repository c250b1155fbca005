//! What time does to a core: burning, changing, splitting and blowing up.

use super::tuning::{BLAST_HURRY, BLAST_REACH, CORE, FUSE, HEAT, MORPH};
use super::{Core, Event, Kind, Mode, Motion, Reactor, Special, Upgrade};
use nihilo::{TICK, Vec2};

/// A blast leaves its neighbours at least this long, so a chain reaction can be stopped.
const MERCY: f32 = 0.8;
/// With no fuses, a splitting core goes by its age.
const CALM_SPLIT: f32 = 5.0;

impl Reactor {
    /// Puts a fresh core on the floor.
    pub fn add_core(&mut self, kind: Kind, special: Option<Special>, at: Vec2) -> &mut Core {
        let temper = if special == Some(Special::Volatile) { 0.6 } else { 1.0 };
        let fuse = FUSE * self.pace().fuse * temper * (1.0 + 0.15 * self.level(Upgrade::SlowFuses));
        self.made += 1;
        self.cores.push_mut(Core {
            id: self.made,
            kind,
            special,
            at,
            was: at,
            velocity: Vec2::ZERO,
            heading: at.normalize_or(Vec2::X),
            motion: Motion::Loose,
            fuse,
            full_fuse: fuse,
            age: 0.0,
            morph: MORPH,
        })
    }

    fn kind_after(&self, kind: Kind) -> Kind {
        Kind::ALL[(kind as usize + 1) % self.shift.bays]
    }

    pub(super) fn burn_fuses(&mut self, events: &mut Vec<Event>) {
        let (calm, stasis) = (self.mode == Mode::Calm, self.level(Upgrade::StasisGrip) > 0.0);
        if calm {
            self.heat(HEAT.crowd * TICK * self.cores.len().saturating_sub(HEAT.crowd_size) as f32);
        }
        for index in (0..self.cores.len()).rev() {
            let next_kind = self.kind_after(self.cores[index].kind);
            let core = &mut self.cores[index];
            let (at, held) = (core.at, core.is_held());
            core.age += TICK;
            if !(calm || (stasis && held)) {
                core.fuse -= TICK;
            }
            let loose = core.motion == Motion::Loose;
            if core.is(Special::Shifting) && loose {
                core.morph -= TICK;
                if core.morph <= 0.0 {
                    (core.kind, core.morph) = (next_kind, MORPH);
                    events.push(Event::Morphed { at, kind: next_kind });
                }
            }
            let ripe = core.fuse < core.full_fuse / 2.0 || (calm && core.age > CALM_SPLIT);
            if core.fuse <= 0.0 {
                self.spend(index, events);
            } else if core.is(Special::Splitting) && loose && ripe {
                let side = core.heading.perp();
                (core.special, core.velocity) = (None, side * -90.0);
                self.add_core(next_kind, None, at + side * CORE).velocity = side * 90.0;
                events.push(Event::Split { at });
            }
        }
    }

    fn spend(&mut self, index: usize, events: &mut Vec<Event>) {
        let core = self.cores.remove(index);
        if core.is(Special::Coolant) {
            return events.push(Event::Melted { at: core.at });
        }
        let power = if core.is(Special::Volatile) { 1.6 } else { 1.0 };
        self.heat(HEAT.blast * power * (1.0 - 0.2 * self.level(Upgrade::BlastShield)));
        self.break_chain(events);
        for near in self.cores.iter_mut().filter(|near| near.at.distance(core.at) < BLAST_REACH * power) {
            near.velocity += (near.at - core.at).normalize_or(Vec2::X) * 170.0;
            if near.motion == Motion::Thrown {
                near.motion = Motion::Loose;
            }
            near.fuse = (near.fuse - BLAST_HURRY).max(near.fuse.min(MERCY));
        }
        events.push(Event::Blast { at: core.at, kind: core.kind, power });
    }
}
