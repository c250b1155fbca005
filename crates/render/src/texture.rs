use glow::{HasContext, PixelUnpackData, TEXTURE_2D};

/// A new RGBA texture that does not repeat, and holds nothing yet. It is left bound.
pub fn create(gl: &glow::Context, [width, height]: [u32; 2]) -> Option<glow::Texture> {
    // SAFETY: the context is current, and no pixels are passed.
    unsafe {
        let texture = gl.create_texture().ok()?;
        gl.bind_texture(TEXTURE_2D, Some(texture));
        for (name, value) in [
            (glow::TEXTURE_MIN_FILTER, glow::LINEAR),
            (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
            (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
        ] {
            gl.tex_parameter_i32(TEXTURE_2D, name, value as i32);
        }
        let (format, data) = (glow::RGBA8 as i32, PixelUnpackData::Slice(None));
        gl.tex_image_2d(TEXTURE_2D, 0, format, width as i32, height as i32, 0, glow::RGBA, glow::UNSIGNED_BYTE, data);
        Some(texture)
    }
}
