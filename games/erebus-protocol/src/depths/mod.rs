//! The floors under the station, which Descent makes from a seed.
//!
//! Each room has the marks `ROOM/middle`, `ROOM/entry-1` to `-3` and `ROOM/cache-1` to `-3`. Each floor also has [`TASK`],
//! [`TRACE`], [`SPARE_KEY`] if it has a second lock, and [`LIFT`].

mod aisles;
mod ends;
mod room;
mod sights;
mod themes;

use crate::station::circuits::ALARM;
use crate::station::props::BLOOD;
use crate::station::weather::worn;
use nihilo::build::looks::{FROST, OIL};
use nihilo::build::{Barrier, Fitting, Floor, Kit, Mission, Role, Site};
use nihilo::{Args, Color, Rng};
use room::Room;
pub(crate) use sights::Sight;
pub use themes::{THEMES, Theme};

/// The console that gives the lift's key.
pub const TASK: &str = "task";
/// The console that gives a floor's second key.
pub const SPARE_KEY: &str = "spare-key";
/// The console that sends the lift down.
pub const LIFT: &str = "lift-panel";
/// Where a trace stands, in the task's room.
pub const TRACE: &str = "trace";
/// The tops of the relays' poles, in the same.
pub const RELAYS: [&str; 3] = ["relay-1", "relay-2", "relay-3"];

/// Every floor.
pub const DEPTHS: Site = Site::new("depths", &[describe])
    .ambient(Color::hex(0x1d242d))
    .gloom(0.45)
    .alarm(ALARM)
    .stains([BLOOD, FROST, OIL])
    .weathered(worn);

/// From this depth on, the arguments stand for one room of a theme, and not for a floor.
const SHOWROOMS: u32 = 1 << 30;

/// What wins the lift's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// Starting a generator, on a dark floor.
    Power,
    /// Taking it from a room full of sleepers.
    Sleepers,
    /// Calling the lift, and holding its landing until it comes.
    Hold,
    /// Watching a trace in SYNC.
    Trace,
    /// Crossing the stalker's ground.
    Stalker,
    /// Breaking three relays that sentries guard.
    Relays,
}

impl Job {
    /// All of them, in the order that floors begin to have them.
    pub const ALL: [Self; 6] = [Self::Sleepers, Self::Power, Self::Trace, Self::Hold, Self::Relays, Self::Stalker];
}

/// What is wrong with a whole floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// The lamps are out.
    Blackout,
    /// Nobody sees far.
    Fog,
    /// Things come twice as often.
    Alarm,
    /// Half the boxes of rounds are gone.
    Scarcity,
    /// Water makes each step loud.
    Flood,
}

impl Condition {
    /// All of them.
    pub const ALL: [Self; 5] = [Self::Blackout, Self::Fog, Self::Alarm, Self::Scarcity, Self::Flood];
}

/// A floor before it is built.
#[derive(Clone, Debug)]
pub struct Survey {
    /// Its mission and layout. Each room is named after its theme.
    pub floor: Floor,
    /// By the number of the room.
    pub themes: Vec<&'static Theme>,
    /// Its task.
    pub job: Job,
    /// The first floor has none.
    pub condition: Option<Condition>,
}

/// The arguments of a floor whose second room has the theme at this place in [`THEMES`].
pub fn showroom(seed: u64, theme: usize) -> Args {
    Args::seeded(seed).depth(SHOWROOMS + theme as u32)
}

fn showroom_floor(rng: &mut Rng) -> Floor {
    let mut mission = Mission::default();
    let hall = mission.add(Role::Hall, 0, Barrier::Open);
    mission.add(Role::Goal, hall, Barrier::Open);
    std::iter::repeat_with(|| Floor::lay_out(&mission, rng, &Floor::any_outline)).flatten().next().expect("it repeats")
}

impl Survey {
    /// That of the floor whose number is the depth of `args`.
    pub fn of(args: Args) -> Self {
        let (depth, mut rng) =
            (args.depth.max(1), Rng::new(Rng::new(args.seed).bits().wrapping_add(args.depth.into())));
        let shown = depth.checked_sub(SHOWROOMS).map(|theme| &THEMES[theme as usize % THEMES.len()]);
        let rooms = 6 + depth.min(5) as usize / 2..=(6 + depth as usize).min(10);
        let mut floor = if shown.is_some() { showroom_floor(&mut rng) } else { Floor::random(args, rooms) };
        let mut halls = shown.into_iter().chain(themes::for_depth(depth, &mut rng));
        let mut theme = |role| ends::theme_of(role).or_else(|| halls.next()).expect("there are more themes than rooms");
        let themes: Vec<_> = floor.rooms.iter().map(|room| theme(room.role)).collect();
        floor.rooms.iter_mut().zip(&themes).for_each(|(room, theme)| room.name = theme.name.into());

        let job = rng.pick(&Job::ALL[..(2 + depth as usize).min(Job::ALL.len())]);
        // A generator's floor has its own darkness, which must end.
        let conditions = Condition::ALL.map(|it| Some(it).filter(|&it| job != Job::Power || !it.changes_lamps()));
        let condition = rng.pick(&conditions).or(Some(Condition::Fog)).filter(|_| depth > 1 && shown.is_none());
        Self { floor, themes, job, condition }
    }
}

impl Condition {
    fn changes_lamps(self) -> bool {
        matches!(self, Self::Blackout | Self::Alarm)
    }
}

/// The share of their light that a theme's lamps give, which leaves its backlight the brightest.
const FILL: f32 = 0.6;

fn describe(kit: &Kit) {
    let survey = Survey::of(kit.args());
    let fit = |room: usize| Fitting::new(survey.themes[room].style, kit.range(1.0, 1.2) * survey.themes[room].height);
    survey.floor.dig(kit, fit, |k, shell, style, number| {
        let room = Room::new(&k.dimmed(FILL), shell, style);
        let middle = room.mark_places(survey.floor.rooms[number].role, survey.job);
        (survey.themes[number].furnish)(&room);
        room.k.dress(&|k| room.decay(k));
        // The first link that ends in a room is the one that it was added by.
        let link = survey.floor.mission.links.iter().position(|link| link.rooms[1] == number);
        if let Some(way_in) = link.and_then(|link| survey.floor.lines[link].last()) {
            room.backlight(k, *way_in);
        }
        if survey.condition == Some(Condition::Flood) {
            room.flood();
        }
        middle
    });
}
