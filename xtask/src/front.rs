//! The page that links to the games.

use anyhow::{Context, Result};
use nihilo_cli::web::{Build, Files, Preview, escaped};
use nihilo_ledger::Ledger;
use std::path::Path;

const DESCRIPTION: &str = "Two games with no asset files. Every picture, letter and sound is made as you play.";

/// What the page says of a game. A control in square brackets is drawn as a key.
struct Blurb {
    game: &'static str,
    pitch: &'static str,
    controls: [(&'static str, &'static str); 3],
}

const BLURBS: [Blurb; 2] = [
    Blurb {
        game: "reactor-panic",
        pitch: "Sort the plasma cores into their bays before the dome gives way. A run takes a few minutes.",
        controls: [
            ("Touch", "Drag or flick each core to the bay of its shape. A mouse does too"),
            ("Keys", "[WASD] steers the hand, [Space] takes and drops, [Esc] pauses"),
            ("Pad", "The left stick steers, and [R2] takes and drops"),
        ],
    },
    Blurb {
        game: "erebus-protocol",
        pitch: "3,940 metres under the ice, a voice on the radio wants the doors opened. A horror story with two endings.",
        controls: [
            ("Keys", "[WASD] moves, the mouse looks and fires, [E] uses, [R] reloads, [F] is the torch, [Q] is SYNC"),
            ("Touch", "The left thumb moves, and the right looks and fires"),
            ("Pad", "The sticks move and look, [R2] fires, [L2] is SYNC"),
        ],
    },
];

/// A game's part of the page.
pub struct Card {
    html: String,
    /// Its icon, then its cover or a larger icon.
    pictures: Files,
}

impl Card {
    pub fn of(game: &str, build: &Build) -> Result<Self> {
        let blurb = BLURBS.iter().find(|blurb| blurb.game == game).context("the front page has no such game")?;
        let file = |name: &str| {
            let (_, bytes) = build.files.iter().find(|file| file.0 == name)?;
            Some((format!("{game}/{name}"), bytes.clone()))
        };
        let icon = file("icon-192.png").context("the build has no icon")?;
        let cover = file("cover.jpg").or_else(|| file("icon-512.png")).context("the build has no picture")?;
        let control = |(device, words): (&str, &str)| {
            format!("<dt>{device}<dd>{}\n", words.replace('[', "<kbd>").replace("] ", "</kbd>&nbsp;"))
        };
        let html = format!(
            r#"<article>
<a href="{game}/">
<img class="cover" src="{cover}" alt="">
<img class="icon" src="{icon}" alt="">
<h2>{title} <small>{kilobytes} KB</small></h2>
<span class="play">Play</span>
</a>
<p>{pitch}</p>
<dl aria-label="Controls">
{controls}</dl>
</article>
"#,
            cover = cover.0,
            icon = icon.0,
            title = escaped(&build.title),
            kilobytes = build.download_bytes()?.div_ceil(1000),
            pitch = blurb.pitch,
            controls = blurb.controls.map(control).concat(),
        );
        Ok(Self { html, pictures: vec![icon, cover] })
    }
}

/// Writes the page that will be at `url`, and a service worker that keeps it with the pictures that it shows.
pub fn write(dist: &Path, cards: Vec<Card>, url: Option<&str>) -> Result<()> {
    let mut ledger = Ledger::open(dist, "")?;
    let games: String = cards.iter().map(|card| card.html.as_str()).collect();
    let mut files: Files = cards.into_iter().flat_map(|card| card.pictures).collect();
    let pictures = files.len();
    let page = include_str!("front.html")
        .replace("{preview}", &Preview::new(DESCRIPTION, url)?.tags_showing("Nihilo", &files[pictures - 1].0))
        .replace("{icon}", &files[0].0)
        .replace("{description}", DESCRIPTION)
        .replace("{games}", &games);
    files.push(("index.html".into(), page.into()));
    let front = Build::with_worker(String::new(), files, include_str!("../../crates/shell/web/offline.js"))?;
    Ok(front.files[pictures..].iter().try_for_each(|(name, bytes)| ledger.write(name, bytes))?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_front_page_is_replaced_only_as_it_was_written() {
        let dist = tempfile::tempdir().unwrap();
        let page = dist.path().join("index.html");
        let cards = |html: &str| vec![Card { html: html.into(), pictures: vec![("game/icon.png".into(), Vec::new())] }];
        for links in ["first", "second"] {
            write(dist.path(), cards(links), None).unwrap();
            assert!(fs::read_to_string(&page).unwrap().contains(links));
        }
        let edited = fs::read_to_string(&page).unwrap().replace("NIHILO", "My arcade");
        fs::write(&page, &edited).unwrap();
        assert!(write(dist.path(), cards("third"), None).unwrap_err().to_string().contains("index.html"));
        assert_eq!(fs::read_to_string(&page).unwrap(), edited);
    }
}
