//! Pixel art for 2D games. Each call gives an ordinary [`Sprite`](nihilo_paint::Sprite), in the colours of a [`Scheme`].
//!
//! ```
//! use nihilo_starter::pixel::{Scheme, backdrops, figures, items, tiles};
//!
//! const COLORS: &Scheme = &Scheme::DUSK;
//!
//! let ground = tiles::meadow(COLORS, 1);
//! let sky = backdrops::hills(COLORS, 1);
//! let hero = figures::knight(COLORS, COLORS.blue, 1);
//! assert_eq!(items::coin(COLORS, COLORS.gold).paint().height(), 16);
//! ```

pub mod backdrops;
pub mod effects;
pub mod figures;
mod interface;
pub mod items;
mod plants;
pub mod scenery;
mod scheme;
mod shape;
mod sheet;
pub mod tiles;

use nihilo_base::Rng;
pub use scheme::Scheme;

/// Random numbers of its own for one `part` of a sprite, which is numbered below 256.
fn part_rng(seed: u32, part: u32) -> Rng {
    Rng::new(u64::from(seed) << 8 | u64::from(part))
}
