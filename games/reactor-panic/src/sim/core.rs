use nihilo::Vec2;
use serde::Serialize;

/// Which bay a core belongs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A red triangle.
    Ember,
    /// A blue ball.
    Aqua,
    /// A green square.
    Moss,
    /// A violet star.
    Nova,
}

impl Kind {
    /// In the order that they come into use.
    pub const ALL: [Self; 4] = [Self::Ember, Self::Aqua, Self::Moss, Self::Nova];
}

/// What is odd about a core.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Special {
    /// Quick, with a short fuse and a larger blast. It pays double.
    Volatile,
    /// Changes its kind, except while held.
    Shifting,
    /// Becomes two when half its fuse has burnt.
    Splitting,
    /// Drags behind the hand and cannot be thrown. It fills and pays double.
    Heavy,
    /// Cools the reactor from any bay, and melts away harmlessly.
    Coolant,
}

/// Where a core is, upward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Motion {
    /// On the floor.
    Loose,
    /// In the hand of this number.
    Held(u8),
    /// In the air, where it passes over the dome and can fall into a bay.
    Thrown,
}

/// A plasma core.
#[derive(Clone, Debug, Serialize)]
pub struct Core {
    /// Tells it from every other of the run.
    pub id: u32,
    /// Which bay it wants.
    pub kind: Kind,
    /// What is odd about it.
    pub special: Option<Special>,
    /// Where it is.
    pub at: Vec2,
    /// Where it was a tick ago.
    pub was: Vec2,
    /// How it moves.
    pub velocity: Vec2,
    /// Which way it wanders.
    pub heading: Vec2,
    /// Whether it is loose, held or thrown.
    pub motion: Motion,
    /// Seconds left.
    pub fuse: f32,
    /// The fuse that it started with.
    pub full_fuse: f32,
    /// Seconds since it came out.
    pub age: f32,
    /// Seconds until a shifting core changes.
    pub morph: f32,
}

impl Core {
    /// Whether it is of this special sort.
    pub fn is(&self, special: Special) -> bool {
        self.special == Some(special)
    }

    /// Whether a hand has it.
    pub fn is_held(&self) -> bool {
        matches!(self.motion, Motion::Held(_))
    }

    /// Whether a bay of this kind is right for it.
    pub fn fits(&self, kind: Kind) -> bool {
        self.kind == kind || self.is(Special::Coolant)
    }
}
