//! The audio thread must never wait on the allocator.

use nihilo_base::Recipe;
use nihilo_sound::{Clip, Command, Key, Layer, Mixer, Music, Part, Phrase, Play, Reverb, Sound, measure};

#[test]
fn loading_playing_and_rendering_neither_allocate_nor_free() {
    let pluck = Sound::new().layer(Layer::saw(220.0)).tuned(220.0);
    let tune = Phrase::notes("0 2 4 7", 0.25);
    let music = Music::new(240.0, Key::minor(220.0)).part(Part::new(pluck.clone()).play(0.0, &tune));
    let load = |id, recipe: &dyn Recipe| Command::Load { id, clip: Clip::from_baked(&recipe.bake()).unwrap() };
    let mut mixer = Mixer::new(44_100);
    let play = Command::Play { id: 0, how: Play::default() };
    let loads = [load(1, &music), load(1023, &pluck.clone().looped(0.5))];
    // The second load replaces a clip that a voice still plays.
    for command in [load(0, &pluck), play.clone(), load(0, &pluck)] {
        mixer.apply(command);
    }
    let mut out = vec![0.0; 2 * 44_100];
    let counted = allocation_counter::measure(|| {
        loads.iter().for_each(|load| mixer.apply(load.clone()));
        mixer.apply(Command::Music(Some(1)));
        for channel in 0..32 {
            mixer.apply(Command::Play { id: 1023, how: Play::default().muffle(0.5).channel(channel) });
        }
        mixer.apply(Command::Adjust { channel: 0, how: Play::default().pitch(1.5) });
        mixer.apply(Command::Stop { channel: 1 });
        mixer.apply(Command::Reverb(Reverb::of_room(5000.0)));
        mixer.render(&mut out);
        mixer.apply(Command::Reverb(Reverb::DRY));
        (0..200).for_each(|_| mixer.apply(play.clone()));
        mixer.render(&mut out);
    });
    assert_eq!((counted.count_total, counted.count_current), (0, 0));
    assert!(measure::peak(&out) > 0.5);
}
