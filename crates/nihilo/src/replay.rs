//! A run's inputs as text. After the setup and progress, a line is `COUNT INPUT` or `= HASH`.

use crate::document::Label;
use crate::json::{read, write as json};
use crate::{Game, Input, MAX_TICKS, Pointer, Run, Setup, TICKS_PER_SECOND};
use nihilo_shell::files;
use std::collections::VecDeque;

const TICKS_BETWEEN_HASHES: u32 = 10 * TICKS_PER_SECOND;

fn label<G: Game>() -> Label {
    Label { kind: "replay", game: G::about().name, format: 1, limit: 256 << 20 }
}

pub struct Recorder {
    text: String,
    /// The latest input, and for how many ticks it has stood.
    repeated: Option<(String, u32)>,
}

impl Recorder {
    pub fn new<G: Game>(setup: &Setup, progress: &G::Progress) -> Self {
        Self { text: format!("{}\n{}\n", json(setup), json(progress)), repeated: None }
    }

    /// Notes the input that has just been played.
    pub fn note<G: Game>(&mut self, input: &Input, run: &Run<G>) {
        if run.ticks() > MAX_TICKS {
            return;
        }
        match (&mut self.repeated, json(input)) {
            (Some((last, count)), input) if *last == input => *count += 1,
            (_, input) => {
                self.flush();
                self.repeated = Some((input, 1));
            }
        }
        if run.ticks().is_multiple_of(TICKS_BETWEEN_HASHES) {
            self.mark(run);
        }
    }

    fn flush(&mut self) {
        self.text.extend(self.repeated.take().map(|(input, count)| format!("{count} {input}\n")));
    }

    fn mark<G: Game>(&mut self, run: &Run<G>) {
        self.flush();
        self.text += &format!("= {}\n", run.hash());
    }

    pub fn write<G: Game>(mut self, path: &str, run: &Run<G>) -> Result<(), String> {
        if run.ticks() <= MAX_TICKS {
            self.mark(run);
        }
        files::write(path, label::<G>().seal(&self.text).as_bytes())
    }
}

enum Step {
    Play(u32, Input),
    Expect(String),
}

pub struct Replay {
    path: String,
    steps: VecDeque<Step>,
}

impl Replay {
    pub fn read<G: Game>(path: &str) -> Result<(Self, Setup, G::Progress), String> {
        let label = label::<G>();
        let text = files::read(path, label.limit)?;
        let lines = label.open(&text).map_err(|fault| format!("{path} {}", fault.describe()))?;
        Self::parse::<G>(path, &lines).ok_or(format!("{path} holds a run that this version of the game cannot play"))
    }

    fn parse<G: Game>(path: &str, lines: &[&str]) -> Option<(Self, Setup, G::Progress)> {
        let [setup, progress, steps @ ..] = lines else { return None };
        let mut ticks = 0_u32;
        let step = |line: &&str| match line.split_once(' ')? {
            ("=", hash) => Some(Step::Expect(hash.into())),
            (count, input) => {
                let count = count.parse().ok().filter(|&count| count > 0)?;
                ticks = ticks.checked_add(count).filter(|&ticks| ticks <= MAX_TICKS)?;
                Some(Step::Play(count, read(input).filter(is_possible)?))
            }
        };
        let replay = Self { path: path.into(), steps: steps.iter().map(step).collect::<Option<_>>()? };
        let setup = read(setup).filter(|setup| G::about().allows(setup))?;
        Some((replay, setup, read(progress)?))
    }

    pub fn is_finished(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn next_input(&mut self) -> Input {
        let Some(Step::Play(left, input)) = self.steps.front_mut() else { return Input::default() };
        let input = *input;
        *left -= 1;
        if *left == 0 {
            self.steps.pop_front();
        }
        input
    }

    /// Fails if the run has left the recorded course.
    pub fn check<G: Game>(&mut self, run: &Run<G>) -> Result<(), String> {
        let mut on_course = true;
        while let Some(Step::Expect(hash)) = self.steps.pop_front_if(|step| matches!(step, Step::Expect(_))) {
            on_course &= hash == run.hash();
        }
        if on_course && (self.is_finished() || run.game.outcome().is_none()) {
            return Ok(());
        }
        Err(format!("{} was recorded under other rules: the state differs by tick {}", self.path, run.ticks()))
    }
}

/// Whether a device could have given it.
fn is_possible(input: &Input) -> bool {
    let near = |pointer: &Pointer| !matches!(pointer, Pointer::Down(at) if at.abs().max_element() > 1e6);
    input.stick.length() < 1.01 && input.look.length() < 1e3 && input.pointers.iter().all(near)
}
