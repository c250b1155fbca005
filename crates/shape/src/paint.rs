use nihilo_base::Color;

/// Which of a room's switches a light or a glowing surface obeys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Circuit {
    /// The room's power.
    #[default]
    Main,
    /// A light that can flicker on its own.
    Failing,
    /// Off until the alarm is raised. It lights the room in the alarm's one colour.
    Alarm,
}

/// How a surface looks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Paint {
    /// The material's place in the scene's palette.
    pub material: u8,
    /// Multiplies the material's colour, except where that is worn or stained.
    pub tint: Color,
    /// How brightly the surface shines in its own colour, up to 16. It blooms from about 2.
    pub glow: f32,
    /// Whether the material's opacity counts.
    pub see_through: bool,
    /// What switches its glow, in a room.
    pub circuit: Circuit,
}

impl Paint {
    /// The material at this place in the palette, untinted.
    pub const fn new(material: u8) -> Self {
        Self { material, tint: Color::WHITE, glow: 0.0, see_through: false, circuit: Circuit::Main }
    }

    /// Tinted.
    pub const fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Shining.
    pub const fn glow(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    /// Blended over what is behind it.
    pub const fn see_through(self) -> Self {
        Self { see_through: true, ..self }
    }

    /// Glowing only as much as `circuit` is on.
    pub const fn circuit(self, circuit: Circuit) -> Self {
        Self { circuit, ..self }
    }
}
