//! Eight octaves of fractal noise for a 512×512 map: the materials' clouds beside `fastnoise-lite`.

use crate::table::{Bound, Table, keep};
use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};
use nihilo::paint::{Maps, Pattern};
use std::hint::black_box;

const SIDE: usize = Maps::SIDE;
const BLOBS: u16 = 4;
/// Clouds go on halving their blobs down to one texel.
const OCTAVES: u32 = (SIDE / BLOBS as usize).ilog2() + 1;
/// The strength of each octave of clouds against the last.
const GAIN: f32 = 0.68;

fn ours(seed: u32) -> Vec<f32> {
    Pattern::clouds(BLOBS, BLOBS).values(seed)
}

fn theirs(seed: u32) -> Vec<f32> {
    let mut noise = FastNoiseLite::with_seed(seed as i32);
    // Value noise is the peer's fastest kind, and the same kind as clouds.
    noise.set_noise_type(Some(NoiseType::Value));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(OCTAVES as i32));
    noise.set_fractal_gain(Some(GAIN));
    noise.set_frequency(Some(f32::from(BLOBS) / SIDE as f32));
    (0..SIDE * SIDE).map(|at| noise.get_noise_2d((at % SIDE) as f32, (at / SIDE) as f32)).collect()
}

/// How much texels differ at each distance from 1 to 64, as a share of how much they do at 128.
fn detail(map: fn(u32) -> Vec<f32>) -> [f32; 7] {
    let maps: Vec<_> = (0..8).map(|seed| map(seed * 100)).collect();
    let difference = |apart: usize| {
        let rows = maps.iter().flat_map(|map| map.chunks(SIDE));
        let row = |row: &[f32]| row.iter().zip(&row[apart..]).map(|(a, b)| (a - b).abs()).sum::<f32>();
        rows.map(row).sum::<f32>() / (SIDE - apart) as f32
    };
    std::array::from_fn(|octave| difference(1 << octave) / difference(128))
}

pub fn compare(table: &mut Table) {
    // Their random numbers differ, so the maps can agree only in having like detail at every scale.
    let (our_detail, their_detail) = (detail(ours), detail(theirs));
    let alike = our_detail.iter().zip(their_detail).all(|(ours, theirs)| (0.75..1.33).contains(&(ours / theirs)));
    assert!(alike, "the two noises differ in detail: {our_detail:?} and {their_detail:?}");

    let (mut nihilo, mut peer) = (|| keep(ours(black_box(1))), || keep(theirs(black_box(1))));
    let Some([ours, theirs]) = table.time("noise", [("nihilo", &mut nihilo), ("fastnoise-lite", &mut peer)]) else {
        return;
    };
    table.times("Noise, speed against `fastnoise-lite`", [theirs, ours], Bound::AtLeast(2.0));
}
