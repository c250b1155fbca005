//! Reactor Panic: sort plasma cores into their bays before the reactor melts down.

pub mod audio;
mod bot;
pub mod sim;
pub mod view;
