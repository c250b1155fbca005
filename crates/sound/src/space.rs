//! Where a sound is heard: the listener, and the room round them.

use crate::{Play, limit};
use nihilo_base::{Vec3, math, vec3};

/// The ring of the listener's room, for [`Command::Reverb`](crate::Command::Reverb).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reverb {
    pub(crate) seconds: f32,
    pub(crate) wetness: f32,
}

impl Reverb {
    /// No room at all. The mixer starts so, and spends no time on it.
    pub const DRY: Self = Self { seconds: 1.0, wetness: 0.0 };

    /// A tail that falls by 60 dB in `seconds`, from 0.1 to 10; treble goes sooner. `wetness`, from 0 to 1, is about
    /// its level against the sound itself in the middle frequencies.
    pub fn new(seconds: f32, wetness: f32) -> Self {
        Self { seconds: limit(seconds, 0.1, 10.0), wetness: limit(wetness, 0.0, 1.0) }
    }

    /// A hard-walled room that holds this much air: 0.7 seconds for a corridor of 100 m³, 3 for a hall of 8,000.
    pub fn of_room(cubic_metres: f32) -> Self {
        // Sabine's law: the time goes with volume over surface, and so with the length of a side.
        let seconds = 0.15 * math::exp2(math::log2(limit(cubic_metres, 1.0, 1e6)) / 3.0);
        Self::new(seconds, limit(0.25 + 0.1 * seconds, 0.0, 0.55))
    }
}

/// A pair of ears. Y is up and lengths are metres.
///
/// ```
/// use nihilo_base::{Vec3, vec3};
/// use nihilo_sound::{Command, Listener, Play};
///
/// // From a doorway on the right, after 12 m and one shut door.
/// let how = Listener::new(Vec3::ZERO, 0.0).hear(Play::default(), vec3(3.0, 0.0, 0.0), 12.0, 1.0);
/// let growl = Command::Play { id: 7, how };
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listener {
    position: Vec3,
    forward: Vec3,
}

/// Within this many metres, a sound is at full level and draws in to the centre.
const NEAR: f32 = 1.0;
/// Metres past that at which it is at half level.
const HALVING: f32 = 5.0;
/// Short of 1, because the far ear always hears something.
const WIDEST_PAN: f32 = 0.85;

impl Listener {
    /// At `position`, turned `yaw` radians to the right from looking along −z.
    pub fn new(position: Vec3, yaw: f32) -> Self {
        Self { position, forward: vec3(math::sin(yaw), 0.0, -math::cos(yaw)) }
    }

    /// `how`, for a sound that `arrives_from` a point after going `distance` and crossing `barriers` shut doors.
    ///
    /// Distance and doors make it quieter and duller. So, slightly, does coming from behind or round a corner. The
    /// room's reverb fades more slowly than the sound, so what is far sounds far. Pitch, bus and channel are kept.
    pub fn hear(&self, how: Play, arrives_from: Vec3, distance: f32, barriers: f32) -> Play {
        let (distance, barriers) = (limit(distance, 0.0, 1e6), limit(barriers, 0.0, 16.0));
        let offset = arrives_from - self.position;
        let direction = offset / limit(offset.length(), NEAR, f32::MAX);
        let carried = HALVING / (HALVING + limit(distance - NEAR, 0.0, f32::MAX));
        let losses = [
            how.muffle,
            1.0 - math::exp2(-1.7 * barriers),
            limit(distance / 200.0, 0.0, 0.3),
            0.25 * limit(-direction.dot(self.forward), 0.0, 1.0),
            0.25 * limit((distance - offset.length()) / 8.0, 0.0, 1.0),
        ];
        how.gain(how.gain * carried * math::exp2(-barriers))
            .pan(WIDEST_PAN * direction.dot(self.forward.cross(Vec3::Y)))
            .muffle(1.0 - losses.iter().map(|loss| 1.0 - loss).product::<f32>())
            .reverb(how.reverb / carried.sqrt())
    }
}
