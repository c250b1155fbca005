use crate::audio::Caption;
use crate::engine::Widgets;
use crate::render::{Canvas, Gpu, Lens, Type};
use crate::strip::Strip;
use crate::touch::TouchControls;
use crate::ui::{Menu, Panel, Space, Theme};
use crate::{Color, Device, Do, Page, Quality, Rect, Settings, Vec2, Words, play2d, vec2};
use nihilo_shell::Screen;

/// The least that a finger can hit, in CSS pixels.
const FINGER: f32 = 44.0;
/// A bent screen shrinks what is near its edges. This does not follow the bend, or rows would jump as that changed.
const BENT_FINGER: f32 = 45.5;

/// What the engine draws over a game.
pub(crate) struct Overlay<'a> {
    pub menu: Option<&'a Menu<Do>>,
    pub panel: &'a mut Panel,
    pub widgets: &'a mut Option<Box<dyn Widgets>>,
    pub notice: &'a str,
    pub notice_area: &'a mut Option<Rect>,
    pub strip: &'a mut Strip,
    pub offers_pause: bool,
    pub previews_picture: bool,
    /// The touch controls if they are in use, and the actions that are down.
    pub touch: Option<(&'a dyn TouchControls, u32)>,
    pub captions: &'a [Caption],
    /// Where it was last drawn, while it is on offer.
    pub pause_button: &'a mut Option<Rect>,
    /// Takes the canvas once the menus are on it.
    pub copy: Option<&'a mut Canvas>,
}

/// Everything that a [`View`](crate::View) needs to draw one frame.
pub struct Frame<'a> {
    /// Draws.
    pub gpu: &'a mut Gpu,
    /// What [`View::lens`](crate::View::lens) gave for this screen.
    pub lens: Lens,
    /// The screen's size in pixels.
    pub size: Vec2,
    /// Seconds on a clock that never pauses.
    pub seconds: f32,
    /// How far this frame is from the previous tick to the latest, from 0 to 1. Draw moving things there.
    pub blend: f32,
    /// How far the player has turned since the latest tick. Add it to the camera, so that aiming has no lag.
    pub look: Vec2,
    /// The player's settings.
    pub settings: &'a Settings,
    /// The words of the player's language.
    pub words: Words,
    /// How much to spend on the picture.
    pub quality: Quality,
    /// Which page is up.
    pub page: Page,
    /// Whether the run is the one behind the title, and not the player's.
    pub behind_title: bool,
    /// Whether the game takes no input yet. Loading ends with the first frame that lacks nothing, so a title that leaves
    /// its scene out until then opens at once.
    pub is_loading: bool,
    /// What the player used last, for wording hints.
    pub device: Device,
    pub(crate) screen: Screen,
    pub(crate) overlay: Overlay<'a>,
}

