//! The station as it is drawn.

mod geometry;

fn thorough() -> bool {
    std::env::var_os("NIHILO_VERIFY").is_some()
}
