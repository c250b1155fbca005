//! Beginning a run, arriving on a floor, and the ride to the next.

use super::{Descent, Implant, Mode, Saved, dig};
use crate::depths;
use crate::sim::{Arms, Erebus, Event, Map, Player, Progress, Weapon};
use crate::story::Line;
use crate::story::descent::{CONDITIONS, RIDES};
use nihilo::build::Access;
use nihilo::{Args, Input, Rng, Setup, TICK, TICKS_PER_SECOND, steps};
use serde::Serialize;
use std::cell::RefCell;
use std::fmt;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;

/// How long the lift takes once an implant has been chosen. The last of it is dark.
const RIDE_SECONDS: f32 = 4.0;
const FADE_SECONDS: f32 = 0.8;
/// A floor takes about 1,200 steps to make, and its landing can be baked only after that.
const STEPS_A_TICK: u32 = 32;

enum Digging {
    Going(Pin<Box<dyn Future<Output = Arc<Map>>>>),
    Done(Arc<Map>),
}

/// The way down to the next floor, which is made meanwhile.
#[derive(Clone, Serialize)]
pub struct Ride {
    seconds: f32,
    /// When its steps are taken changes nothing, so copies of a run can share it.
    #[serde(skip)]
    next: Rc<RefCell<Digging>>,
}

impl fmt::Debug for Ride {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Ride").finish_non_exhaustive()
    }
}

impl Ride {
    /// The next floor, once it has been made, so that its first room can be baked.
    pub fn next(&self) -> Option<Arc<Map>> {
        if let Digging::Done(map) = &*self.next.borrow() { Some(map.clone()) } else { None }
    }

    fn dig_on(&self) {
        let mut digging = self.next.borrow_mut();
        if let Digging::Going(work) = &mut *digging
            && let Some(map) = steps::advance(work.as_mut())
        {
            *digging = Digging::Done(map);
        }
    }

    fn finish(&self) -> Arc<Map> {
        loop {
            match self.next() {
                Some(map) => return map,
                None => self.dig_on(),
            }
        }
    }
}

impl Descent {
    /// How dark the picture is, from 0 to 1, as the lift leaves one floor and comes to the next.
    pub fn darkness(&self) -> f32 {
        let arrived = self.ticks_here as f32 * TICK;
        let left = self.ride.as_ref().map_or(arrived, |ride| RIDE_SECONDS - ride.seconds);
        (1.0 - left / FADE_SECONDS).max(0.0)
    }
}

impl Erebus {
    pub(in crate::sim) fn begin_descent(mode: Mode, setup: &Setup, progress: &Progress) -> Self {
        let stored = progress.descent.run(mode, setup.day).filter(|_| setup.resume).cloned();
        let replaces = stored.is_none() && setup.option("replaces").is_some();
        let first = setup.number("floor");
        let saved = stored.unwrap_or_else(|| Saved::new(mode, setup, first.unwrap_or(1)));
        let descent = Descent {
            mode,
            floor: saved.floor,
            access: Access::default(),
            seen: 0,
            ticks_here: 0,
            ride: None,
            pressure: 0.0,
            has_second_wind: true,
            is_practice: first.is_some() || (setup.is_race && progress.descent.run(mode, setup.day).is_some()),
            replaces,
            saved,
        };
        Self::arrive(steps::finish(dig(descent.saved.args())), descent)
    }

    /// A lit and empty room of a theme, seen from its door.
    pub(in crate::sim) fn show_theme(setup: &Setup, theme: usize) -> Self {
        let map = steps::finish(dig(depths::showroom(setup.seed, theme)));
        let floor = &map.survey.as_ref().expect("a floor has a survey").floor;
        let (door, middle) = (floor.lines[0][floor.lines[0].len() - 1], floor.rooms[1].origin);
        let player = Player::new(&map.level, door.move_towards(middle, 0.9), middle - door);
        let mut game = Self::bare(map, player, setup.difficulty, Rng::new(setup.seed));
        // The centrepiece is to one side, and an aisle to the other.
        game.player.yaw += if theme.is_multiple_of(2) { 0.24 } else { -0.24 };
        game
    }

