//! Short-lived decoration. Places are on the field, so it turns with the screen.

use super::Stage;
use super::palette::{ALARM, AMBER, CREAM, ICE, INK, KINDS, MOLTEN, STEEL};
use crate::sim::tuning::{BLAST_REACH, DOME};
use crate::sim::{Event, Motion, Reactor};
use nihilo::paint::Ramp;
use nihilo::play2d::Particles;
use nihilo::render::{Canvas, Type};
use nihilo::ui::Space;
use nihilo::{Color, Phrase, Rect, TICK, Vec2, Words, math, vec2};

const MAX_SCORCHES: usize = 24;
/// Where the pipes leak.
const LEAKS: [Vec2; 4] = [vec2(-90.0, -158.0), vec2(90.0, 158.0), vec2(175.0, -158.0), vec2(-175.0, 158.0)];

#[derive(Clone)]
enum Look {
    Spark(Ramp),
    Puff(Color),
    Fire,
    Ring(Color),
    Light(Color),
    /// A core that sinks into its bay, by its frame.
    Sinking(u32),
    Words(Phrase, Color),
}

pub struct Sparks {
    particles: Particles<Look>,
    pub scorches: Vec<Vec2>,
}

impl Sparks {
    pub fn new() -> Self {
        Self { particles: Particles::default(), scorches: Vec::new() }
    }

    /// Shows words just inside the floor from a bay, where no finger covers them.
    fn say(&mut self, words: Phrase, color: Color, bay: Vec2, size: f32) {
        let taken = self.particles.iter().filter(|particle| {
            matches!(particle.look, Look::Words(..)) && particle.age < 0.2 && particle.at.dot(bay) > 12000.0
        });
        let at = bay * (0.74 - 0.14 * taken.count() as f32);
        self.particles.add(Look::Words(words, color), at, size, 0.9).velocity = -bay * 0.25;
    }

    pub fn react(&mut self, event: &Event) {
        let steam = Look::Puff(CREAM.alpha(0.75));
        match *event {
            Event::Spawned { at, kind } => {
                self.particles.burst(steam, at * 1.1, 4, 50.0, 5.0);
                self.particles.burst(Look::Spark(KINDS[kind as usize]), at, 6, 150.0, 2.0);
            }
            Event::Grabbed { at, kind } | Event::Morphed { at, kind } => {
                self.particles.add(Look::Ring(KINDS[kind as usize].shade(3)), at, 26.0, 0.25);
            }
            Event::Bounced { at } | Event::Split { at } => self.particles.burst(Look::Spark(STEEL), at, 7, 140.0, 2.0),
            Event::Dropped { at } => self.particles.burst(steam, at, 3, 50.0, 2.0),
            Event::Melted { at } => self.particles.burst(Look::Puff(ICE.shade(2)), at, 7, 60.0, 6.0),
            Event::Sorted { from, at, kind, points, clutch, coolant } => {
                let ramp = if coolant { ICE } else { KINDS[kind as usize] };
                self.particles.add(Look::Sinking(if coolant { 4 } else { kind as u32 }), from, 1.0, 0.25).velocity =
                    (at - from) * 6.0;
                self.particles.add(Look::Ring(ramp.shade(3)), at, 48.0, 0.3);
                self.particles.add(Look::Light(ramp.shade(2)), at, 130.0, 0.4);
                self.particles.burst(Look::Spark(ramp), at, 14, 230.0, 3.0);
                self.say(format!("+{points}").into(), ramp.shade(4), at, 12.0);
                if clutch {
                    self.say(Phrase::new("CLOSE ONE!"), AMBER, at, 12.0);
                }
                if coolant {
                    self.particles.add(Look::Ring(ICE.shade(2)), Vec2::ZERO, 130.0, 0.6);
                }
            }
            Event::Wrong { at } => {
                self.particles.burst(Look::Puff(STEEL.shade(2)), at, 10, 110.0, 8.0);
                self.particles.burst(Look::Spark(MOLTEN), at, 18, 260.0, 3.0);
                self.say(Phrase::new("WRONG BAY"), ALARM, at, 12.0);
            }
            Event::Vented { at, kind, points } => {
                self.particles.burst(Look::Puff(KINDS[kind as usize].shade(4).alpha(0.8)), at, 18, 190.0, 8.0);
                self.say(Phrase::new("VENT +{points}").with("points", points), CREAM, at, 12.0);
            }
            Event::Blast { at, kind, power } => {
                self.particles.burst(Look::Puff(STEEL.shade(2)), at, 8, 120.0 * power, 8.0);
                self.particles.burst(Look::Fire, at, 12, 130.0 * power, 8.0);
                self.particles.burst(Look::Spark(KINDS[kind as usize]), at, 24, 380.0, 3.0);
                self.particles.add(Look::Ring(CREAM), at, BLAST_REACH * power, 0.3);
                self.particles.add(Look::Light(MOLTEN.shade(4)), at, 150.0 * power, 0.6);
                self.scorches.insert(0, at);
                self.scorches.truncate(MAX_SCORCHES);
            }
            Event::FailsafeFired => _ = self.particles.add(Look::Ring(ICE.shade(3)), Vec2::ZERO, 320.0, 0.9),
            Event::DomeBurst => {
                self.particles.burst(Look::Spark(MOLTEN), Vec2::ZERO, 160, 1300.0, 5.0);
                self.particles.burst(Look::Fire, Vec2::ZERO, 40, 1500.0, 6.0);
                self.particles.add(Look::Ring(CREAM), Vec2::ZERO, 420.0, 0.8);
                self.particles.add(Look::Light(MOLTEN.shade(3)), Vec2::ZERO, 700.0, 1.8);
            }
            _ => {}
        }
    }

