//! Every sprite in one texture, so that any mix of them is one draw call.

use crate::texture;
use glow::{HasContext, PixelUnpackData};
use nihilo_base::{Rect, vec2};
use nihilo_paint::Image;

/// WebGL2 guarantees textures of this size and no more.
const SIDE: u32 = 2048;

struct Shelf {
    top: u32,
    height: u32,
    filled: u32,
}

/// A texture that pictures are packed into, a shelf at a time.
pub struct Sheet {
    pub texture: Option<glow::Texture>,
    height: u32,
    shelves: Vec<Shelf>,
}

impl Sheet {
    pub const WIDTH: u32 = SIDE;

    pub fn new(height: u32) -> Self {
        Self { texture: None, height, shelves: Vec::new() }
    }

    /// The top left corner of a free space.
    pub fn reserve(&mut self, width: u32, height: u32) -> Option<[u32; 2]> {
        let bottom = self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height);
        let can_open = bottom + height <= self.height && width <= SIDE;
        let snug = |shelf: &&mut Shelf| !can_open || shelf.height <= height * 2;
        let fits = |shelf: &&mut Shelf| shelf.height >= height && shelf.filled + width <= SIDE;
        if let Some(shelf) = self.shelves.iter_mut().filter(fits).filter(snug).min_by_key(|shelf| shelf.height) {
            shelf.filled += width;
            return Some([shelf.filled - width, shelf.top]);
        }
        can_open.then(|| {
            self.shelves.push(Shelf { top: bottom, height, filled: width });
            [0, bottom]
        })
    }

    pub fn write(&mut self, gl: &glow::Context, [x, y]: [u32; 2], image: &Image) {
        self.texture = self.texture.or_else(|| texture::create(gl, [SIDE, self.height]));
        let [left, top, width, height] = [x, y, image.width(), image.height()].map(|value| value as i32);
        let data = PixelUnpackData::Slice(Some(image.rgba()));
        // SAFETY: the context is current, and an `Image` holds four bytes for each of its pixels.
        unsafe {
            gl.bind_texture(glow::TEXTURE_2D, self.texture);
            gl.tex_sub_image_2d(glow::TEXTURE_2D, 0, left, top, width, height, glow::RGBA, glow::UNSIGNED_BYTE, data);
        }
    }

    /// Frees all its spaces.
    pub fn clear(&mut self) {
        self.shelves.clear();
    }
}

pub struct Atlas {
    pub sheet: Sheet,
    /// Each name with its first frame and its number of frames.
    sprites: Vec<(String, Rect, u32)>,
}

impl Default for Atlas {
    fn default() -> Self {
        Self { sheet: Sheet::new(SIDE), sprites: Vec::new() }
    }
}

impl Atlas {
    pub fn add(&mut self, gl: &glow::Context, name: &str, image: &Image) {
        // Only the maker's tools load a sprite twice. It then keeps its place, if it is the same size.
        let size = vec2((image.width() / image.frames()) as f32, image.height() as f32);
        let is_same = |old: &&(String, Rect, u32)| old.0 == name && (old.1.size(), old.2) == (size, image.frames());
        let old = if cfg!(debug_assertions) { self.sprites.iter().find(is_same) } else { None };
        let old = old.map(|old| old.1.min.to_array().map(|texel| texel as u32));
        let Some([x, y]) = old.or_else(|| self.sheet.reserve(image.width(), image.height())) else {
            panic!("there is no room for the sprite '{name}': a game's sprites must fit in 2048 by 2048 pixels");
        };
        self.sheet.write(gl, [x, y], image);
        let first = Rect::new(x as f32, y as f32, size.x, size.y);
        self.sprites.retain(|sprite| sprite.0 != name);
        self.sprites.push((name.into(), first, image.frames()));
    }

    /// The texels of one frame.
    pub fn find(&self, name: &str, frame: u32) -> Option<Rect> {
        let (_, first, frames) = self.sprites.iter().find(|sprite| sprite.0 == name)?;
        Some(first.shift(vec2(first.size().x * (frame % frames) as f32, 0.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nihilo_base::Rng;

    #[test]
    fn spaces_never_overlap_or_leave_the_texture() {
        let (mut atlas, mut rng) = (Sheet::new(SIDE), Rng::new(3));
        let mut taken: Vec<[u32; 4]> = Vec::new();
        for _ in 0..600 {
            let [width, height] = [0; 2].map(|_| 1 + rng.below(200) as u32);
            let Some([x, y]) = atlas.reserve(width, height) else { continue };
            assert!(x + width <= SIDE && y + height <= SIDE);
            assert!(taken.iter().all(|old| x >= old[2] || y >= old[3] || x + width <= old[0] || y + height <= old[1]));
            taken.push([x, y, x + width, y + height]);
        }
        assert!(taken.len() > 200 && taken.len() < 600);
    }
}
