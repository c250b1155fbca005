use nihilo_base::glam::Mat4;
use nihilo_base::{Vec3, math};

/// Cycles a second while a body that has stopped brings its feet under it.
const SHUFFLE_RATE: f32 = 1.1;
/// A foot further from home than this share of the reach steps out of turn.
const OVERSTRETCH: f32 = 1.2;

#[derive(Clone, Debug)]
struct Foot {
    home: Vec3,
    turn: f32,
    previous: Vec3,
    at: Vec3,
    /// Where it left the ground, and how far through its step it is.
    swing: Option<(Vec3, f32)>,
}

/// Feet that follow a moving body. A foot on the ground stays exactly where it was put; the pace follows the body's
/// speed, from a shuffle to a run.
#[derive(Clone, Debug)]
#[must_use]
pub struct Walk {
    place: Mat4,
    reach: f32,
    lift: f32,
    phase: f32,
    feet: Vec<Foot>,
}

impl Walk {
    /// A body at `place`, whose feet land `reach` ahead of where they stand and rise by `lift`.
    pub fn new(place: Mat4, reach: f32, lift: f32) -> Self {
        Self { place, reach, lift, phase: 0.0, feet: Vec::new() }
    }

    /// With a foot that stands at `home` in the body's space, and lifts `turn` of the way through each cycle.
    pub fn with_foot(mut self, home: Vec3, turn: f32) -> Self {
        let at = self.place.transform_point3(home);
        self.feet.push(Foot { home, turn, previous: at, at, swing: None });
        self
    }

    /// Follows the body to `place` over `seconds`, and says whether a foot landed.
    pub fn advance(&mut self, place: Mat4, seconds: f32) -> bool {
        let moved = (place.w_axis - self.place.w_axis).truncate().with_y(0.0);
        // The faster the body, the less of a cycle a foot spends on the ground.
        let grounded = 0.62 / (1.0 + moved.length() / (seconds * self.reach * 18.0).max(1e-9));
        let (reach, stray) = (self.reach, |foot: &Foot| foot.at.distance(place.transform_point3(foot.home)));
        let unsettled = self.feet.iter().any(|foot| foot.swing.is_some() || stray(foot) > reach * 0.3);
        let least = if unsettled { SHUFFLE_RATE * seconds } else { 0.0 };
        let cycles = (moved.length() * grounded / (2.0 * reach)).max(least).max(1e-9);
        let mut landed = false;
        for foot in &mut self.feet {
            foot.previous = foot.at;
            let due = (self.phase - foot.turn).floor() < (self.phase + cycles - foot.turn).floor();
            if foot.swing.is_none() && (due || stray(foot) > reach * OVERSTRETCH) {
                foot.swing = Some((place.inverse().transform_point3(foot.at), 0.0));
            }
            if let Some((from, share)) = &mut foot.swing {
                *share = (*share + cycles / (1.0 - grounded)).min(1.0);
                let to = place.transform_point3(foot.home) + moved / cycles * grounded / 2.0;
                let rise = Vec3::Y * self.lift * 4.0 * *share * (1.0 - *share);
                foot.at = place.transform_point3(*from).lerp(to, math::smoothstep(0.0, 1.0, *share)) + rise;
                landed |= foot.swing.take_if(|swing| swing.1 == 1.0).is_some();
            }
        }
        (self.place, self.phase) = (place, (self.phase + cycles).fract());
        landed
    }

    /// How far through its cycle it is, from 0 to 1, for swaying the rest of the body.
    pub fn phase(&self) -> f32 {
        self.phase
    }

    /// Where a foot is in the world, `blend` of the way through the last step.
    ///
    /// # Panics
    /// If there is no such foot.
    pub fn foot(&self, foot: usize, blend: f32) -> Vec3 {
        self.feet[foot].previous + (self.feet[foot].at - self.feet[foot].previous) * blend
    }

    /// Whether a foot is on the ground.
    pub fn is_planted(&self, foot: usize) -> bool {
        self.feet.get(foot).is_some_and(|foot| foot.swing.is_none())
    }
}
