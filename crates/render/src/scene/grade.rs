use nihilo_base::{Color, Vec2};

/// How a [`Scene`](crate::Scene)'s light becomes a picture. The default is a clean one, with a filmic curve.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// Multiplies the light: the brightness setting.
    pub exposure: f32,
    /// How far the eye adapts to a very dark or a very bright scene, from 0 to 1. Only high quality does.
    pub adaptation: f32,
    /// How much bright things spill.
    pub bloom: f32,
    /// How strongly lamps streak to each side, as they do through a film camera's wide lens. Only high quality has it.
    pub streaks: f32,
    /// What is nearer than these metres goes out of focus. Only high quality has it.
    pub near_focus: f32,
    /// What is further than these metres goes out of focus, by `far_blur`.
    pub far_focus: f32,
    /// How far out of focus the distance is, from 0 to 1. Only high quality has it.
    pub far_blur: f32,
    /// How fast the air spreads the light of what is seen through it: one over the metres at which that shows. Only high
    /// quality has it.
    pub veil: f32,
    /// How soon the light on a surface levels off, so that what is under a lamp keeps its detail. At 1, none gives back more
    /// than white. What glows is spared. Only high quality has it.
    pub shoulder: f32,
    /// Deepens the shadows and raises what is lit, from 0 to about 1.
    pub contrast: f32,
    /// Scales how colourful it is.
    pub saturation: f32,
    /// The colour that black is lifted to. It tints the shadows, and leaves what is bright.
    pub lift: Color,
    /// Film grain, from 0 to about 0.1.
    pub grain: f32,
    /// How dark the corners are, from 0 to 1.
    pub vignette: f32,
    /// Barrel distortion, up to 0.25. The middle swells, and the corners stay where they are.
    pub warp: f32,
    /// How far red and blue part at the screen's edge, as a share of its width.
    pub aberration: f32,
    /// The colour that flares at the border. Its alpha is its strength.
    pub flare: Color,
    /// The side on which the flare is strongest, with y down. Zero for all round.
    pub flare_side: Vec2,
    /// The one colour that the picture drains toward. Its alpha is how far.
    pub drain: Color,
    /// How dark the scanlines are, from 0 to 1.
    pub scanlines: f32,
    /// Laid over everything. Its alpha is its opacity.
    pub fade: Color,
}

impl Default for Grade {
    fn default() -> Self {
        Self {
            exposure: 1.0,
            adaptation: 0.3,
            bloom: 1.0,
            streaks: 0.0,
            near_focus: 0.0,
            far_focus: 3.0,
            far_blur: 0.0,
            veil: 0.0,
            shoulder: 0.0,
            contrast: 0.0,
            saturation: 1.0,
            lift: Color::BLACK,
            grain: 0.0,
            vignette: 0.0,
            warp: 0.0,
            aberration: 0.0,
            flare: Color::CLEAR,
            flare_side: Vec2::ZERO,
            drain: Color::CLEAR,
            scanlines: 0.0,
            fade: Color::CLEAR,
        }
    }
}