    /// A floor depends only on what was saved in the lift, so a run that is taken up again finds it the same.
    fn arrive(map: Arc<Map>, descent: Descent) -> Self {
        let saved = descent.saved.clone();
        let start = map.mark("landing/middle");
        let player = Player::new(&map.level, start.position, start.facing.with_y(0.0));
        let mut game = Self::bare(map, player, saved.difficulty, Rng::new(saved.args().seed ^ u64::from(saved.floor)));
        game.player.health = f32::from(saved.health.clamp(1, 100));
        game.arms =
            Arms::new(saved.held.filter(|&it| saved.ammo[it as usize].owned).or(Some(Weapon::Pistol)), saved.ammo);
        game.kills = saved.kills;
        game.descent = Some(Descent {
            floor: saved.floor,
            access: Access::default(),
            seen: 0,
            ticks_here: 0,
            ride: None,
            pressure: 0.0,
            has_second_wind: true,
            ..descent
        });
        game.follow_access();
        game.light_floor();
        game.stock_floor();
        if let Some(condition) = game.survey().and_then(|survey| survey.condition) {
            game.radio.queue(std::slice::from_ref(&CONDITIONS[condition as usize].1), u8::MAX, false);
        }
        game.begin_step(0);
        game.emit(Event::Checkpoint);
        game
    }

    /// Shuts the floor out, and saves the run as it will begin the next.
    pub(in crate::sim) fn board_lift(&mut self) {
        let Some(descent) = &mut self.descent else { return };
        let saved = &mut descent.saved;
        saved.floor += 1;
        saved.seconds += descent.ticks_here / TICKS_PER_SECOND;
        saved.health = (self.player.health + super::stocking::REST).min(100.0) as u8;
        saved.held = self.arms.held;
        saved.ammo = self.arms.ammo;
        saved.kills = self.kills;
        saved.offer = Implant::offer(saved);
        let next = Rc::new(RefCell::new(Digging::Going(Box::pin(dig(saved.args())))));
        let line = saved.line_of_ride_to(saved.floor);
        descent.ride = Some(Ride { seconds: 0.0, next });
        self.fittings.locked.fill(true);
        self.enemies.retain(|enemy| !enemy.is_alive() || enemy.in_view);
        self.slay_all();
        self.bolts.clear();
        self.radio.hush();
        self.radio.queue(std::slice::from_ref(line), u8::MAX, true);
        self.emit(Event::Checkpoint);
    }

    /// In Descent, what will be said as the next ride begins.
    pub fn ride_line(&self) -> Option<&'static Line> {
        self.descent.as_ref().map(|descent| descent.saved.line_of_ride_to(descent.saved.floor + 1))
    }

    pub(super) fn take_offer(&mut self, input: &Input) {
        let Some(saved) = self.descent.as_mut().map(|descent| &mut descent.saved) else { return };
        if let Some(&implant) = input.choice.and_then(|choice| saved.offer.get(usize::from(choice))) {
            saved.implants.push(implant);
            saved.offer.clear();
            self.emit(Event::Checkpoint);
        }
    }

    pub(super) fn ride_on(&mut self) {
        let Some(descent) = &mut self.descent else { return };
        let Some(ride) = &mut descent.ride else { return };
        (0..STEPS_A_TICK).for_each(|_| ride.dig_on());
        ride.seconds += if descent.saved.offer.is_empty() { TICK } else { 0.0 };
        // A line that is being said is heard out.
        if ride.seconds > RIDE_SECONDS - FADE_SECONDS && self.radio.subtitle.is_some() {
            ride.seconds = RIDE_SECONDS - FADE_SECONDS;
        }
        if ride.seconds >= RIDE_SECONDS {
            let mut game = Self::arrive(ride.finish(), descent.clone());
            game.ticks = self.ticks;
            game.world_time = self.world_time;
            game.player.stride = self.player.stride;
            game.player.torch = self.player.torch;
            game.history = std::mem::take(&mut self.history);
            game.events.insert(0, Event::Restarted);
            *self = game;
        }
    }
}

impl Saved {
    fn line_of_ride_to(&self, floor: u32) -> &'static Line {
        &RIDES[(self.seed as usize).wrapping_add(floor as usize) % RIDES.len()]
    }

    fn args(&self) -> Args {
        Args::seeded(self.seed).depth(self.floor)
    }
}
