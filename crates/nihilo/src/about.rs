use crate::{Action, Setup};

/// What the engine needs to know about a game before it starts.
#[derive(Clone, Debug)]
#[must_use]
pub struct About {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) scenes: Vec<String>,
    pub(crate) bots: &'static [&'static str],
    pub(crate) options: Vec<(&'static str, &'static [&'static str])>,
    pub(crate) actions: &'static [Action],
    pub(crate) pages: Vec<&'static str>,
    pub(crate) title_bot: Option<&'static str>,
    pub(crate) title_scene: &'static str,
    pub(crate) mouse_look: bool,
    pub(crate) save_format: u32,
}

impl About {
    /// `name`, such as `reactor-panic`, names the game's saves, so it must never change. `title` is for people.
    pub fn new(name: &'static str, title: &'static str) -> Self {
        Self {
            name,
            title,
            scenes: vec!["start".into()],
            bots: &[],
            options: Vec::new(),
            actions: &[],
            pages: Vec::new(),
            title_bot: None,
            title_scene: "start",
            mouse_look: false,
            save_format: 1,
        }
    }

    /// Makes the scene of this name start with the [`Page::Own`](crate::Page::Own) of the same name open.
    pub fn page(mut self, name: &'static str) -> Self {
        self.pages.push(name);
        self
    }

    /// Adds places that `--scene` can start at. Every game has `start`.
    pub fn scenes(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.scenes.extend(names.into_iter().map(Into::into));
        self
    }

    /// The names that `--autoplay` takes.
    pub fn bots(self, bots: &'static [&'static str]) -> Self {
        Self { bots, ..self }
    }

    /// Adds an option of the game's own, which takes one of `values`. The first is the default.
    ///
    /// # Panics
    /// If there are no values.
    pub fn option(mut self, name: &'static str, values: &'static [&'static str]) -> Self {
        assert!(!values.is_empty(), "an option needs at least one value");
        self.options.push((name, values));
        self
    }

    /// What the buttons do.
    pub fn actions(self, actions: &'static [Action]) -> Self {
        Self { actions, ..self }
    }

    /// What runs behind the title: a scene, played by a bot or by nobody. By default it is `start`, with nobody.
    pub fn behind_title(self, scene: &'static str, bot: Option<&'static str>) -> Self {
        Self { title_scene: scene, title_bot: bot, ..self }
    }

    /// Captures the mouse during play, and turns its movement into [`Input::look`](crate::Input::look).
    pub fn mouse_look(self) -> Self {
        Self { mouse_look: true, ..self }
    }

    /// The version of the game's progress, 1 by default. Raise it when older builds would misread or drop something;
    /// they then leave the save alone.
    pub fn save_format(self, save_format: u32) -> Self {
        Self { save_format, ..self }
    }

    /// Whether `setup` names only what the game has.
    pub(crate) fn allows(&self, setup: &Setup) -> bool {
        let offered =
            |&(name, values): &(&str, &[&str])| setup.option(name).is_none_or(|value| values.contains(&value));
        self.scenes.contains(&setup.scene) && self.options.iter().all(offered)
    }
}
