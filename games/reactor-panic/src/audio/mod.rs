//! The game's effects and music.

pub mod effects;
pub mod music;
