//! The browser's fonts, for the letters that the engine does not draw.

use std::cell::OnceCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What `web/fonts.js` opens.
    pub type Fonts;
    #[wasm_bindgen(method)]
    fn languages(this: &Fonts) -> String;
    #[wasm_bindgen(method, js_name = setLanguage)]
    fn set_language(this: &Fonts, tag: &str);
    #[wasm_bindgen(method)]
    fn has(this: &Fonts, letter: u32) -> bool;
    #[wasm_bindgen(method)]
    fn width(this: &Fonts, text: &str) -> f32;
    #[wasm_bindgen(method)]
    fn paint(this: &Fonts, text: &str, em: u32, width: u32, height: u32, x: u32, y: u32) -> Vec<u8>;
}

thread_local! {
    /// Only the page has them.
    static FONTS: OnceCell<Fonts> = const { OnceCell::new() };
}

pub(super) fn provide(fonts: Fonts) {
    FONTS.with(|slot| slot.set(fonts).ok());
}

fn with_fonts<T: Default>(call: impl FnOnce(&Fonts) -> T) -> T {
    FONTS.with(|fonts| fonts.get().map(call).unwrap_or_default())
}

/// The languages that the player reads, best first.
pub fn languages() -> Vec<String> {
    with_fonts(Fonts::languages).split(',').map(Into::into).collect()
}

/// Says which language the page is in from now on.
pub fn set_language(tag: &str) {
    with_fonts(|fonts| fonts.set_language(tag));
}

/// Whether any font has this letter.
pub fn has(letter: char) -> bool {
    with_fonts(|fonts| fonts.has(letter.into()))
}

/// The width of a line, in ems.
pub fn width(text: &str) -> f32 {
    with_fonts(|fonts| fonts.width(text))
}

/// A line in white, as premultiplied RGBA, at so many pixels to the `em`. Its baseline begins at `x` and `y`.
pub fn paint(text: &str, em: u32, [width, height]: [u32; 2], [x, y]: [u32; 2]) -> Vec<u8> {
    with_fonts(|fonts| fonts.paint(text, em, width, height, x, y))
}
