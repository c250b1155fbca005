use crate::ui::{Item, Menu};
use crate::{About, Do};
use serde::{Deserialize, Serialize};

/// How much a frame may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Quality {
    /// For a weak GPU.
    Low,
    /// The look as designed.
    Medium,
    /// For a GPU with time to spare.
    High,
}

impl Quality {
    /// As `--quality` and the setting number them.
    pub(crate) const NAMES: [&str; 4] = ["auto", "low", "medium", "high"];
    pub(crate) const CHOICES: [Option<Self>; 4] = [None, Some(Self::Low), Some(Self::Medium), Some(Self::High)];
}

/// What the player has chosen. A switch is a factor of 0 or 1, so multiply by it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    pub(crate) music: f32,
    pub(crate) effects: f32,
    pub(crate) voice: f32,
    pub(crate) sensitivity: f32,
    pub(crate) invert: f32,
    pub(crate) dead_zone: f32,
    pub(crate) speed: f32,
    pub(crate) quality: f32,
    /// The vertical field of view, in degrees.
    pub field_of_view: f32,
    /// A factor on the picture's exposure.
    pub brightness: f32,
    /// The switch for shaking the screen.
    pub shake: f32,
    /// The switch for large flashes.
    pub flashes: f32,
    /// The switch for bending and rippling the picture.
    pub warp: f32,
    /// The switch for bobbing the camera.
    pub bob: f32,
    /// The switch for film grain.
    pub grain: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 1.0,
            effects: 1.0,
            voice: 1.0,
            sensitivity: 1.0,
            invert: 0.0,
            dead_zone: 0.2,
            speed: 1.0,
            quality: 0.0,
            field_of_view: 70.0,
            brightness: 1.0,
            shake: 1.0,
            flashes: 1.0,
            warp: 1.0,
            bob: 1.0,
            grain: 1.0,
        }
    }
}

#[derive(Clone, Copy)]
enum Values {
    /// The lowest, the step, and how many.
    Gauge(f32, f32, usize),
    /// Numbered from 0.
    Named(&'static [&'static str]),
}

struct Row {
    label: &'static str,
    field: fn(&mut Settings) -> &mut f32,
    values: Values,
    /// Shown only by games with mouse look.
    first_person: bool,
}

const VOLUME: Values = Values::Gauge(0.0, 0.1, 11);
const SWITCH: Values = Values::Named(&["Off", "On"]);

const ROWS: [Row; 15] = [
    Row { label: "Music", field: |s| &mut s.music, values: VOLUME, first_person: false },
    Row { label: "Effects", field: |s| &mut s.effects, values: VOLUME, first_person: false },
    Row { label: "Voices", field: |s| &mut s.voice, values: VOLUME, first_person: true },
    Row { label: "Look speed", field: |s| &mut s.sensitivity, values: Values::Gauge(0.2, 0.2, 15), first_person: true },
    Row { label: "Invert look", field: |s| &mut s.invert, values: SWITCH, first_person: true },
    Row {
        label: "Field of view",
        field: |s| &mut s.field_of_view,
        values: Values::Gauge(55.0, 5.0, 9),
        first_person: true,
    },
    Row { label: "Brightness", field: |s| &mut s.brightness, values: Values::Gauge(0.6, 0.2, 9), first_person: true },
    Row { label: "Game speed", field: |s| &mut s.speed, values: Values::Gauge(0.5, 0.1, 6), first_person: false },
    Row {
        label: "Stick dead zone",
        field: |s| &mut s.dead_zone,
        values: Values::Gauge(0.05, 0.05, 10),
        first_person: false,
    },
    Row { label: "Screen shake", field: |s| &mut s.shake, values: SWITCH, first_person: false },
    Row { label: "Flashes", field: |s| &mut s.flashes, values: SWITCH, first_person: false },
    Row { label: "Screen warp", field: |s| &mut s.warp, values: SWITCH, first_person: false },
    Row { label: "Head bob", field: |s| &mut s.bob, values: SWITCH, first_person: true },
    Row { label: "Film grain", field: |s| &mut s.grain, values: SWITCH, first_person: true },
    Row {
        label: "Quality",
        field: |s| &mut s.quality,
        values: Values::Named(&["Auto", "Low", "Medium", "High"]),
        first_person: false,
    },
];

impl Values {
    fn steps(self) -> (f32, f32, usize) {
        match self {
            Self::Gauge(lowest, step, count) => (lowest, step, count),
            Self::Named(names) => (0.0, 1.0, names.len()),
        }
    }

    fn nearest(self, value: f32) -> usize {
        let (lowest, step, count) = self.steps();
        (((value - lowest) / step).round() as usize).min(count - 1)
    }
}

impl Settings {
    pub(crate) const FORMAT: u32 = 1;

    pub(crate) fn reduce_motion(&mut self) {
        (self.shake, self.flashes, self.warp, self.bob, self.grain) = (0.0, 0.0, 0.0, 0.0, 0.0);
    }

    pub(crate) fn choose(&mut self, row: usize, value: usize) {
        let (lowest, step, _) = ROWS[row].values.steps();
        *(ROWS[row].field)(self) = ((lowest + step * value as f32) * 100.0).round() / 100.0;
    }

    /// Moves each setting to the nearest value that the menu offers.
    pub(crate) fn tidy(&mut self) {
        for (index, row) in ROWS.iter().enumerate() {
            let nearest = row.values.nearest(*(row.field)(self));
            self.choose(index, nearest);
        }
    }

    pub(crate) fn menu(&self, about: &About) -> Menu<Do> {
        let mut menu = Menu::new("Settings");
        for (index, row) in ROWS.iter().enumerate().filter(|(_, row)| about.mouse_look || !row.first_person) {
            let count = row.values.steps().2;
            let name = |value: usize| match row.values {
                Values::Named(names) => names[value].into(),
                Values::Gauge(..) => format!("{value} of {}", count - 1),
            };
            let current = row.values.nearest(*(row.field)(&mut self.clone()));
            let item = Item::choice(
                row.label,
                current,
                (0..count).map(|value| (name(value), Do::Set(index, value))).collect(),
            );
            menu = menu.item(if matches!(row.values, Values::Gauge(..)) { item.gauge() } else { item });
        }
        menu.button("Back", Do::Back)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_are_on_the_menu_and_wild_values_are_brought_onto_it() {
        let mut settings = Settings::default();
        settings.tidy();
        assert_eq!(settings, Settings::default());
        (settings.speed, settings.quality, settings.music) = (-4.0, 9e9, f32::NAN);
        settings.tidy();
        assert_eq!([settings.speed, settings.quality, settings.music], [0.5, 3.0, 0.0]);
    }
}
