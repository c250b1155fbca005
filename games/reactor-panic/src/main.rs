//! Plays Reactor Panic.

fn main() -> std::process::ExitCode {
    nihilo::launch::<reactor_panic::view::Room>()
}
