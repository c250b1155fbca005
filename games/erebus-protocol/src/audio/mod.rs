//! The game's effects and score.

pub mod effects;
pub mod music;
