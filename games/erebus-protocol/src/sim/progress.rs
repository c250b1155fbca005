//! Checkpoints, saves and the report.

use super::director::Director;
use super::tuning::{PLAYER, challenge};
use super::{Ammo, Arms, Erebus, Event, Fittings, History, Journal, Map, Mood, Player, Radio, SyncState, Weapon};
use crate::story::{self, Ending, Step};
use nihilo::{Campaign, Difficulty, Rng, Setup};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Where a run goes on from. Doors, power and enemies follow from the step, so a save outlives changes to them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Checkpoint {
    /// From 1 to 10.
    pub stage: u8,
    /// The [`Step::id`]. If the script has no such checkpoint, the stage starts over.
    pub step: String,
    /// How hard the run is.
    pub difficulty: Difficulty,
    /// The player's health.
    pub health: u8,
    /// The weapon in hand.
    pub held: Option<Weapon>,
    /// The weapons, and their rounds.
    pub ammo: [Ammo; 3],
    /// A bit for each of the supplies that is gone, in two halves so that JavaScript can read them.
    pub taken: [u32; 2],
    /// Enemies killed.
    pub kills: u32,
}

/// What is saved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Where to continue from. After an ending it is the last choice.
    pub checkpoint: Option<Checkpoint>,
    /// Which logs that run has found.
    pub logs: [bool; 8],
    /// How often that run has died.
    pub deaths: u32,
    /// That run's time, and what was last said in it.
    pub history: History,
    /// The endings seen, in any run.
    pub endings: Vec<Ending>,
    /// Descent's runs and records.
    #[serde(skip_serializing_if = "super::Records::is_empty")]
    pub descent: super::Records,
}

/// The main facts of a run, to which the view adds the rest of the report's.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Facts<'a> {
    /// From 0 to 100.
    pub health: u8,
    /// From 1 to 10.
    pub stage: u8,
    /// The name of the player's room or corridor.
    pub room: &'a str,
    /// Their feet.
    pub position: [f32; 3],
    /// The way they look.
    pub yaw: f32,
    /// How many logs they have found.
    pub logs: u8,
    /// Enemies killed.
    pub kills: u32,
    /// Times they have died.
    pub deaths: u32,
}

impl Checkpoint {
    /// Its step's place in the script.
    fn index(&self) -> u8 {
        let named = story::steps().position(|step| step.id == self.step && step.checkpoint.is_some());
        named.or_else(|| story::steps().position(|step| step.stage == self.stage.max(1).min(10))).unwrap_or(0) as u8
    }

    pub(super) fn campaign(&self) -> Campaign {
        Campaign::new(story::stage_name(self.stage), self.index().into()).at_difficulty(self.difficulty)
    }
}

impl Progress {
    pub(super) fn add_ending(&mut self, ending: Ending) {
        if !self.endings.contains(&ending) {
            self.endings.push(ending);
        }
    }
}

