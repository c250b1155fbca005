//! The crew who did not get up again. Like the dead of a fight, they stop neither bodies nor shots.

use super::{posed, postures, rigs};
use crate::depths::Sight;
use crate::sim::Kind;
use crate::story::Pose;
use crate::view::Shot;
use crate::view::models::{BINDING, CREATURES, CREW, ROOTS, SINEW};
use nihilo::glam::Mat4;
use nihilo::math::{self, PI};
use nihilo::play3d::standing;
use nihilo::render::{Scene, Speck};
use nihilo::starter::sprays::scatter;
use nihilo::world::Level;
use nihilo::{Color, Quality, Vec3, vec3};

pub const FROSTED: Color = Color::hex(0x7c8c94);
const LIVID: Color = Color::hex(0x8c9498);
/// About how far the ankles of those who hang are above the floor.
const HANGING_HEIGHT: f32 = 4.3;
const BLOOD: Color = Color::hex(0x100404);

#[derive(Clone, Copy)]
enum Fate {
    Fallen,
    /// On a table, face up.
    Laid,
    /// Frozen as they were.
    Still(Pose),
    /// By the ankles, on a cord of this length.
    Hung(f32),
}

/// Those of the station. Each has the place of its feet, and the way that it faces.
const REMAINS: [(Fate, [f32; 3], f32); 29] = [
    // The lift dock.
    (Fate::Hung(2.9), [-5.2, 4.3, 2.95], 1.0),
    (Fate::Fallen, [-3.4, 0.0, 1.7], 2.2),
    // The mess.
    (Fate::Still(Pose::Slumped), [34.6, 0.0, -6.45], PI),
    (Fate::Fallen, [46.0, 0.0, 1.2], 0.7),
    // The quarters.
    (Fate::Still(Pose::Kneeling), [75.05, 0.0, -27.7], -1.3),
    // Medical.
    (Fate::Still(Pose::Slumped), [27.55, -1.0, -48.4], 1.57),
    (Fate::Laid, [35.0, 0.15, -49.0], -1.57),
    // Hydroponics.
    (Fate::Hung(2.3), [34.4, -2.0, -88.4], 2.0),
    (Fate::Hung(1.8), [38.4, -1.5, -88.4], 0.4),
    (Fate::Hung(2.1), [35.0, -1.8, -99.6], 4.0),
    // The archive.
    (Fate::Still(Pose::Kneeling), [-3.4, -7.3, -120.1], -0.3),
    // The SYNC lab.
    (Fate::Still(Pose::Slumped), [-45.88, -7.08, -104.0], 1.57),
    (Fate::Fallen, [-43.9, -7.64, -105.6], 2.6),
    // Control.
    (Fate::Still(Pose::Working), [-26.9, -9.2, -66.4], 1.57),
    (Fate::Still(Pose::Slumped), [-19.6, -9.2, -66.6], 0.4),
    // The pump hall.
    (Fate::Hung(6.3), [-28.7, -10.6, -45.4], 0.0),
    (Fate::Fallen, [-34.0, -15.0, -44.4], 1.0),
    // The coolant ring.
    (Fate::Hung(0.9), [-77.4, -13.1, -35.0], 1.4),
    // The reactor hall.
    (Fate::Fallen, [-61.4, -24.0, 20.6], 1.2),
    // The borehole.
    (Fate::Still(Pose::Kneeling), [-29.0, -27.0, 50.2], 1.9),
    (Fate::Hung(2.1), [-26.6, -22.8, 53.2], 1.0),
    // The passages.
    (Fate::Still(Pose::Slumped), [15.7, 0.0, -1.25], PI),
    (Fate::Fallen, [58.0, 0.0, 3.4], 2.4),
    (Fate::Still(Pose::Slumped), [73.2, 0.0, -48.6], -2.4),
    (Fate::Hung(0.9), [36.9, -1.0, -70.0], 0.6),
    (Fate::Fallen, [36.3, -6.0, -75.0], 0.5),
    (Fate::Still(Pose::Slumped), [36.0, -6.0, -117.2], -2.0),
    (Fate::Fallen, [-21.8, -7.0, -121.4], 0.9),
    (Fate::Still(Pose::Slumped), [-45.4, -8.0, -87.6], 0.8),
];

