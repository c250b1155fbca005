//! What moves the camera.

use super::Viewing;
use crate::sim::tuning::PLAYER;
use crate::sim::{Deed, Erebus, Event, Kind};
use crate::story::{Act, Omen};
use nihilo::play3d::{Controller, Head};
use nihilo::render::Camera;
use nihilo::{Vec3, math, vec2};

pub fn follow(head: &mut Head, game: &Erebus, events: &[Event]) {
    let player = &game.player;
    let near = |at: Vec3| math::ramp(18.0, 2.0, at.distance(player.eye()));
    for event in events {
        match *event {
            Event::Landed { speed, .. } => head.land(speed),
            Event::Hurt { damage, from, .. } => head.hurt(player, from, damage),
            Event::Fired(weapon) => head.shake(weapon.stats().gun.kick * 7.0),
            Event::Shoved { hit: true } => head.shake(0.6),
            Event::Enemy { deed: Deed::Crashed, at, .. } => head.shake(1.6 * near(at)),
            Event::Enemy { deed: Deed::Stepped, kind: Kind::Bulwark, at, .. } => head.shake(0.4 * near(at)),
            Event::Door { bulkhead: true, at, .. } => head.shake(0.7 * near(at)),
            Event::Omen { omen: Omen::Groan, .. } => head.shake(1.2),
            _ => {}
        }
    }
    if game.finale.is_some_and(|finale| finale.act == Act::Motion) || game.is_riding() {
        head.shake(0.37);
    }
    head.is_down = player.is_dead();
    head.follow(player, &PLAYER.physique);
}

/// Behind the title, it drifts by the clock given.
pub fn camera(head: &Head, game: &Erebus, viewing: Viewing, drift: Option<f32>) -> Camera {
    let mut sight = viewing.sight();
    if let Some(time) = drift {
        // The menu is on the left, so the derrick is kept to the right.
        sight.look += vec2(0.05 * math::sin(time * 0.11) * sight.bob - 0.2 * (sight.aspect - 0.6).min(1.5), -0.08);
    }
    // Wherever they were aiming, the dead end by looking up at what stands over them.
    let mut player = Controller::clone(&game.player);
    let fallen = math::smoothstep(0.3, 2.0, game.player.dead_for.unwrap_or(0.0)) * sight.shake;
    player.pitch = math::lerp(player.pitch, 0.16, fallen);
    head.camera(&player, &sight)
}
