//! The order of a tick, and what the engine asks of a game.

use super::{Checkpoint, Erebus, Event, Map, Mode, Progress, scenes, tuning};
use crate::bot::Pilot;
use crate::controls;
use crate::story::Ending;
use nihilo::{About, Action, Bot, Campaign, Contest, Game, Input, Setup, TICK};

impl Game for Erebus {
    type Event = Event;
    type Progress = Progress;

    fn about() -> About {
        About::new("erebus-protocol", "Erebus Protocol")
            .edition(1)
            .mouse_look()
            .actions(&controls::ALL)
            .touch_buttons(&controls::BY_TOUCH)
            .stick_rim(controls::SPRINT)
            .aim_assist(controls::ASSIST)
            .subtitles()
            .bots(&["surface", "seal", "drill", "descend"])
            .option("mode", &Mode::NAMES)
            .number("floor", 999)
            .bot_option("descend", "mode", Mode::Free.name())
            .score_name("Floor")
            .page("journal")
            .scenes(scenes::names())
            .behind_title("title", None)
    }

    async fn prepare() {
        Map::prepare().await;
    }

    fn start(setup: &Setup, progress: &Progress) -> Self {
        if let Some(mode) = Mode::of(setup).filter(|_| setup.scene == Setup::START) {
            return Self::begin_descent(mode, setup, progress);
        }
        let map = Map::station();
        let game = match &progress.checkpoint {
            Some(checkpoint) if setup.resume => Self::resume(map, setup, progress, checkpoint),
            _ => scenes::start(map, setup),
        };
        Self { is_first_edition: setup.predates(1), ..game }
    }

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        if self.player.is_dead() && input.choice == Some(0) && self.descent.is_none() {
            self.restart();
        }
        let mut hands = *input;
        if self.player.is_dead() || self.finale.is_some() {
            hands = Input::default();
        }
        if !self.player.is_dead() {
            self.player.turn(input.look);
        }
        self.assist_aim(&hands);
        self.run_sync(&hands);
        self.move_player(&hands);
        self.interact(&hands);
        self.handle_arms(&hands);
        self.collect();

        let seconds = TICK * self.sync.world_speed();
        self.world_time += seconds;
        self.run_enemies(seconds);
        self.fly_bolts(seconds);
        self.run_doors(seconds);
        if !self.player.is_dead() {
            self.direct(seconds);
        }
        self.descend(input);
        self.run_radio();
        self.update_mood();
        events.append(&mut self.events);
    }

    fn outcome(&self) -> Option<&'static str> {
        let ending = self.finale.filter(|finale| finale.is_over()).map(|finale| finale.ending.name());
        ending.or(self.has_died_below().then_some("died"))
    }

    fn score(&self) -> Option<u32> {
        self.descent.as_ref().map(|descent| descent.floor)
    }

    /// The campaign is played over several sittings, and for no score.
    fn contest(setup: &Setup) -> Option<Contest> {
        Some(match Mode::of(setup)? {
            Mode::Free => Contest::new("Descent").at_difficulty(setup.difficulty),
            Mode::Daily => Contest::new("Daily").on_day(setup.day),
        })
    }

    fn keep(&self, event: &Event, progress: &mut Progress) {
        match self.descent {
            Some(_) => self.keep_descent(event, &mut progress.descent),
            None => self.keep_campaign(event, progress),
        }
    }

    fn save(&self, progress: &mut Progress) {
        if self.director.live && self.descent.is_none() && progress.checkpoint.as_ref() == Some(&self.checkpoint) {
            self.save_history(progress, false);
        }
    }

    /// Descent asks its own question before it replaces a run, and never replaces the campaign.
    fn campaign(setup: &Setup, progress: &Progress) -> Option<Campaign> {
        progress.checkpoint.as_ref().filter(|_| Mode::of(setup).is_none()).map(Checkpoint::campaign)
    }

    fn merge(progress: &mut Progress, other: &Progress) {
        other.endings.iter().for_each(|&ending| progress.add_ending(ending));
        progress.descent.merge(&other.descent);
    }

    fn sustains(&self, action: Action) -> bool {
        match action {
            controls::SYNC => self.sync.active,
            controls::SPRINT => self.player.sprinting,
            _ => true,
        }
    }

    fn bot(name: &str, seed: u64) -> Box<dyn Bot<Self>> {
        if name == "drill" {
            return Box::new(scenes::drill);
        }
        Box::new(Pilot::new(if name == "seal" { Ending::Seal } else { Ending::Surface }, seed))
    }
}

impl Erebus {
    /// The numbers of this run's difficulty.
    pub fn challenge(&self) -> &'static tuning::Challenge {
        tuning::challenge(self.difficulty)
    }

    /// Where a death would go back to.
    pub fn checkpoint(&self) -> &Checkpoint {
        &self.checkpoint
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.events.push(event);
    }
}
