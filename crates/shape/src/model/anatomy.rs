//! Bare muscle, whose grain is in its triangles and so stays crisp where a melted skin would be a smear.

use super::ball;
use super::strands::Strands;
use crate::{Geometry, Paint, Vertex};
use nihilo_base::math::{self, PI, TAU};
use nihilo_base::{Color, Vec2, Vec3, noise, vec2};

const TENDON: Color = Color::hex(0xd8c8b0);
const QUADS: [u32; 2] = [30, 12];
/// The metres across one bundle of fibres.
const BUNDLE: f32 = 0.02;

/// A spindle on the curve through the three balls of the bed.
pub fn muscle(&Strands { bed, .. }: &Strands, paint: Paint) -> Geometry {
    let [origin, belly, insertion] = [0, 1, 2].map(|nth| ball(&bed[nth])).map(|(at, radius)| at.extend(radius));
    let (right, ahead) = (insertion - origin).truncate().normalize_or(Vec3::Y).any_orthonormal_pair();
    let (seed, length) = (bed[1][1] as u32, origin.distance(insertion));
    Geometry::sheet(QUADS, &|place| {
        let (along, round) = (place.y, Vec2::from_angle(place.x * TAU));
        let swell = math::sin(along * PI).max(0.0);
        let core = origin.lerp(insertion, along) + (belly - origin.midpoint(insertion)) * swell;
        let grain = |lane| noise::smooth(round * (belly.w / BUNDLE + 1.0) + along * 0.7 + 9.0, seed + lane);
        let ridge = (grain(0) * 2.0 - 1.0).abs().sqrt();
        let out = right * round.x + ahead * round.y;
        // Each end closes.
        let radius = (core.w + (ridge - 0.7) * (core.w * 0.4).min(BUNDLE * 0.7)) * (swell * 8.0).min(1.0);
        let sinew = math::smoothstep(0.75, 0.35, swell + (grain(1) - 0.5) * 0.9);
        let tint = paint.tint.mix(TENDON, sinew * 0.8).scale(0.45 + 0.65 * ridge);
        let uv = vec2(place.x * TAU * belly.w, along * length) + origin.y;
        Vertex { paint: paint.tint(tint), ..Vertex::new(core.truncate() + out * radius, out, uv) }
    })
}
