//! Links programs, and keeps them told of uniforms and textures by name.

use super::image::Image;
use super::lights::SLOTS;
use super::shaders::{COMMON, Source};
use super::support;
use super::view::View;
use crate::Quality;
use crate::program::Program;
use glow::HasContext;
use nihilo_base::glam::Vec4;
use std::rc::Rc;

/// The units below this are left to 2D drawing, and to whatever is binding a texture to make it.
const FIRST_UNIT: u32 = 2;
const TIERS: [&str; 3] = ["#define LOW\n", "#define MEDIUM\n", "#define HIGH\n"];

/// What makes one source into several programs.
#[derive(Clone, Copy, PartialEq)]
pub struct Variant {
    pub quality: Quality,
    /// The functions of the outdoors, or nothing.
    pub library: &'static str,
}

struct Linked {
    source: &'static Source,
    variant: Variant,
    light_slots: usize,
    program: Program,
    /// It knows of every change up to this one.
    told: u64,
}

struct Uniform {
    name: &'static str,
    values: Vec<f32>,
    changed: u64,
}

/// The factors of a blend: for the new colour, the old colour, the new alpha and the old alpha.
pub type Blend = [u32; 4];

pub const OVER: Blend = [glow::ONE, glow::ONE_MINUS_SRC_ALPHA, glow::ZERO, glow::ONE];

pub struct Painter {
    pub gl: Rc<glow::Context>,
    pub variant: Variant,
    /// How many lights the next lit program is to have room for.
    pub light_slots: usize,
    pub draws: u32,
    programs: Vec<Linked>,
    uniforms: Vec<Uniform>,
    /// In the order of their units, each with the change that added it.
    samplers: Vec<(&'static str, u64)>,
    changes: u64,
    pub no_vertices: Option<glow::VertexArray>,
}

impl Painter {
    pub fn new(gl: Rc<glow::Context>, no_vertices: Option<glow::VertexArray>) -> Self {
        Self {
            gl,
            variant: Variant { quality: Quality::Medium, library: "" },
            light_slots: 0,
            draws: 0,
            programs: Vec::new(),
            uniforms: Vec::new(),
            samplers: Vec::new(),
            changes: 0,
            no_vertices,
        }
    }

