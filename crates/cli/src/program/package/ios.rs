//! iOS: a project for Xcode, which takes its packages from the Swift Package Manager.

use super::app::{App, xml_text};
use super::capacitor::{CORDOVA_CONFIG, PLUGINS, Phone, Tree, VERSION, for_each_plugin, json_file};
use super::icon::ROUNDED;
use anyhow::Result;
use serde_json::{Value, json};
use std::path::Path;

pub const PHONE: Phone = Phone {
    name: "ios",
    assets: "App/App",
    config,
    project,
    scripts: &[],
    next_step: "On a Mac, open ios/App/App.xcodeproj in Xcode, from:",
};

const XCODE_PROJECT: &str = "App/App.xcodeproj/project.pbxproj";
const PICTURES: &str = "App/App/Assets.xcassets";
/// The first whose web view has WebAssembly's SIMD.
const OLDEST_SYSTEM: &str = "16.4";
/// The side of the icon on the launch screen.
const SPLASH_POINTS: u32 = 144;

fn config() -> Value {
    let classes = PLUGINS.map(|plugin| format!("{}Plugin", plugin.class));
    json!({ "ios": { "scrollEnabled": false, "allowsLinkPreview": false }, "packageClassList": classes })
}

fn project(app: &App, templates: &Path) -> Result<Tree> {
    let mut tree = Tree::default();
    tree.unpack(&templates.join("ios-spm-template.tar.gz"), "")?;
    name(&mut tree, app)?;
    declare_privacy(&mut tree)?;
    draw(&mut tree, app)?;
    link_plugins(&mut tree)?;
    tree.set("App/App/config.xml", CORDOVA_CONFIG);
    Ok(tree)
}

/// Makes `text` safe in `Info.plist`, where Xcode fills in `$(SETTING)`. A word joiner, which has no width, stops that.
fn info_text(text: &str) -> String {
    xml_text(text).replace("$(", "$\u{2060}(").replace("${", "$\u{2060}{")
}

fn name(tree: &mut Tree, app: &App) -> Result<()> {
    tree.edit(
        XCODE_PROJECT,
        &[
            ("IDENTIFIER = com.getcapacitor.App;", &format!("IDENTIFIER = {};", app.id)),
            ("MARKETING_VERSION = 1.0;", &format!("MARKETING_VERSION = {};", app.plain_version())),
            ("CURRENT_PROJECT_VERSION = 1;", &format!("CURRENT_PROJECT_VERSION = {};", app.build)),
            ("DEPLOYMENT_TARGET = 15.0;", &format!("DEPLOYMENT_TARGET = {OLDEST_SYSTEM};")),
        ],
    )?;
    let more = [
        // The web view then speaks the player's language, though the app itself has only English.
        ("CFBundleAllowMixedLocalizations", "<true/>"),
        ("ITSAppUsesNonExemptEncryption", "<false/>"),
        ("LSApplicationCategoryType", "<string>public.app-category.games</string>"),
        ("UIStatusBarHidden", "<true/>"),
    ];
    let more = more.map(|(key, value)| format!("<key>{key}</key>\n\t{value}\n\t")).concat();
    tree.edit(
        "App/App/Info.plist",
        &[
            ("<key>LSRequiresIPhoneOS</key>", &format!("{more}<key>LSRequiresIPhoneOS</key>")),
            ("<string>armv7</string>", "<string>arm64</string>"),
            ("<string>My App</string>", &format!("<string>{}</string>", info_text(&app.title))),
        ],
    )
}

/// The App Store wants a reason for each of the system's calls that the plugins make to store things.
fn declare_privacy(tree: &mut Tree) -> Result<()> {
    const FILE: &str = "7A1D0C0E2F00000000000001 /* PrivacyInfo.xcprivacy */";
    const RESOURCE: &str = "7A1D0C0E2F00000000000002 /* PrivacyInfo.xcprivacy in Resources */";
    tree.set("App/App/PrivacyInfo.xcprivacy", include_str!("files/PrivacyInfo.xcprivacy"));
    let reference =
        "isa = PBXFileReference; lastKnownFileType = text.xml; path = PrivacyInfo.xcprivacy; sourceTree = \"<group>\";";
    let additions = [
        ("/* Begin PBXBuildFile section */", format!("\t\t{RESOURCE} = {{isa = PBXBuildFile; fileRef = {FILE}; }};")),
        ("/* Begin PBXFileReference section */", format!("\t\t{FILE} = {{{reference} }};")),
        ("/* Info.plist */,", format!("\t\t\t\t{FILE},")),
        ("/* config.xml in Resources */,", format!("\t\t\t\t{RESOURCE},")),
    ];
    additions.iter().try_for_each(|(after, line)| tree.edit(XCODE_PROJECT, &[(after, &format!("{after}\n{line}"))]))
}

fn draw(tree: &mut Tree, app: &App) -> Result<()> {
    // The App Store refuses an icon that has alpha.
    tree.set(&format!("{PICTURES}/AppIcon.appiconset/AppIcon-512@2x.png"), app.icon.uncut(1024, 1.0)?);
    let splash = format!("{PICTURES}/Splash.imageset/");
    tree.remove(&splash);
    let mut images = Vec::new();
    for scale in 1..=3 {
        let name = format!("splash@{scale}x.png");
        tree.set(&format!("{splash}{name}"), app.icon.tile_png(SPLASH_POINTS * scale, 1.0, ROUNDED)?);
        images.push(json!({ "idiom": "universal", "filename": name, "scale": format!("{scale}x") }));
    }
    let contents = json!({ "images": images, "info": { "version": 1, "author": "xcode" } });
    tree.set(&format!("{splash}Contents.json"), json_file(&contents)?);
    let black = r#"white="0.0" alpha="1" colorSpace="custom" customColorSpace="genericGamma22GrayColorSpace""#;
    tree.edit(
        "App/App/Base.lproj/LaunchScreen.storyboard",
        &[
            (r#"contentMode="scaleAspectFill""#, r#"contentMode="center""#),
            (r#"systemColor="systemBackgroundColor""#, black),
            (r#"width="1366" height="1366""#, &format!(r#"width="{SPLASH_POINTS}" height="{SPLASH_POINTS}""#)),
        ],
    )
}

fn link_plugins(tree: &mut Tree) -> Result<()> {
    const CORDOVA: &str = r#".product(name: "Cordova", package: "capacitor-swift-pm")"#;
    let packages = for_each_plugin(|plugin| {
        let folder = format!("../../../node_modules/@capacitor/{}", plugin.name);
        format!(",\n        .package(name: \"Capacitor{}\", path: \"{folder}\")", plugin.class)
    });
    let products = for_each_plugin(|plugin| {
        format!(",\n                .product(name: \"Capacitor{0}\", package: \"Capacitor{0}\")", plugin.class)
    });
    tree.edit(
        "App/CapApp-SPM/Package.swift",
        &[
            (".iOS(.v15)", &format!(".iOS(.v{})", &OLDEST_SYSTEM[..2])),
            ("from: \"8.0.0\")", &format!("exact: \"{VERSION}\"){packages}")),
            (CORDOVA, &format!("{CORDOVA}{products}")),
        ],
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_is_only_text_to_xcode() {
        assert_eq!(super::info_text("<$5> & $(HOME)"), "&lt;$5&gt; &amp; $\u{2060}(HOME)");
    }
}
