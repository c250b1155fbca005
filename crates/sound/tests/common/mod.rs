use nihilo_base::Recipe;
use nihilo_sound::measure::{self, Spectrum};
use nihilo_sound::{Clip, Command, Layer, Mixer, SAMPLE_RATE, Sound};

pub fn load(id: u16, recipe: &dyn Recipe) -> Command {
    Command::Load { id, clip: Clip::from_baked(&recipe.bake()).unwrap() }
}

pub fn mixer(commands: impl IntoIterator<Item = Command>) -> Mixer {
    let mut mixer = Mixer::new(SAMPLE_RATE);
    commands.into_iter().for_each(|command| mixer.apply(command));
    mixer
}

pub fn stereo(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut out = vec![0.0; 2 * (seconds * SAMPLE_RATE as f32).round() as usize];
    mixer.render(&mut out);
    out
}

pub fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    measure::mono(&stereo(mixer, seconds))
}

pub fn spectrum(mixer: &mut Mixer, seconds: f32) -> Spectrum {
    Spectrum::of(&listen(mixer, seconds), SAMPLE_RATE)
}

pub fn drone(hz: f32) -> Sound {
    Sound::new().layer(Layer::sine(hz)).looped(0.5).level(0.25)
}

/// The largest step between neighbouring samples.
pub fn jump(samples: &[f32]) -> f32 {
    samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}
