use crate::texture;
use glow::HasContext;

/// A picture that one step draws and a later [`Pass`](crate::Pass) reads. Targets of one name are the same picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target(&'static str);

impl Target {
    /// The target of this name.
    pub const fn new(name: &'static str) -> Self {
        Self(name)
    }
}

/// A target's GL objects.
pub struct Surface {
    pub target: Target,
    pub size: [u32; 2],
    pub texture: glow::Texture,
    pub framebuffer: glow::Framebuffer,
}

impl Surface {
    pub fn new(gl: &glow::Context, target: Target, size: [u32; 2]) -> Option<Self> {
        let texture = texture::create(gl, size)?;
        // SAFETY: the context is current, and the texture is its own.
        unsafe {
            let framebuffer = gl.create_framebuffer().ok()?;
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            gl.framebuffer_texture_2d(glow::FRAMEBUFFER, glow::COLOR_ATTACHMENT0, glow::TEXTURE_2D, Some(texture), 0);
            Some(Self { target, size, texture, framebuffer })
        }
    }

    pub fn delete(self, gl: &glow::Context) {
        // SAFETY: both belong to this context, and `self` is their only owner.
        unsafe {
            gl.delete_framebuffer(self.framebuffer);
            gl.delete_texture(self.texture);
        }
    }
}
