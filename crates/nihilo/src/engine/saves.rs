//! The pages on which progress is replaced, brought back, or carried out and in.

use super::{Engine, Layer};
use crate::link::{self, Link};
use crate::saves::cause_of;
use crate::session::Progress;
use crate::settings::{Change, Topic, does};
use crate::ui::Menu;
use crate::{Campaign, Do, Game, Page, Phrase, Setup, View};
use nihilo_shell::{PLATFORM, Request};
use std::rc::Rc;

/// What the player is asked before their progress is replaced, or their run ended.
pub enum Question<P> {
    Begin(Setup),
    BringIn(P),
    Watch(Rc<Link>),
}

/// What an item of these pages does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SavesCommand {
    /// Yes to the [`Question`].
    Agree,
    Export,
    Import,
    /// Offers this one of the earlier saves.
    Earlier(usize),
    StartAfresh,
}

fn do_for(command: SavesCommand) -> Do {
    does(Change::Saves(command))
}

impl<V: View> Engine<V> {
    pub(super) fn campaign(&self, progress: &Progress<V>) -> Option<Campaign> {
        V::Game::campaign(&self.menus.next, progress)
    }

    fn file_name(&self) -> String {
        [self.about.name, "-progress.txt"].concat()
    }

    pub(super) fn ask(&mut self, question: Question<Progress<V>>) {
        self.menus.question = Some(question);
        if self.menus.page() != Page::Question {
            self.open(Page::Question.into());
        }
    }

    pub(super) fn act_on_saves(&mut self, command: SavesCommand) {
        match command {
            SavesCommand::Agree => match self.menus.question.take() {
                Some(Question::Begin(setup)) => self.start(setup, true),
                Some(Question::BringIn(progress)) => {
                    self.leave_for_title();
                    self.saves.keeper.bring_in(&progress, &self.menus.next);
                }
                Some(Question::Watch(link)) => self.watch(link, false),
                None => {}
            },
            SavesCommand::Export => match self.saves.keeper.sealed(&self.saves.keeper.progress) {
                Ok(text) => self.requests.push(Request::Export(self.file_name(), text)),
                Err(cause) => self.exported(Err(cause)),
            },
            SavesCommand::Import => self.requests.push(Request::Import(self.file_name())),
            SavesCommand::Earlier(place) => {
                let earlier = self.saves.keeper.earlier().nth(place).cloned();
                earlier.into_iter().for_each(|progress| self.ask(Question::BringIn(progress)));
            }
            SavesCommand::StartAfresh => self.saves.keeper.start_afresh(),
        }
    }

    pub(super) fn exported(&mut self, place: Result<String, String>) {
        let remark = match place {
            Ok(place) if PLATFORM.files.is_some() => Phrase::new("Look for {file}.").with("file", place),
            Ok(name) => Phrase::new("Look for {file}, among your downloads.").with("file", name),
            Err(cause) => Phrase::new("No copy was made: {cause}.").with("cause", cause_of(&cause)),
        };
        let remark = self.translation.words.say(&remark).into();
        match self.menus.layer().topic {
            Topic::Saves => self.menus.remark = remark,
            // It was a run, whose page has no room for more.
            _ => self.notify(remark),
        }
    }

    pub(super) fn imported(&mut self, text: Result<String, String>) {
        self.interrupt();
        if self.menus.page() == Page::Question {
            self.menus.layers.pop();
        }
        // A save may have any words in it.
        let is_run = |text: &&String| {
            !text.contains("nihilo progress ") && (link::holds_link(text) || self.menus.layer().topic == Topic::Runs)
        };
        if let Some(text) = text.as_ref().ok().filter(is_run) {
            return self.open_link(text);
        }
        let blame = |fault| Phrase::new("that file {fault}").with("fault", fault);
        let opened = text.map_err(|cause| cause_of(&cause));
        let opened = opened.and_then(|text| self.saves.keeper.open_file(&text).map_err(blame));
        match opened {
            Ok(progress) => self.ask(Question::BringIn(progress)),
            Err(cause) => {
                if self.menus.layer().topic != Topic::Saves {
                    self.open(Layer { topic: Topic::Saves, ..Page::Settings.into() });
                }
                let remark = Phrase::new("Nothing was changed: {cause}.").with("cause", cause);
                self.menus.remark = self.translation.words.say(&remark).into();
            }
        }
    }

    /// The menu of one of these pages. The safe answer comes first, so it has the focus.
    pub(super) fn saves_menu(&self) -> Option<Menu<Do>> {
        let words = self.translation.words;
        let named = |menu: Menu<Do>, key: &str, progress| match self.campaign(progress) {
            Some(campaign) => menu.text(&words.say(&Phrase::new(key).with("save", campaign.label))),
            None => menu,
        };
        let now = |title| named(Menu::new(title), "Your save: {save}", &self.saves.keeper.progress);
        let ask = |menu: Menu<Do>, warning, agree| {
            menu.text(warning).button(words.get("Back"), Do::Back).button(agree, do_for(SavesCommand::Agree))
        };
        Some(match (self.menus.page(), &self.menus.question, self.menus.layer().topic) {
            (Page::Question, Some(Question::Begin(_)), _) => {
                let warning = words.get("A new game replaces your save. The old one is kept, under Earlier saves.");
                ask(now(words.get("New game")), warning, words.get("Begin again"))
            }
            (Page::Question, Some(Question::BringIn(progress)), _) => {
                let warning = words.get(match self.menus.on_title() {
                    true => "It replaces yours. The old one is kept, under Earlier saves.",
                    false => "It ends this run, and replaces yours. The old one is kept, under Earlier saves.",
                });
                ask(named(now(words.get("Use this save?")), "This one: {save}", progress), warning, words.get("Use it"))
            }
            (Page::Question, Some(Question::Watch(_)), _) => {
                ask(Menu::new(words.get("A shared run")), words.get("Watching it ends your run."), words.get("Watch"))
            }
            (_, _, Topic::Saves) => self.transfer_menu(now(words.get("Saves"))),
            (_, _, Topic::Earlier) => self.earlier_menu(now(words.get("Earlier saves"))),
            _ => return None,
        })
    }

    fn transfer_menu(&self, mut menu: Menu<Do>) -> Menu<Do> {
        let words = self.translation.words;
        menu = menu.text(match self.menus.remark.as_str() {
            "" => words.get("A file keeps your progress safe, and carries it to another browser or computer."),
            outcome => outcome,
        });
        menu = menu.button(words.get("Export a file"), do_for(SavesCommand::Export));
        menu = menu.button(words.get("Import a file"), do_for(SavesCommand::Import));
        if self.saves.keeper.earlier().next().is_some() {
            menu = menu.button(words.get("Earlier saves"), does(Change::Open(Topic::Earlier)));
        }
        if self.saves.keeper.copies.is_foreign {
            menu = menu.text(words.get("Your save cannot be read. Set it aside, and this version can save again."));
            menu = menu.button(words.get("Set it aside"), do_for(SavesCommand::StartAfresh));
        }
        menu.button(words.get("Back"), Do::Back)
    }

    fn earlier_menu(&self, mut menu: Menu<Do>) -> Menu<Do> {
        let words = self.translation.words;
        for (place, progress) in self.saves.keeper.earlier().enumerate() {
            let numbered = || Phrase::new("Save {number}").with("number", place + 1);
            let label = self.campaign(progress).map_or_else(numbered, |found| found.label);
            menu = menu.button(&words.say(&label), do_for(SavesCommand::Earlier(place)));
        }
        menu.button(words.get("Back"), Do::Back)
    }
}
