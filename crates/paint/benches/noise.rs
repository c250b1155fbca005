//! Fractal noise for a 512×512 map, beside `fastnoise-lite` at the same eight octaves.

use criterion::Criterion;
use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};
use nihilo_paint::{Maps, Pattern};
use std::hint::black_box;

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    criterion.bench_function("nihilo", |bench| bench.iter(|| Pattern::clouds(4, 4).values(black_box(1))));
    // Value noise is the peer's fastest kind, and the same kind as clouds.
    let mut peer = FastNoiseLite::with_seed(1);
    peer.set_noise_type(Some(NoiseType::Value));
    peer.set_fractal_type(Some(FractalType::FBm));
    peer.set_fractal_octaves(Some(8));
    peer.set_frequency(Some(4.0 / Maps::SIDE as f32));
    let texel = |at: usize| peer.get_noise_2d((at % Maps::SIDE) as f32, (at / Maps::SIDE) as f32);
    let map = || (0..black_box(Maps::SIDE * Maps::SIDE)).map(texel).collect::<Vec<_>>();
    criterion.bench_function("fastnoise-lite", |bench| bench.iter(map));
    criterion.final_summary();
}
