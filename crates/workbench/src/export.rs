//! Recipes as the files that other programs read.

use crate::content::{Surface, Triangles, lap};
use crate::{Catalogue, NOT_ITS_KIND, Tuning, gltf, names};
use nihilo_base::RecipeKind;
use nihilo_ledger::Ledger;
use nihilo_paint::Image;
use nihilo_shape::baked::Baked;
use nihilo_sound::{Clip, SAMPLE_RATE};
use std::collections::BTreeMap;
use std::error::Error;
use std::io::Cursor;
use std::path::Path;
use std::sync::{LazyLock, Mutex};
use std::thread;

const LONGEST_MUSIC: f32 = 20.0 * 60.0;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A material, as a mesh needs to know it.
pub struct Swatch {
    pub stem: String,
    pub repeats: f32,
    baked: LazyLock<Option<Surface>, Box<dyn FnOnce() -> Option<Surface> + Send>>,
}

impl Swatch {
    /// Its maps, unless it cannot be baked.
    pub fn surface(&self) -> Option<&Surface> {
        self.baked.as_ref()
    }
}

pub fn png(width: usize, pixels: &[u8], color: png::ColorType) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, (pixels.len() / color.samples() / width) as u32);
    encoder.set_color(color);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(bytes)
}

fn wav(channels: u16, samples: &[f32]) -> Outcome<Vec<u8>> {
    let (mut bytes, sample_format) = (Cursor::new(Vec::new()), hound::SampleFormat::Int);
    let spec = hound::WavSpec { channels, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format };
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    samples.iter().try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)).round() as i16))?;
    writer.finalize()?;
    Ok(bytes.into_inner())
}

/// Each file's ending and content.
fn files(kind: RecipeKind, baked: Vec<u8>, stem: &str, palette: &[Swatch]) -> Outcome<Vec<(String, Vec<u8>)>> {
    Ok(match kind {
        RecipeKind::Material => {
            let maps = Surface::read(&baked).ok_or(NOT_ITS_KIND)?.maps();
            maps.iter().map(|(name, map)| Ok((format!("_{name}.png"), map.png()?))).collect::<Outcome<_>>()?
        }
        RecipeKind::Mesh => gltf::files(&Triangles::read(&baked).ok_or(NOT_ITS_KIND)?, stem, palette)?,
        RecipeKind::Sound => {
            let takes = Clip::from_baked(&baked).ok_or(NOT_ITS_KIND)?.takes();
            let ending = |take| if take == 1 { ".wav".into() } else { format!("_{take}.wav") };
            takes.iter().zip(1..).map(|(samples, take)| Ok((ending(take), wav(1, samples)?))).collect::<Outcome<_>>()?
        }
        RecipeKind::Music => {
            let music = Clip::from_baked(&baked).ok_or(NOT_ITS_KIND)?;
            if music.seconds() > LONGEST_MUSIC {
                return Err("at this tempo and length it lasts over 20 minutes".into());
            }
            let version = |(ending, intensity): (&str, f32)| Ok((ending.into(), wav(2, &lap(&music, intensity))?));
            [(".wav", 1.0), ("_half.wav", 0.5)].into_iter().map(version).collect::<Outcome<_>>()?
        }
        _ => {
            let image = Image::from_baked(baked).ok_or(NOT_ITS_KIND)?;
            vec![(".png".into(), png(image.width() as usize, image.rgba(), png::ColorType::Rgba)?)]
        }
    })
}

/// What became of one recipe's files.
#[derive(Default)]
pub struct Written {
    pub count: usize,
    /// A line for each file that was left as the maker has it.
    pub kept: Vec<String>,
}

pub struct Exporter<'a> {
    catalogue: &'a Catalogue,
    folder: &'a Path,
    stems: Vec<String>,
    palette: Vec<Swatch>,
}

