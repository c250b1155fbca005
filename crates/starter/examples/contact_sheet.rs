//! Writes `target/gallery/starter.png`: every material, lit from its maps, tiled and labelled.

mod gallery;

use nihilo_base::{Rect, Vec3, math, vec2, vec3};
use nihilo_paint::{Maps, Part, Ramp, Sprite};
use nihilo_starter::materials::ALL;

const COLUMNS: usize = 6;
/// At half size, this shows a tile and a quarter, so that a seam would cross the swatch.
const SWATCH: usize = 320;
const LABEL: usize = 26;
const GAP: usize = 6;

/// One texel, under a light from the top left.
fn lit(maps: &Maps, x: usize, y: usize) -> Vec3 {
    let texel = y % Maps::SIDE * Maps::SIDE + x % Maps::SIDE;
    let unit = |bytes: [u8; 4]| bytes.map(|byte| f32::from(byte) / 255.0);
    let ([r, g, b, _], [across, up, rough, last]) = (unit(maps.colors[texel]), unit(maps.reliefs[texel]));
    let (color, normal) = (vec3(r * r, g * g, b * b), vec3(across * 2.0 - 1.0, up * 2.0 - 1.0, 1.0).normalize());
    let (light, metal, glow) = (vec3(-0.45, 0.6, 0.66), (last * 2.0 - 1.0).max(0.0), (1.0 - last * 2.0).max(0.0));
    let shine = math::pow(normal.dot((light + Vec3::Z).normalize()).max(0.0), 2.0 / (rough * rough + 0.01));
    let highlight = Vec3::splat(0.25).lerp(color, metal) * shine * (1.0 - rough);
    color * (0.2 + 1.2 * normal.dot(light).max(0.0) + glow) + highlight
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (width, height) = (COLUMNS * (SWATCH + GAP), ALL.len().div_ceil(COLUMNS) * (SWATCH + LABEL));
    let mut pixels = vec![[16_u8; 3]; width * height];
    for (place, (name, make, color)) in ALL.iter().enumerate() {
        let corner = place / COLUMNS * (SWATCH + LABEL) * width + place % COLUMNS * (SWATCH + GAP) + GAP / 2;
        let maps = make(*color).paint();
        let label = Sprite::new(SWATCH as u32, LABEL as u32)
            .with(Part::slab(Rect::new(0.0, 0.0, SWATCH as f32, LABEL as f32)).ramp(Ramp::new(&[0x101010])))
            .with(Part::text(name, vec2(SWATCH as f32 / 2.0, 11.0), 12.0).ramp(Ramp::new(&[0xffffff])))
            .paint();
        for (x, y) in (0..SWATCH + LABEL).flat_map(|y| (0..SWATCH).map(move |x| (x, y))) {
            pixels[corner + y * width + x] = if y < SWATCH {
                let texels = [0, 1, 2, 3].map(|part| lit(&maps, x * 2 + part % 2, (SWATCH - y) * 2 + part / 2));
                (texels.iter().sum::<Vec3>() / 4.0).to_array().map(|light| (light.sqrt() * 255.0) as u8)
            } else {
                let [r, g, b, _] = label.pixel(x as u32, (y - SWATCH) as u32);
                [r, g, b]
            };
        }
    }
    gallery::write("starter", [width as u32, height as u32], pixels.as_flattened())
}