    pub fn tick(&mut self, game: &Reactor) {
        self.particles.step(TICK);
        for core in &game.cores {
            let ramp = KINDS[core.kind as usize];
            let travel = core.at.distance(core.was);
            let steps = if core.motion == Motion::Loose { 0 } else { (travel / 4.0).min(6.0) as u32 };
            for step in 0..steps {
                let at = core.was.lerp(core.at, step as f32 / steps as f32);
                self.particles.add(Look::Puff(ramp.shade(3).alpha(0.6)), at, 4.0, 0.22).age = 0.07;
            }
            if core.fuse < super::PANIC_FUSE && self.particles.rng.chance(0.3) {
                self.particles.burst(Look::Spark(MOLTEN), core.at, 1, 130.0, 2.0);
            }
        }
        let heat = game.instability;
        if self.particles.rng.chance(0.06 + 0.7 * heat * heat) {
            let leak = self.particles.rng.pick(&LEAKS[..2 + (heat * 2.9) as usize]);
            let velocity = vec2(self.particles.rng.spread(30.0), -leak.y.signum() * (50.0 + 110.0 * heat));
            self.particles.add(Look::Puff(CREAM.alpha(0.5)), leak, 3.0 + 4.0 * heat, 1.0).velocity = velocity;
        }
        if self.particles.rng.chance(math::ramp(0.55, 1.2, heat)) {
            let way = self.particles.rng.direction();
            self.particles.add(Look::Spark(MOLTEN), way * DOME, 3.0, 0.7).velocity = way * 190.0;
        }
    }

    pub fn shine(&self, light: &mut Canvas, stage: &Stage) {
        for particle in self.particles.iter() {
            if let Look::Light(color) = particle.look {
                light.glow(
                    stage.place(particle.at),
                    particle.size,
                    color.alpha(0.8 * (1.0 - particle.spent()) * stage.flashes),
                );
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        for particle in self.particles.iter() {
            let (at, spent) = (stage.place(particle.at), particle.spent());
            let puff = (particle.size * math::sin(math::PI * (0.15 + 0.85 * spent))).min(7.0) as u32;
            match &particle.look {
                Look::Spark(ramp) => {
                    let size = Vec2::splat((particle.size * (1.0 - spent)).ceil());
                    canvas
                        .rect(Rect { min: at.round(), max: at.round() + size }, ramp.dithered(1.1 - spent * 0.7, 0, 0));
                }
                Look::Puff(color) => {
                    _ = canvas.sprite("puff", at).frame(puff).tint(color.scale(0.3 + 0.7 * stage.lamps))
                }
                Look::Fire => {
                    for grown in [puff, puff / 2] {
                        canvas
                            .sprite("puff", at)
                            .frame(grown)
                            .tint(MOLTEN.dithered(0.9 - spent * 0.7, 0, 0))
                            .additive();
                    }
                }
                Look::Ring(color) => {
                    _ = canvas
                        .circle(at, particle.size * math::ease_out(spent), *color)
                        .band((3.5 * (1.0 - spent)).max(0.4))
                }
                Look::Sinking(frame) => {
                    _ = canvas.sprite("core", at).frame(*frame).turn(spent * 3.0).scale(Vec2::splat(1.0 - spent))
                }
                Look::Light(_) | Look::Words(..) => {}
            }
        }
    }

    /// Words go above the shimmer, where they stay readable, and keep clear of each other.
    pub fn write(&self, canvas: &mut Canvas, space: &mut Space, stage: &Stage, words: Words) {
        for particle in self.particles.iter() {
            if let Look::Words(phrase, color) = &particle.look {
                let text = &words.say(phrase);
                let size = if particle.spent() < 0.85 { particle.size } else { particle.size / 2.0 };
                let style = Type::new(size).color(*color).outline(INK).centered();
                let area = Rect::around(stage.place(particle.at), vec2(style.width(text), size) + 4.0);
                if let Some(area) = space.way_out(area).map(|way| area.shift(way)) {
                    canvas.text(text, area.center(), style);
                    space.take(area);
                }
            }
        }
    }
}