impl<'a> Exporter<'a> {
    /// `tunings` holds those of the catalogue's places whose numbers may have been changed.
    pub fn new(catalogue: &'a Catalogue, tunings: &BTreeMap<usize, Tuning>, folder: &'a Path) -> Self {
        let stems = names::stems(&catalogue.entries);
        let swatch = |name: &str| {
            let place = catalogue.entries.iter().position(|entry| entry.0 == name).expect("the palette is of entries");
            let own = catalogue.tuning(name).unwrap_or_default();
            let tuning @ Tuning { originals, values } = tunings.get(&place).unwrap_or(&own);
            let size = originals.iter().position(|param| param.name == "size").map_or(1.0, |index| values[index]);
            let (catalogue, name, changes) = (catalogue.clone(), name.to_owned(), tuning.changes());
            let bake = move || Surface::read(&catalogue.bake(&name, &changes).ok()?);
            Swatch { stem: stems[place].clone(), repeats: 1.0 / size, baked: LazyLock::new(Box::new(bake)) }
        };
        Self { palette: catalogue.materials.iter().map(|(_, name)| swatch(name)).collect(), catalogue, folder, stems }
    }

    /// Writes the recipe at `place` in the catalogue, but never over a file that the maker has changed or put there.
    pub fn write(&self, place: usize, mut baked: Vec<u8>) -> Result<Written, String> {
        let ((name, kind), stem) = (&self.catalogue.entries[place], &self.stems[place]);
        if *kind == RecipeKind::Mesh {
            let listed = self.catalogue.materials.iter().map(|listed| listed.0);
            Baked::renumber(&mut baked, listed).map_err(|cause| format!("{name}: {cause}"))?;
        }
        let files = files(*kind, baked, stem, &self.palette).map_err(|cause| format!("{name}: {cause}"))?;
        let files: Vec<_> = files.into_iter().map(|(ending, bytes)| (format!("{stem}{ending}"), bytes)).collect();
        let mut ledger = Ledger::open(self.folder, "").map_err(|cause| cause.to_string())?;
        let mut written = Written::default();
        // A glTF file and its buffer describe each other, so neither is replaced unless both are.
        let (model, others): (Vec<_>, Vec<_>) =
            files.iter().partition(|file| file.0.ends_with(".gltf") || file.0.ends_with(".bin"));
        for group in others.chunks(1).chain([&model[..]]) {
            if let Some((name, _)) = group.iter().find(|(name, bytes)| ledger.is_taken(name, bytes)) {
                let path = ledger.path(name);
                let advice = "which is not as nihilo wrote it. Move it away to export it again";
                written.kept.push(format!("Kept {}, {advice}.", path.display()));
                continue;
            }
            group.iter().try_for_each(|(name, bytes)| ledger.write(name, bytes)).map_err(|cause| cause.to_string())?;
            written.count += group.len();
        }
        Ok(written)
    }
}

/// Writes every recipe within `folder`, and gives a line that says so. An error has a line for each recipe that failed.
pub fn export(catalogue: &Catalogue, folder: &Path) -> Result<String, String> {
    // A folder that cannot be written is one error, before anything bakes.
    Ledger::open(folder, "").map_err(|cause| cause.to_string())?;
    let (exporter, queue) =
        (Exporter::new(catalogue, &BTreeMap::new(), folder), Mutex::new(catalogue.entries.iter().enumerate()));
    let work = || -> Vec<_> {
        let jobs = std::iter::from_fn(|| queue.lock().ok()?.next());
        jobs.map(|(place, (name, _))| exporter.write(place, catalogue.bake(name, &[])?)).collect()
    };
    let results: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> =
            (0..thread::available_parallelism().map_or(1, usize::from)).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a recipe's panic is caught")).collect()
    });
    let written = || results.iter().flatten();
    let mut lines: Vec<_> = written().flat_map(|written| written.kept.clone()).collect();
    lines.sort();
    lines.extend(results.iter().filter_map(|result| result.as_ref().err().cloned()));
    if results.iter().any(Result::is_err) {
        return Err(lines.join("\n"));
    }
    let recipes = written().filter(|written| written.count > 0).count();
    let files: usize = written().map(|written| written.count).sum();
    lines.push(format!("Wrote {recipes} recipes as {files} files in {}", folder.display()));
    Ok(lines.join("\n"))
}
