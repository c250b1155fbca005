//! Timing through criterion, and the table of ratios.

use cpu_time::ThreadTime;
use criterion::{Criterion, SamplingMode};
use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Bound {
    AtLeast(f64),
    AtMost(f64),
}

pub struct Table {
    criterion: Criterion,
    rows: Vec<String>,
    has_miss: bool,
}

impl Table {
    pub fn new() -> Self {
        let criterion = Criterion::default().sample_size(10).nresamples(10_000);
        let criterion = criterion.warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(6));
        Self { criterion: criterion.configure_from_args(), rows: Vec::new(), has_miss: false }
    }

    /// The median seconds that each of `rivals` takes, or `None` if the command line left the group out.
    ///
    /// Whichever of them criterion is reporting on, they run in turns, so that a change in the machine's speed falls on
    /// all alike. The seconds are the thread's own, which other programs disturb less.
    pub fn time<const N: usize>(&mut self, group: &str, mut rivals: [(&str, &mut dyn FnMut()); N]) -> Option<[f64; N]> {
        let mut group = self.criterion.benchmark_group(group);
        let mut samples = [const { Vec::new() }; N];
        for reported in 0..N {
            group.sampling_mode(SamplingMode::Flat).bench_function(rivals[reported].0, |bench| {
                bench.iter_custom(|count| {
                    for _ in 0..count {
                        for ((_, work), samples) in rivals.iter_mut().zip(&mut samples) {
                            let start = ThreadTime::now();
                            work();
                            samples.push(start.elapsed());
                        }
                    }
                    samples[reported].iter().rev().take(count as usize).sum()
                });
            });
        }
        samples.iter_mut().for_each(|samples| samples.sort());
        (!samples[0].is_empty()).then(|| samples.map(|samples| samples[samples.len() / 2].as_secs_f64()))
    }

    /// Adds a row for one time over another.
    pub fn times(&mut self, name: &str, seconds: [f64; 2], bound: Bound) {
        self.row(name, seconds.map(|seconds| seconds * 1e3), "ms", bound);
    }

    pub fn row(&mut self, name: &str, [over, under]: [f64; 2], unit: &str, bound: Bound) {
        let ratio = over / under;
        let (holds, must) = match bound {
            Bound::AtLeast(least) => (ratio >= least, format!("at least {least}")),
            Bound::AtMost(most) => (ratio <= most, format!("at most {most}")),
        };
        self.has_miss |= !holds;
        let [ratio, over, under] = [ratio, over, under].map(three_figures);
        let verdict = if holds { "" } else { ": MISSED" };
        self.rows.push(format!("| {name} | {ratio} | {must}{verdict} | {over} / {under} {unit} |"));
    }

    pub fn print(self) -> ExitCode {
        println!("\n| Figure | Ratio | Must be | From |\n| --- | --- | --- | --- |\n{}", self.rows.join("\n"));
        if self.has_miss { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}

/// Keeps the compiler from skipping the work that made `result`.
pub fn keep<T>(result: T) {
    black_box(result);
}

fn three_figures(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize)
}
