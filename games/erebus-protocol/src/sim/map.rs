//! The station, or a floor of Descent, as the rules use it.

use super::Kind;
use crate::depths::Survey;
use crate::station::{self, ROOMS, Zone};
pub(crate) use nihilo::play3d::flat;
pub use nihilo::play3d::{direction, pitch_of, yaw_of};
use nihilo::steps;
use nihilo::world::{DoorId, Level, Mark, Navigator, RoomId, Size};
use std::fmt;
use std::pin::Pin;
use std::sync::{Arc, OnceLock};

/// `Game::prepare` can hand nothing to `Game::start`, so what it builds waits here, for every run and for the baker.
static BUILT: OnceLock<Arc<Map>> = OnceLock::new();

/// A level, and the ways through it. A run holds its own in [`Erebus::map`](super::Erebus::map).
pub struct Map {
    /// The rooms, solids, doors and marks.
    pub level: Arc<Level>,
    /// Its plan, if it is a floor of Descent.
    pub survey: Option<Survey>,
    /// By `Kind as usize`, and then the player's. A baker needs none, so each is made when first asked for.
    navigators: [OnceLock<Navigator>; Kind::ALL.len() + 1],
}

impl Map {
    /// The station's, for a run to begin with. The first call builds it.
    pub fn station() -> &'static Arc<Self> {
        BUILT.get_or_init(|| steps::finish(Self::building()))
    }

    pub(super) async fn prepare() {
        BUILT.set(Self::building().await).ok();
    }

    /// Boxed, so that its two callers share one copy of its code.
    #[inline(never)]
    fn building() -> Pin<Box<dyn Future<Output = Arc<Self>>>> {
        Box::pin(async {
            let level = station::build_in_steps().await.into();
            Arc::new(Self { level, survey: None, navigators: Default::default() })
        })
    }

    pub(super) fn of_floor(level: Arc<Level>, survey: Survey) -> Self {
        Self { level, survey: Some(survey), navigators: Default::default() }
    }

    /// The navigation graph for a kind of enemy, or for the player.
    pub fn navigator(&self, kind: Option<Kind>) -> &Navigator {
        let place = kind.map_or(Kind::ALL.len(), |kind| kind as usize);
        let size = kind.map_or(Size::HUMAN, |kind| kind.stats().size);
        self.navigators[place].get_or_init(|| Navigator::new(self.level.clone(), size))
    }

    pub(crate) fn mark(&self, name: &str) -> &Mark {
        station::mark(&self.level, name)
    }

    pub(crate) fn door(&self, name: &str) -> DoorId {
        self.level.door_named(name).unwrap_or_else(|| panic!("the station has no door `{name}`"))
    }

    /// The marks at which enemies may come in.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Mark> {
        self.level.marks().iter().filter(|mark| mark.name.contains("/entry-"))
    }

    /// The zone of a room. A corridor is in the zone of the room that it leads to, and the lift in the habitat.
    pub fn zone_of(&self, room: RoomId) -> Zone {
        let name = &self.level.rooms()[room.index()].name;
        let themes = self.survey.iter().flat_map(|survey| &survey.themes).map(|theme| (theme.name, theme.zone));
        themes.chain(ROOMS).find(|(room, _)| name.ends_with(room)).map_or(Zone::Habitat, |room| room.1)
    }

    /// For each room, whether it can be walked to from `from` without passing a `locked` door.
    pub(crate) fn open_rooms(&self, from: RoomId, locked: &[bool]) -> Vec<bool> {
        let (mut open, mut spreading) = (vec![false; self.level.rooms().len()], true);
        open[from.index()] = true;
        while std::mem::take(&mut spreading) {
            for way in self.level.portals() {
                let (near, far) = (way.rooms[0].index(), way.rooms[1].index());
                if open[near] != open[far] && !way.glazed && way.door.is_none_or(|door| !locked[door.index()]) {
                    (open[near], open[far], spreading) = (true, true, true);
                }
            }
        }
        open
    }
}

/// Its thousands of solids would bury the rest of a run.
impl fmt::Debug for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Map").finish_non_exhaustive()
    }
}
