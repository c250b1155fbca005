//! Pictures from descriptions. Nothing here needs a window or a GPU.
//!
//! A [`Sprite`] is sculpted from [`Part`]s, lit, and dithered into the colours of each part's [`Ramp`], which gives
//! shaded pixel art with no drawing. The [`font`] is strokes, so it is sharp at any size. A
//! [`Material`] is a tiling surface, built up in [`Coat`]s.
//!
//! ```
//! use nihilo_base::vec2;
//! use nihilo_paint::{Part, Ramp, Sprite};
//!
//! const GOLD: Ramp = Ramp::new(&[0x402008, 0x905010, 0xe0a020, 0xffe080, 0xffffff]);
//!
//! let coin = Sprite::new(16, 16)
//!     .with(Part::disc(vec2(8.0, 8.0), 7.0).bevel(2.0).ramp(GOLD).gloss(0.5))
//!     .with(Part::text("5", vec2(8.0, 8.0), 6.0).carve(1.0));
//! assert_eq!(coin.paint().pixel(0, 0)[3], 0);
//! ```

pub mod font;
mod image;
mod material;
mod ramp;
mod sprite;

pub use image::Image;
pub use material::{BadMaterial, Coat, Maps, Material, Pattern};
pub use ramp::Ramp;
pub use sprite::{Part, Sprite};
