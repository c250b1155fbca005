//! The files that options name. Each error is one line with the path and the cause.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::path::Path;
use tempfile::NamedTempFile;

fn cannot_write(path: &Path, cause: impl Display) -> String {
    format!("cannot write {}: {cause}", path.display())
}

/// Reads one byte past `limit` at most, so that a caller can refuse a huge file quickly.
pub(crate) fn read_start(path: &Path, limit: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A file's text, or the start of it if it is longer than `limit` bytes.
pub fn read(path: &str, limit: usize) -> Result<String, String> {
    read_start(path.as_ref(), limit).map_err(|cause| format!("cannot read {path}: {cause}"))
}

fn draft_beside(path: &Path) -> Result<NamedTempFile, String> {
    if path.exists() && !path.is_file() {
        return Err(cannot_write(path, "it is not an ordinary file"));
    }
    // A private file by default; this makes it like any other that the user creates.
    let create = |draft: &Path| File::create_new(draft);
    tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(path), create)
        .map_err(|cause| cannot_write(path, cause.kind()))
}

/// Fails now if [`write()`] would fail after a long run.
pub fn check_writable(path: &str) -> Result<(), String> {
    draft_beside(path.as_ref()).map(drop)
}

/// Replaces a file whole or not at all.
pub fn write(path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), String> {
    let path = path.as_ref();
    let mut draft = draft_beside(path)?;
    draft.write_all(bytes).and_then(|()| draft.as_file().sync_all()).map_err(|cause| cannot_write(path, cause))?;
    draft.persist(path).map(drop).map_err(|cause| cannot_write(path, cause.error))
}

/// Writes RGB pixels, top row first.
pub fn write_png(path: &str, [width, height]: [u32; 2], rgb: &[u8]) -> Result<(), String> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let encoded = encoder.write_header().and_then(|mut writer| writer.write_image_data(rgb));
    encoded.map_err(|cause| cannot_write(path.as_ref(), cause))?;
    write(path, &bytes)
}

/// Writes interleaved stereo.
pub fn write_wav(path: &str, sample_rate: u32, samples: &[i16]) -> Result<(), String> {
    let mut bytes = Cursor::new(Vec::new());
    let spec =
        hound::WavSpec { channels: 2, sample_rate, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    let encoded = hound::WavWriter::new(&mut bytes, spec).and_then(|mut writer| {
        samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
        writer.finalize()
    });
    encoded.map_err(|cause| cannot_write(path.as_ref(), cause))?;
    write(path, bytes.get_ref())
}
