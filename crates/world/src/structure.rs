//! Stairs, ramps, walkways and rails.

use crate::polygon::rightward;
use crate::{MaterialId, Plan, Solid, Stops};
use nihilo_base::Vec3;

const DECK_THICKNESS: f32 = 0.14;
/// The lower bar is too high to step onto, and too low for anything over half a metre tall to pass under.
const BARS: [(f32, f32); 2] = [(0.55, 0.04), (1.05, 0.07)];
const POST_SPACING: f32 = 2.4;
/// Caps the pieces made for one call, however absurd its length.
const MOST_PIECES: f32 = 2000.0;

/// A thin deck for [`Plan::walkway`].
#[derive(Clone, Debug)]
pub struct Walkway {
    line: Vec<Vec3>,
    width: f32,
    deck: MaterialId,
    stops: Stops,
    rails: [Option<MaterialId>; 2],
}

impl Walkway {
    /// A deck the middle of whose top follows `line`. It may slope or bend, but not both at once.
    pub fn new(line: impl Into<Vec<Vec3>>, width: f32, deck: MaterialId) -> Self {
        Self { line: line.into(), width, deck, stops: Stops::ALL, rails: [None; 2] }
    }

    /// Of grating, which passes sight, light and sound.
    pub fn grating(self) -> Self {
        Self { stops: Stops::GRATING, ..self }
    }

    /// With rails on the left and the right, as seen along the line.
    pub fn rails(self, left: Option<MaterialId>, right: Option<MaterialId>) -> Self {
        Self { rails: [left, right], ..self }
    }
}

/// `line` moved `distance` to its right, with mitred corners.
fn beside(line: &[Vec3], distance: f32) -> Vec<Vec3> {
    let right = |index: usize| rightward(line[index + 1] - line[index]);
    let corner = |index: usize| {
        let (before, after) = (right(index.saturating_sub(1)), right(index.min(line.len() - 2)));
        line[index] + (before + after) * (distance / (1.0 + before.dot(after)))
    };
    if line.len() < 2 { Vec::new() } else { (0..line.len()).map(corner).collect() }
}

/// A solid with this `top`, whose underside is at the height that `foot` gives for each corner.
fn under(top: [Vec3; 4], foot: &dyn Fn(Vec3) -> f32) -> Solid {
    Solid::loft(&top, &top.map(|point| point.with_y(foot(point))))
}

fn strip(from: Vec3, to: Vec3, width: f32) -> [Vec3; 4] {
    let right = rightward(to - from) * width / 2.0;
    [from - right, from + right, to + right, to - right]
}

impl Plan {
    /// A flight of [`stairs`](Self::stairs) has the fewest equal steps that are no taller than this.
    pub const TALLEST_RISER: f32 = 0.19;

    /// Adds a flight of steps between the middles of its foot and its head, in either order.
    pub fn stairs(&mut self, from: Vec3, to: Vec3, width: f32, material: MaterialId) -> &mut Self {
        let (foot, head) = if from.y < to.y { (from, to) } else { (to, from) };
        let count = ((head.y - foot.y) / Self::TALLEST_RISER).ceil().max(1.0).min(MOST_PIECES);
        for step in 0..count as u16 {
            let [near, far] = [step, step + 1].map(|edge| foot.lerp(head, f32::from(edge) / count));
            let tread = under(strip(near.with_y(far.y), far, width), &|_| near.y - 0.05);
            self.add(tread.material(material).named("step"));
        }
        // One wedge is under them all: steps that each reached the floor would be drawn many deep. It is a little
        // narrower, so that no two faces coincide.
        let wedge = under(strip(foot - Vec3::Y * 0.01, head - Vec3::Y * 0.01, width - 0.04), &|_| foot.y - 0.05);
        self.add(wedge.material(material).named("step"));
        self.approach(foot, head)
    }

    /// Adds a filled slope between the middles of its foot and its head, in either order.
    pub fn ramp(&mut self, from: Vec3, to: Vec3, width: f32, material: MaterialId) -> &mut Self {
        self.add(under(strip(from, to, width), &|_| from.y.min(to.y) - 0.05).material(material).named("ramp"));
        self.approach(from, to)
    }

    fn approach(&mut self, from: Vec3, to: Vec3) -> &mut Self {
        let ahead = (to - from).with_y(0.0).normalize_or_zero() * 1.2;
        self.lane(&[from - ahead, from, to, to + ahead])
    }

    /// Adds a walkway.
    pub fn walkway(&mut self, walkway: Walkway) -> &mut Self {
        let Walkway { line, width, deck, stops, rails } = walkway;
        let (left, right) = (beside(&line, -width / 2.0), beside(&line, width / 2.0));
        for (left, right) in left.windows(2).zip(right.windows(2)) {
            let plate = under([left[0], right[0], right[1], left[1]], &|point| point.y - DECK_THICKNESS);
            self.add(plate.material(deck).stopping(stops).named("deck"));
        }
        for (rail, side) in rails.into_iter().zip([-1.0, 1.0]) {
            if let Some(material) = rail {
                self.rail(&beside(&line, side * (width / 2.0 - 0.05)), material);
            }
        }
        self.lane(&line)
    }

    /// Adds two bars on posts along a line on the floor. Shots and sight pass between them.
    pub fn rail(&mut self, line: &[Vec3], material: MaterialId) -> &mut Self {
        for (index, pair) in line.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            for (height, girth) in BARS {
                let lift = Vec3::Y * height;
                self.add(Solid::beam(from + lift, to + lift, girth, girth).material(material).named("rail"));
            }
            let bays = (from.distance(to) / POST_SPACING).ceil().max(1.0).min(MOST_PIECES);
            for post in u16::from(index > 0)..=bays as u16 {
                let foot = from.lerp(to, f32::from(post) / bays) - Vec3::Y * 0.1;
                self.add(Solid::block(foot, Vec3::new(0.06, 1.15, 0.06)).material(material).named("post"));
            }
        }
        self
    }
}
