//! An export looks and sounds as it does in the game.

use nihilo_base::{Color, Recipe, RecipeKind, Rect, Vec3, math, vec3};
use nihilo_paint::{Coat, Material, Pattern};
use nihilo_shape::{Mesh, Paint, Part};
use nihilo_sound::{self as sound, Clip, Command, Key, Layer, Mixer, Music, Phrase, SAMPLE_RATE, Sound, measure};
use nihilo_workbench::{Catalogue, export};
use serde_json::Value;
use std::fs;
use std::path::Path;

const PAINTED: Color = Color::hex(0xc0c0c0);
const RUST: Color = Color::hex(0x904020);
const LAMP: Color = Color::hex(0xf0e0a0);
const LAMP_GLOW: f32 = 0.5;
const BLUE: Color = Color::hex(0x2060ff);
/// Places across the material: in its paint, its rust and its lamp.
const PLACES: [f32; 3] = [0.15, 0.5, 0.85];

fn hull() -> Material {
    let third = |from| Coat::on(Pattern::boxes([1, 1], Rect::new(from, -1.0, 0.33, 3.0), 0.0));
    Material::new(PAINTED).with(third(0.33).stain(RUST)).with(third(0.66).color(LAMP).glow(LAMP_GLOW))
}

fn paints() -> [Paint; 7] {
    let hull = Paint::default();
    [
        hull,
        hull.tint(BLUE),
        hull.tint(Color::hex(0xff0000)).glow(0.1),
        hull.tint(Color::hex(0x40ff40)).glow(6.0),
        hull.glow(2.0),
        hull.tint(BLUE.alpha(0.4)).see_through(),
        hull.tint(BLUE).cut_out(),
    ]
}

/// A rectangle in each of the paints, a metre apart, and then one whose rim is a dark crease.
fn samples() -> Mesh {
    let plate = |x: f32| Part::plate(vec3(0.5, 0.5, 0.01)).at(Vec3::X * x);
    let flat = paints().into_iter().zip(0_u8..).map(|(paint, x)| plate(x.into()).bevel(0.0).paint(paint));
    flat.fold(Mesh::new(), Mesh::with).with(plate(-1.0))
}

/// Its last note rings on over its first, and its drum has takes that differ.
fn tune() -> Music {
    let bell = Sound::new().layer(Layer::sine(220.0).decay(6.0)).tuned(220.0);
    let drum = Sound::new().layer(Layer::brown_noise().low_pass(200.0).decay(1.5));
    Music::new(131.0, Key::minor(220.0))
        .part(sound::Part::new(bell).release(3.0).play(0.0, &Phrase::notes(". 2 4 1", 1.0)))
        .part(sound::Part::new(drum).play(0.0, &Phrase::steps("...X", 1.0)))
}

fn exported(name: &str, kind: RecipeKind) -> tempfile::TempDir {
    let describe = |name: &str| -> Option<Box<dyn Recipe>> {
        Some(match name {
            "hull" => Box::new(hull()),
            "samples" => Box::new(samples()),
            _ => Box::new(tune()),
        })
    };
    let folder = tempfile::tempdir().unwrap();
    export(
        &Catalogue::new([("hull", RecipeKind::Material), (name, kind)], describe)
            .with_materials(vec![(Default::default(), "hull".into())]),
        folder.path(),
    )
    .unwrap();
    folder
}

/// Reads a model as the glTF specification says to.
struct Viewer<'a> {
    folder: &'a Path,
    model: Value,
}

impl<'a> Viewer<'a> {
    fn open(folder: &'a Path) -> Self {
        Self { folder, model: serde_json::from_slice(&fs::read(folder.join("meshes/samples.gltf")).unwrap()).unwrap() }
    }

    fn item(&self, list: &str, index: &Value) -> &Value {
        &self.model[list][index.as_u64().unwrap() as usize]
    }

    fn file(&self, item: &Value) -> Vec<u8> {
        fs::read(self.folder.join("meshes").join(item["uri"].as_str().unwrap())).unwrap()
    }

    fn floats(&self, accessor: &Value) -> Vec<f32> {
        let view = self.item("bufferViews", &self.item("accessors", accessor)["bufferView"]);
        let [from, length] = ["byteOffset", "byteLength"].map(|key| view[key].as_u64().unwrap() as usize);
        let bytes = self.file(&self.model["buffers"][0]);
        bytes[from..][..length].as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
    }

    /// The material and the colour of each corner of the plate at `x`.
    fn corners(&self, x: f32) -> Vec<(&Value, [f32; 4])> {
        let mut found = Vec::new();
        for primitive in self.model["meshes"][0]["primitives"].as_array().unwrap() {
            let [places, colors] = ["POSITION", "COLOR_0"].map(|name| self.floats(&primitive["attributes"][name]));
            let near = places.chunks(3).zip(colors.as_chunks().0).filter(|(place, _)| (place[0] - x).abs() < 0.5);
            found.extend(near.map(|(_, &color)| (self.item("materials", &primitive["material"]), color)));
        }
        found
    }

