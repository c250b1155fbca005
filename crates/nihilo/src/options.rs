//! The options that every game takes: flags on the desktop, query parameters on the web.

use crate::{About, Difficulty, Page, Quality, Setup};
use nihilo_shell::{DESKTOP, Switch, files};

const MAX_SIDE: u32 = 4096;
/// Scenes that the engine adds, which open a page.
pub const PAGES: [(&str, Page); 3] = [("title", Page::Title), ("paused", Page::Paused), ("settings", Page::Settings)];

pub fn switches(about: &About) -> Vec<Switch> {
    let common = [
        ("seed", "N", "Seeds the run"),
        ("autoplay", &about.bots.join("|"), "Skips the menus; a bot plays"),
        ("scene", "NAME", "Skips the menus and starts at a named place; `list` prints the names"),
        ("difficulty", &Difficulty::NAMES.join("|"), "How hard the run is"),
        ("ticks", "N", "Stops after this many ticks, of which there are 60 a second"),
        ("headless", "", "Runs at full speed with no window or sound device, then prints the report"),
        ("quality", &Quality::NAMES.join("|"), "How much a frame may cost"),
        ("record", "FILE", "Writes the run's inputs"),
        ("replay", "FILE", "Plays a recorded run"),
        ("screenshot", "FILE.png", "With --headless: draws the last tick"),
        ("size", "WxH", "The size of the screenshot or the window"),
        ("wav", "FILE", "With --headless: writes the run's mix"),
        ("data-dir", "DIR", "Where saves and settings live"),
    ]
    .map(|(name, value, help)| Switch {
        name,
        value: if value.is_empty() && name != "headless" { "NAME" } else { value }.into(),
        help: if DESKTOP { help } else { "" },
    });
    let own = about.options.iter().map(|&(name, values)| Switch {
        name,
        value: values.join("|"),
        help: "An option of this game",
    });
    common.into_iter().chain(own).collect()
}

#[derive(Clone)]
pub struct Options {
    /// The seed in it counts only if `seeded`.
    pub setup: Setup,
    pub seeded: bool,
    /// The page to open on.
    pub page: Page,
    pub lists_scenes: bool,
    pub autoplay: Option<&'static str>,
    pub ticks: Option<u32>,
    pub headless: bool,
    pub quality: Option<usize>,
    pub size: [u32; 2],
    pub record: Option<String>,
    pub replay: Option<String>,
    pub screenshot: Option<String>,
    pub wav: Option<String>,
    pub data_dir: Option<String>,
}

/// An option as the player writes it.
fn spelled(name: &str) -> String {
    format!("{}{name}", if DESKTOP { "--" } else { "?" })
}

fn refuse(name: &str, value: &str, wanted: &str) -> String {
    let shown: String =
        value.chars().take(40).map(|character| if character.is_control() { ' ' } else { character }).collect();
    format!("{} must be {wanted}, not '{shown}'", spelled(name))
}

impl Options {
    pub fn parse(about: &About, given: &[(&str, String)]) -> Result<Self, String> {
        let text = |name: &str| given.iter().find(|option| option.0 == name).map(|option| option.1.as_str());
        let one_of = |name: &str, names: &[&str]| {
            let wanted =
                if names.is_empty() { "left out in this game".into() } else { format!("one of {}", names.join(", ")) };
            let place =
                |value| names.iter().position(|&known| known == value).ok_or_else(|| refuse(name, value, &wanted));
            text(name).map(place).transpose()
        };
        let number = |name: &str, most: u64| {
            let refusal = |value| refuse(name, value, &format!("a whole number from 0 to {most}"));
            text(name)
                .map(|value| value.parse().ok().filter(|&number| number <= most).ok_or_else(|| refusal(value)))
                .transpose()
        };
        let path = |name: &str| match text(name) {
            Some(_) if !DESKTOP => Err(format!("{} works only on the desktop", spelled(name))),
            Some("") => Err(refuse(name, "", "a path")),
            value => Ok(value.map(String::from)),
        };

        let seed = number("seed", u64::MAX)?;
        let mut setup = Setup::new(seed.unwrap_or(0));
        setup.difficulty =
            one_of("difficulty", &Difficulty::NAMES)?.map_or(Difficulty::Normal, |level| Difficulty::ALL[level]);
        for &(name, values) in &about.options {
            if let Some(chosen) = one_of(name, values)? {
                setup = setup.with_option(name, values[chosen]);
            }
        }
        let headless = one_of("headless", &["0", "false", "1", "true", ""])?.is_some_and(|place| place > 1);
        let skips_menus = headless || ["autoplay", "scene", "replay"].iter().any(|name| text(name).is_some());
        let scene = text("scene").unwrap_or("start");
        let own = about.pages.iter().find(|&&name| name == scene).map(|name| Page::Own(name, 0));
        let page = PAGES.iter().find(|page| page.0 == scene).map(|page| page.1).or(own);
        if about.scenes.iter().any(|known| known == scene) {
            setup.scene = scene.into();
        } else if page.is_none() && scene != "list" {
            return Err(refuse("scene", scene, "one of the names that 'list' gives"));
        }
        let options = Self {
            setup,
            seeded: seed.is_some() || headless,
            page: page.unwrap_or(if skips_menus { Page::Playing } else { Page::Title }),
            lists_scenes: scene == "list",
            autoplay: one_of("autoplay", about.bots)?.map(|bot| about.bots[bot]),
            ticks: number("ticks", u32::MAX.into())?.map(|ticks| ticks as u32),
            headless,
            quality: one_of("quality", &Quality::NAMES)?,
            size: text("size").map_or(Ok([1280, 720]), parse_size)?,
            record: path("record")?,
            replay: path("replay")?,
            screenshot: path("screenshot")?,
            wav: path("wav")?,
            data_dir: path("data-dir")?,
        };
        if DESKTOP {
            options.check_files(about, &|name| text(name).is_some())?;
        }
        Ok(options)
    }

    fn check_files(&self, about: &About, given: &dyn Fn(&str) -> bool) -> Result<(), String> {
        if let Some(name) = ["screenshot", "wav"].into_iter().find(|name| given(name) && !self.headless) {
            return Err(format!("--{name} needs --headless"));
        }
        let mut recorded =
            ["seed", "autoplay", "scene", "difficulty"].into_iter().chain(about.options.iter().map(|own| own.0));
        if let Some(name) = recorded.find(|name| given(name) && given("replay")) {
            return Err(format!("--{name} cannot go with --replay, which plays the run as it was recorded"));
        }
        let paths: Vec<_> = [&self.replay, &self.record, &self.screenshot, &self.wav].into_iter().flatten().collect();
        if let Some(path) = paths.iter().find(|path| paths.iter().filter(|other| other == path).count() > 1) {
            return Err(format!("{path} is named by two options, so one would overwrite the other"));
        }
        paths.iter().skip(usize::from(self.replay.is_some())).try_for_each(|path| files::check_writable(path))
    }
}

fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let side = |side: &str| side.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.ok_or_else(|| refuse("size", text, &format!("like 1280x720, with sides from 1 to {MAX_SIDE}")))
}
