//! The room's own lights. The light map holds half of each value, so that a light can brighten as well as reveal.

use super::Stage;
use super::mood::Mood;
use super::palette::{ALARM, MOLTEN};
use nihilo::render::Canvas;
use nihilo::{Color, Vec2, math, vec2};

const AMBIENT: Color = Color::rgb(0.33, 0.31, 0.37);
const ALARMED: Color = Color::rgb(0.4, 0.24, 0.25);
const BLACKOUT: Color = Color::rgb(0.045, 0.05, 0.1);
const WORK_LAMP: Color = Color::rgb(0.26, 0.21, 0.12);

/// Adds the lamps to `light` and their glass to `glowing`, and gives the light that falls everywhere.
pub fn shine(light: &mut Canvas, glowing: &mut Canvas, mood: &Mood, stage: &Stage) -> Color {
    for x in [-110.0, 110.0] {
        light.glow(stage.place(vec2(x, 0.0)) - 20.0, 270.0, WORK_LAMP.alpha(stage.lamps));
    }
    for console in stage.layout.consoles {
        let reach = console.size() / console.size().max_element() * 0.6 + 0.4;
        light.glow(stage.center + console.center(), 210.0, WORK_LAMP.alpha(0.3 + 0.5 * stage.lamps)).scale(reach);
    }
    // The dials are lit from within, so they can be read in the dark.
    light.glow(stage.center + stage.layout.gauges[0], 70.0, WORK_LAMP.alpha(1.0 - stage.lamps));
    let fire = MOLTEN.shade(3).alpha(0.12 + 0.5 * mood.heat * mood.heat + 0.3 * mood.strain);
    light.glow(stage.center, 150.0 + 110.0 * mood.heat, fire);

    let alarm = mood.alarm();
    for (beacon, phase) in stage.layout.beacons.into_iter().zip([0.0, 1.6]) {
        let (at, turn) = (stage.center + beacon, stage.seconds * 3.5 + phase);
        glowing
            .sprite("beacon", at)
            .frame((alarm > 0.0).into())
            .tint(Color::WHITE.scale(0.4 + 0.6 * stage.lamps.max(alarm)));
        glowing.glow(at, 30.0, ALARM.alpha(alarm * (0.5 + 0.3 * math::sin(turn * 2.0))));
        for side in [-85.0, 85.0] {
            let beam = light.glow(at + Vec2::from_angle(turn) * side, 120.0, ALARM.alpha(0.6 * alarm * stage.flashes));
            beam.scale(vec2(1.0, 0.36)).turn(turn);
        }
    }
    if mood.burst.is_none() {
        for ray in 0..(mood.strain * 11.0) as u32 {
            let turn = ray as f32 * 2.4 + stage.seconds * 0.2;
            let beam = glowing.glow(
                stage.center + Vec2::from_angle(turn) * 90.0,
                210.0,
                MOLTEN.shade(5).alpha(0.7 * mood.strain),
            );
            beam.scale(vec2(1.0, 0.07)).turn(turn);
        }
    }
    BLACKOUT.mix(AMBIENT.mix(ALARMED, alarm), stage.lamps)
}
