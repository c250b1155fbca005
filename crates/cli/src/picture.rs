//! Scaling pictures, and PNG files.

use anyhow::Result;
use nihilo_paint::Image;

/// `image` at another size and over black, as RGB. Each pixel is the mean of sixteen points, so pixel art stays crisp.
pub fn resized(image: &Image, width: u32, height: u32) -> Vec<u8> {
    let mean = |x: u32, y: u32, channel: usize| {
        let point = |n: u32| {
            image.pixel((x * 4 + n % 4) * image.width() / (width * 4), (y * 4 + n / 4) * image.height() / (height * 4))
        };
        ((0..16).map(point).map(|pixel| u32::from(pixel[channel]) * u32::from(pixel[3])).sum::<u32>() / (16 * 255))
            as u8
    };
    (0..width * height).flat_map(|place| [0, 1, 2].map(|channel| mean(place % width, place / width, channel))).collect()
}

/// A PNG file of RGB or RGBA pixels.
pub fn png(width: u32, height: u32, pixels: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(if pixels.len() == (width * height * 4) as usize {
        png::ColorType::Rgba
    } else {
        png::ColorType::Rgb
    });
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(bytes)
}
