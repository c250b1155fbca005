//! Packs a game's wasm, and unpacks it.
//!
//! The code is cut into instructions, each a form and an operand. A model predicts every bit of those from the ones before,
//! and an arithmetic coder spends few bits on what it foresaw. Compiled alone for the web, this crate is the unpacker that
//! goes ahead of the game in its file, so the model is written once.

#![cfg_attr(target_arch = "wasm32", no_std)]

mod coder;
mod form;
mod model;
mod predictor;
#[cfg(any(target_arch = "wasm32", test))]
mod unpacker;

#[cfg(target_arch = "wasm32")]
mod exports;
#[cfg(not(target_arch = "wasm32"))]
mod instructions;
#[cfg(not(target_arch = "wasm32"))]
mod packer;

#[cfg(not(target_arch = "wasm32"))]
pub use packer::{UNPACKER, pack};
