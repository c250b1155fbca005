//! Where the examples put their pictures.

use std::error::Error;
use std::fs::{self, File};

/// Writes `target/gallery/NAME.png`, from three bytes for each pixel.
pub fn write(name: &str, [width, height]: [u32; 2], rgb: &[u8]) -> Result<(), Box<dyn Error>> {
    let path = format!("target/gallery/{name}.png");
    fs::create_dir_all("target/gallery")?;
    let mut encoder = png::Encoder::new(File::create(&path)?, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(rgb)?;
    println!("Wrote {path}");
    Ok(())
}
