use super::Kind;
use nihilo::Vec2;

/// Something for the view to show and sound. `at` is where it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Event {
    ShiftBegan,
    ShiftCleared { points: u32 },
    Upgraded,
    Spawned { at: Vec2, kind: Kind },
    Grabbed { at: Vec2, kind: Kind },
    Dropped { at: Vec2 },
    Flicked { at: Vec2 },
    Bounced { at: Vec2 },
    Sorted { from: Vec2, at: Vec2, kind: Kind, points: u32, clutch: bool, coolant: bool },
    Wrong { at: Vec2 },
    Vented { at: Vec2, kind: Kind, points: u32 },
    Reopened { at: Vec2 },
    Swapped,
    Blast { at: Vec2, kind: Kind, power: f32 },
    Melted { at: Vec2 },
    Morphed { at: Vec2, kind: Kind },
    Split { at: Vec2 },
    ChainLost,
    BestBeaten,
    FailsafeFired,
    MeltdownBegan,
    DomeBurst,
}
