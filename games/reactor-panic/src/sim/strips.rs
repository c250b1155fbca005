//! Finds the cores near a place without looking at the rest.

use super::Core;
use super::tuning::CORE;
use nihilo::Vec2;

/// Strips repeat after this many, which is further than the floor is wide.
const COUNT: usize = 64;
/// Two cores that touch are at most this many strips apart.
const REACH: usize = 3;
/// A hair more than is needed, so that rounding never parts two that touch.
const WIDTH: f32 = 2.01 * CORE / REACH as f32;

/// For each column of the floor, then each row, a bit for each core that may touch one there.
pub struct Strips([[u64; COUNT]; 2]);

fn strip(place: f32) -> usize {
    // Made positive first, so that it rounds the same way on both sides of the dome.
    (place / WIDTH + COUNT as f32) as i32 as usize % COUNT
}

impl Strips {
    /// The most that it tells apart.
    pub const CORES: usize = u64::BITS as usize;
    pub const EMPTY: Self = Self([[0; COUNT]; 2]);

    /// Notes that core number `bit` is `at` a place, as well as any where it was.
    pub fn mark(&mut self, bit: usize, at: Vec2) {
        for (strips, own) in self.0.iter_mut().zip([strip(at.x), strip(at.y)]) {
            (0..2 * REACH + 1).for_each(|step| strips[(own + COUNT - REACH + step) % COUNT] |= 1 << bit);
        }
    }

    /// The number of the first of `cores` that touches one `at` a place, of those whose bits are in `among`.
    pub fn first_touching(&self, at: Vec2, cores: &[Core], among: u64) -> Option<usize> {
        let (mut near, mut touching) = (self.0[0][strip(at.x)] & self.0[1][strip(at.y)] & among, 0);
        loop {
            // Two are tried whether or not they are there, since a processor would guess their number wrong.
            for _ in 0..2 {
                let (bit, core) =
                    (near & near.wrapping_neg(), &cores[(cores.len() - 1).min(near.trailing_zeros() as usize)]);
                touching |= bit * u64::from(at.distance_squared(core.at) < 4.0 * CORE * CORE);
                near ^= bit;
            }
            if near == 0 {
                return (touching != 0).then_some(touching.trailing_zeros() as usize);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::tuning::FIELD;
    use crate::sim::{Kind, Reactor};
    use nihilo::{Rng, Run, Setup, vec2};

    #[test]
    fn it_finds_what_a_look_at_every_core_does() {
        let (mut game, mut strips, mut rng) = (Run::<Reactor>::new(&Setup::new(1)).game, Strips::EMPTY, Rng::new(1));
        let place = |rng: &mut Rng| FIELD.grow(CORE).at(vec2(rng.unit(), rng.unit()));
        for bit in 0..Strips::CORES {
            strips.mark(bit, game.add_core(Kind::Ember, None, place(&mut rng)).at);
        }
        for _ in 0..20_000 {
            let (at, among) = (place(&mut rng), rng.bits());
            let touches =
                |&bit: &usize| among >> bit & 1 == 1 && game.cores[bit].at.distance_squared(at) < 4.0 * CORE * CORE;
            assert_eq!(strips.first_touching(at, &game.cores, among), (0..Strips::CORES).find(touches), "at {at}");
        }
    }
}
