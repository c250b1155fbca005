//! From a scene's light to its picture: haze, reflections, bloom and the grade.

use super::image::Image;
use super::painter::{Blend, Painter};
use super::shaders::{COMPOSE, GATHER, GRADE, GROW, METER, MOODY_GRADE, SHRINK, SOFTEN, STREAK, STRETCH, TRACE, WIDEN};
use super::targets::{Fine, Targets};
use crate::scene::Grade;
use nihilo_base::Color;

/// Adds to the bright part of a picture, whose share is in its alpha.
const ONTO_BRIGHT: Blend = [glow::ONE, glow::DST_ALPHA, glow::ONE, glow::ZERO];
const ADDING: Blend = [glow::ONE, glow::ONE, glow::ZERO, glow::ONE];
const MIXING: Blend = [glow::ONE, glow::ONE_MINUS_SRC_ALPHA, glow::ONE, glow::ZERO];
/// About how long the eye takes to adapt.
const ADAPTING_SECONDS: f32 = 0.8;
/// The share of the picture's width between two taps of a streak, in each of its passes.
const STREAK_STRIDES: [f32; 2] = [0.004, 0.036];

impl Targets {
    /// Makes all that the grade reads. The last frame was `seconds` before this one.
    pub fn develop(&self, painter: &mut Painter, grade: &Grade, seconds: f32) {
        painter.set("bloom", &[grade.bloom]);
        painter.read("scene", self.scene.texture);
        match (&self.fine, &self.glows[..]) {
            (Some(fine), _) => self.develop_finely(painter, fine, grade, seconds),
            (None, [glow, wide, soft]) => {
                painter.fill(glow, &GATHER);
                painter.read("glow", glow.texture).fill(wide, &WIDEN);
                painter.read("wide", wide.texture).fill(soft, &SOFTEN);
            }
            _ => {}
        }
    }

    fn develop_finely(&self, painter: &mut Painter, fine: &Fine, grade: &Grade, seconds: f32) {
        let mut larger = &self.scene;
        for glow in &self.glows {
            painter.set("isEncoded", &[f32::from(larger.texture == self.scene.texture)]);
            painter.read("source", larger.texture).fill(glow, &SHRINK);
            larger = glow;
        }

        // With no time between two frames, there is nothing to adapt from.
        let step = if seconds > 0.0 { seconds / (seconds + ADAPTING_SECONDS) } else { 1.0 };
        painter.set("adaptation", &[grade.adaptation, step]);
        painter.blend((step < 1.0).then_some(MIXING));
        painter.read("source", larger.texture).fill(&fine.meter, &METER);
        painter.blend(None);

        painter.read("glow", self.glows[1].texture).read("wide", self.glows[3].texture);
        painter.read("glosses", fine.glosses.texture).fill(&fine.scratch, &TRACE);
        painter.set("focus", &[grade.near_focus, grade.far_focus, grade.far_blur]);
        painter.set("veil", &[grade.veil * grade.veil]);
        painter.read("glow", self.glows[0].texture).read("widest", self.glows[5].texture);
        painter.read("source", fine.scratch.texture).fill(&fine.composed, &COMPOSE);

        let streak = |painter: &mut Painter, from: &Image, to: &Image, pass: usize| {
            if grade.streaks > 0.0 {
                painter.set("streak", &[STREAK_STRIDES[pass], pass as f32 * grade.streaks]);
                painter.read("source", from.texture).fill(to, &STREAK);
            }
        };
        streak(painter, &self.glows[1], &fine.streaks, 0);
        painter.blend(Some(ONTO_BRIGHT));
        for pair in self.glows[1..].windows(2).rev() {
            painter.read("source", pair[1].texture).fill(&pair[0], &GROW);
        }
        painter.blend(Some(ADDING));
        streak(painter, &fine.streaks, &self.glows[1], 1);
        painter.blend(None);
    }

    /// Grades what was last developed, onto `screen`.
    pub fn grade(&self, painter: &mut Painter, grade: &Grade, time: f32, screen: &Image) {
        let channels = |color: Color| [color.r, color.g, color.b, color.a];
        let numbers: [(_, &[f32]); 14] = [
            ("exposure", &[grade.exposure]),
            ("contrast", &[grade.contrast]),
            ("saturation", &[grade.saturation]),
            ("lift", &channels(grade.lift)),
            ("grain", &[grade.grain]),
            ("grainSeed", &[((time * 24.0) as u32 % 64 * 37) as f32]),
            ("vignette", &[grade.vignette]),
            ("warp", &[grade.warp]),
            ("aberration", &[grade.aberration]),
            ("scanlines", &[grade.scanlines]),
            ("flare", &channels(grade.flare)),
            ("flareSide", &grade.flare_side.to_array()),
            ("drain", &channels(grade.drain)),
            ("fade", &channels(grade.fade)),
        ];
        numbers.into_iter().for_each(|(name, values)| painter.set(name, values));
        match &self.fine {
            Some(fine) => {
                painter.read("scene", fine.composed.texture).read("glow", self.glows[1].texture);
                painter.read("meter", fine.meter.texture)
            }
            None => painter.read("scene", self.scene.texture).read("glow", self.glows[2].texture),
        };
        let has_mood = grade.aberration + grade.scanlines + grade.flare.a + grade.drain.a + grade.fade.a > 0.0;
        let source = if has_mood { &MOODY_GRADE } else { &GRADE };
        match self.graded {
            Some(graded) => {
                painter.fill(&graded, source);
                painter.read("source", graded.texture).fill(screen, &STRETCH);
            }
            None => painter.fill(screen, source),
        }
    }
}