impl Erebus {
    /// Its main facts.
    pub fn facts(&self) -> Facts<'_> {
        Facts {
            health: self.player.health as u8,
            stage: self.stage(),
            room: &self.map.level.rooms()[self.player.room.index()].name,
            position: self.player.body.position.into(),
            yaw: self.player.yaw,
            logs: self.journal.found(),
            kills: self.kills,
            deaths: self.deaths,
        }
    }

    /// An unarmed player on an empty map, with no script running.
    pub(super) fn bare(map: Arc<Map>, player: Player, difficulty: Difficulty, rng: Rng) -> Self {
        Self {
            difficulty,
            ticks: 0,
            world_time: 0.0,
            player,
            arms: Arms::new(None, [Ammo::default(); 3]),
            sync: SyncState::FULL,
            enemies: Vec::new(),
            bolts: Vec::new(),
            fittings: Fittings::new(&map),
            radio: Radio::default(),
            prompt: None,
            journal: Journal::new([false; 8]),
            finale: None,
            mood: Mood::default(),
            kills: 0,
            deaths: 0,
            history: History::NEW,
            descent: None,
            assisted: false,
            director: Director::default(),
            checkpoint: Checkpoint::default(),
            taken: 0,
            next_id: 0,
            rng,
            is_first_edition: false,
            events: Vec::new(),
            map,
        }
    }

    /// The station as it is before step `index`, with the story not yet running.
    pub(super) fn before_step(map: &Arc<Map>, index: u8, checkpoint: &Checkpoint, logs: [bool; 8], rng: Rng) -> Self {
        let start = story::steps().take(usize::from(index) + 1).filter_map(|step| step.checkpoint).last();
        let start = map.mark(start.unwrap_or("lift/cage"));
        let level = &map.level;
        let inward = level.rooms()[start.room.index()].bounds.center() - start.position;
        let player = Player::new(level, start.position, inward);
        let mut game = Self {
            journal: Journal::new(logs),
            kills: checkpoint.kills,
            checkpoint: checkpoint.clone(),
            taken: u64::from(checkpoint.taken[0]) | u64::from(checkpoint.taken[1]) << 32,
            ..Self::bare(map.clone(), player, checkpoint.difficulty, rng)
        };
        game.replay_until(index);
        game.equip(checkpoint);
        game.lay_out_pickups();
        game
    }

    /// Hands over what the checkpoint holds, and never so little that it cannot be played from.
    fn equip(&mut self, checkpoint: &Checkpoint) {
        let floor = challenge(self.difficulty);
        self.player.health = f32::from(checkpoint.health).max(floor.least_health).min(PLAYER.health);
        let ammo = Weapon::ALL.map(|weapon| {
            let (saved, stats) = (checkpoint.ammo[weapon as usize], weapon.stats());
            let owned = saved.owned || self.arms.ammo[weapon as usize].owned;
            let least = if owned { stats.gun.magazine * floor.least_magazines } else { 0 };
            let total = saved.loaded.saturating_add(saved.spare).max(least);
            let loaded = if owned { stats.gun.magazine } else { 0 };
            Ammo { owned, loaded, spare: (total - loaded).min(stats.carry) }
        });
        let mut choices = checkpoint.held.into_iter().chain(Weapon::ALL.into_iter().rev());
        self.arms = Arms::new(choices.find(|&weapon| ammo[weapon as usize].owned), ammo);
    }

    pub(super) fn load(map: &Arc<Map>, checkpoint: &Checkpoint, logs: [bool; 8], rng: Rng) -> Self {
        let mut game = Self::before_step(map, checkpoint.index(), checkpoint, logs, rng);
        game.begin_step(checkpoint.index());
        game
    }

    pub(super) fn resume(map: &Arc<Map>, setup: &Setup, progress: &Progress, checkpoint: &Checkpoint) -> Self {
        let difficulty = if setup.predates(1) { checkpoint.difficulty } else { setup.difficulty };
        let saved = Checkpoint { difficulty, ..checkpoint.clone() };
        let game = Self::load(map, &saved, progress.logs, Rng::new(setup.seed));
        Self { deaths: progress.deaths, history: progress.history.resumed(checkpoint.index()), ..game }
    }

    pub(super) fn restart(&mut self) {
        let mut game = Self::load(&self.map, &self.checkpoint, self.journal.logs, self.rng.fork());
        (game.ticks, game.world_time, game.deaths, game.next_id) =
            (self.ticks, self.world_time, self.deaths, self.next_id);
        game.is_first_edition = self.is_first_edition;
        game.history = std::mem::take(&mut self.history);
        game.events.insert(0, Event::Restarted);
        *self = game;
    }

    pub(super) fn reach_checkpoint(&mut self, step: &Step) {
        self.checkpoint = Checkpoint {
            stage: step.stage,
            step: step.id.into(),
            difficulty: self.difficulty,
            health: self.player.health as u8,
            held: self.arms.held,
            ammo: self.arms.ammo,
            taken: [self.taken as u32, (self.taken >> 32) as u32],
            kills: self.kills,
        };
        self.emit(Event::Checkpoint);
    }

    pub(super) fn keep_campaign(&self, event: &Event, progress: &mut Progress) {
        if let Event::Ended(ending) = event {
            progress.add_ending(*ending);
        }
        let is_milestone = matches!(event, Event::Checkpoint | Event::LogFound(_) | Event::Died | Event::Ended(_));
        if !(self.director.live && is_milestone) {
            return;
        }
        if *event == Event::Checkpoint && self.checkpoint.index() == 0 {
            progress.logs = [false; 8];
            progress.deaths = 0;
            progress.history = History { is_whole: self.history.is_whole, ..History::NEW };
        }
        progress.checkpoint = Some(self.checkpoint.clone());
        // The same campaign may have gone on in another tab.
        progress.logs = std::array::from_fn(|log| progress.logs[log] || self.journal.logs[log]);
        progress.deaths = progress.deaths.max(self.deaths);
        self.save_history(progress, true);
    }
}
