//! The stored progress, and which run may write over it.

use super::copies::Copies;
use super::shelf::{self, Shelved};
use super::{Campaign, OldSave};
use crate::document::{Document, Label};
use crate::json::{self, Json, Unknown};
use crate::{About, Game, Phrase, Run, Setup, TICKS_PER_SECOND};
use nihilo_shell::{MAX_STORED, Storage};

/// What changes in every tick, such as the time played, is written this often.
const TICKS_BETWEEN_WRITES: u32 = TICKS_PER_SECOND;

/// Opens progress that was stored under `format`.
pub fn decode<G: Game>(format: u32, text: &str) -> Result<(G::Progress, Unknown), String> {
    let json = Json::parse(text)?;
    let migrated = || Some((G::migrate(OldSave { format, json: &json })?, Unknown::default()));
    if format < G::about().save_format
        && let Some(migrated) = migrated()
    {
        return Ok(migrated);
    }
    let default = Json::of(&G::Progress::default()).ok();
    json::read(&json, default.as_ref()).or_else(|cause| migrated().ok_or(cause))
}

fn open<G: Game>(document: &Document) -> Result<(G::Progress, Unknown), String> {
    decode::<G>(document.format, &document.lines.concat())
}

/// A run's right to the stored campaign.
#[derive(Clone, Copy, PartialEq)]
enum Ownership {
    /// It is another run's, so this one may replace it only with one that has got as far.
    None,
    /// The same, and that run has written it while this one was going on.
    Contested,
    /// The player has agreed that this run replaces it.
    Granted,
    /// This run stored it, or went on from it.
    Own,
}

pub struct Keeper<G: Game> {
    pub copies: Copies,
    /// With what the run has earned since the last write.
    pub progress: G::Progress,
    /// As it was last read or written here.
    stored: G::Progress,
    unknown: Unknown,
    shelf: Vec<Shelved<G::Progress>>,
    ownership: Ownership,
    /// Ticks until what [`Game::save`] changed may be written.
    rest: u32,
    /// Something other than this run has changed the progress.
    pub has_news: bool,
}

impl<G: Game> Keeper<G> {
    pub fn new(about: &About, storage: Option<Storage>, is_writable: bool) -> Self {
        let label = Label { kind: "progress", game: about.name, format: about.save_format, limit: MAX_STORED };
        let mut keeper = Self {
            copies: Copies::new(label, storage, is_writable),
            progress: G::Progress::default(),
            stored: G::Progress::default(),
            unknown: Unknown::default(),
            shelf: Vec::new(),
            ownership: Ownership::None,
            rest: 0,
            has_news: false,
        };
        if !keeper.reload() {
            keeper.list_shelf();
            // A version of the game that could not read it has set it aside.
            if let Some(progress) = shelf::latest_set_aside(&keeper.shelf) {
                keeper.progress = progress.clone();
                keeper.stored = progress.clone();
            }
        }
        keeper.has_news = false;
        keeper.ownership = Ownership::None;
        keeper
    }

    /// Takes up what another tab or window has stored, and tells whether there was anything.
    pub fn reload(&mut self) -> bool {
        let mut news = None;
        self.copies.read_news(&mut |document| open::<G>(document).map(|opened| news = Some(opened)));
        let Some((stored, unknown)) = news else { return false };
        self.progress = stored.clone();
        self.stored = stored;
        self.unknown = unknown;
        self.ownership = Ownership::Contested;
        self.has_news = true;
        self.list_shelf();
        true
    }

    fn list_shelf(&mut self) {
        self.shelf = shelf::list(&self.copies, &|document| open::<G>(document).ok().map(|opened| opened.0));
    }

    /// The saves that can be brought back.
    pub fn earlier(&self) -> impl Iterator<Item = &G::Progress> {
        self.shelf.iter().map(|shelved| &shelved.progress).filter(|&progress| *progress != self.progress)
    }

    /// A run begins. It `replaces` the stored campaign if the player has been asked, and has agreed.
    pub fn begin(&mut self, setup: &Setup, replaces: bool) {
        self.rest = 0;
        self.ownership = match (setup.resume, replaces) {
            (true, _) => Ownership::Own,
            (false, true) => Ownership::Granted,
            (false, false) => Ownership::None,
        };
    }

    /// Keeps what the last tick of a person's run earned.
    pub fn earn(&mut self, run: &Run<G>, setup: &Setup) {
        let before = (!run.events().is_empty()).then(|| self.progress.clone());
        run.events().iter().for_each(|event| run.game.keep(event, &mut self.progress));
        let is_urgent = before.is_some_and(|before| before != self.progress) || run.game.outcome().is_some();
        run.game.save(&mut self.progress);
        self.rest = self.rest.saturating_sub(1);
        if is_urgent || self.rest == 0 {
            self.write_earned(run, run.events(), setup);
        }
    }

