//! What to press now. Each hint is made from the player's bindings, and from the rule that it describes.

use crate::controls::{CROUCH, FIRE, RELOAD, SPRINT, SYNC, TORCH, USE};
use crate::sim::tuning;
use crate::sim::{Erebus, Event, Kind, Mind, Usable, Weapon};
use nihilo::{Action, Device, Settings, Text, Vec3, Words};

/// Running low is pointed out up to this stage. After it, only running dry is.
const LAST_LESSON: u8 = 2;
const FEW_ROUNDS: u16 = 3;

/// Names a player's controls.
#[derive(Clone, Copy)]
pub struct Keys<'a> {
    pub device: Device,
    pub settings: &'a Settings,
}

/// A control, and what it would do.
pub struct Hint {
    key: String,
    text: String,
}

impl Hint {
    /// As the HUD's store holds it.
    pub fn lines(&self) -> String {
        [&self.key, "\n", &self.text].concat()
    }
}

// translate
impl Keys<'_> {
    /// `text` is a key of the game's words.
    fn hint(self, control: &str, text: &str) -> Hint {
        let words = self.settings.words;
        Hint { key: words.capitals(control), text: words.get(text).into() }
    }

    fn press(self, action: Action, text: &str) -> Hint {
        self.hint(&self.settings.control(action, self.device), text)
    }

    fn hold(self, action: Action, text: &str) -> Hint {
        if self.settings.toggles(action, self.device) {
            return self.press(action, text);
        }
        let control = self.settings.control(action, self.device);
        self.hint(&self.settings.words.fill("Hold {key}", &[("key", &control)]), text)
    }

    fn walk(self) -> Hint {
        let steering = self.settings.steering(self.device);
        match self.device {
            Device::Touch => self.hint(&steering, "Move. Drag on the right to look"),
            Device::Pad => self.hint(&steering, "Move. Start, then Buttons, lists the rest"),
            _ => self.hint(&steering, "Move. Esc, then Buttons, lists the rest"),
        }
    }

    fn sprint(self) -> Hint {
        match self.device {
            Device::Touch => self.hint(&self.settings.steering(self.device), "Push past its rim to sprint"),
            _ => self.hold(SPRINT, "Sprint"),
        }
    }
}

/// What the player has done in this run, and so need not be told.
#[derive(Default)]
pub struct Lessons {
    has_fired: bool,
    has_reloaded: bool,
    has_lit_torch: bool,
    has_sprinted: bool,
    has_crouched: bool,
}

pub fn has_yet_to_walk(game: &Erebus) -> bool {
    let is_showroom = game.survey().is_some() && game.descent.is_none();
    game.player.stride < 0.5 && game.stage() == 1 && !is_showroom
}

/// The nearest box of rounds, if the player needs one.
pub fn needed_rounds(game: &Erebus) -> Option<Vec3> {
    let left: u16 = game.arms.ammo.iter().map(|ammo| ammo.total()).sum();
    let is_short = left == 0 || (left <= FEW_ROUNDS && game.stage() <= LAST_LESSON);
    let distance = |at: &Vec3| at.distance(game.player.eye());
    let boxes = game.rounds_at_hand().map(|pickup| pickup.at).filter(|_| is_short);
    boxes.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn first_shot(words: Words) -> Text {
    let pistol = Weapon::Pistol.stats();
    let [head, body] = [pistol.weak_bonus, 1.0].map(|bonus| Kind::Husk.stats().health / (pistol.damage * bonus));
    let [head, body] = [head, body].map(|rounds| rounds.ceil() as u32);
    words.fill("Shoot. It takes {head} in the head, or {body} in the body", &[("head", &head), ("body", &body)])
}

// translate
impl Lessons {
    pub fn follow(&mut self, game: &Erebus, events: &[Event]) {
        self.has_fired |= events.iter().any(|event| matches!(event, Event::Fired(_)));
        self.has_reloaded |= events.iter().any(|event| matches!(event, Event::ReloadBegan(_)));
        self.has_lit_torch |= game.player.torch;
        self.has_sprinted |= game.player.sprinting;
        self.has_crouched |= game.player.body.is_crouched();
    }

    /// The most pressing hint.
    pub fn hint(&self, game: &Erebus, keys: Keys, shows_log: bool) -> Option<Hint> {
        let can_sync = !game.sync.active && game.sync.meter >= tuning::SYNC.least;
        let is_haunted = game.watchable_trace().is_some_and(|(_, trace)| trace.needed);
        match game.prompt {
            _ if shows_log => Some(keys.press(USE, "Close. It stays in the journal")),
            Some(prompt) if prompt.usable == Usable::LockedDoor => Some(keys.hint("", prompt.text)),
            Some(prompt) if prompt.seconds > 0.0 => Some(keys.hold(USE, prompt.text)),
            Some(prompt) => Some(keys.press(USE, prompt.text)),
            None if is_haunted && can_sync => Some(keys.hold(SYNC, "See what happened here")),
            None => (game.goal().and_then(|_| self.arms(game, keys).or_else(|| self.footwork(game, keys))))
                .or_else(|| (game.is_dark() && !self.has_lit_torch).then(|| keys.press(TORCH, "Light the way")))
                .or_else(|| has_yet_to_walk(game).then(|| keys.walk())),
        }
    }

    fn arms(&self, game: &Erebus, keys: Keys) -> Option<Hint> {
        let (weapon, rounds) = (game.arms.held?, game.arms.rounds());
        let is_hunted = game.living().any(|enemy| enemy.mind == Mind::Hunting);
        let is_early = game.stage() <= LAST_LESSON;
        if game.arms.is_dry() && is_hunted {
            Some(keys.press(FIRE, "Shove. You have no rounds"))
        } else if needed_rounds(game).is_some() {
            Some(keys.hint(
                "",
                if game.arms.is_dry() { "No rounds. Walk over a box" } else { "Few rounds left. Walk over a box" },
            ))
        } else if is_early && is_hunted && !self.has_fired {
            Some(keys.press(FIRE, &first_shot(keys.settings.words)))
        } else {
            let is_low = rounds.spare > 0 && rounds.loaded * 2 <= weapon.stats().gun.magazine;
            (is_early && is_low && !self.has_reloaded).then(|| keys.press(RELOAD, "Reload"))
        }
    }

    fn footwork(&self, game: &Erebus, keys: Keys) -> Option<Hint> {
        if game.step().limit.is_some() {
            return (!self.has_sprinted).then(|| keys.sprint());
        }
        (game.step().id == "radio-room" && !self.has_crouched && self.has_lit_torch)
            .then(|| keys.hold(CROUCH, "Crouch, and make no sound"))
    }
}
