//! The list of recipes, the chosen one's controls, and its preview between them.

use super::job::Job;
use super::map::Map;
use super::preview::{Preview, Shown};
use super::turntable::Turntable;
use super::{FindLevel, sliders};
use crate::export::Exporter;
use crate::{Catalogue, NOT_ITS_KIND, Tuning};
use egui::{Key, RichText, Ui};
use nihilo_base::RecipeKind;
use nihilo_shell::Request;
use nihilo_sound::{Command, Play};
use std::collections::BTreeMap;
use std::rc::Rc;

const KINDS: [(RecipeKind, &str); 5] = [
    (RecipeKind::Sprite, "Sprites"),
    (RecipeKind::Material, "Materials"),
    (RecipeKind::Mesh, "Meshes"),
    (RecipeKind::Music, "Music"),
    (RecipeKind::Sound, "Sounds"),
];
const LEVEL: &str = "level";
const EXPORTS: &str = "target/workbench";

/// A recipe's place in the catalogue, its changed numbers, and the intensity of music.
type Order = (usize, Vec<(String, f32)>, f32);

pub struct Bench {
    catalogue: Catalogue,
    /// A place in the catalogue. The level comes after its end.
    chosen: usize,
    search: String,
    /// Kept for each recipe that has been opened, so that looking at another loses nothing.
    tunings: BTreeMap<usize, Tuning>,
    seed: u64,
    amount: f32,
    intensity: f32,
    baking: Job<Order, Result<Preview, String>>,
    shown: Option<(Order, Result<Shown, String>)>,
    turntable: Option<Turntable>,
    map: Option<Map>,
    /// When the sound or music began, while it plays.
    playing: Option<f64>,
    wants_export: bool,
    pub status: String,
    pub requests: Vec<Request>,
}

impl Bench {
    pub fn new(mut catalogue: Catalogue, level: FindLevel, first: &str) -> Result<Self, String> {
        catalogue.entries.sort_by_key(|entry| KINDS.iter().position(|kind| kind.0 == entry.1));
        let map = level().map(Map::new);
        let count = catalogue.entries.len() + usize::from(map.is_some());
        let mut names = catalogue.entries.iter().map(|entry| entry.0.as_str()).chain(map.as_ref().map(|_| LEVEL));
        let missing =
            if first.is_empty() { "the game lists no recipes".into() } else { format!("no recipe is named '{first}'") };
        Ok(Self {
            chosen: names.position(|name| name == first || first.is_empty()).ok_or(missing)?,
            catalogue,
            search: String::new(),
            tunings: BTreeMap::new(),
            seed: 0,
            amount: 0.4,
            intensity: 0.6,
            baking: Job::new(),
            shown: None,
            turntable: None,
            map,
            playing: None,
            wants_export: false,
            status: String::new(),
            requests: vec![Request::Log(format!("{count} to show"))],
        })
    }

    pub fn attach_graphics(&mut self, gl: Rc<glow::Context>) {
        self.turntable = Some(Turntable::new(gl, self.catalogue.clone()));
    }

    fn sound(&mut self, commands: impl IntoIterator<Item = Command>) {
        self.requests.extend(commands.into_iter().map(Request::Sound));
    }

    fn play(&mut self, from: Option<f64>) {
        self.sound([Command::Music(None), Command::Stop { channel: 0 }]);
        self.playing = from;
        match self.catalogue.entries.get(self.chosen).filter(|_| from.is_some()).map(|entry| entry.1) {
            Some(RecipeKind::Music) => self.sound([Command::Intensity(self.intensity), Command::Music(Some(0))]),
            Some(RecipeKind::Sound) => self.sound([Command::Play { id: 0, how: Play::default().channel(0) }]),
            _ => self.playing = None,
        }
    }

