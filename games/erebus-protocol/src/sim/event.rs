use super::{Item, Kind, Power, Weapon};
use crate::station::Zone;
use crate::story::{Ending, Line, Omen};
use nihilo::Vec3;
use nihilo::world::{DoorId, MaterialId};

/// What a bullet or a shove met on an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wound {
    /// Nothing special.
    Body,
    /// Plating, which took most of it.
    Plating,
    /// An open weak point.
    Weak,
}

/// What an enemy did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Began to climb into the room.
    Emerged,
    /// Heard something, and went to look.
    Heard,
    /// Found the player.
    Alerted,
    /// Stopped searching.
    GaveUp,
    /// Took a step. Sentries take none.
    Stepped,
    /// Began a wind-up.
    WoundUp,
    /// Lunged, leapt or charged; or fired one bolt.
    Attacked,
    /// Charged into a wall.
    Crashed,
    /// Was stopped by a hit.
    Staggered,
    /// Turned to flee.
    Fled,
    /// Began to die.
    Died,
}

/// Something that happened in a tick. `at` is a place in the station, and `normal` points out of a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Event {
    /// The player's foot came down. `loudness` is 0.2 crouched, 0.6 walking and 1 sprinting.
    Step { material: MaterialId, loudness: f32 },
    /// The player jumped.
    Jumped,
    /// The player landed, at `speed` metres a second.
    Landed { material: MaterialId, speed: f32 },
    /// The torch went on or off.
    Torch(bool),
    /// SYNC began or ended.
    Sync(bool),
    /// SYNC was asked for with too little in the meter.
    SyncRefused,
    /// The player was hit from a place.
    Hurt { damage: f32, from: Vec3, by: Kind },
    /// The player died. `Input::choice` of 0 goes back to the checkpoint.
    Died,
    /// The run went back to the checkpoint, so marks and sounds should be cleared.
    Restarted,

    /// A weapon was fired.
    Fired(Weapon),
    /// The trigger was pulled on an empty weapon.
    DryFired(Weapon),
    /// A reload began: of a magazine, or of one shell.
    ReloadBegan(Weapon),
    /// The magazine or the shell went in.
    Reloaded(Weapon),
    /// A weapon began to come up.
    Drew(Weapon),
    /// The player shoved, and met something or not.
    Shoved { hit: bool },
    /// The path of one pellet, from the eye.
    Tracer { weapon: Weapon, from: Vec3, to: Vec3 },
    /// A pellet met the station. A mark on a `door` would have to move with it.
    Impact { at: Vec3, normal: Vec3, material: MaterialId, door: Option<DoorId> },
    /// A pellet or a shove met enemy `id`.
    Wounded { id: u32, kind: Kind, at: Vec3, normal: Vec3, wound: Wound, damage: f32 },
    /// A relay was shot to pieces.
    RelayBroke { at: Vec3 },

    /// Enemy `id` did something. `at` is the middle of its body.
    Enemy { id: u32, kind: Kind, at: Vec3, deed: Deed },
    /// A sentry's bolt burst, on the player if there is no material; or one of the dead did, by the implant Burst.
    BoltBurst { at: Vec3, normal: Vec3, material: Option<MaterialId> },

    /// A door began to move.
    Door { door: DoorId, at: Vec3, opening: bool, bulkhead: bool },
    /// A door was locked or unlocked.
    Lock { door: DoorId, at: Vec3, locked: bool },
    /// The player tried a locked door.
    Refused { at: Vec3 },
    /// The player took something.
    Took { item: Item, at: Vec3 },
    /// The player found this one of [`LOGS`](crate::story::LOGS).
    LogFound(usize),
    /// The player finished working a console.
    Worked { at: Vec3 },
    /// A trace was watched to its end.
    Witnessed { at: Vec3 },

    /// A zone's power changed.
    Power { zone: Zone, power: Power },
    /// The station made a noise that the story asked for.
    Omen { omen: Omen, at: Vec3 },
    /// A line came up, for [`Line::seconds`].
    Said(&'static Line),
    /// The objective changed.
    Objective,
    /// A time limit ran out, and the objective went back a step.
    TooSlow,
    /// This stage began, from 1 to 10.
    Stage(u8),
    /// A checkpoint was reached.
    Checkpoint,
    /// An ending's last scene finished, and the run with it.
    Ended(Ending),
}