    /// The place of a program, which starts to be linked if it is new.
    fn place(&mut self, source: &'static Source, variant: Variant, light_slots: usize) -> Option<usize> {
        let light_slots = if source.is_lit { light_slots } else { 0 };
        let variant = if source.sees_sky { variant } else { Variant { library: "", ..variant } };
        let is_it = |linked: &Linked| {
            std::ptr::eq(linked.source, source)
                && linked.variant.quality == variant.quality
                && linked.light_slots == light_slots
                && linked.variant.library.len() == variant.library.len()
        };
        self.programs.iter().position(is_it).or_else(|| {
            let defines =
                format!("{}{}#define LIGHT_SLOTS {light_slots}\n", TIERS[variant.quality as usize], source.defines);
            let stage =
                |varying, own: &[&'static str]| [&[&defines[..], varying, COMMON, variant.library], own].concat();
            let vertex = stage("#define VARYING out\n", source.vertex);
            let fragment = stage("#define VARYING in\n", source.fragment);
            let program = Program::new(&self.gl, &vertex, &fragment)?;
            self.programs.push(Linked { source, variant, light_slots, program, told: 0 });
            Some(self.programs.len() - 1)
        })
    }

    /// Starts linking these, and tells whether they can be used with no more waiting than there must be.
    pub fn link(&mut self, sources: &[&'static Source], variant: Variant) -> bool {
        let known = self.programs.len();
        let can_ask = support::links_in_background(&self.gl);
        let mut are_linked = true;
        for source in sources {
            for &light_slots in SLOTS[variant.quality as usize] {
                let place = self.place(source, variant, light_slots).filter(|&place| place < known);
                are_linked &= place.is_some_and(|place| !can_ask || self.programs[place].program.is_linked(&self.gl));
            }
        }
        are_linked
    }

    /// Sets a `float`, `vec2`, `vec3`, `vec4` or array of `vec4` for every program that has it.
    pub fn set(&mut self, name: &'static str, values: &[f32]) {
        let place = self.uniforms.iter().position(|uniform| uniform.name == name).unwrap_or_else(|| {
            self.uniforms.push(Uniform { name, values: Vec::new(), changed: 0 });
            self.uniforms.len() - 1
        });
        let uniform = &mut self.uniforms[place];
        if uniform.values != values && !values.is_empty() {
            self.changes += 1;
            uniform.changed = self.changes;
            uniform.values.clear();
            uniform.values.extend_from_slice(values);
        }
    }

    pub fn set_rows(&mut self, name: &'static str, rows: &[Vec4]) {
        self.set(name, &rows.iter().flat_map(Vec4::to_array).collect::<Vec<_>>());
    }

    /// Gives every program that has the sampler `name` a texture of this kind.
    pub fn bind(&mut self, name: &'static str, kind: u32, texture: Option<glow::Texture>) {
        let place = self.samplers.iter().position(|sampler| sampler.0 == name).unwrap_or_else(|| {
            self.changes += 1;
            self.samplers.push((name, self.changes));
            self.samplers.len() - 1
        });
        // SAFETY: the context is current, and the texture is its own.
        unsafe {
            self.gl.active_texture(glow::TEXTURE0 + FIRST_UNIT + place as u32);
            self.gl.bind_texture(kind, texture);
            self.gl.active_texture(glow::TEXTURE0);
        }
    }

    pub fn read(&mut self, name: &'static str, texture: Option<glow::Texture>) -> &mut Self {
        self.bind(name, glow::TEXTURE_2D, texture);
        self
    }

    pub fn look(&mut self, view: &View, time: f32) {
        self.set_rows("clip", &view.clip);
        self.set("eye", &view.eye.extend(time).to_array());
    }

    pub fn target(&mut self, image: &Image) {
        // SAFETY: the context is current, and the framebuffer is its own.
        unsafe {
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, image.framebuffer);
            self.gl.viewport(0, 0, image.size[0], image.size[1]);
        }
        self.set("size", &image.size.map(|side| side as f32));
    }

    pub fn switch(&self, capability: u32, is_on: bool) {
        // SAFETY: the context is current.
        unsafe { if is_on { self.gl.enable(capability) } else { self.gl.disable(capability) } }
    }

    pub fn blend(&self, blend: Option<Blend>) {
        self.switch(glow::BLEND, blend.is_some());
        if let Some([color, old_color, alpha, old_alpha]) = blend {
            // SAFETY: the context is current.
            unsafe { self.gl.blend_func_separate(color, old_color, alpha, old_alpha) }
        }
    }

    /// Draws only within this left, bottom, width and height, or anywhere.
    pub fn scissor(&self, area: Option<[i32; 4]>) {
        self.switch(glow::SCISSOR_TEST, area.is_some());
        if let Some([left, bottom, width, height]) = area {
            // SAFETY: the context is current.
            unsafe { self.gl.scissor(left, bottom, width, height) }
        }
    }

    pub fn clear(&self, buffers: u32) {
        // SAFETY: the context is current.
        unsafe { self.gl.clear(buffers) }
    }

    /// Readies a program and these vertices for one draw call, which the caller makes if it is given the context.
    pub fn begin(&mut self, source: &'static Source, vertices: Option<glow::VertexArray>) -> Option<&glow::Context> {
        let place = self.place(source, self.variant, self.light_slots)?;
        let (gl, Linked { program, told, .. }) = (&*self.gl, &mut self.programs[place]);
        program.bind(gl);
        for uniform in self.uniforms.iter().filter(|uniform| uniform.changed > *told) {
            if program.has(gl, uniform.name) {
                program.set(gl, uniform.name, &uniform.values);
            }
        }
        for (&(name, added), unit) in self.samplers.iter().zip(FIRST_UNIT..) {
            if added > *told {
                program.point(gl, name, unit);
            }
        }
        *told = self.changes;
        self.draws += 1;
        // SAFETY: the context is current, and the vertices are its own.
        unsafe { gl.bind_vertex_array(vertices) };
        Some(gl)
    }

    /// Draws triangles whose corners need no index.
    pub fn triangles(&mut self, source: &'static Source, vertices: Option<glow::VertexArray>, corners: usize) {
        if let Some(gl) = self.begin(source, vertices) {
            // SAFETY: the context is current, and the vertices hold this many corners or the shader reads none.
            unsafe { gl.draw_arrays(glow::TRIANGLES, 0, corners as i32) }
        }
    }

    /// Runs a full-screen shader on every pixel of `image`.
    pub fn fill(&mut self, image: &Image, source: &'static Source) {
        self.target(image);
        self.triangles(source, self.no_vertices, 3);
    }
}
