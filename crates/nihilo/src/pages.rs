use crate::settings::{Change, Topic, Tweak, does};
use crate::ui::{Item, Menu};
use crate::{About, Difficulty, Game, Settings, Setup, Words};

/// Where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Page {
    /// The title, with a run going on behind it.
    Title,
    /// In a run.
    Playing,
    /// In a run that has stopped for now.
    Paused,
    /// The run has ended.
    Over,
    /// The settings.
    Settings,
    /// A question of the engine's, before progress is replaced. The engine builds its menu.
    Question,
    /// A page of the game's own, such as a journal, with a number for its use.
    Own(&'static str, u32),
}

/// What a menu's item does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Do {
    /// Begins a run. If that would replace a [campaign](Game::campaign), the player is asked first.
    Start(Setup),
    /// Changes [`Pages::next`].
    Prepare(Setup),
    /// Begins the same kind of run again from its start, with a new seed.
    Retry,
    /// Opens a page over this one.
    Open(Page),
    /// Closes this page.
    Back,
    /// Leaves the run for the title.
    Title,
    /// Gives the game this [`Input::choice`](crate::Input::choice).
    Answer(u8),
    /// Ends the program, on the desktop.
    Quit,
    /// An item of the engine's own pages.
    #[doc(hidden)]
    Set(Tweak),
}

/// What [`View::menu`](crate::View::menu) builds a menu from.
pub struct Pages<'a, G: Game> {
    /// The page that is up.
    pub page: Page,
    /// What the player has stored.
    pub progress: &'a G::Progress,
    /// The run that the title would begin.
    pub next: &'a Setup,
    /// The words of the player's language.
    pub words: Words,
    pub(crate) about: &'a About,
    pub(crate) settings: &'a Settings,
    pub(crate) topic: Topic,
    pub(crate) remark: &'a str,
    pub(crate) is_won: bool,
    /// Whether a replaced campaign can be brought back.
    pub(crate) has_earlier: bool,
}

impl<G: Game> Pages<'_, G> {
    /// The engine's own menu for this page. After a run, it cheers the outcome [`WON`](crate::WON).
    pub fn usual(&self) -> Option<Menu<Do>> {
        let words = self.words;
        Some(match self.page {
            Page::Title => {
                let menu = Menu::new(words.get(self.about.title));
                let begin = Do::Start(self.next.clone());
                let menu = match G::campaign(self.next, self.progress) {
                    Some(campaign) => {
                        menu.text(&words.say(&campaign.label)).item(self.resume()).button(words.get("New game"), begin)
                    }
                    None => menu.button(words.get("Play"), begin),
                };
                self.finish_title(menu.item(self.difficulty()))
            }
            Page::Paused => Menu::new(words.get("Paused"))
                .button(words.get("Resume"), Do::Back)
                .button(words.get("Settings"), Do::Open(Page::Settings))
                .button(words.get("Restart"), Do::Retry)
                .button(words.get("Leave"), Do::Title),
            Page::Over => Menu::new(words.get(if self.is_won { "You win!" } else { "Game over" }))
                .button(words.get("Play again"), Do::Retry)
                .button(words.get("Title"), Do::Title),
            Page::Settings => self.settings.menu(self.about, self.topic, size_of::<G::Progress>() > 0, self.remark),
            Page::Playing | Page::Question | Page::Own(..) => return None,
        })
    }

    /// An item that continues the stored [campaign](Game::campaign).
    pub fn resume(&self) -> Item<Do> {
        let mut setup = self.next.clone();
        setup.resume = true;
        Item::button(self.words.get("Continue"), Do::Start(setup))
    }

    /// An item that chooses the next run's difficulty.
    pub fn difficulty(&self) -> Item<Do> {
        let choice = |level: Difficulty| {
            (self.words.get(level.label()).into(), Do::Prepare(self.next.clone().at_difficulty(level)))
        };
        let choices = Difficulty::ALL.into_iter().map(choice).collect();
        Item::choice(self.words.get("Difficulty"), self.next.difficulty as usize, choices)
    }

    /// An item that opens the list of keys and buttons, where they can also be changed.
    pub fn buttons(&self) -> Item<Do> {
        Item::button(self.words.get("Buttons"), does(Change::Open(Topic::Buttons)))
    }

    /// Adds the items that end any title: Earlier saves once a campaign has been replaced, Best runs, Settings, and
    /// Quit where there is a program to quit.
    pub fn finish_title(&self, mut menu: Menu<Do>) -> Menu<Do> {
        if self.has_earlier {
            menu = menu.button(self.words.get("Earlier saves"), does(Change::Open(Topic::Earlier)));
        }
        let menu = menu.button(self.words.get("Best runs"), does(Change::Open(Topic::Runs)));
        let menu = menu.button(self.words.get("Settings"), Do::Open(Page::Settings));
        if nihilo_shell::PLATFORM.can_quit { menu.button(self.words.get("Quit"), Do::Quit) } else { menu }
    }
}
