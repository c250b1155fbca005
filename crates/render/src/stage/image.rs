//! Textures that are drawn to, and their framebuffers.

use glow::{FRAMEBUFFER, HasContext, PixelUnpackData, RENDERBUFFER, TEXTURE_2D};

/// How a texel is stored, which channels it has, and the type of each as it is passed.
#[derive(Clone, Copy, PartialEq)]
pub struct Format(pub u32, pub u32, pub u32);

pub const BYTE: Format = Format(glow::R8, glow::RED, glow::UNSIGNED_BYTE);
pub const BYTES: Format = Format(glow::RGBA8, glow::RGBA, glow::UNSIGNED_BYTE);
pub const TEN_BITS: Format = Format(glow::RGB10_A2, glow::RGBA, glow::UNSIGNED_INT_2_10_10_10_REV);
pub const HALVES: Format = Format(glow::RGBA16F, glow::RGBA, glow::HALF_FLOAT);
pub const FLOATS: Format = Format(glow::RGBA32F, glow::RGBA, glow::FLOAT);
pub const DEPTH: Format = Format(glow::DEPTH_COMPONENT24, glow::DEPTH_COMPONENT, glow::UNSIGNED_INT);
/// It is read by comparing.
pub const SHADOW: Format = Format(glow::DEPTH_COMPONENT16, glow::DEPTH_COMPONENT, glow::UNSIGNED_SHORT);

impl Format {
    fn is_depth(self) -> bool {
        self.1 == glow::DEPTH_COMPONENT
    }

    /// Gives the bound texture this format and size. `texels` must fill it.
    pub fn fill(self, gl: &glow::Context, target: u32, [width, height]: [i32; 2], texels: Option<&[u8]>) {
        let data = PixelUnpackData::Slice(texels);
        // SAFETY: the context is current, and each caller has as many texels as the size says.
        unsafe { gl.tex_image_2d(target, 0, self.0 as i32, width, height, 0, self.1, self.2, data) }
    }
}

/// Sets parameters of the texture that is bound to `target`.
pub fn configure(gl: &glow::Context, target: u32, parameters: &[(u32, u32)]) {
    for &(name, value) in parameters {
        // SAFETY: the context is current.
        unsafe { gl.tex_parameter_i32(target, name, value as i32) }
    }
}

/// Something to draw to.
#[derive(Clone, Copy)]
pub struct Image {
    /// With samples, it has none.
    pub texture: Option<glow::Texture>,
    /// The screen has none.
    pub framebuffer: Option<glow::Framebuffer>,
    pub size: [i32; 2],
}

/// Makes GL objects, and keeps them so that they can be deleted together.
#[derive(Default)]
pub struct Owner {
    textures: Vec<glow::Texture>,
    framebuffers: Vec<glow::Framebuffer>,
    renderbuffers: Vec<glow::Renderbuffer>,
}

impl Owner {
    /// A texture that does not repeat, and is filtered if WebGL2 promises that its format can be. It is left bound.
    pub fn texture(
        &mut self,
        gl: &glow::Context,
        format: Format,
        size: [i32; 2],
        texels: Option<&[u8]>,
    ) -> Option<glow::Texture> {
        let texture = *self.textures.push_mut(crate::texture::create(gl, [1, 1])?);
        format.fill(gl, TEXTURE_2D, size, texels);
        if format == SHADOW {
            configure(gl, TEXTURE_2D, &[(glow::TEXTURE_COMPARE_MODE, glow::COMPARE_REF_TO_TEXTURE)]);
        } else if format.is_depth() || format.2 == glow::FLOAT {
            let exact = [(glow::TEXTURE_MIN_FILTER, glow::NEAREST), (glow::TEXTURE_MAG_FILTER, glow::NEAREST)];
            configure(gl, TEXTURE_2D, &exact);
        }
        Some(texture)
    }

    /// A framebuffer with nothing attached. It is left bound.
    pub fn empty(&mut self, gl: &glow::Context, size: [i32; 2]) -> Option<Image> {
        // SAFETY: the context is current.
        unsafe {
            let framebuffer = Some(*self.framebuffers.push_mut(gl.create_framebuffer().ok()?));
            gl.bind_framebuffer(FRAMEBUFFER, framebuffer);
            Some(Image { texture: None, framebuffer, size })
        }
    }

    /// A texture with a framebuffer, which is left bound.
    pub fn image(&mut self, gl: &glow::Context, format: Format, size: [i32; 2]) -> Option<Image> {
        let size = size.map(|side| side.max(1));
        let image = Image { texture: Some(self.texture(gl, format, size, None)?), ..self.empty(gl, size)? };
        let attachment = if format.is_depth() { glow::DEPTH_ATTACHMENT } else { glow::COLOR_ATTACHMENT0 };
        // SAFETY: the context is current, and the texture is its own.
        unsafe {
            gl.framebuffer_texture_2d(FRAMEBUFFER, attachment, TEXTURE_2D, image.texture, 0);
            if format.is_depth() {
                gl.draw_buffers(&[glow::NONE]);
                gl.read_buffer(glow::NONE);
            }
        }
        Some(image)
    }

    /// Attaches storage that is never read as a texture to the bound framebuffer: its depth, then each of `colors`.
    pub fn attach(&mut self, gl: &glow::Context, size: [i32; 2], samples: i32, colors: &[Format]) -> Option<()> {
        let colors = (glow::COLOR_ATTACHMENT0..).zip(colors);
        for (attachment, format) in [(glow::DEPTH_ATTACHMENT, &DEPTH)].into_iter().chain(colors) {
            // SAFETY: the context is current, and the buffer is its own.
            unsafe {
                let buffer = Some(*self.renderbuffers.push_mut(gl.create_renderbuffer().ok()?));
                gl.bind_renderbuffer(RENDERBUFFER, buffer);
                gl.renderbuffer_storage_multisample(RENDERBUFFER, samples, format.0, size[0], size[1]);
                gl.framebuffer_renderbuffer(FRAMEBUFFER, attachment, RENDERBUFFER, buffer);
            }
        }
        Some(())
    }

    pub fn delete(self, gl: &glow::Context) {
        // SAFETY: all belong to this context, and `self` is their only owner.
        unsafe {
            self.framebuffers.into_iter().for_each(|framebuffer| gl.delete_framebuffer(framebuffer));
            self.renderbuffers.into_iter().for_each(|buffer| gl.delete_renderbuffer(buffer));
            self.textures.into_iter().for_each(|texture| gl.delete_texture(texture));
        }
    }
}