impl Frame<'_> {
    /// The part of the canvas that no notch or system bar covers.
    pub fn safe_area(&self) -> Rect {
        Rect { min: self.screen.safe.min * self.lens.canvas(), max: self.screen.safe.max * self.lens.canvas() }
    }

    /// The [safe area](Self::safe_area), less what the touch controls, the pause button, any notice and a shared run's strip
    /// cover.
    pub fn space(&self) -> Space {
        let mut space = Space::new(self.safe_area());
        self.touch_areas()
            .into_iter()
            .chain(*self.overlay.notice_area)
            .chain(self.overlay.strip.area)
            .for_each(|area| space.take(area));
        space
    }

    /// What `camera` sees of a 2D world, with the player's setting for shake. The view's lens should be the camera's.
    pub fn scene_2d(&self, camera: &play2d::Camera) -> play2d::Scene {
        let view = camera.view(self.lens.canvas(), self.blend, self.settings.shake);
        play2d::Scene::new(view, self.blend).at_time(self.seconds)
    }

    /// Whether the player's own run is on, or has just ended, so that its score belongs on the screen.
    pub fn shows_score(&self) -> bool {
        !self.behind_title && matches!(self.page, Page::Playing | Page::Over)
    }

    /// Whether a menu is up.
    pub fn has_menu(&self) -> bool {
        self.overlay.menu.is_some()
    }

    /// Whether the menu that is up changes the picture, as brightness does, so that nothing should veil it.
    pub fn previews_picture(&self) -> bool {
        self.overlay.previews_picture
    }

    /// The parts of the canvas that the touch controls and the pause button cover, for a HUD to keep clear of.
    pub fn touch_areas(&self) -> Vec<Rect> {
        let on_canvas =
            |area: Rect| Rect { min: self.lens.screen_to_canvas(area.min), max: self.lens.screen_to_canvas(area.max) };
        let controls = self.overlay.touch.iter().flat_map(|(touch, _)| touch.areas(self.screen)).map(on_canvas);
        let pause =
            self.overlay.offers_pause.then(|| self.overlay.pause_button.unwrap_or(self.pause_area(self.finger())));
        controls.chain(pause).collect()
    }

    /// The least that a finger can hit, on the canvas.
    pub fn finger(&self) -> f32 {
        let pixels = if self.lens.is_bent() { BENT_FINGER } else { FINGER };
        pixels * self.screen.ratio * self.lens.canvas().y / self.size.y
    }

    pub(crate) fn pause_area(&self, side: f32) -> Rect {
        // A bent screen rounds off the canvas's corners, so the place is found from the screen's.
        let corner = self.lens.screen_to_canvas(vec2(self.screen.safe.max.x, self.screen.safe.min.y));
        Rect::around((self.safe_area().nearest(corner) + vec2(-0.5, 0.5) * side).round(), Vec2::splat(side))
    }

    /// Adds the [captions](crate::Audio::caption), if the player wants them, downward from their top right corner.
    pub fn captions(&self, canvas: &mut Canvas, corner: Vec2, style: Type) {
        self.paint_captions(canvas, self.overlay.captions, corner, style);
    }

    /// The same, as near `corner` as `space` has room. If they do not fit together, each finds its own, newest first.
    pub fn fit_captions(&self, canvas: &mut Canvas, space: &mut Space, corner: Vec2, style: Type) {
        let mut add = |captions: &[Caption]| {
            let mut picture = canvas.blank();
            self.paint_captions(&mut picture, captions, Vec2::ZERO, style);
            space.add(canvas, &picture, corner)
        };
        if !add(self.overlay.captions) {
            self.overlay.captions.rchunks(1).for_each(|caption| _ = add(caption));
        }
    }

    fn paint_captions(&self, canvas: &mut Canvas, captions: &[Caption], corner: Vec2, style: Type) {
        let style = style.sized(style.size() * self.settings.subtitle_size).align(1.0);
        let height = style.line_height();
        for (row, &(key, direction, _)) in captions.iter().enumerate().filter(|_| self.settings.captions) {
            let words = self.words.get(key);
            let strip = Rect::new(0.0, 0.0, style.width(words) + 2.0 * height, height);
            let strip = strip.shift(corner + vec2(-strip.max.x, row as f32 * height));
            let (hub, arrow) = (strip.max - vec2(0.7, 0.5) * height, direction * height * 0.32);
            canvas.rect(strip, Color::BLACK.alpha(self.settings.subtitle_backing));
            canvas.text(words, hub - vec2(0.8 * height, 0.0), style);
            for tail in [-arrow, arrow.perp() * 0.8, arrow.perp() * -0.8] {
                canvas.line(hub + tail, hub + arrow, height / 10.0, Color::WHITE);
            }
        }
    }

    /// Adds the current menu to `canvas` within `area`, with any notice, the pause button and the touch controls.
    /// `canvas` must be the size of the lens's.
    pub fn menus(&mut self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        let finger = self.finger();
        let safe = self.safe_area();
        if let Some(menu) = self.overlay.menu {
            self.overlay.panel.draw(menu, canvas, area, theme, finger);
        }
        if let Some((touch, held)) = self.overlay.touch {
            touch.draw(canvas, self.screen, &self.lens, theme, self.words, held);
        }
        self.overlay.strip.draw(canvas, safe, theme, finger);
        if self.overlay.offers_pause {
            let button = self.pause_area(finger.max(theme.row));
            let face = Rect::around(button.center(), Vec2::splat((theme.row * 0.4).round() * 2.0));
            (theme.paint_row)(canvas, face, 0.0);
            for x in [0.3, 0.55] {
                let bar = Rect { min: face.at(vec2(x, 0.28)).round(), max: face.at(vec2(x + 0.15, 0.72)).round() };
                canvas.rect(bar, theme.accent);
            }
            *self.overlay.pause_button = Some(button);
        }
        let beside_pause = self.overlay.pause_button.map_or(safe.max.x, |button| button.min.x);
        let area = Rect { max: safe.max.with_x(beside_pause), ..safe };
        let notice = Some(self.overlay.notice).filter(|notice| !notice.is_empty());
        *self.overlay.notice_area = notice.map(|notice| theme.paint_notice(canvas, area, notice));
        if let Some(copy) = &mut self.overlay.copy {
            copy.clone_from(canvas);
        }
    }
}
