//! Drawing. This is the only crate that calls GL, and it uses what WebGL2 and OpenGL 3.3 share.
//!
//! A frame is a few steps on the [`Gpu`]: choose a [`Target`], then draw a [`Canvas`] or run a full-screen [`Pass`].
//! Each of those is one draw call, and a 3D [`Scene`] is a few more. A game holds no GL object, only names and
//! constants, so a lost context costs it nothing.
//!
//! ```
//! use nihilo_base::{Color, vec2};
//! use nihilo_render::{Canvas, Gpu, Pass, Shader, Target, Type};
//!
//! const SCENE: Target = Target::new("scene");
//! static NEGATIVE: Shader =
//!     Shader::new("uniform sampler2D scene; vec4 shade(vec2 uv) { return 1.0 - look(scene, uv); }");
//!
//! fn draw(gpu: &mut Gpu) {
//!     let mut canvas = Canvas::new(vec2(320.0, 180.0));
//!     canvas.sprite("coin", vec2(40.0, 90.0)).turn(0.3);
//!     canvas.text("Hello", vec2(160.0, 90.0), Type::new(12.0).centered());
//!     gpu.target(SCENE, canvas.size()).clear(Color::BLACK).draw(&canvas);
//!     gpu.screen().pass(Pass::new(&NEGATIVE).texture("scene", SCENE));
//! }
//! ```

#![expect(unsafe_code, reason = "every GL call is unsafe")]

mod atlas;
mod batch;
mod canvas;
mod glsl;
mod gpu;
mod layout;
mod lens;
mod letters;
mod marks;
mod particles;
mod pass;
mod program;
mod scene;
mod stage;
mod target;
mod text;
mod texture;

pub use canvas::{Canvas, Quad};
#[doc(hidden)]
pub use glsl::Stripped;
pub use gpu::Gpu;
pub use lens::Lens;
pub use marks::Mark;
pub use nihilo_shape::{Light, LightGroup, LightKind};
pub use nihilo_words::Text;
pub use particles::{Flight, Particles, Spray};
pub use pass::{Pass, Shader};
pub use scene::{Backdrop, Camera, Grade, Model, Particle, Quality, Scene, Sky, Speck};
pub use target::Target;
#[doc(hidden)]
pub use text::SystemFonts;
pub use text::{Inline, Paragraph, Type};
