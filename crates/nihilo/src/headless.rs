//! Drives the engine at full speed with no window, standing in for the devices that a screenshot or a WAV needs.

use crate::engine::Engine;
use crate::sound::{Mixer, SAMPLE_RATE};
use crate::{MAX_TICKS, TICKS_PER_SECOND, View, recipes};
use nihilo_shell::{App, DESKTOP, Event, Job, Request, Screen, files};

pub struct Headless<V: View> {
    engine: Engine<V>,
    mix: Option<(Mixer, Vec<i16>)>,
}

impl<V: View> Headless<V> {
    pub fn new(mut engine: Engine<V>) -> Result<Self, String> {
        engine.screen = Screen::plain(engine.options.size);
        engine.loading = false;
        engine.options.ticks = engine.options.ticks.or(Some(MAX_TICKS));
        if DESKTOP && engine.options.screenshot.is_some() {
            engine.attach_graphics(Some(nihilo_shell::offscreen()?), true);
        }
        let mut job = Self { engine, mix: None };
        if DESKTOP && job.engine.options.wav.is_some() {
            job.mix = Some((Mixer::new(SAMPLE_RATE), Vec::new()));
            job.engine.event(Event::Listening(true));
            let sounds = job.engine.content.recipes.entries.iter().filter(|entry| entry.is_heard());
            job.bake(sounds.map(|entry| entry.name.clone()).collect());
        }
        Ok(job)
    }

    fn bake(&mut self, names: Vec<String>) {
        for batch in names.chunks(nihilo_shell::bakers() * 4) {
            std::thread::scope(|scope| {
                let bakes: Vec<_> = batch.iter().map(|name| (name, scope.spawn(|| recipes::bake::<V>(name)))).collect();
                for (name, bake) in bakes {
                    self.engine.event(Event::Baked(name.clone(), bake.join().expect("a recipe failed")));
                }
            });
        }
    }

    fn serve(&mut self) -> Result<(), String> {
        for request in self.engine.requests() {
            match (request, &mut self.mix) {
                (Request::Sound(command), Some((mixer, _))) if DESKTOP => mixer.apply(command),
                (Request::Log(line), _) if DESKTOP => eprintln!("{}: {line}", self.engine.about.name),
                (Request::Quit(Err(cause)), _) => return Err(cause),
                _ => {}
            }
        }
        Ok(())
    }

    fn write_files(&mut self) -> Result<(), String> {
        let options = self.engine.options.clone();
        self.engine.finish_recording()?;
        if let (Some(path), Some((_, samples))) = (&options.wav, &self.mix) {
            files::write_wav(path, SAMPLE_RATE, samples)?;
        }
        if let Some(path) = &options.screenshot {
            self.engine.settle();
            loop {
                let missing = self.engine.draw();
                if missing.is_empty() {
                    break;
                }
                let unbaked = self.engine.content.unbaked(&missing);
                self.bake(unbaked);
            }
            files::write_png(path, options.size, &self.engine.read_screen())?;
        }
        Ok(())
    }
}

impl<V: View> Job for Headless<V> {
    fn step(&mut self) -> Result<bool, String> {
        let running = self.engine.is_ticking();
        if running {
            self.engine.tick();
        }
        self.serve()?;
        if let Some((mixer, samples)) = self.mix.as_mut().filter(|_| DESKTOP && running) {
            let mut block = [0.0; (2 * SAMPLE_RATE / TICKS_PER_SECOND) as usize];
            mixer.render(&mut block);
            samples.extend(block.map(|sample| (sample * f32::from(i16::MAX)).round() as i16));
        }
        if DESKTOP && !running {
            self.write_files()?;
        }
        Ok(running)
    }

    fn report(&self) -> String {
        self.engine.report()
    }
}
