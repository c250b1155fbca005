use nihilo_base::Vec3;
use std::fmt;

/// A mistake in a level, and where it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// The room, corridor, door, mark or solid concerned.
    pub name: String,
    /// The place.
    pub at: Vec3,
}

/// What a [`Fault`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// A shape is concave, flat, not finite, or more than 1,000 m from the origin.
    BadShape,
    /// Two rooms, two doors or two marks share a name.
    NameTaken,
    /// A mark, a lamp, a door or a window is in no room.
    Outside,
    /// There are more than 100,000 solids, or 10,000 rooms and corridors.
    TooLarge,
    /// An opening leads to the void.
    Leak,
    /// The body cannot walk to a room or a mark.
    Unreachable,
    /// A door on the only way somewhere is too small for the body.
    DoorTooSmall,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, name: &str, at: Vec3) -> Self {
        Self { kind, name: name.into(), at }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let problem = match self.kind {
            FaultKind::BadShape => "is not a convex shape with a volume, within 1,000 m of the origin",
            FaultKind::NameTaken => "is a name already in use",
            FaultKind::Outside => "is in no room",
            FaultKind::TooLarge => "has more than 100,000 solids, or 10,000 rooms and corridors",
            FaultKind::Leak => "leaks to the void",
            FaultKind::Unreachable => "cannot be reached",
            FaultKind::DoorTooSmall => "is too small for the body",
        };
        // Whole metres, because formatting floats would add to every game's download.
        let [x, y, z] = self.at.round().to_array().map(|part| part as i32);
        write!(out, "`{}` {problem}, near ({x}, {y}, {z})", self.name)
    }
}

impl std::error::Error for Fault {}
