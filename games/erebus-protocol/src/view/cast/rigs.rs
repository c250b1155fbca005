//! The skeletons, and how a posture bends each.

use super::postures::{CHEST, FEET, HEAD, HIPS, LEAN, LEFT, MOOD, Moves, RIGHT};
use crate::sim::Kind;
use crate::view::models::{Place, metres, turned};
use nihilo::glam::{Mat4, Quat};
use nihilo::shape::{Joint, Pose, Walk};
use nihilo::{Vec3, math, vec3};

const MIRROR: Vec3 = vec3(-1.0, 1.0, 1.0);
/// The share of its radius by which a weak point may be drawn away from where bullets find it.
const LICENCE: f32 = 0.85;

struct Rig {
    /// The joints down the middle, each with its parent.
    spine: &'static [(u8, Place)],
    /// Each right limb's parent and three joints. The left limb's bones follow it.
    limbs: &'static [(u8, [Place; 3])],
    /// How many pairs of limbs are arms. The rest are legs.
    arms: usize,
    /// The weak point, and its bone.
    weak: (u8, Place),
    /// How far a foot reaches and lifts.
    step: [f32; 2],
}

#[rustfmt::skip]
static RIGS: [Rig; 5] = [
    Rig {
        spine: &[(0, [0, 950, 0]), (0, [0, 1080, 0]), (1, [0, 1520, 0]), (2, [0, 1615, 50])],
        limbs: &[(1, [[196, 1436, 0], [300, 1170, -30], [390, 910, 30]]), (0, [[92, 900, 0], [115, 510, 35], [125, 110, -15]])],
        arms: 1, weak: (2, [0, 1660, 60]), step: [0.36, 0.1],
    },
    Rig {
        spine: &[(0, [0, 280, -40]), (0, [0, 255, 180])],
        limbs: &[
            (0, [[70, 250, 110], [298, 474, 240], [440, 0, 400]]),
            (0, [[70, 250, 10], [298, 474, 30], [440, 0, 40]]),
            (0, [[70, 250, -80], [298, 474, -200], [440, 0, -360]]),
        ],
        arms: 0, weak: (0, [0, 440, -160]), step: [0.2, 0.14],
    },
    Rig {
        spine: &[
            (0, [0, 1600, 0]), (0, [430, 1750, -30]), (0, [-430, 1750, -30]), (0, [0, 1700, 250]), (0, [0, 1460, 250]),
            (0, [0, 1430, 70]), (0, [0, 1440, -120]),
        ],
        limbs: &[], arms: 0, weak: (0, [0, 1580, 320]), step: [1.0, 0.0],
    },
    Rig {
        spine: &[(0, [0, 950, 0]), (0, [0, 1100, 0]), (1, [0, 1650, 330]), (2, [0, 1745, 380])],
        limbs: &[(1, [[600, 1850, 0], [720, 1380, -120], [720, 970, 140]]), (0, [[330, 950, 0], [330, 570, 170], [345, 170, -40]])],
        arms: 1, weak: (1, [0, 1500, -560]), step: [0.46, 0.18],
    },
    Rig {
        spine: &[(0, [0, 1150, 0]), (0, [0, 1300, -30]), (1, [0, 1830, 90]), (2, [0, 1900, 150])],
        limbs: &[(1, [[214, 1756, 56], [400, 1340, -25], [521, 850, 122]]), (0, [[92, 1130, 0], [130, 765, 200], [146, 385, -124]])],
        arms: 1, weak: (2, [0, 1930, 170]), step: [0.5, 0.26],
    },
];

fn side(limb: usize) -> Vec3 {
    if limb.is_multiple_of(2) { Vec3::ONE } else { MIRROR }
}

impl Rig {
    /// Where a limb ends, as built. Even limbs are on the right.
    fn end(&self, limb: usize) -> Vec3 {
        metres(self.limbs[limb / 2].1[2]) * side(limb)
    }

    fn skeleton(&self) -> Pose {
        let mut joints: Vec<_> = self.spine.iter().map(|&(parent, at)| Joint::new(parent, metres(at))).collect();
        for limb in 0..self.limbs.len() * 2 {
            let (mut parent, places) = self.limbs[limb / 2];
            for at in places {
                joints.push(Joint::new(parent, metres(at) * side(limb)));
                parent = joints.len() as u8 - 1;
            }
        }
        Pose::new(joints)
    }
}

