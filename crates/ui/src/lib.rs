//! The HUD and menus, which are declared as data, and the widgets of a game's own screens, which a [`Ui`] adds as it is
//! called. All are drawn onto a canvas.
//!
//! ```
//! use nihilo_base::vec2;
//! use nihilo_render::{Canvas, Type};
//! use nihilo_ui::{Hud, Widget};
//!
//! let mut hud = Hud::new([Widget::text("score", Type::new(12.0)).at(vec2(0.0, 0.0), vec2(8.0, 14.0)).label("Score")]);
//! for frame in 0..60 {
//!     hud.set("score", 250);
//!     let mut canvas = Canvas::new(vec2(320.0, 180.0));
//!     let area = canvas.area();
//!     hud.draw(&mut canvas, area, frame as f32 / 60.0);
//! }
//! assert_eq!(hud.layouts(), 1);
//! ```

mod board;
mod device;
mod hud;
mod menu;
mod panel;
mod scroll;
mod space;
mod theme;
mod widget;
mod widgets;

#[doc(hidden)]
pub use board::{Board, Field};
pub use device::Device;
pub use hud::{Hud, Value};
#[doc(hidden)]
pub use menu::Spoken;
pub use menu::{Item, Menu};
#[doc(hidden)]
pub use panel::{Gesture, Listing, Panel};
pub use space::Space;
pub use theme::Theme;
pub use widget::Widget;
pub use widgets::{Response, Ui};