/// Those whom a floor of Descent has marked.
fn marked(level: &Level) -> Vec<(Fate, Vec3, f32)> {
    let fates = [
        (Sight::Fallen, Fate::Fallen),
        (Sight::Standing, Fate::Still(Pose::Standing)),
        (Sight::Kneeling, Fate::Still(Pose::Kneeling)),
        (Sight::Slumped, Fate::Still(Pose::Slumped)),
    ];
    let marks = fates.into_iter().flat_map(|(sight, fate)| sight.places(level).map(move |place| (fate, place)));
    marks.map(|(fate, (at, heading))| (fate, at, heading)).collect()
}

pub fn draw(scene: &mut Scene, shot: &Shot) {
    let remains = match shot.game.survey() {
        Some(_) => marked(&shot.game.map.level),
        None => REMAINS.map(|(fate, at, heading)| (fate, at.into(), heading)).into(),
    };
    for (fate, at, heading) in remains {
        if !shot.shows(at + Vec3::Y * 0.5) {
            continue;
        }
        if matches!(fate, Fate::Fallen | Fate::Still(Pose::Slumped)) {
            for blot in 0..12 {
                let at = at + (scatter(blot) - 0.5).with_y(0.0);
                let radius = 0.5 - blot as f32 * 0.035;
                scene.particle(Speck::Splat, at, radius, BLOOD.alpha(0.6)).on(Vec3::Y).seed(blot as u8 * 9);
            }
        }
        let (moves, place) = match fate {
            Fate::Still(pose) => {
                // Below high quality it would cost a draw call that the worst fight has not got.
                if shot.viewing.quality == Quality::High {
                    let size = match pose {
                        Pose::Slumped => vec3(1.0, 0.65, 1.0),
                        Pose::Kneeling => vec3(0.9, 0.8, 0.9),
                        _ => vec3(0.7, 0.8, 0.6),
                    };
                    scene.model(ROOTS, standing(at, heading) * Mat4::from_scale(size)).tint(LIVID);
                }
                (postures::still(Some(pose)), standing(at, heading))
            }
            Fate::Fallen => {
                if shot.viewing.quality == Quality::High {
                    let over = Mat4::from_translation(Vec3::Z * 0.6) * Mat4::from_scale(vec3(1.1, 0.26, 1.6));
                    scene.model(ROOTS, standing(at, heading) * over).tint(LIVID);
                }
                (postures::FALLEN.moves(), standing(at, heading))
            }
            Fate::Laid => (postures::DANGLING.moves(), standing(at, heading) * Mat4::from_rotation_x(PI / 2.0)),
            Fate::Hung(cord) => {
                let turning = standing(at, heading + 0.5 * math::sin(shot.time * 0.4 + heading));
                scene.model(SINEW, turning * Mat4::from_scale(vec3(1.0, cord, 1.0))).no_shadow();
                if shot.viewing.quality == Quality::High {
                    scene.model(BINDING, turning).tint(LIVID);
                }
                // No two hang alike.
                let (mut moves, luck) = (postures::DANGLING.moves(), scatter((heading * 9.0) as i32) - 0.5);
                moves.chest += luck * 0.7;
                moves.head += luck;
                moves.right += vec3(0.1, -0.3, -0.3) * (luck + 0.5);
                (moves, turning * Mat4::from_rotation_z(PI))
            }
        };
        // Only those who froze, or are being kept, are whole.
        let is_whole = matches!(fate, Fate::Still(_) | Fate::Hung(_));
        let (mesh, tint) = if is_whole { (CREW, FROSTED) } else { (CREATURES[0], LIVID) };
        let body = posed(scene, Kind::Husk, mesh, &moves, place * rigs::scale(Kind::Husk)).tint(tint).glow(0.0);
        if let Fate::Hung(_) = fate {
            body.floor(at.y - HANGING_HEIGHT);
        }
        // Below high quality, the torch's draw calls are kept for the living.
        if shot.viewing.quality < Quality::High {
            body.no_shadow();
        }
    }
}
