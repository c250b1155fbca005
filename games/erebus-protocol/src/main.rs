//! Plays Erebus Protocol.

fn main() -> std::process::ExitCode {
    nihilo::launch::<erebus_protocol::view::Visor>()
}
