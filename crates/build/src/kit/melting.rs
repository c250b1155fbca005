//! Soft shapes that share one skin: bundles of cloth, and tendrils that have grown together.

use super::Kit;
use crate::looks::Look;
use nihilo_base::glam::{Mat4, Vec4};
use nihilo_base::{Vec2, Vec3, noise};
use nihilo_shape::{Blend, Lump, Part};

/// In cells: the thinnest tendril that melts, and the distance from which it does.
const THINNEST: f32 = 0.7;
const SOFTNESS: f32 = 2.0;

impl Kit<'_> {
    /// Relief that is a heap of folded cloth over a chain of balls, each a centre and then a radius. They are squashed to
    /// this share of their `height`. It makes a quilt, a sack or a dropped coat.
    pub fn bundle(&self, look: Look, height: f32, balls: &[[f32; 4]]) {
        if !self.drawn {
            return;
        }
        let (k, girth) = (self.trim(), balls.first().map_or(0.0, |ball| ball[3]));
        let cell = girth / f32::from(k.detail(4, 20));
        let mut blend =
            Blend::new(cell).wrinkled(girth * height.min(0.3) * 0.4, Vec3::new(0.7, 0.7, 0.6) * girth).folded();
        for link in balls.windows(2) {
            let [from, to] = [link[0], link[1]].map(Vec4::from);
            blend.add(
                Lump::new(from.truncate(), from.w, to.truncate(), to.w)
                    .squashed(Vec3::new(1.0, height, 1.0))
                    .soft(0.02),
            );
        }
        k.draw_skin(look, blend);
    }

    fn draw_skin(&self, look: Look, blend: Blend) {
        let mut skin = Part::blend(blend).build();
        // A blend's creases are in its tint, which the look takes the place of.
        skin.vertices.iter_mut().for_each(|vertex| vertex.wear = (vertex.paint.tint.g * 1.8 - 1.6).max(-1.0));
        self.draw(look, Part::custom(skin), false);
    }

    /// Builds what `describe` does. In a room of a tier above 0, it then grows one lumpy skin of this `look` over its
    /// [tendrils](Self::tendril), in triangles `cell` across.
    pub fn melted(&self, look: Look, cell: f32, describe: &dyn Fn()) {
        if !self.drawn || self.detail(0, 1) == 0 || self.site.borrow().melt.is_some() {
            return describe();
        }
        self.site.borrow_mut().melt = Some((Blend::new(cell).wrinkled(cell * 0.3, Vec3::splat(cell * 5.0)), cell));
        describe();
        let melt = self.site.borrow_mut().melt.take();
        melt.into_iter().for_each(|(blend, _)| Self { place: Mat4::IDENTITY, ..*self }.draw_skin(look, blend));
    }

    pub(super) fn melt_in(&self, sections: &[(Vec3, Vec2)]) {
        let Some((blend, cell)) = &mut self.site.borrow_mut().melt else { return };
        // Lumps swell where they overlap, so each lies over half of the last, or they would make a string of beads.
        for link in sections.windows(3).filter(|link| link[0].1.x.min(link[2].1.x) > *cell * THINNEST) {
            let [(from, girth), (to, next)] = [0, 2].map(|end| (self.point(link[end].0.into()), link[end].1.x * 0.8));
            blend.add(Lump::new(from, girth, to, next).soft(*cell * SOFTNESS));
            // Boils come in clusters.
            let luck = |draw| noise::white(draw, 0, from.element_sum().to_bits());
            for boil in (0..5).filter(|_| luck(20) < 0.3) {
                let way = (Vec3::from([0, 1, 2].map(|axis| luck(boil * 4 + axis))) - 0.5).normalize_or_zero();
                let (at, size) = (from + way * girth * 1.3, *cell * (0.8 + 1.6 * luck(boil * 4 + 3) * luck(21)));
                blend.add(Lump::new(at, size, at, size).soft(*cell * 0.5));
            }
        }
    }
}
