//! A sliding door, in a lit frame with a sign.

use crate::looks::*;
use crate::materials::{DOOR, PLATING};
use crate::workshop::Leaf;
use crate::{Kit, Style};
use nihilo_base::Vec3;
use nihilo_world::Doorway;

/// A door at one end of a [`Passage`](crate::Passage).
#[derive(Clone, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Gate {
    /// For `Level::door_named`.
    pub name: String,
    /// The width and the height of its opening.
    pub size: [f32; 2],
    /// How long it takes to open.
    pub seconds: f32,
    frame: Look,
    lamp: u32,
    leaf: Look,
    is_heavy: bool,
    notice: &'static str,
}

/// A room's name, as signs have it.
pub(crate) fn title(room: &str) -> String {
    room.to_ascii_uppercase().replace('-', " ")
}

impl Gate {
    /// An ordinary door.
    pub fn new(name: &str, style: &Style) -> Self {
        let (lamp, leaf) = (style.lamp, style.livery);
        Self {
            name: name.into(),
            size: [2.4, 2.7],
            seconds: 0.6,
            frame: SLATE,
            lamp,
            leaf,
            is_heavy: false,
            notice: "",
        }
    }

    /// A wide, slow door with a handwheel, in a red frame.
    pub fn bulkhead(name: &str) -> Self {
        Self {
            name: name.into(),
            size: [3.0, 3.0],
            seconds: 2.5,
            frame: SCARLET,
            lamp: RED,
            leaf: SLATE,
            is_heavy: true,
            notice: "",
        }
    }

    /// In a frame of this look, with lamps of this colour.
    pub fn framed(self, frame: Look, lamp: u32) -> Self {
        Self { frame, lamp, ..self }
    }

    /// With a second sign over it, such as "NO ENTRY".
    pub fn signed(self, notice: &'static str) -> Self {
        Self { notice, ..self }
    }
}

impl Kit<'_> {
    /// Frames `gate` in the wall of the room `from`, at the `mouth` of a corridor that goes on to `next` and leads `to`
    /// another room. It gives the doorway for that corridor. A [`Passage`](crate::Passage) does this itself.
    ///
    /// # Panics
    /// If that room's walls have already been [framed](Self::frame), and may have a rib across the opening.
    pub fn gate(&self, gate: &Gate, [from, to]: [&str; 2], mouth: Vec3, next: Vec3) -> Doorway {
        let room = self.inside(from);
        assert!(!room.is_framed(), "make the door '{}' before framing the walls of '{from}'", gate.name);
        let wall = room.between(next, mouth, 1.0);
        wall.door_frame(gate.frame, gate.lamp, gate.size, &title(to));
        if !gate.notice.is_empty() {
            wall.at([0.0, gate.size[1] + 0.68, 0.05]).sign(gate.lamp, 0.14, gate.notice);
        }
        self.opening(mouth.into(), gate.size[0] / 2.0 + 0.8);
        self.site.borrow_mut().leaves.push(Leaf { door: gate.name.clone(), look: gate.leaf, is_heavy: gate.is_heavy });
        Doorway::new(&gate.name).size(gate.size[0], gate.size[1]).seconds(gate.seconds).materials(DOOR, PLATING)
    }
}
