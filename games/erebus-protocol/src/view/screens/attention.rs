//! Which of the HUD's parts are worth showing. The rest fade away.

use crate::sim::{Erebus, Event, Phase};
use nihilo::ui::Hud;
use nihilo::{TICK, math};

/// The keys of the widgets that fade.
const PARTS: [&str; 4] = ["health", "sync", "ammo", "objective"];
/// Seconds from the last news until a part has gone, and how many of those it takes to fade.
const LINGER: f32 = 4.0;
const FADE: f32 = 1.0;
/// A player who has stood this long may have lost the thread.
const LOST_SECONDS: f32 = 5.0;
const LOW_HEALTH: f32 = 50.0;

#[derive(Default)]
pub struct Attention {
    /// Seconds for which each part is still shown.
    left: [f32; 4],
    stood_for: f32,
    /// Seconds since the gun was last needed.
    calm_for: f32,
}

impl Attention {
    pub fn follow(&mut self, game: &Erebus, events: &[Event]) {
        let saw = |is_news: fn(&Event) -> bool| events.iter().any(is_news);
        let is_moving = game.player.body.velocity.length() > 0.2 || game.in_fight();
        self.stood_for = if is_moving { 0.0 } else { self.stood_for + TICK };
        let is_lost = self.stood_for > LOST_SECONDS;
        let all = is_lost || saw(|event| *event == Event::Restarted);
        let took = saw(|event| matches!(event, Event::Took { .. }));
        let is_low = game.arms.held.is_some_and(|gun| game.arms.rounds().loaded * 4 <= gun.stats().gun.magazine);
        let is_handled = saw(|event| {
            matches!(
                event,
                Event::Fired(_) | Event::DryFired(_) | Event::Drew(_) | Event::ReloadBegan(_) | Event::Reloaded(_)
            )
        });
        let is_threatened = game.living().any(|enemy| enemy.in_view);
        let is_needed = game.in_fight() || is_threatened || is_handled || game.arms.phase != Phase::Ready;
        self.calm_for = if is_needed { 0.0 } else { self.calm_for + TICK };
        let news = [
            game.in_fight() || took || game.player.health < LOW_HEALTH || game.mood.hit > 0.0,
            game.in_fight() || game.sync.meter < 1.0,
            game.in_fight() || took || is_low || is_handled,
            game.prompt.is_some()
                || saw(|event| matches!(event, Event::Objective | Event::Said(_) | Event::LogFound(_))),
        ];
        for (left, is_news) in self.left.iter_mut().zip(news) {
            *left = if all || is_news { LINGER } else { *left - TICK };
        }
    }

    /// Whether the gun has not been needed for a while.
    pub fn is_calm(&self) -> bool {
        self.calm_for > LINGER
    }

    pub fn fade(&self, hud: &mut Hud) {
        for (key, left) in PARTS.into_iter().zip(self.left) {
            hud.set_opacity(key, math::ramp(0.0, FADE, left));
        }
    }
}