pub fn walk(kind: Kind, place: Mat4) -> Walk {
    let rig = &RIGS[kind as usize];
    // A husk limps, and six legs go in two tripods.
    let late = if kind == Kind::Husk { 0.42 } else { 0.5 };
    (0..2 * (rig.limbs.len() - rig.arms)).fold(Walk::new(place, rig.step[0], rig.step[1]), |walk, leg| {
        walk.with_foot(rig.end(2 * rig.arms + leg).with_y(0.0), late * ((leg + leg / 2) % 2) as f32)
    })
}

/// `foot` gives where each of the walk's feet is. A creature that is `aimed_at` keeps its weak point in its place.
pub fn pose(kind: Kind, moves: &Moves, foot: &dyn Fn(usize) -> Vec3, time: f32, aimed_at: bool) -> Pose {
    let (rig, gape, limp) = (&RIGS[kind as usize], moves[MOOD].x, math::ramp(0.0, -1.0, moves[MOOD].z));
    let (mut pose, pitch) = (rig.skeleton(), Quat::from_rotation_x);
    match kind {
        Kind::Sentry => {
            let spin = if aimed_at { time * 37.0 } else { 0.0 };
            let trail = pitch(0.15 * math::sin(time * 2.3) * (1.0 - limp) - 1.3 * limp - moves[LEAN].x);
            let turns = [Quat::from_rotation_y(spin), Quat::from_rotation_y(-spin), pitch(gape), pitch(-gape)];
            turns.into_iter().chain([turned(moves[CHEST]), trail]).zip(1..).for_each(|(by, bone)| pose.turn(bone, by));
        }
        Kind::Skitter => pose.turn(1, pitch(-gape)),
        _ => {
            pose.turn(3, pitch(-gape));
            pose.turn(2, turned(moves[HEAD]));
            pose.turn(1, turned(moves[CHEST]));
        }
    }
    pose.turn(0, turned(moves[LEAN]));
    pose.shift(0, moves[HIPS]);
    if aimed_at {
        let weak = &kind.stats().weak;
        let drawn = pose.bones()[usize::from(rig.weak.0)].transform_point3(metres(rig.weak.1));
        let off = drawn - vec3(0.0, weak.height, -weak.ahead);
        pose.shift(0, off.clamp_length_max(weak.radius * LICENCE) - off);
    }
    for limb in 0..rig.limbs.len() * 2 {
        let (upper, side, body) = ((rig.spine.len() + 3 * limb) as u8, side(limb), pose.bones()[0]);
        let hand = moves[[RIGHT, LEFT][limb % 2]];
        if limb < 2 * rig.arms {
            let fallen = if aimed_at { 0.0 } else { math::ramp(0.5, 0.1, hand.y) };
            pose.reach(upper, hand, vec3(0.7, -0.5, 0.6).lerp(vec3(1.0, 0.15, 0.0), fallen) * side);
            if kind == Kind::Bulwark {
                pose.orient(upper + 2, turned(vec3((hand.y - 1.0) * 0.5, (0.3 - hand.x.abs()) * 0.7 * side.x, 0.0)));
            } else {
                // A raised hand hooks forward, claws first.
                pose.turn(upper + 2, pitch(-0.5 * math::ramp(1.2, 1.9, hand.y)));
            }
            continue;
        }
        let walking = if limp < 1.0 { foot(limb - 2 * rig.arms) + Vec3::Y * rig.end(limb).y } else { Vec3::ZERO };
        if kind == Kind::Skitter {
            let loose = body.transform_point3(rig.end(limb) + moves[FEET] * side);
            let raised = if limb < 2 { hand } else { Vec3::ZERO };
            pose.reach(upper, walking.lerp(loose, limp) + raised, body.transform_vector3(vec3(0.5, 1.0, 0.0) * side));
        } else {
            let loose = moves[FEET] * side + Vec3::Z * 0.12 * (limb % 2) as f32;
            let knee = body.transform_vector3(vec3(0.2, 0.1, -1.0) * side);
            // Face down, the knees splay rather than sink into the floor.
            pose.reach(upper, walking.lerp(loose, limp), knee.with_y(knee.y.max(0.05)));
            let lift = (walking.y - rig.end(limb).y) * (1.0 - limp);
            pose.orient(upper + 2, turned(vec3(moves[LEAN].x * 0.8 * limp - lift * 3.0, -0.15 * side.x, 0.0)));
        }
    }
    pose
}
