//! What sounds without a break: the drone, machines, the radio's static, the room's reverb and the score.

use super::SCORE;
use super::ears::Soundstage;
use super::music::{PURSUIT, UNEASE};
use crate::sim::Power;
use crate::story::{Act, Ending, Speaker};
use nihilo::math;
use nihilo::sound::{Bus, Play};

const MACHINES: [&str; 3] = ["machines-habitat", "machines-research", "machines-reactor"];

pub fn keep(stage: &mut Soundstage, hush: f32) {
    let (game, inward, in_room) = (stage.game, Play::default().reverb(0.0), stage.in_room());
    let zone = game.map.zone_of(game.player.room) as usize;
    let (power, sync) = (game.fittings.power[zone], game.mood.sync);
    let alive = game.finale.map_or(1.0, |finale| if finale.act == Act::Fade { 1.0 - finale.progress } else { 1.0 });
    let riding = game.finale.is_some_and(|finale| finale.ending == Ending::Surface) || game.is_riding();
    let working = game.prompt.is_some_and(|prompt| prompt.progress > 0.0);
    let is_on_air = game.radio.subtitle.is_some_and(|said| !matches!(said.line.speaker, Speaker::Trace(_)));
    let awake = 1.0 - hush;
    let hum = |own| {
        if own != zone {
            0.0
        } else if power == Power::Out {
            0.2 * awake
        } else {
            awake
        }
    };
    let loops = [
        ("drone", inward, (1.0 + game.mood.dread) * awake),
        (MACHINES[0], in_room, hum(0)),
        (MACHINES[1], in_room, hum(1)),
        (MACHINES[2], in_room, hum(2)),
        ("alarm", in_room, 0.6 * awake * f32::from(power == Power::Alarm)),
        ("sync-loop", inward, sync),
        ("console-working", in_room, working.into()),
        ("lift", in_room, riding.into()),
        ("radio-static", inward.bus(Bus::Voice), 0.1 * f32::from(is_on_air)),
    ];
    for ((name, how, gain), channel) in loops.into_iter().zip(0..) {
        // In steps, so that the mixer is told only of changes that can be heard.
        match (gain * alive * 20.0).round() / 20.0 {
            0.0 => stage.audio.stop(channel),
            gain => stage.audio.keep(channel, name, how.gain(gain)),
        }
    }
    stage.audio.set(stage.hearing().reverb());
    stage.audio.music((game.finale.is_none() && !game.player.is_dead() && hush == 0.0).then_some(SCORE));
    let hunted = math::ramp(0.0, 0.12, game.mood.threat) * UNEASE + math::ramp(0.1, 0.8, game.mood.threat) * 0.75;
    stage.audio.intensity(hunted.max(game.mood.dread * (PURSUIT + 0.1)));
}
