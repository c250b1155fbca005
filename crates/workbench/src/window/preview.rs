//! What each kind of recipe looks like on the bench.

use super::scope::Scope;
use super::turntable::Turntable;
use crate::content::{SIDE, Surface, Triangles, bounds, performed};
use egui::{Color32, ColorImage, Pos2, Rect, Sense, TextureHandle, TextureOptions, Ui, pos2, vec2};
use nihilo_base::{RecipeKind, Vec3};
use nihilo_paint::Image;
use nihilo_sound::{Clip, measure};

/// How much of a piece of music is pictured.
const MUSIC_SECONDS: f32 = 32.0;
const TILES: f32 = 3.0;

enum Subject {
    Sprite { frames: u32 },
    Material { size: f32 },
    Mesh { bounds: [Vec3; 2], is_room: bool },
    Heard(Clip, Scope),
}

/// The part that can be made off the main thread.
pub struct Preview {
    baked: Vec<u8>,
    facts: String,
    subject: Subject,
    picture: Option<(ColorImage, TextureOptions)>,
}

pub struct Shown {
    pub baked: Vec<u8>,
    pub facts: String,
    subject: Subject,
    texture: Option<TextureHandle>,
}

impl Preview {
    pub fn of(kind: RecipeKind, baked: Vec<u8>, intensity: f32) -> Option<Self> {
        let (facts, subject, picture) = match kind {
            RecipeKind::Material => {
                let surface = Surface::read(&baked)?;
                let rgb: Vec<_> = surface.colors.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
                let (size, picture) = (1.0 / surface.repeats, ColorImage::from_rgb([SIDE; 2], &rgb));
                (
                    format!("a tile of {size:.2} m"),
                    Subject::Material { size },
                    Some((picture, TextureOptions::LINEAR_REPEAT)),
                )
            }
            RecipeKind::Mesh => {
                let mesh = Triangles::read(&baked)?;
                let (bounds, is_room) = (bounds(&mesh.corners), mesh.header.map_size != [0; 2]);
                let Vec3 { x, y, z } = bounds[1] - bounds[0];
                let facts = format!("{} triangles, {x:.2} by {y:.2} by {z:.2} m", mesh.indices.len() / 3);
                (facts, Subject::Mesh { bounds, is_room }, None)
            }
            RecipeKind::Sound | RecipeKind::Music => {
                let clip = Clip::from_baked(&baked)?;
                let music = || measure::mono(&performed(&clip, intensity, clip.seconds().min(MUSIC_SECONDS)));
                let samples = clip.takes().into_iter().next().unwrap_or_else(music);
                let [peak, mean] = [measure::peak(&samples), measure::rms(&samples)].map(measure::decibels);
                let facts = format!("{:.2} s, peak {peak:.1} dB, mean {mean:.1} dB", clip.seconds());
                let (scope, spectrogram) = Scope::of(&samples);
                (facts, Subject::Heard(clip, scope), Some((spectrogram, TextureOptions::LINEAR)))
            }
            _ => {
                let image = Image::from_baked(baked.clone())?;
                let (width, height, frames) = (image.width(), image.height(), image.frames());
                let picture = ColorImage::from_rgba_unmultiplied([width as usize, height as usize], image.rgba());
                let count = if frames > 1 { format!(", {frames} frames") } else { String::new() };
                let facts = format!("{} by {height} pixels{count}", width / frames);
                (facts, Subject::Sprite { frames }, Some((picture, TextureOptions::NEAREST)))
            }
        };
        Some(Self { baked, facts, subject, picture })
    }

    pub fn upload(self, ui: &Ui, turntable: Option<&mut Turntable>) -> Shown {
        let Self { baked, facts, subject, picture } = self;
        match (&subject, turntable) {
            (&Subject::Material { size }, Some(turntable)) => turntable.put_material(baked.clone(), size),
            (&Subject::Mesh { bounds, is_room }, Some(turntable)) => turntable.put_mesh(baked.clone(), bounds, is_room),
            _ => {}
        }
        Shown {
            baked,
            facts,
            subject,
            texture: picture.map(|(image, options)| ui.load_texture("preview", image, options)),
        }
    }
}

/// Every frame, in the rows that show them largest, and at a whole scale if one fits.
fn sprite(ui: &Ui, area: Rect, texture: &TextureHandle, frames: u32) {
    const GAP: f32 = 8.0;
    let size = texture.resolution_vec2() / vec2(frames as f32, 1.0);
    let grid = |columns: u32| vec2(columns as f32, frames.div_ceil(columns) as f32);
    let fit = |columns| ((area.size() / grid(columns) - vec2(GAP, GAP)) / size).min_elem();
    let columns = (1..=frames).max_by(|&a, &b| fit(a).total_cmp(&fit(b))).unwrap_or(1);
    let shown = size * if fit(columns) >= 1.0 { fit(columns).floor().min(16.0) } else { fit(columns) };
    let corner = (area.center() - (shown + vec2(GAP, GAP)) * grid(columns) / 2.0).round();
    for frame in 0..frames {
        let cell = vec2((frame % columns) as f32, (frame / columns) as f32);
        let place = Rect::from_min_size(corner + cell * (shown + vec2(GAP, GAP)), shown);
        let uv = Rect::from_min_size(pos2(frame as f32 / frames as f32, 0.0), vec2(1.0 / frames as f32, 1.0));
        ui.painter().rect_filled(place, 0.0, Color32::from_gray(62));
        ui.painter().image(texture.id(), place, uv, Color32::WHITE);
    }
}

impl Shown {
    pub fn clip(&self) -> Option<Clip> {
        if let Subject::Heard(clip, _) = &self.subject { Some(clip.clone()) } else { None }
    }

    /// `played` is how long it has been sounding.
    pub fn show(&self, ui: &mut Ui, turntable: Option<&mut Turntable>, played: Option<f32>) {
        ui.label(&self.facts);
        let (mut area, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        match (&self.subject, &self.texture) {
            (&Subject::Sprite { frames }, Some(texture)) => return sprite(ui, area, texture, frames),
            (Subject::Heard(_, scope), Some(texture)) => return scope.show(ui, area, texture, played),
            (Subject::Material { .. }, Some(texture)) => {
                let tiled;
                (tiled, area) = area.split_top_bottom_at_fraction(0.45);
                let uv = Rect::from_min_size(Pos2::ZERO, tiled.size() / tiled.width() * TILES);
                ui.painter().image(texture.id(), tiled, uv, Color32::WHITE);
                area.min.y += 6.0;
            }
            _ => {}
        }
        turntable.into_iter().for_each(|turntable| turntable.show(ui, area));
    }
}