    /// Writes what is still unwritten, because the run is stopping.
    pub fn flush(&mut self, run: &Run<G>, setup: &Setup) {
        self.write_earned(run, &[], setup);
    }

    fn write_earned(&mut self, run: &Run<G>, events: &[G::Event], setup: &Setup) {
        if self.progress == self.stored {
            return;
        }
        self.rest = TICKS_BETWEEN_WRITES;
        if self.reload() {
            events.iter().for_each(|event| run.game.keep(event, &mut self.progress));
            run.game.save(&mut self.progress);
        }
        let ours = G::campaign(setup, &self.progress);
        match (self.ownership, G::campaign(setup, &self.stored)) {
            (Ownership::Own, _) => {}
            (Ownership::None, None) => self.ownership = Ownership::Own,
            (Ownership::None | Ownership::Contested, theirs) if theirs.is_some() && theirs == ours => {}
            (Ownership::None | Ownership::Contested, Some(theirs))
                if ours.as_ref().is_none_or(|ours| ours.reached < theirs.reached) =>
            {
                self.give_way(&theirs);
            }
            _ => {
                if !self.shelve(&self.stored.clone(), setup) {
                    return;
                }
                self.ownership = Ownership::Own;
            }
        }
        if self.progress != self.stored {
            self.write();
        }
    }

    /// Leaves the stored campaign as it is, and keeps only what the run has earned for good.
    fn give_way(&mut self, theirs: &Campaign) {
        let earned = std::mem::replace(&mut self.progress, self.stored.clone());
        G::merge(&mut self.progress, &earned);
        let notice = Phrase::new("Your save is further on ({save}), so this run is kept only once it gets as far.");
        self.copies.notices.push(notice.with("save", theirs.label.clone()));
    }

    /// `progress` as a document that has been seen to open.
    pub fn sealed(&self, progress: &G::Progress) -> Result<String, String> {
        let checked = |json: &Json| {
            let text = json.text();
            json::read::<G::Progress>(&Json::parse(&text)?, None)?;
            self.copies.seal(&text)
        };
        let plain = Json::of(progress)?;
        let mut whole = plain.clone();
        self.unknown.restore(&mut whole);
        checked(&whole).or_else(|_| checked(&plain))
    }

    fn write(&mut self) -> bool {
        let text = self.sealed(&self.progress);
        let is_written = self.copies.write(text);
        // Where nothing can be stored, progress still lasts for as long as the game is open.
        self.stored = self.progress.clone();
        is_written
    }

    fn shelve(&mut self, progress: &G::Progress, setup: &Setup) -> bool {
        if *progress == G::Progress::default() || self.shelf.iter().any(|shelved| shelved.progress == *progress) {
            return true;
        }
        let worth = |progress: &G::Progress| G::campaign(setup, progress).map_or(0, |campaign| campaign.reached);
        let put = self.sealed(progress).and_then(|text| shelf::put(&self.copies, &self.shelf, &text, &worth));
        self.list_shelf();
        put.map_or_else(|cause| self.copies.refuse(&cause), |()| true)
    }

    /// Opens a file that was carried in. An error completes the sentence "That file …".
    pub fn open_file(&self, text: &str) -> Result<G::Progress, Phrase> {
        let document = self.copies.label.open(text).map_err(|fault| fault.describe())?;
        let opened = open::<G>(&document).map_err(|cause| crate::document::Fault::Foreign(cause).describe());
        opened.map(|opened| opened.0)
    }

    /// Puts `incoming` in the place of the progress, which goes on the shelf.
    pub fn bring_in(&mut self, incoming: &G::Progress, setup: &Setup) {
        let replaced = self.progress.clone();
        if !self.shelve(&replaced, setup) {
            return;
        }
        self.progress = incoming.clone();
        G::merge(&mut self.progress, &replaced);
        self.has_news = true;
        if self.write() {
            let is_here = |shelved: &&Shelved<G::Progress>| [incoming, &self.progress].contains(&&shelved.progress);
            self.shelf.iter().filter(is_here).for_each(|shelved| shelf::take(&self.copies, shelved));
            self.list_shelf();
        }
    }

    /// Moves a save that this version cannot read out of the way, so that the player can save again.
    pub fn start_afresh(&mut self) {
        self.copies.set_both_aside();
        self.reload();
        self.write();
    }
}
