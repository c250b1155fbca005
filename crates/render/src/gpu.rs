use crate::atlas::Atlas;
use crate::batch::{Batch, Sources};
use crate::letters::Letters;
use crate::program::Program;
use crate::target::Surface;
use crate::{Canvas, Pass, Quality, Shader, Target, pass};
use glow::HasContext;
use nihilo_base::{Color, RecipeKind, Vec2};
use nihilo_paint::Image;
use nihilo_shape::MaterialId;
use std::rc::Rc;

/// Stands in for the screen where there is no window.
const OFFSCREEN: Target = Target::new("the screen");
const MAX_TARGET_SIDE: i32 = 4096;

/// Draws. Choose where with [`target`](Self::target) or [`screen`](Self::screen), then draw there.
///
/// While the context is lost, GL objects cannot be made and drawing does nothing.
pub struct Gpu {
    pub(crate) gl: Rc<glow::Context>,
    pub(crate) offscreen: bool,
    /// Of a target, in pixels.
    pub(crate) longest_side: f32,
    screen_size: Vec2,
    /// The size of what is being drawn to.
    pub(crate) size: Vec2,
    pub(crate) framebuffer: Option<glow::Framebuffer>,
    surfaces: Vec<Surface>,
    passes: Vec<(&'static Shader, Program)>,
    pub(crate) no_vertices: Option<glow::VertexArray>,
    batch: Option<Batch>,
    atlas: Atlas,
    letters: Letters,
    /// Made by the first 3D draw.
    pub(crate) stage: Option<Box<dyn Loader>>,
    pub(crate) best_quality: Quality,
    pub(crate) is_software: bool,
    pub(crate) has_scene: bool,
    is_covered: bool,
    /// Each listed material, with the name of its recipe.
    pub(crate) materials: Vec<(MaterialId, String)>,
    /// The materials and meshes that arrived before that.
    pub(crate) waiting: Vec<(String, RecipeKind, Vec<u8>)>,
    pub(crate) missing: Vec<String>,
    pub(crate) expected: Vec<String>,
    pub(crate) draws: u32,
    pub(crate) shown: Vec<String>,
}

/// Keeps 3D code behind a pointer, so that a game which never draws a scene links none of it.
pub(crate) trait Loader: std::any::Any {
    fn load(&mut self, gl: &glow::Context, name: &str, kind: RecipeKind, baked: Vec<u8>);
    fn unload(&mut self, gl: &glow::Context, name: &str);
}

impl Gpu {
    /// Draws to `target` from now on, making it `size` pixels, or as near as the GPU allows.
    pub fn target(&mut self, target: Target, size: Vec2) -> &mut Self {
        let size = (size * (self.longest_side / size.max_element()).min(1.0)).round().max(Vec2::ONE);
        let pixels = [size.x as u32, size.y as u32];
        if let Some(old) = self.surfaces.iter().position(|old| old.target == target && old.size != pixels) {
            self.surfaces.swap_remove(old).delete(&self.gl);
        }
        if self.surface(target).is_none() {
            self.surfaces.extend(Surface::new(&self.gl, target, pixels));
        }
        self.bind(self.surface(target).map(|surface| surface.framebuffer), size)
    }

    /// Draws to the screen from now on.
    pub fn screen(&mut self) -> &mut Self {
        if self.offscreen { self.target(OFFSCREEN, self.screen_size) } else { self.bind(None, self.screen_size) }
    }

    fn surface(&self, target: Target) -> Option<&Surface> {
        self.surfaces.iter().find(|surface| surface.target == target)
    }

    pub(crate) fn bind(&mut self, framebuffer: Option<glow::Framebuffer>, size: Vec2) -> &mut Self {
        (self.framebuffer, self.size) = (framebuffer, size);
        // SAFETY: the context is current, and the framebuffer is its own.
        unsafe {
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, framebuffer);
            self.gl.viewport(0, 0, size.x as i32, size.y as i32);
        }
        self
    }

    /// Fills the target with one colour. It is not a draw call.
    pub fn clear(&mut self, color: Color) -> &mut Self {
        // SAFETY: the context is current.
        unsafe {
            self.gl.clear_color(color.r, color.g, color.b, color.a);
            self.gl.clear(glow::COLOR_BUFFER_BIT);
        }
        self
    }

    /// Draws `canvas` over the target.
    pub fn draw(&mut self, canvas: &Canvas) -> &mut Self {
        if self.batch.is_none() {
            self.batch = Batch::new(&self.gl);
        }
        if let Some(batch) = self.batch.as_mut().filter(|_| !canvas.quads.is_empty()) {
            let density = self.size.y / canvas.size().y;
            let sources = Sources { atlas: &self.atlas, letters: &mut self.letters, density };
            batch.draw(&self.gl, canvas, sources, &mut |name| want(&mut self.missing, name));
            self.draws += 1;
        }
        self
    }

    /// Starts linking a shader that a later frame will need, so that the frame does not stall. Asking again costs nothing.
    pub fn prepare(&mut self, shader: &'static Shader) {
        self.place_of(shader);
    }

    fn place_of(&mut self, shader: &'static Shader) -> Option<usize> {
        self.passes.iter().position(|entry| std::ptr::eq(entry.0, shader)).or_else(|| {
            self.passes.push((shader, Program::new(&self.gl, &[pass::VERTEX], &[pass::PRELUDE, shader.0])?));
            Some(self.passes.len() - 1)
        })
    }

