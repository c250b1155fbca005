//! The mixer with 32 voices and reverb, beside real time. `nihilo-sound`'s own tests show that it allocates nothing.

use crate::table::{Bound, Table};
use nihilo::sound::{Clip, Command, Layer, Mixer, Play, Reverb, Sound, measure};
use nihilo::{Recipe, Rng};

const VOICES: u8 = 32;
/// Not the rate of the clips, as on many devices.
const RATE: u32 = 44_100;
/// What an AudioWorklet asks for at a time.
const FRAMES: usize = 128;

pub fn compare(table: &mut Table) {
    let drone = Sound::new().layer(Layer::saw(110.0)).layer(Layer::pink_noise()).looped(2.0);
    let (mut mixer, mut rng) = (Mixer::new(RATE), Rng::new(1));
    mixer.apply(Command::Load { id: 0, clip: Clip::from_baked(&drone.bake()).expect("it was just baked") });
    mixer.apply(Command::Reverb(Reverb::of_room(5000.0)));
    // Loops on channels never end, and every one is resampled, filtered, panned and sent to the room.
    for channel in 0..VOICES {
        let how = Play::default().gain(0.2).pitch(rng.range(0.7, 1.4)).pan(rng.range(-1.0, 1.0)).muffle(0.3);
        mixer.apply(Command::Play { id: 0, how: how.channel(channel) });
    }
    let mut second = vec![0.0; 2 * RATE as usize];
    let mut mix = || {
        second.chunks_mut(2 * FRAMES).for_each(|buffer| mixer.render(buffer));
        assert!(measure::peak(&second[..2000]) > 0.01, "the mixer has fallen silent");
    };
    let Some([time]) = table.time("mixer", [("one second", &mut mix)]) else { return };
    table.times("Mixing 32 voices and reverb, share of real time", [time, 1.0], Bound::AtMost(0.1));
}
