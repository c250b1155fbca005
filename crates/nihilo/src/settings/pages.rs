//! The settings' menus.

use super::rows::{ROWS, Row, Values};
use super::{DIRECTIONS, Settings};
use crate::engine::{RunsCommand, SavesCommand};
use crate::link::Fault;
use crate::paint::font;
use crate::ui::{Item, Menu};
use crate::{About, Action, Device, Do};

/// A page of the settings, or another of the engine's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    All,
    Sound,
    Picture,
    Comfort,
    Controls,
    Language,
    Buttons,
    Saves,
    Earlier,
    Runs,
    /// Why a link was not played.
    Refusal(Fault),
    /// Waiting for the player to press this action's new control.
    Binding(Action),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Open(Topic),
    /// A row and its new value.
    Choose(usize, usize),
    /// The key of a game's own row, and the name of its new value.
    Prefer(&'static str, &'static str),
    /// Gives the action that is being asked about this control of the mouse.
    Bind(&'static str),
    /// A place in the list of languages.
    Language(usize),
    ResetButtons,
    FullScreen,
    Saves(SavesCommand),
    Runs(RunsCommand),
}

/// What an item of the engine's own pages does. It keeps `Change` out of the public API.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tweak(pub(crate) Change);

const TOPICS: [(Topic, &str); 5] = [
    (Topic::Sound, "Sound"),
    (Topic::Picture, "Picture"),
    (Topic::Comfort, "Comfort"),
    (Topic::Controls, "Controls"),
    (Topic::Language, "Language"),
];

pub fn does(change: Change) -> Do {
    Do::Set(Tweak(change))
}

impl Settings {
    pub(crate) fn change(&mut self, change: Change, wants_less_motion: bool) {
        match change {
            Change::Choose(row, value) => ROWS[row].choose(self, value, wants_less_motion),
            Change::Prefer(key, value) => super::put(&mut self.preferences, key, value),
            Change::ResetButtons => self.bindings.clear(),
            _ => {}
        }
    }

    fn item(&self, row: &Row, place: usize) -> Item<Do> {
        let choice = |value| (self.words.get(&row.values.name(value)).into(), does(Change::Choose(place, value)));
        let item = Item::choice(
            self.words.get(row.label),
            row.current(&mut self.clone()),
            (0..row.values.count()).map(choice).collect(),
        );
        if matches!(row.values, Values::Gauge { .. }) { item.gauge() } else { item }
    }

    /// `remark` is what came of the player's last step.
    pub(crate) fn menu(&self, about: &About, topic: Topic, has_progress: bool, remark: &str) -> Menu<Do> {
        let words = self.words;
        let mut menu = Menu::new(words.get(match topic {
            Topic::Buttons => "Buttons",
            Topic::Binding(action) => about.label_of(action),
            _ => TOPICS.iter().find(|known| known.0 == topic).map_or("Settings", |known| known.1),
        }));
        if !remark.is_empty() {
            menu = menu.text(remark);
        }
        for (place, row) in ROWS.iter().enumerate().filter(|(_, row)| row.topic == topic && row.is_shown(about)) {
            menu = menu.item(self.item(row, place));
        }
        match topic {
            Topic::All => {
                if let Some((preferences, add)) = about.preferences {
                    menu = add(self, menu, preferences);
                }
                let saves = has_progress.then_some((Topic::Saves, "Saves"));
                TOPICS
                    .into_iter()
                    .chain(saves)
                    .fold(menu, |menu, (topic, name)| menu.button(words.get(name), does(Change::Open(topic))))
            }
            Topic::Picture => menu.button(words.get("Full screen"), does(Change::FullScreen)),
            Topic::Controls => menu.button(words.get("Buttons"), does(Change::Open(Topic::Buttons))),
            Topic::Language => {
                menu = menu.button(words.get("Automatic"), does(Change::Language(0)));
                for ((tag, name), place) in about.offered_languages().into_iter().zip(1..) {
                    let is_legible = name.chars().all(|letter| font::has(letter) || nihilo_shell::fonts::has(letter));
                    menu = menu.button(if is_legible { name } else { tag }, does(Change::Language(place)));
                }
                menu
            }
            Topic::Buttons => {
                for &action in DIRECTIONS.iter().chain(about.actions) {
                    let names = [Device::Keyboard, Device::Pad].map(|device| self.control(action, device));
                    let value = (names.join(" / "), does(Change::Open(Topic::Binding(action))));
                    menu = menu.item(Item::choice(words.get(about.label_of(action)), 0, vec![value]));
                }
                menu.button(words.get("Reset"), does(Change::ResetButtons))
            }
            // These are chosen and not pressed, since a stray click or scroll must change nothing.
            Topic::Binding(_) => {
                let mouse = [("Mouse Left", "MouseLeft"), ("Wheel Up", "WheelUp"), ("Wheel Down", "WheelDown")];
                let menu = menu.text(words.get("Press its new key or button. Esc or Start leaves it as it is."));
                let offered = mouse.into_iter().skip(usize::from(!about.mouse_look));
                return offered.fold(menu.button(words.get("Back"), Do::Back), |menu, (name, control)| {
                    menu.button(words.get(name), does(Change::Bind(control)))
                });
            }
            Topic::Sound | Topic::Comfort | Topic::Saves | Topic::Earlier | Topic::Runs | Topic::Refusal(_) => menu,
        }
        .button(words.get("Back"), Do::Back)
    }
}
