//! Places in a run for `--scene` to start at.

use super::tuning::{BAY_CAPACITY, CORE, DOME, MELTDOWN};
use super::{Kind, Phase, Reactor, SHIFTS, Upgrade};
use nihilo::{TICK, vec2};

pub struct Scene {
    pub name: &'static str,
    shift: u32,
    instability: f32,
    cores: u32,
    phase: Phase,
    phase_time: f32,
}

const fn working(name: &'static str, shift: u32, instability: f32, cores: u32) -> Scene {
    Scene { name, shift, instability, cores, phase: Phase::Work, phase_time: 0.0 }
}

pub const SCENES: [Scene; 7] = [
    working("calm", 3, 0.05, 7),
    working("crisis", 10, 0.88, 20),
    working("blackout", 4, 0.35, 10),
    working("demo", 6, 0.1, 6),
    Scene {
        phase: Phase::Choosing([Upgrade::Magnets, Upgrade::HeatSink, Upgrade::Failsafe]),
        ..working("upgrade", 3, 0.3, 0)
    },
    Scene { phase: Phase::Meltdown, ..working("meltdown", 8, 1.0, 16) },
    Scene { phase: Phase::Meltdown, phase_time: MELTDOWN - 2.0 * TICK, ..working("results", 8, 1.0, 0) },
];

impl Scene {
    pub fn stage(&self, reactor: &mut Reactor) {
        reactor.begin_shift(self.shift);
        (reactor.instability, reactor.phase, reactor.phase_time) = (self.instability, self.phase, self.phase_time);
        (reactor.sorted, reactor.score) = (self.shift * 23, self.shift * self.shift * 1150);
        (reactor.chain, reactor.chain_left, reactor.longest_chain) = (self.shift + 2, 2.0, self.shift * 4);
        for upgrade in 0..self.shift as usize - 1 {
            reactor.upgrades[upgrade % 5] += 1;
        }
        for bay in &mut reactor.bays[..reactor.shift.bays] {
            bay.fill = reactor.rng.below(BAY_CAPACITY as usize - 3) as u32;
        }
        for _ in 0..self.cores {
            let rng = &mut reactor.rng;
            let at = rng.direction() * (DOME + CORE + rng.range(10.0, 50.0)) * vec2(1.4, 1.0);
            let (kind, burnt) = (rng.pick(&Kind::ALL[..reactor.shift.bays]), rng.range(0.0, 0.6));
            let special = rng.pick(&SHIFTS[..self.shift as usize]).special;
            reactor.add_core(kind, special, at).fuse *= 1.0 - burnt;
        }
    }
}
