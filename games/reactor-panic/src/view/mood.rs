use crate::sim::tuning::BURST;
use crate::sim::{Phase, Reactor};
use nihilo::math;

/// How the run feels. The dome, the screen, the gauges and the music all read this.
#[derive(Clone, Copy)]
pub struct Mood {
    /// Instability, from 0 to 1.
    pub heat: f32,
    /// How far the meltdown has built toward the burst, from 0 to 1.
    pub strain: f32,
    /// Seconds since the dome burst.
    pub burst: Option<f32>,
    /// Whether the lights are out.
    pub dark: bool,
}

impl Mood {
    pub fn of(game: &Reactor) -> Self {
        let melting = if game.phase == Phase::Meltdown { game.phase_time } else { 0.0 };
        Self {
            heat: game.instability,
            strain: math::ramp(0.0, BURST, melting),
            burst: (melting >= BURST).then_some(melting - BURST),
            dark: game.shift.blackout && matches!(game.phase, Phase::Briefing | Phase::Work),
        }
    }

    /// The barrel distortion of the CRT.
    pub fn bend(&self) -> f32 {
        0.025 + 0.05 * self.heat * self.heat
    }

    /// How loudly the alarms speak, from 0 to 1.
    pub fn alarm(&self) -> f32 {
        math::smoothstep(0.5, 0.8, self.heat)
    }
}
