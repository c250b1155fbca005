//! The rules, played through `Input`.

mod scenes;
