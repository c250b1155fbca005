//! The pages on which runs are shared, opened and kept.

use super::Engine;
use super::saves::Question;
use crate::link::Link;
use crate::saves::best;
use crate::settings::{Change, Topic, does};
use crate::ui::{Item, Menu};
use crate::{Do, Page, View};
use nihilo_shell::Request;
use std::rc::Rc;

/// The most characters of a link that is given as an address. A command line on Windows holds no more.
const LONGEST_ADDRESS: usize = 32_000;

/// What an item of these pages does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunsCommand {
    Share,
    Race,
    WatchAgain,
    /// Watches this one of the best runs.
    Best(usize),
    OpenFile,
}

#[derive(Default)]
pub struct Sharing {
    /// As they were when their page was opened.
    bests: Vec<Rc<Link>>,
    /// The link of the run that is up is on the clipboard.
    pub is_copied: bool,
}

fn do_for(command: RunsCommand) -> Do {
    does(Change::Runs(command))
}

pub fn race() -> Do {
    do_for(RunsCommand::Race)
}

impl<V: View> Engine<V> {
    /// That of the run which has just ended, or is being watched.
    pub(super) fn link(&self) -> Option<&Rc<Link>> {
        let watched = self.watching.rival.as_ref().filter(|_| self.session.is_watched());
        watched.map(|rival| &rival.link).or(self.session.link.as_ref())
    }

    /// Makes the link of a run that has ended, and keeps it if it is the player's best.
    pub(super) fn finish_taping(&mut self) {
        let (session, storage) = (&mut self.session, &self.saves.keeper.copies.storage);
        let Some(taping) = session.taping.take() else { return };
        session.link = taping.finish(&session.run, !session.is_persons());
        let is_kept = session.is_kept || (session.setup.is_race && session.is_persons());
        if let Some((link, storage)) = session.link.as_ref().zip(storage.as_ref()).filter(|_| is_kept)
            && best::offer::<V::Game>(storage, link).is_err()
        {
            // translate
            self.notify("This run could not be kept as your best. Share it, to keep it.".into());
        }
    }

    pub(super) fn list_bests(&mut self) {
        let bests = self.saves.keeper.copies.storage.iter().flat_map(best::list::<V::Game>);
        self.sharing.bests = bests.map(Rc::new).collect();
    }

    pub(super) fn act_on_runs(&mut self, command: RunsCommand) {
        match command {
            RunsCommand::Share => match self.link().map(|link| link.fragment()) {
                Some(fragment) if fragment.len() <= LONGEST_ADDRESS => self.requests.push(Request::Share(fragment)),
                _ => self.copied(false),
            },
            RunsCommand::Race => self.race(),
            RunsCommand::WatchAgain => {
                let rival = self.watching.rival.take();
                rival.into_iter().for_each(|rival| self.watch(rival.link, rival.is_own));
            }
            RunsCommand::Best(place) => self.watch(self.sharing.bests[place].clone(), true),
            RunsCommand::OpenFile => self.requests.push(Request::Import(self.run_file_name())),
        }
    }

    fn run_file_name(&self) -> String {
        [self.about.name, "-run.txt"].concat()
    }

    /// A link that cannot be copied goes as a file.
    pub(super) fn copied(&mut self, is_copied: bool) {
        self.sharing.is_copied = is_copied;
        if let Some(link) = self.link().filter(|_| !is_copied) {
            let request = Request::Export(self.run_file_name(), link.fragment() + "\n");
            self.requests.push(request);
        }
    }

    /// Opens a link that has come in a file or the address.
    pub(super) fn open_link(&mut self, text: &str) {
        let is_in_run = self.session.is_persons() && !self.session.is_over();
        match Link::read::<V::Game>(text).map(Rc::new) {
            Ok(link) if is_in_run => self.ask(Question::Watch(link)),
            Ok(link) => self.watch(link, false),
            Err(fault) => self.refuse_link(fault),
        }
    }

    fn share_button(&self) -> Item<Do> {
        let words = self.translation.words;
        let label = if self.sharing.is_copied { words.get("Link copied") } else { words.get("Share") };
        Item::button(label, do_for(RunsCommand::Share))
    }

    /// Adds to the game's own results how a race went, and Share.
    pub(super) fn add_sharing(&self, mut menu: Menu<Do>) -> Menu<Do> {
        let words = self.translation.words;
        let Some(link) = self.link().filter(|_| self.menus.page() == Page::Over) else { return menu };
        if let Some(rival) = &self.watching.rival {
            let result = rival.link.claim.describe(self.about.score_name, words);
            menu = menu.text(&match link.claim.beats(&rival.link.claim) {
                true => words.fill("You beat it! ({result})", &[("result", &result)]),
                false => words.fill("Still to beat: {result}", &[("result", &result)]),
            });
        }
        menu.item_before_last(self.share_button())
    }

    /// The menu of one of these pages.
    pub(super) fn runs_menu(&self) -> Option<Menu<Do>> {
        let (words, layer) = (self.translation.words, self.menus.layer());
        let result = |link: &Link| link.claim.describe(self.about.score_name, words);
        let kind = |link: &Link| link.contest::<V::Game>().describe(words);
        let menu = match layer.topic {
            Topic::Refusal(fault) => Menu::new(words.get("A shared run")).text(words.get(fault.key())),
            Topic::Runs => {
                let mut menu = Menu::new(words.get("Best runs"));
                menu = menu.text(words.get("Your best run of each kind is kept here, to watch, race or share."));
                for (place, link) in self.sharing.bests.iter().enumerate() {
                    menu = menu.item(Item::button(&kind(link), do_for(RunsCommand::Best(place))).detail(&result(link)));
                }
                menu.button(words.get("Open a run's file"), do_for(RunsCommand::OpenFile))
            }
            _ if !matches!(layer.page, Page::Paused | Page::Over) || !self.session.is_watched() => return None,
            _ => {
                let rival = self.watching.rival.as_ref()?;
                let [whose, verdict] = self.standing(rival).map(|key| words.get(key));
                let menu = Menu::new(whose).text(&kind(&rival.link)).text(&result(&rival.link)).text(verdict);
                let menu = match layer.page {
                    Page::Over => menu
                        .button(words.get("Beat it"), race())
                        .button(words.get("Watch"), do_for(RunsCommand::WatchAgain)),
                    _ => menu
                        .text(words.get("Left and Right seek, Up and Down change the speed, and Space pauses."))
                        .button(words.get("Watch"), Do::Back)
                        .button(words.get("Beat it"), race()),
                };
                return Some(menu.item(self.share_button()).button(words.get("Title"), Do::Title));
            }
        };
        Some(menu.button(words.get("Back"), Do::Back))
    }
}
