mod form;
mod part;
mod plot;
mod relief;

use crate::Image;
use nihilo_base::{Color, Inspect, Params, Recipe, RecipeKind};
pub use part::Part;
use plot::Plot;
use relief::Relief;

/// WebGL2 guarantees textures of this size and no more.
const MAX_SIDE: u32 = 2048;

/// The recipe of a piece of pixel art: [`Part`]s, each laid over the ones before, lit from the top left.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sprite {
    width: u32,
    height: u32,
    frames: Vec<Frame>,
    outline: Option<Color>,
}

#[derive(Clone, Debug, Default)]
struct Frame {
    plot: Plot,
    parts: Vec<Part>,
}

impl Sprite {
    /// An empty sprite.
    ///
    /// # Panics
    /// Unless each side is from 1 to 2048 pixels.
    pub fn new(width: u32, height: u32) -> Self {
        assert!(
            [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)),
            "a sprite's width and height must be 1 to 2048"
        );
        Self { width, height, frames: vec![Frame::default()], outline: None }
    }

    /// A sprite whose colour at each column and row is given by a function, and is not lit. Parts can be laid over it.
    ///
    /// # Panics
    /// Unless each side is from 1 to 2048 pixels.
    pub fn plotted(width: u32, height: u32, color: impl Fn(u32, u32) -> Color) -> Self {
        let mut sprite = Self::new(width, height);
        sprite.frames[0].plot = Plot::new(width, height, &color);
        sprite
    }

    /// Lays `part` over the current frame.
    pub fn with(mut self, part: Part) -> Self {
        self.push(part);
        self
    }

    /// [`with`](Self::with), for loops and helper functions.
    pub fn push(&mut self, part: Part) {
        self.frames.last_mut().expect("there is always a frame").parts.push(part);
    }

    /// Joins `count` sprites of one size into the frames of one, which takes the first's outline.
    ///
    /// # Panics
    /// If their sizes differ, or they are more than 2048 pixels wide together.
    pub fn frames(count: u32, frame: impl Fn(u32) -> Self) -> Self {
        let mut strip = frame(0);
        for next in (1..count).map(frame) {
            assert!((next.width, next.height) == (strip.width, strip.height), "a sprite's frames must be of one size");
            strip.frames.extend(next.frames);
            assert!(strip.width * strip.frames.len() as u32 <= MAX_SIDE, "a sprite's frames must fit in 2048 pixels");
        }
        strip
    }

    /// One of its frames alone, cropped to a square round what is drawn there, as an icon needs.
    ///
    /// # Panics
    /// If it has no such frame.
    pub fn portrait(mut self, frame: u32) -> Self {
        self.frames = vec![self.frames.swap_remove(frame as usize)];
        let image = self.paint();
        let whole = Plot::of(&image);
        let (least, most) = whole.extent();
        let side = (most - least).max_element() + 3;
        let corner = (least + most + 1 - side) / 2;
        self.frames = vec![Frame { plot: whole.square(corner, side), parts: Vec::new() }];
        Self { width: side as u32, height: side as u32, outline: None, ..self }
    }

    /// Draws a one-pixel line around everything. Leave room for it.
    pub fn outline(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    /// Makes the picture, with its frames side by side.
    pub fn paint(&self) -> Image {
        let count = self.frames.len() as u32;
        let mut image = Image::clear(self.width * count, self.height, count);
        for (frame, Frame { plot, parts }) in self.frames.iter().enumerate() {
            let mut relief = Relief::new(self.width, self.height);
            parts.iter().for_each(|part| relief.stamp(part));
            let heights = relief.heights();
            for y in 0..self.height as i32 {
                for x in 0..self.width as i32 {
                    let is_filled =
                        |&(dx, dy)| relief.is_filled(x + dx, y + dy) || plot.pixel(x + dx, y + dy).is_some();
                    let beside = |_: &Color| [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(is_filled);
                    let own = relief.color(&heights, x, y).map(Color::to_bytes).or_else(|| plot.pixel(x, y));
                    if let Some(pixel) = own.or_else(|| self.outline.filter(beside).map(Color::to_bytes)) {
                        image.set(frame as u32 * self.width + x as u32, y as u32, pixel);
                    }
                }
            }
        }
        image
    }
}

impl Inspect for Sprite {
    fn inspect(&mut self, params: &mut Params) {
        for (index, frame) in self.frames.iter_mut().enumerate() {
            params.list(&format!("frame[{index}].part"), &mut frame.parts);
        }
    }
}

impl Recipe for Sprite {
    fn kind() -> RecipeKind {
        RecipeKind::Sprite
    }

    fn blueprint(&self) -> String {
        format!("{self:?}")
    }

    fn bake(&self) -> Vec<u8> {
        self.paint().into_baked()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Ramp;
    use nihilo_base::{Rect, Rng, vec2};

    const REDS: Ramp = Ramp::new(&[0x100000, 0x400000, 0x700000, 0xa00000, 0xd00000]);

    fn floor() -> Sprite {
        Sprite::new(32, 32).with(Part::slab(Rect::new(0.0, 0.0, 32.0, 32.0)).ramp(REDS))
    }

    #[test]
    fn a_ball_is_lit_from_the_top_left_and_shadows_the_floor() {
        let image = floor().with(Part::disc(vec2(14.0, 14.0), 8.0).dome(8.0).gloss(0.5)).paint();
        let red = |x, y| image.pixel(x, y)[0];
        assert_eq!(red(1, 30), 0x70, "flat ground takes the middle shade");
        assert!(red(12, 11) > red(1, 30) && red(18, 19) < red(1, 30));
        assert!(red(19, 21) < red(8, 6), "the shadow falls to the bottom right");
    }

    #[test]
    fn any_parts_give_only_the_ramps_colours() {
        let mut rng = Rng::new(2);
        for _ in 0..40 {
            let mut sprite = floor();
            for _ in 0..6 {
                let (at, size) = (vec2(rng.range(-9.0, 40.0), rng.range(-9.0, 40.0)), rng.range(0.0, 20.0));
                let forms = [
                    Part::disc(at, size),
                    Part::star(at, size, 3.0, 5),
                    Part::text("é?", at, size),
                    Part::pipe(&[], size),
                ];
                let part = forms[rng.below(4)].clone().dome(rng.range(0.0, 6.0)).turn(size).mottle(0.3).around(3, at);
                sprite.push(if rng.chance(0.3) { part.carve(2.0) } else { part });
            }
            let image = Image::from_baked(sprite.bake()).unwrap();
            assert!(image.rgba().chunks(4).all(|pixel| pixel[0] % 0x30 == 0x10 && pixel[1..] == [0, 0, 255]));
        }
    }

    #[test]
    fn changing_a_parameter_changes_the_picture() {
        let mut sprite = floor();
        sprite.set_param("frame[0].part[0].tone", 0.25).unwrap();
        assert_eq!(sprite.paint().pixel(5, 5)[0], 0xa0);
    }

    #[test]
    fn a_plot_lies_under_the_parts_is_outlined_and_is_in_the_blueprint() {
        let bar = |color| Sprite::plotted(8, 8, |_, y| if y == 4 { color } else { Color::CLEAR }).outline(Color::BLACK);
        let image = bar(Color::WHITE).with(Part::disc(vec2(1.0, 4.0), 2.0).ramp(REDS)).paint();
        assert_eq!([2, 3, 4].map(|y| image.pixel(7, y)), [[0; 4], [0, 0, 0, 255], [255; 4]]);
        assert_eq!(image.pixel(1, 4)[1], 0);
        assert_ne!(bar(Color::WHITE).blueprint(), bar(Color::BLACK).blueprint());
    }

    #[test]
    fn a_portrait_is_one_frame_with_a_pixel_to_spare() {
        let bar = |frame| Sprite::new(30, 20).with(Part::slab(Rect::new(20.0, 0.0, 2.0 + frame as f32 * 4.0, 4.0)));
        let image = Sprite::frames(2, bar).portrait(1).paint();
        assert_eq!((image.width(), image.height(), image.frames()), (8, 8, 1));
        assert_eq!([0, 1, 6, 7].map(|x| image.pixel(x, 4)[3]), [0, 255, 255, 0]);
    }

    #[test]
    fn frames_stand_side_by_side_with_outlines() {
        let dot =
            |frame| Sprite::new(8, 8).with(Part::disc(vec2(4.0, 4.0), 1.0 + frame as f32 * 2.0)).outline(Color::BLACK);
        let image = Sprite::frames(2, dot).paint();
        assert_eq!((image.width(), image.frames()), (16, 2));
        assert_eq!([image.pixel(0, 4), image.pixel(8, 4)], [[0; 4], [0, 0, 0, 255]]);
    }
}
