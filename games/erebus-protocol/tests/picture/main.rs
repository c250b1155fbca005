//! The station as it is drawn.

mod frames;
mod geometry;
mod materials;

fn thorough() -> bool {
    std::env::var_os("NIHILO_VERIFY").is_some()
}
