//! What a room asks the view to draw in it, by leaving marks.

use nihilo::Vec3;
use nihilo::build::Kit;
use nihilo::play3d::yaw_of;
use nihilo::world::Level;

/// A mark is this far above its place, so that it is in its room's air.
const LIFT: f32 = 1.0;

/// The rules know nothing of any.
#[derive(Clone, Copy)]
pub enum Sight {
    Fire,
    /// One of the crew, dead where they fell.
    Fallen,
    /// One who froze so.
    Standing,
    Kneeling,
    Slumped,
    /// A stalker that has not been born.
    Specimen,
}

impl Sight {
    fn tag(self) -> &'static str {
        ["/fire-", "/fallen-", "/standing-", "/kneeling-", "/slumped-", "/specimen-"][self as usize]
    }

    /// Puts one at each of up to ten places, facing its front. Call it once for a room.
    pub fn mark(self, places: &[Kit]) {
        for (place, number) in places.iter().zip('0'..='9') {
            let mut name = place.room_name() + self.tag();
            name.push(number);
            let [at, ahead] = [0.0, 1.0].map(|z| place.point([0.0, LIFT, z]));
            place.plan().origin(Vec3::ZERO).view(&name, at, ahead);
        }
    }

    /// Where each one is, and its heading.
    pub fn places(self, level: &Level) -> impl Iterator<Item = (Vec3, f32)> {
        let marks = level.marks().iter().filter(move |mark| mark.name.contains(self.tag()));
        marks.map(|mark| (mark.position - Vec3::Y * LIFT, yaw_of(mark.facing)))
    }
}
