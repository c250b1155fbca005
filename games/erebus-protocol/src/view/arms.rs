//! The gun in hand, and the torch.

use super::debris::Debris;
use super::models::{GUNS, HANDS};
use super::{Noises, Shot};
use crate::look::torch;
use crate::sim::tuning::PLAYER;
use crate::sim::{Erebus, Event, Power, Weapon};
use crate::story::Ending;
use nihilo::Color;
use nihilo::play3d::{Cue, Hands};
use nihilo::render::Scene;
use nihilo::starter::weapons::handling::{PISTOL, RIFLE, SHOTGUN};

/// Empty hands are held as if they had the pistol.
fn weapon(game: &Erebus) -> Weapon {
    game.arms.held.unwrap_or(Weapon::Pistol)
}

fn sound(cue: Cue) -> &'static str {
    match cue {
        Cue::MagazineOut => "mag-out",
        Cue::MagazineIn => "mag-in",
        Cue::Slide => "slide",
        Cue::Pump => "pump",
        Cue::Shell => "shell-in",
        Cue::Shove => "shove",
    }
}

pub fn new(game: &Erebus) -> Hands {
    let mut hands = Hands::new(&game.player, &PISTOL);
    hands.lamp = 0.7;
    hands
}

pub fn follow(hands: &mut Hands, game: &Erebus, events: &[Event], debris: &mut Debris, noises: &mut Noises) {
    for event in events {
        match *event {
            Event::Landed { speed, .. } => hands.land(speed),
            Event::Hurt { .. } => hands.hurt(),
            _ => {}
        }
    }
    hands.hold([&PISTOL, &RIFLE, &SHOTGUN][weapon(game) as usize]);
    hands.is_stowed = game.player.is_dead() || game.finale.is_some();
    hands.strain = game.mood.hurt;
    hands.glow = 0.5 + 2.0 * game.mood.sync;
    let work = hands.follow(&game.player, &PLAYER.physique, &game.arms);
    noises.extend(work.cues.into_iter().map(|cue| (sound(cue), None)));
    if let Some([port, muzzle]) = work.ejected {
        debris.eject(weapon(game), port, muzzle, game);
    }
}

/// The torch gives this `share` of its light.
pub fn draw(hands: &Hands, scene: &mut Scene, shot: &Shot, share: f32) {
    let game = shot.game;
    // The lift has lamps of its own, whose shadows tell the ending. The last picture is not the player's view.
    if game.player.torch && game.finale.is_none_or(|finale| finale.ending != Ending::Surface && !finale.is_over()) {
        let (hand, aim) = hands.torch(&scene.camera, shot.viewing.blend);
        // An eye that is used to the lamps makes less of it. At full strength it would flatten a lit room.
        let zone = game.map.level.room_at(scene.camera.position()).map(|room| game.map.zone_of(room));
        let is_lit = zone.is_some_and(|zone| game.fittings.power[zone as usize] == Power::On);
        scene.add_light(torch(hand, aim, Color::hex(0xffe8c8), share * if is_lit { 6.0 } else { 16.0 }, 26.0));
    }
    if game.finale.is_none() {
        let left = if weapon(game) == Weapon::Pistol { HANDS[1] } else { HANDS[2] };
        hands.draw(scene, &shot.viewing.sight(), [GUNS[weapon(game) as usize], HANDS[0], left]);
    }
}
