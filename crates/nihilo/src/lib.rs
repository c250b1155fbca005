//! An engine for games with no asset files.
#![allow(dead_code)]

mod about;
mod game;
mod hash;
mod input;
mod run;
mod setup;

pub use about::About;
pub use game::{Bot, Game, TICK, TICKS_PER_SECOND};
pub use input::{Action, Input, Pointer};
pub use nihilo_base::*;
pub use run::Run;
pub use setup::{Difficulty, Setup};
pub use {nihilo_paint as paint, nihilo_sound as sound, nihilo_world as world};
