//! The rules. [`Erebus`] is the whole state of a run, for the view, the HUD and the audio to read.
//!
//! Whatever moves keeps its place at the tick before as `previous`, for interpolation.

mod arms;
mod assist;
mod bolt;
mod descent;
mod director;
mod doors;
mod enemy;
mod event;
mod finale;
mod fittings;
mod game;
mod history;
mod interact;
mod journal;
pub(crate) mod map;
mod mood;
mod pickup;
mod player;
mod progress;
mod radio;
mod route;
mod scenes;
mod shot;
mod sync;
mod traces;
pub mod tuning;

pub use crate::story::{Item, Kind, Power, Stance, Weapon};
pub use arms::{Ammo, Arms, Phase};
pub use bolt::Bolt;
pub use descent::{Depth, Descent, Implant, Mode, Records, Ride, Saved, flaws};
pub use director::{Objective, Relay};
pub use enemy::{Enemy, Mind, State};
pub use event::{Deed, Event, Wound};
pub use finale::Finale;
pub use fittings::Fittings;
pub use history::History;
pub use interact::{Prompt, Usable};
pub use journal::Journal;
pub use map::{Map, direction, pitch_of, yaw_of};
pub use mood::Mood;
pub use pickup::Pickup;
pub use player::Player;
pub use progress::{Checkpoint, Facts, Progress};
pub use radio::{Radio, Subtitle};
pub use route::Signpost;
pub use scenes::names as scenes;
pub use sync::{Ghost, SyncState};

use nihilo::{Difficulty, Rng};
use serde::Serialize;
use std::sync::Arc;

/// One run of the game.
// Replays hold hashes of its JSON, so its fields keep their names and order, and a group of them is flattened.
#[derive(Clone, Debug, Serialize)]
pub struct Erebus {
    /// The station or a floor of Descent, and the ways through it.
    #[serde(skip)]
    pub map: Arc<Map>,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// Ticks since it began.
    pub ticks: u32,
    /// Seconds on the world's clock, which SYNC slows. Animate the station by this.
    pub world_time: f32,
    /// The player's body and health.
    pub player: Player,
    /// The player's weapons.
    pub arms: Arms,
    /// SYNC's meter, and whether it is on.
    pub sync: SyncState,
    /// The living, and the latest dead.
    pub enemies: Vec<Enemy>,
    /// Sentries' bolts in flight.
    pub bolts: Vec<Bolt>,
    /// What a run can change in that level.
    #[serde(flatten)]
    pub fittings: Fittings,
    /// The subtitle, and what has been said.
    pub radio: Radio,
    /// What `use` would do now.
    pub prompt: Option<Prompt>,
    /// The logs found.
    #[serde(flatten)]
    pub journal: Journal,
    /// The last scene, once it has begun. The player can look round in it, and no more.
    pub finale: Option<Finale>,
    /// How it all feels.
    pub mood: Mood,
    /// Enemies killed.
    pub kills: u32,
    /// Times the player has died.
    pub deaths: u32,
    /// The time played before this run, and the radio's latest lines.
    #[serde(skip)]
    pub history: History,
    /// In Descent, what it adds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub descent: Option<Descent>,
    /// Whether aim assist is on in this tick.
    assisted: bool,
    director: director::Director,
    checkpoint: Checkpoint,
    /// A bit for each of the story's supplies that is gone.
    taken: u64,
    next_id: u32,
    rng: Rng,
    /// Only a replay from the first release is played so.
    #[serde(skip)]
    is_first_edition: bool,
    #[serde(skip)]
    events: Vec<Event>,
}
