//! Controls for a touch screen: a floating stick on the left; buttons, and dragging to look, on the right.
//!
//! Lengths are CSS pixels, so they are a thumb's size on any screen.

use crate::controls::Controls;
use crate::render::{Canvas, Lens};
use crate::ui::Theme;
use crate::{About, Action, Color, Vec2, math, vec2};
use nihilo_shell::{Phase, Screen};

/// Each button's centre from the safe area's lower right corner, and its radius.
pub const PLACES: [(Vec2, f32); 7] = [
    (vec2(-78.0, -104.0), 42.0),
    (vec2(-164.0, -62.0), 29.0),
    (vec2(-162.0, -134.0), 29.0),
    (vec2(-36.0, -32.0), 25.0),
    (vec2(-102.0, -30.0), 25.0),
    (vec2(-112.0, -186.0), 25.0),
    (vec2(-46.0, -184.0), 25.0),
];
/// How far outside its circle a button still takes a thumb.
const SLACK: f32 = 7.0;
const STICK_RADIUS: f32 = 46.0;
/// Past this the stick holds its rim's action, and farther still it is dragged along.
const RIM: f32 = STICK_RADIUS * 1.45;
const STICK_DEAD_ZONE: f32 = 5.0;
/// The share of the screen's width in which a touch is the stick.
const STICK_SIDE: f32 = 0.42;
const RADIANS_PER_PIXEL: f32 = 0.0055;

pub trait Thumbs {
    fn touch(&mut self, id: u64, phase: Phase, at: Vec2, screen: Screen, controls: &mut Controls);
    fn release(&mut self);
    /// `held` has the bits of the actions that are down.
    fn draw(&self, canvas: &mut Canvas, screen: Screen, lens: &Lens, theme: &Theme, held: u32);
    /// Each button's label and place on the screen.
    fn buttons(&self, screen: Screen) -> Vec<(String, Vec2)>;
}

struct Finger {
    id: u64,
    at: Vec2,
    /// The stick's centre, if this finger is on it.
    origin: Option<Vec2>,
    held: u32,
}

struct Layout {
    buttons: &'static [Action],
    rim: Option<Action>,
    looks: bool,
    fingers: Vec<Finger>,
}

pub fn new(about: &About) -> Box<dyn Thumbs> {
    Box::new(Layout {
        buttons: about.touch_buttons,
        rim: about.stick_rim,
        looks: about.mouse_look,
        fingers: Vec::new(),
    })
}

fn points(screen: Screen) -> Vec2 {
    screen.size / screen.ratio
}

impl Layout {
    fn places(&self, screen: Screen) -> impl Iterator<Item = (Action, Vec2, f32)> + use<> {
        let corner = screen.safe.max * points(screen);
        self.buttons.iter().zip(PLACES).map(move |(&action, (offset, radius))| (action, corner + offset, radius))
    }

    fn stick(&self) -> Option<(Vec2, Vec2)> {
        self.fingers.iter().find_map(|finger| Some((finger.origin?, finger.at - finger.origin?)))
    }
}

impl Thumbs for Layout {
    fn touch(&mut self, id: u64, phase: Phase, place: Vec2, screen: Screen, controls: &mut Controls) {
        let at = place * points(screen);
        if let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id && phase == Phase::Move) {
            let moved = at - std::mem::replace(&mut finger.at, at);
            match &mut finger.origin {
                Some(origin) => *origin = at - (at - *origin).clamp_length_max(RIM * 1.2),
                // A thumb on a button looks too, so that one thumb can aim as it fires.
                None if self.looks => controls.touch.turn += moved * RADIANS_PER_PIXEL,
                None => {}
            }
        } else {
            self.fingers.retain(|finger| finger.id != id);
        }
        if phase == Phase::Down {
            let button = self.places(screen).find(|(_, center, radius)| center.distance(at) < radius + SLACK);
            let is_stick = button.is_none() && (place.x < STICK_SIDE || !self.looks) && self.stick().is_none();
            let held = button.map_or(0, |button| controls.press(button.0, true));
            self.fingers.push(Finger { id, at, origin: is_stick.then_some(at), held });
        }
        let lean = self.stick().map_or(Vec2::ZERO, |stick| stick.1);
        let rim = self.rim.filter(|_| lean.length() > RIM).map_or(0, Action::bit);
        controls.touch.stick = lean.normalize_or_zero() * math::ramp(STICK_DEAD_ZONE, STICK_RADIUS, lean.length());
        controls.touch.held = self.fingers.iter().fold(rim, |bits, finger| bits | finger.held);
    }

    fn release(&mut self) {
        self.fingers.clear();
    }

    fn draw(&self, canvas: &mut Canvas, screen: Screen, lens: &Lens, theme: &Theme, held: u32) {
        let unit = lens.canvas().y / points(screen).y;
        let mut disc = |center: Vec2, radius: f32, lit: bool, label: &str| {
            let (center, radius) = (lens.screen_to_canvas(center / points(screen)), radius * unit);
            let ink = if lit { theme.accent } else { Color::WHITE.alpha(0.8) };
            canvas.circle(center, radius, if lit { theme.accent.alpha(0.25) } else { Color::BLACK.alpha(0.45) });
            canvas.circle(center, radius, ink.alpha(0.6)).band(1.3 * unit);
            let style = theme.small.sized(radius * 0.3).color(ink).centered();
            canvas.text(label, center, style.sized(style.size() * (radius * 1.65 / style.width(label)).min(1.0)));
        };
        for (action, center, radius) in self.places(screen) {
            disc(center, radius, held & action.bit() != 0, action.label.split(' ').next().unwrap_or_default());
        }
        let rest = vec2(screen.safe.min.x, screen.safe.max.y) * points(screen) + vec2(92.0, -92.0);
        let (origin, lean) = self.stick().unwrap_or((rest, Vec2::ZERO));
        let rim = self.rim.filter(|_| lean.length() > RIM);
        disc(origin, STICK_RADIUS, rim.is_some(), "");
        disc(origin + lean.clamp_length_max(RIM), 24.0, lean != Vec2::ZERO, rim.map_or("", Action::label));
    }

    fn buttons(&self, screen: Screen) -> Vec<(String, Vec2)> {
        self.places(screen).map(|(action, center, _)| (action.label.into(), center / points(screen))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn buttons_are_a_fingers_size_and_do_not_overlap() {
        for (place, (center, radius)) in PLACES.iter().enumerate() {
            assert!(2.0 * radius >= 44.0 && center.max_element() + radius < 0.0);
            assert!(PLACES[..place].iter().all(|other| other.0.distance(*center) > other.1 + radius + SLACK));
        }
    }
}