    /// Replaces every pixel of the target with the result of `pass`.
    pub fn pass(&mut self, pass: Pass) -> &mut Self {
        if let Some(place) = self.place_of(pass.shader) {
            let (gl, program) = (&*self.gl, &mut self.passes[place].1);
            program.bind(gl);
            if self.is_covered && !self.missing.is_empty() {
                return self;
            }
            program.set(gl, "size", &self.size.to_array());
            pass.uniforms.iter().for_each(|(name, values)| program.set(gl, name, values));
            for (unit, &(name, target)) in pass.textures.iter().enumerate() {
                let surface = self.surfaces.iter().find(|surface| surface.target == target);
                program.sample(gl, name, unit as u32, surface.map(|surface| surface.texture));
            }
            // SAFETY: the context is current, and the vertex shader reads no buffer.
            unsafe {
                gl.bind_vertex_array(self.no_vertices);
                gl.draw_arrays(glow::TRIANGLES, 0, 3);
            }
            self.draws += 1;
        }
        self
    }
}

pub(crate) fn want(missing: &mut Vec<String>, name: &str) {
    if !missing.iter().any(|wanted| wanted == name) {
        missing.push(name.into());
    }
}

/// The engine's side, which games do not call.
#[doc(hidden)]
impl Gpu {
    /// `gl` must stay current on this thread.
    pub fn new(gl: Rc<glow::Context>, offscreen: bool) -> Self {
        Self {
            // SAFETY: the context is current.
            longest_side: unsafe { gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE) }.min(MAX_TARGET_SIDE) as f32,
            // SAFETY: the context is current.
            no_vertices: unsafe { gl.create_vertex_array().ok() },
            gl,
            offscreen,
            screen_size: Vec2::ONE,
            size: Vec2::ONE,
            framebuffer: None,
            surfaces: Vec::new(),
            passes: Vec::new(),
            batch: None,
            atlas: Atlas::default(),
            letters: Letters::default(),
            stage: None,
            best_quality: Quality::High,
            is_software: false,
            has_scene: false,
            is_covered: false,
            materials: Vec::new(),
            waiting: Vec::new(),
            missing: Vec::new(),
            expected: Vec::new(),
            draws: 0,
            shown: Vec::new(),
        }
    }

    /// Knowing of these materials, and the names of their recipes. It must hear of them before its first scene.
    #[must_use]
    pub fn with_materials(self, materials: Vec<(MaterialId, String)>) -> Self {
        Self { materials, ..self }
    }

    /// Takes what a recipe baked.
    pub fn load(&mut self, name: &str, kind: RecipeKind, baked: Vec<u8>) {
        if matches!(kind, RecipeKind::Material | RecipeKind::Mesh) {
            return match &mut self.stage {
                Some(stage) => stage.load(&self.gl, name, kind, baked),
                None => self.waiting.push((name.into(), kind, baked)),
            };
        }
        if let Some(image) = Image::from_baked(baked) {
            self.atlas.add(&self.gl, name, &image);
        }
    }

    /// Has letters painted afresh, since each language has its own forms of some.
    pub fn forget_letters(&mut self) {
        self.letters.forget();
    }

    /// Each letter that has been drawn as a box.
    pub fn missing_letters(&self) -> &str {
        &self.letters.missing
    }

    /// Frees a mesh or a room.
    pub fn unload(&mut self, name: &str) {
        if let Some(stage) = &mut self.stage {
            stage.unload(&self.gl, name);
        }
    }

    /// Makes no target longer than `side` pixels, and gives the limit that held before.
    pub fn limit_targets(&mut self, side: f32) -> f32 {
        std::mem::replace(&mut self.longest_side, side)
    }

    /// Says whether something hides the screen until a frame lacks nothing. Any other frame then leaves out its passes.
    pub fn set_covered(&mut self, is_covered: bool) {
        self.is_covered = is_covered;
    }

    pub fn begin_frame(&mut self, screen_size: Vec2) {
        (self.screen_size, self.draws) = (screen_size, 0);
        self.missing.clear();
        self.shown.clear();
        self.screen();
    }

    /// The recipes that this frame needed and did not have, in the order of need.
    pub fn missing(&self) -> &[String] {
        &self.missing
    }

    /// The recipes that the latest scene may soon need.
    pub fn expected(&self) -> &[String] {
        &self.expected
    }

    /// This frame's rooms, nearest first, and then its models that have arguments.
    pub fn shown(&self) -> &[String] {
        &self.shown
    }

    /// The best that it can draw a scene at, as far as is known.
    pub fn best_quality(&self) -> Quality {
        self.best_quality
    }

    /// Whether its scenes are known to be drawn by the CPU.
    pub fn is_software(&self) -> bool {
        self.is_software
    }

    /// The draw calls of this frame.
    pub fn draws(&self) -> u32 {
        self.draws
    }

    /// The screen as RGB bytes, top row first.
    pub fn read_screen(&mut self) -> Vec<u8> {
        let [width, height] = self.screen().size.to_array().map(|side| side as i32);
        let mut rgba = vec![0; (width * height * 4) as usize];
        let data = glow::PixelPackData::Slice(Some(&mut rgba));
        // SAFETY: the context is current, and `rgba` has room for every pixel.
        unsafe { self.gl.read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, data) };
        rgba.rchunks(width as usize * 4).flat_map(|row| row.chunks(4).flat_map(|pixel| &pixel[..3])).copied().collect()
    }
}
