//! Drives the engine at full speed with no window, standing in for the devices that a screenshot or a WAV needs.

use crate::engine::Engine;
use crate::sound::{Mixer, SAMPLE_RATE};
use crate::{MAX_TICKS, TICKS_PER_SECOND, View, recipes, script};
use nihilo_shell::{App, Event, Files, Job, PLATFORM, Request, Wav};

pub struct Headless<V: View> {
    engine: Engine<V>,
    mix: Option<(Mixer, Box<dyn Wav>)>,
    is_cut_short: bool,
}

impl<V: View> Headless<V> {
    pub fn new(mut engine: Engine<V>) -> Result<Self, String> {
        engine.loading = false;
        engine.options.ticks = engine.options.ticks.or(Some(MAX_TICKS));
        let mut job = Self { engine, mix: None, is_cut_short: false };
        let Some(files) = PLATFORM.files else { return Ok(job) };
        if job.engine.options.screenshot.is_some() {
            job.engine.attach_graphics(Some(files.offscreen()?), true);
        }
        if let Some(path) = &job.engine.options.wav {
            job.mix = Some((Mixer::new(SAMPLE_RATE), files.create_wav(path, SAMPLE_RATE)?));
            job.engine.event(Event::Listening(true));
            let sounds = job.engine.content.recipes.entries.iter().filter(|entry| entry.is_heard());
            let names = sounds.map(|entry| entry.name.clone());
            job.bake(names.filter(|name| V::SCRIPT.is_none() || !name.starts_with(script::PREFIX)).collect());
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
                (Request::Sound(command), Some((mixer, _))) if PLATFORM.files.is_some() => mixer.apply(command),
                (Request::Log(line), _) if PLATFORM.has_terminal => eprintln!("{}: {line}", self.engine.about.name),
                (Request::Quit(Err(cause)), _) => return Err(cause),
                _ => {}
            }
        }
        Ok(())
    }

    fn write_files(&mut self, files: &dyn Files) -> Result<(), String> {
        let options = self.engine.options.clone();
        self.engine.close()?;
        if let Some((_, wav)) = self.mix.take() {
            wav.finish()?;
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
            files.write_png(path, options.size, &self.engine.read_screen())?;
        }
        Ok(())
    }
}

impl<V: View> Job for Headless<V> {
    fn step(&mut self) -> Result<bool, String> {
        let running = self.engine.is_ticking() && !self.is_cut_short;
        if running {
            self.engine.tick();
        }
        while let Some(line) =
            (PLATFORM.files.is_some() && self.mix.is_some()).then(|| self.engine.order_line()).flatten()
        {
            self.bake(vec![line]);
        }
        self.serve()?;
        if let Some((mixer, wav)) = self.mix.as_mut().filter(|_| PLATFORM.files.is_some() && running) {
            let mut block = [0.0; (2 * SAMPLE_RATE / TICKS_PER_SECOND) as usize];
            mixer.render(&mut block);
            wav.append(&block)?;
        }
        if let Some(files) = PLATFORM.files.filter(|_| !running) {
            self.write_files(files)?;
        }
        Ok(running)
    }

    fn cut_short(&mut self) {
        self.is_cut_short = true;
    }

    fn failure(&self) -> Option<String> {
        self.engine.failure()
    }

    fn report(&self) -> String {
        self.engine.report()
    }
}
