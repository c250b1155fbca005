use glow::{HasContext, PixelUnpackData, TEXTURE_2D};

/// A new RGBA texture that does not repeat. Without `pixels` it is for drawing to.
pub fn create(gl: &glow::Context, [width, height]: [u32; 2], pixels: Option<&[u8]>) -> Option<glow::Texture> {
    assert!(pixels.is_none_or(|pixels| pixels.len() == (width * height * 4) as usize));
    // SAFETY: the context is current, and `pixels` is as long as GL expects.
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
        let (format, data) = (glow::RGBA8 as i32, PixelUnpackData::Slice(pixels));
        gl.tex_image_2d(TEXTURE_2D, 0, format, width as i32, height as i32, 0, glow::RGBA, glow::UNSIGNED_BYTE, data);
        Some(texture)
    }
}