    /// A texel of the first row, in linear light.
    fn texel(&self, texture: &Value, across: f32) -> Vec3 {
        let image = self.item("images", &self.item("textures", &texture["index"])["source"]);
        let mut reader = png::Decoder::new(std::io::Cursor::new(self.file(image))).read_info().unwrap();
        let (width, channels) = (reader.info().width, reader.info().color_type.samples());
        let texel = &reader.next_row().unwrap().unwrap().data()[(across * width as f32) as usize * channels..];
        linear(Vec3::from([0, 1, 2].map(|channel| f32::from(texel[channel]) / 255.0)))
    }

    fn emission(&self, material: &Value, across: f32) -> Vec3 {
        let factor = Vec3::from([0, 1, 2].map(|part| material["emissiveFactor"][part].as_f64().unwrap() as f32));
        let strength = &material["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"];
        assert!(factor.max_element() <= 1.0);
        self.texel(&material["emissiveTexture"], across) * factor * strength.as_f64().unwrap_or(1.0) as f32
    }
}

fn linear(color: Vec3) -> Vec3 {
    color.map(|part| if part <= 0.04045 { part / 12.92 } else { math::pow((part + 0.055) / 1.055, 2.4) })
}

/// What the engine's shader makes of a paint at each of the places: the colour, and how many times over it glows.
fn in_game(paint: Paint) -> [(Vec3, f32); 3] {
    let rgb = |color: Color| vec3(color.r, color.g, color.b);
    let tint = rgb(paint.tint);
    let rust = if paint.see_through || paint.cut_out { rgb(RUST) * tint } else { rgb(RUST) };
    [
        (linear(rgb(PAINTED) * tint), paint.glow),
        (linear(rust), paint.glow),
        (linear(rgb(LAMP) * tint), paint.glow + (LAMP_GLOW - 0.02) * 3.0),
    ]
}

/// The engine multiplies colours as they are stored and glTF as light, which differ by a few levels near black.
fn is_alike(exported: Vec3, wanted: Vec3) -> bool {
    (exported - wanted).abs().max_element() <= 0.06 * wanted.max_element() + 0.004
}

#[test]
fn a_tint_spares_stains() {
    let folder = exported("samples", RecipeKind::Mesh);
    let viewer = Viewer::open(folder.path());
    for (paint, x) in paints().into_iter().zip(0_u8..) {
        let (material, [r, g, b, opacity]) = viewer.corners(x.into())[0];
        assert_eq!(material["alphaMode"] == "BLEND", paint.see_through && !paint.cut_out);
        assert_eq!([material["alphaMode"] == "MASK", material["doubleSided"] == true], [paint.cut_out; 2]);
        assert!((opacity - paint.tint.a).abs() < 0.01);
        for (across, (wanted, _)) in PLACES.into_iter().zip(in_game(paint)) {
            let color = viewer.texel(&material["pbrMetallicRoughness"]["baseColorTexture"], across) * vec3(r, g, b);
            assert!(is_alike(color, wanted), "{paint:?} at {across} is {color}, and in the game {wanted}");
        }
    }
}

#[test]
fn glow_has_its_color_and_its_strength() {
    let folder = exported("samples", RecipeKind::Mesh);
    let viewer = Viewer::open(folder.path());
    for (paint, x) in paints().into_iter().zip(0_u8..) {
        for (across, (color, glow)) in PLACES.into_iter().zip(in_game(paint)) {
            let (emission, wanted) = (viewer.emission(viewer.corners(x.into())[0].0, across), color * glow);
            assert!(is_alike(emission, wanted), "{paint:?} at {across} gives {emission}, and in the game {wanted}");
        }
    }
    assert_eq!(viewer.model["extensionsUsed"][0], "KHR_materials_emissive_strength");
}

#[test]
fn a_crease_is_dark() {
    let folder = exported("samples", RecipeKind::Mesh);
    let greens: Vec<_> = Viewer::open(folder.path()).corners(-1.0).iter().map(|corner| corner.1[1]).collect();
    assert_eq!(greens.iter().filter(|green| (0.24..0.32).contains(*green)).count(), 4, "{greens:?}");
    assert_eq!(greens.iter().filter(|&&green| green == 1.0).count(), 4, "{greens:?}");
}

#[test]
fn music_goes_round_as_it_does_in_the_game() {
    let folder = exported("tune", RecipeKind::Music);
    for name in ["tune.wav", "tune_half.wav"] {
        let file = hound::WavReader::open(folder.path().join("music").join(name)).unwrap();
        let stereo: Vec<_> = file.into_samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32767.0).collect();
        let left: Vec<_> = stereo.iter().copied().step_by(2).collect();
        let last = left.len() - 1;
        let (before, after) = (left[last] - left[last - 1], left[1] - left[0]);
        let join = left[0] - left[last];
        assert!((join - before).abs() < 5e-4 && (join - after).abs() < 5e-4, "{name} steps by {join} at its join");

        // The tune's first beat is a rest, so all that is heard in it is left over from the lap before.
        let mut mixer = Mixer::new(SAMPLE_RATE);
        mixer.apply(Command::Load { id: 0, clip: Clip::from_baked(&tune().bake()).unwrap() });
        mixer.apply(Command::Music(Some(0)));
        let mut played = vec![0.0; 5 * stereo.len()];
        mixer.render(&mut played);
        let first_beat = |lap: &[f32]| measure::decibels(measure::rms(&lap[..stereo.len() / 5]));
        assert!((first_beat(&stereo) - first_beat(&played[4 * stereo.len()..])).abs() < 2.0);
    }
}
