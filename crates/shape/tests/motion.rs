//! Properties of poses, walks and springs, on seeded random motion.

use nihilo_base::glam::{Mat4, Quat};
use nihilo_base::{Rng, Vec3, vec3};
use nihilo_shape::{Joint, Pose, Spring, Walk};

const TICK: f32 = 1.0 / 60.0;
const LEG: [Joint; 5] = [
    Joint::new(0, vec3(0.0, 1.0, 0.0)),
    Joint::new(0, vec3(0.1, 0.9, 0.0)),
    Joint::new(1, vec3(0.1, 0.5, -0.05)),
    Joint::new(2, vec3(0.1, 0.0, 0.0)),
    Joint::new(0, vec3(0.0, 1.5, 0.0)),
];

fn point(rng: &mut Rng) -> Vec3 {
    vec3(rng.spread(1.0), rng.spread(1.0), rng.spread(1.0))
}

#[test]
fn a_limb_gets_as_near_as_it_can_without_stretching() {
    let (mut rng, rest) = (Rng::new(1), Pose::new(LEG));
    let length = |pose: &Pose, bone| pose.joint(bone).distance(pose.joint(bone + 1));
    for _ in 0..500 {
        let mut pose = rest.clone();
        pose.turn(0, Quat::from_scaled_axis(point(&mut rng)));
        let (hip, head, way, bend) = (pose.joint(1), pose.joint(4), point(&mut rng), point(&mut rng));
        pose.reach(1, hip + way, bend);
        let (thigh, shin) = (length(&rest, 1), length(&rest, 2));
        assert!(pose.joint(3).distance(hip + way.clamp_length(shin - thigh, shin + thigh)) < 0.002);
        assert!((length(&pose, 1) - thigh).abs() < 1e-4 && (length(&pose, 2) - shin).abs() < 1e-4);
        assert!((pose.joint(2) - hip).reject_from(way).dot(bend) > -1e-4);
        assert_eq!(pose.joint(4), head);
        pose.orient(3, Quat::IDENTITY);
        assert!(pose.bones()[3].transform_vector3(Vec3::Y).distance(Vec3::Y) < 1e-3);
    }
}

#[test]
fn feet_plant_keep_up_and_settle() {
    let (mut rng, homes) = (Rng::new(2), [Vec3::X * 0.1, Vec3::X * -0.1]);
    for _ in 0..40 {
        let mut place = Mat4::IDENTITY;
        let mut walk = Walk::new(place, 0.4, 0.1).with_foot(homes[0], 0.0).with_foot(homes[1], 0.5);
        let (speed, turning, mut planted) = (rng.range(0.3, 8.0), rng.spread(2.0), 0);
        for tick in 0..480 {
            let pace = if tick < 300 { TICK } else { 0.0 };
            place *= Mat4::from_rotation_y(turning * pace) * Mat4::from_translation(Vec3::NEG_Z * speed * pace);
            let before = walk.clone();
            walk.advance(place, TICK);
            for (foot, home) in homes.into_iter().enumerate() {
                let at = walk.foot(foot, 1.0);
                assert!(at.distance(place.transform_point3(home)) < 0.65);
                if before.is_planted(foot) && walk.is_planted(foot) {
                    assert!(at.distance(before.foot(foot, 1.0)) < 1e-5 && at.y.abs() < 1e-5);
                    planted += usize::from(tick < 300);
                }
            }
        }
        assert!(planted > 100, "{planted} at {speed}");
        assert!((0..2).all(|foot| walk.foot(foot, 1.0).distance(place.transform_point3(homes[foot])) < 0.13));
        assert!(walk.is_planted(0) && walk.is_planted(1));
    }
}

#[test]
fn a_spring_settles_at_any_step_and_overshoots_only_if_it_may() {
    let mut rng = Rng::new(3);
    for _ in 0..200 {
        let (mut spring, hertz, seconds) = (Spring::default(), rng.range(1.0, 40.0), rng.range(0.01, 2.0));
        for _ in 0..400 {
            spring.follow(Vec3::X, hertz, 1.0, seconds);
            assert!(spring.at(1.0).x < 1.0001);
        }
        assert!(spring.at(1.0).distance(Vec3::X) < 1e-3);
    }
    let mut loose = Spring::default();
    assert!((0..60).any(|_| {
        loose.follow(Vec3::X, 2.0, 0.2, TICK);
        loose.at(1.0).x > 1.2
    }));
}
