//! The prompt that gives an action another key or button.

use super::Engine;
use crate::controls::device_of;
use crate::settings::{DIRECTIONS, Topic};
use crate::{Action, Do, View};

/// Why a key cannot be a control, if it cannot.
fn refusal(control: &str) -> Option<&'static str> {
    let is = |start| control.starts_with(start);
    if is("Control") {
        Some("Ctrl cannot be used: with W, it would close a browser's tab.")
    } else if is("Alt") || is("Meta") || is("Super") {
        Some("That key cannot be used: the system keeps it for its shortcuts.")
    } else {
        (control == "F11").then_some("F11 cannot be used: it fills the screen.")
    }
}

impl<V: View> Engine<V> {
    /// The action whose new control is being asked for.
    pub(super) fn action_to_bind(&self) -> Option<Action> {
        if let Topic::Binding(action) = self.menus.layer().topic { Some(action) } else { None }
    }

    /// Answers the prompt, and says what that changed.
    pub(super) fn rebind(&mut self, control: &str) {
        let Some(action) = self.action_to_bind() else { return };
        let words = self.translation.words;
        if let Some(reason) = refusal(control) {
            self.menus.remark = words.get(reason).into();
            return self.refresh();
        }
        self.act(Do::Back);
        if matches!(control, "Escape" | "PadStart") {
            return;
        }
        let actions = self.about.actions;
        let mut all = DIRECTIONS.iter().chain(actions).copied();
        let loser = all.find(|&other| other != action && self.saves.settings.binds(other, control));
        self.change_settings(&mut |settings| settings.bind(actions, action, control));
        if let Some(loser) = loser {
            let [taken, left] = [action, loser].map(|action| self.saves.settings.control(action, device_of(control)));
            let [winner, loser] = [action, loser].map(|action| words.get(self.about.label_of(action)));
            self.menus.remark = words
                .fill(
                    "{action} has taken {key} from {other}, which is now on {spare}.",
                    &[("action", &winner), ("key", &taken), ("other", &loser), ("spare", &left)],
                )
                .into();
            // It is at the top of a long list.
            self.menus.panel.following = false;
        }
        self.refresh();
    }
}
