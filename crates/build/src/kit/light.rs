//! Light with no lamp to be seen.

use super::{HERE, Kit, Xyz};
use nihilo_base::{Color, Vec3, math};
use nihilo_shape::Light;

impl Kit<'_> {
    fn light(&self, color: u32, reach: f32, degrees: f32, size: f32, haze: f32) {
        if self.drawn && self.brightness > 0.0 {
            // A narrower beam is brighter, as if a mirror gathered it.
            let strength = self.brightness * reach * reach * math::lerp(0.42, 0.1, math::ramp(50.0, 220.0, degrees));
            let light = Light::new(self.point(HERE), Color::hex(color), strength, reach).size(Vec3::splat(size));
            let light = if degrees < 360.0 { light.spot(self.place.z_axis.truncate(), degrees) } else { light };
            let light = if self.is_key { light.shadows() } else { light };
            self.site.borrow_mut().lights.push(light.group(self.group).haze(haze * self.haze));
        }
    }

    /// Light all round from `at`.
    #[inline(always)]
    pub fn glow(&self, color: u32, at: Xyz, reach: f32) {
        self.apart((color, at, reach), move |k, color, at, reach| {
            k.at(at).light(color, reach, 360.0, 0.3 + reach * 0.04, 0.5);
        })
    }

    /// What a lamp loses upward, which shows the roof round it.
    pub(crate) fn leak(&self, color: u32, reach: f32) {
        let k = Self { is_key: false, ..self.tilt(-90.0) };
        // Without occlusion in the corners, more would flatten the room.
        k.dimmed(0.1 * f32::from(k.trim().detail(3, 9))).light(color, reach.min(6.5), 175.0, 0.6, 0.0);
    }

    /// A beam from here to the front, `degrees` wide. A narrow one shows in the air.
    pub fn shine(&self, color: u32, reach: f32, degrees: f32) {
        self.light(color, reach, degrees, 0.25, if degrees < 125.0 { (50.0 / (reach * reach)).min(1.3) } else { 0.4 });
    }
}
