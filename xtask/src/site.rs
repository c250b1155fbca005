//! `dist/`: both games, and a page that links to them.

use anyhow::Result;
use nihilo_cli::project::Project;
use nihilo_cli::serve::Site;
use nihilo_cli::web::{Build, escaped};
use std::fs;
use std::net::Ipv4Addr;
use std::path::Path;
use std::process::Command;

const PITCHES: [(&str, &str); 2] = [
    ("reactor-panic", "Sort the plasma cores before the dome gives way. A run takes a few minutes."),
    ("erebus-protocol", "3,940 metres under the ice, a voice on the radio wants the doors opened."),
];

pub fn build(games: &[&str]) -> Result<()> {
    let mut links = String::new();
    for (game, pitch) in PITCHES.iter().filter(|row| games.contains(&row.0)) {
        let build = Build::of(&Project::find(&Path::new("games").join(game))?)?;
        build.write(&Path::new("dist").join(game))?;
        let (title, size) = (escaped(&build.title), build.download_bytes()?.div_ceil(1000));
        println!("dist/{game}: {size} KB to download");
        links += &format!(
            "<a href=\"{game}/\"><img src=\"{game}/icon-512.png\" alt=\"\"><h2>{title}</h2><p>{pitch}</p><small>{size} KB</small></a>\n"
        );
    }
    Ok(fs::write("dist/index.html", include_str!("front.html").replace("{games}", &links))?)
}

pub fn play(on_network: bool) -> Result<()> {
    build(&crate::GAMES)?;
    let site = Site::listen(if on_network { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into())?;
    let port = site.address.port();
    println!("Play at http://127.0.0.1:{port}/ (Ctrl+C stops)");
    if on_network {
        let addresses = nihilo_cli::process::read(Command::new("hostname").arg("-I")).unwrap_or_default();
        let address = addresses.split_whitespace().next().unwrap_or("THIS-COMPUTER");
        println!(
            "Anyone on your network can play at http://{address}:{port}/ (sound and offline play need HTTPS there)"
        );
    }
    Site::open(&format!("http://127.0.0.1:{port}/"));
    site.serve("dist".as_ref());
    Ok(())
}