    fn list(&mut self, ui: &mut Ui) {
        ui.add_space(6.0);
        ui.add(egui::TextEdit::singleline(&mut self.search).hint_text("Search"));
        let heading = |kind| KINDS.iter().find(|known| known.0 == kind).map_or("Other", |known| known.1);
        let all = self.catalogue.entries.iter().map(|(name, kind)| (name.as_str(), heading(*kind)));
        let all = all.chain(self.map.as_ref().map(|_| (LEVEL, "Level"))).enumerate();
        let rows: Vec<_> = all.filter(|(_, (name, _))| name.to_lowercase().contains(&self.search)).collect();
        let (before, row) = (self.chosen, rows.iter().position(|row| row.0 == self.chosen));
        let step = isize::from(shortcut(ui, Key::ArrowDown)) - isize::from(shortcut(ui, Key::ArrowUp));
        if let Some(next) = rows.get(row.map_or(0, |row| row.saturating_add_signed(step))).filter(|_| step != 0) {
            self.chosen = next.0;
        }
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for group in rows.chunk_by(|a, b| a.1.1 == b.1.1) {
                egui::CollapsingHeader::new(RichText::new(group[0].1.1).strong()).default_open(true).show(ui, |ui| {
                    for &(place, (name, _)) in group {
                        let is_tuned = self.tunings.get(&place).is_some_and(|tuning| !tuning.changes().is_empty());
                        let label = if is_tuned { format!("{name} *") } else { name.into() };
                        let button = ui.selectable_value(&mut self.chosen, place, label);
                        if place == self.chosen && (step != 0 || self.shown.is_none()) {
                            button.scroll_to_me(None);
                        }
                    }
                });
            }
        });
        if self.chosen != before {
            self.wants_export = false;
            self.play(None);
        }
    }

    fn controls(&mut self, ui: &mut Ui, name: &str) {
        let tuning = self.tunings.entry(self.chosen).or_insert_with(|| self.catalogue.tuning(name).unwrap_or_default());
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            let next = ui.button("Vary (V)").clicked() || shortcut(ui, Key::V);
            self.seed = self.seed.wrapping_add(next.into());
            let seeded = ui.add(egui::DragValue::new(&mut self.seed).prefix("seed ")).changed();
            let by = ui.add(egui::DragValue::new(&mut self.amount).range(0.0..=2.0).speed(0.01).prefix("by "));
            let by = by.on_hover_text("How far a variation strays: at 1, a number may halve or double").changed();
            if next || seeded || by {
                tuning.vary(self.seed, self.amount);
            }
            if ui.button("Reset (R)").clicked() || shortcut(ui, Key::R) {
                tuning.vary(0, 0.0);
            }
        });
        ui.separator();
        egui::Panel::bottom("paste").exact_size(190.0).show(ui, |ui| {
            let rust = tuning.rust();
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                if ui.button("Copy as Rust (C)").clicked() || shortcut(ui, Key::C) {
                    println!("// {name}\n{rust}");
                    ui.copy_text(rust.clone());
                    self.status = "Copied, and printed on the terminal. Paste it at the end of the recipe.".into();
                }
                self.wants_export |= ui.button("Export (E)").clicked() || shortcut(ui, Key::E);
            });
            if tuning.changes().is_empty() {
                ui.label("Move a slider or press V, and the change appears here as Rust to paste.");
            } else {
                egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| ui.monospace(rust));
            }
        });
        egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| sliders::show(ui, tuning));
    }

    /// Waits until the preview has caught up with the controls.
    fn export(&mut self, name: &str, wanted: &Order) {
        let Some((_, shown)) = self.shown.as_ref().filter(|(order, _)| self.wants_export && order == wanted) else {
            return;
        };
        let exporter = Exporter::new(&self.catalogue, &self.tunings, EXPORTS.as_ref());
        let written =
            shown.as_ref().map_err(String::clone).and_then(|shown| exporter.write(wanted.0, shown.baked.clone()));
        self.status = match written {
            Ok(written) if written.kept.is_empty() => format!("Exported {name} to {EXPORTS}"),
            Ok(written) => written.kept.join("\n"),
            Err(cause) => cause,
        };
        self.wants_export = false;
        println!("{}", self.status);
    }

    fn bake(&mut self, ui: &Ui, order: &Order) {
        let finished = self.baking.follow(order, || {
            let (catalogue, (place, changes, intensity)) = (self.catalogue.clone(), order.clone());
            move || {
                let (name, kind) = &catalogue.entries[place];
                let baked = catalogue.bake(name, &changes)?;
                Preview::of(*kind, baked, intensity).ok_or(format!("{name}: {NOT_ITS_KIND}"))
            }
        });
        let Some((order, preview)) = finished else { return };
        let is_new = self.shown.as_ref().is_none_or(|(old, _)| (old.0, &old.1) != (order.0, &order.1));
        let shown = preview.map(|preview| preview.upload(ui, self.turntable.as_mut()));
        if let Some(clip) = shown.as_ref().ok().and_then(Shown::clip).filter(|_| is_new && order.0 == self.chosen) {
            self.sound([Command::Load { id: 0, clip }]);
            self.play(Some(ui.input(|input| input.time)));
        }
        let name = &self.catalogue.entries[order.0].0;
        self.requests.push(Request::Log(match &shown {
            Ok(shown) => format!("{name}: {}, {} numbers changed", shown.facts, order.1.len()),
            Err(cause) => cause.clone(),
        }));
        self.shown = Some((order, shown));
    }

    fn preview(&mut self, ui: &mut Ui, name: &str, kind: RecipeKind) {
        let now = ui.input(|input| input.time);
        ui.horizontal(|ui| {
            ui.heading(name);
            if matches!(kind, RecipeKind::Sound | RecipeKind::Music) {
                if ui.button("Play (Space)").clicked() || shortcut(ui, Key::Space) {
                    self.play(Some(now));
                }
                if ui.button("Stop (S)").clicked() || shortcut(ui, Key::S) {
                    self.play(None);
                }
            }
            if kind == RecipeKind::Music
                && ui.add(egui::Slider::new(&mut self.intensity, 0.0..=1.0).text("intensity")).changed()
            {
                self.sound([Command::Intensity(self.intensity)]);
            }
            if self.baking.is_busy() {
                ui.spinner();
            }
        });
        match self.shown.as_ref().filter(|(order, _)| order.0 == self.chosen) {
            Some((_, Ok(shown))) => {
                shown.show(ui, self.turntable.as_mut(), self.playing.map(|since| (now - since) as f32))
            }
            Some((_, Err(cause))) => drop(ui.colored_label(ui.visuals().error_fg_color, cause)),
            None => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        egui::Panel::bottom("status").show(ui, |ui| ui.label(&self.status));
        egui::Panel::left("recipes").default_size(210.0).show(ui, |ui| self.list(ui));
        if let Some((name, kind)) = self.catalogue.entries.get(self.chosen).cloned() {
            egui::Panel::right("controls").default_size(330.0).show(ui, |ui| self.controls(ui, &name));
            let order = (self.chosen, self.tunings[&self.chosen].changes(), self.intensity);
            self.bake(ui, &order);
            self.export(&name, &order);
            egui::CentralPanel::default().show(ui, |ui| self.preview(ui, &name, kind));
        } else if let Some(map) = &mut self.map {
            egui::CentralPanel::default().show(ui, |ui| map.show(ui, &mut self.requests));
        }
    }
}

/// Whether `key` went down, other than in typing.
fn shortcut(ui: &Ui, key: Key) -> bool {
    !ui.text_edit_focused() && ui.input(|input| input.key_pressed(key))
}
