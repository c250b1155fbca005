use crate::sim::Phase;
use crate::story::Goal;
use crate::{Erebus, Event};
use nihilo::{Bot, Run, TICK};

/// What a run came to.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// How it ended, if it did.
    pub outcome: Option<&'static str>,
    /// Its whole length.
    pub seconds: f32,
    /// The seconds spent moving, fighting or working, without retries, waiting or the last scene.
    pub played: f32,
    /// Damage taken from each kind of enemy.
    pub damage: [f32; 5],
    /// Shots from each weapon.
    pub shots: [u32; 3],
    /// Deaths in each stage.
    pub deaths: [u32; 10],
}

impl Tally {
    /// Lets `bot` play for at most `minutes`, and shows `watch` each event.
    pub fn of(
        run: &mut Run<Erebus>,
        bot: &mut dyn Bot<Erebus>,
        minutes: u32,
        watch: &mut dyn FnMut(&Erebus, &Event),
    ) -> Self {
        let (mut tally, mut played_by_checkpoint) = (Self::default(), 0.0);
        while tally.outcome.is_none() && run.ticks() < minutes * 3600 {
            let input = bot.play(&run.game);
            run.tick(&input);
            let game = &run.game;
            for event in run.events() {
                watch(game, event);
                match *event {
                    Event::Hurt { damage, by, .. } => tally.damage[by as usize] += damage,
                    Event::Fired(weapon) => tally.shots[weapon as usize] += 1,
                    Event::Died => tally.deaths[usize::from(game.stage()) - 1] += 1,
                    Event::Checkpoint => played_by_checkpoint = tally.played,
                    Event::Restarted => tally.played = played_by_checkpoint,
                    Event::Ended(ending) => tally.outcome = Some(ending.name()),
                    _ => {}
                }
            }
            let working = game.sync.active || game.prompt.is_some_and(|prompt| prompt.progress > 0.0);
            let busy = working || game.player.speed() > 0.5 || game.in_fight() || game.arms.phase != Phase::Ready;
            if busy && !matches!(game.goal(), Some(Goal::Listen | Goal::Finale(_))) {
                tally.played += TICK;
            }
        }
        Self { seconds: run.ticks() as f32 * TICK, ..tally }
    }
}
