//! The skeletons, and what each does beyond its posture.

use crate::sim::Kind;
use nihilo::glam::{Mat4, Quat};
use nihilo::shape::LimbKind::{Arm, Leg, Paw};
use nihilo::shape::model::{Place, metres, turned};
use nihilo::shape::{Bone, Limb, Moves, Pose, Rig};
use nihilo::{Vec3, math, vec3};

/// The share of its radius by which a weak point may be drawn away from where bullets find it.
const LICENCE: f32 = 0.6;
const SPLAYED: Place = [500, 1000, 0];

struct Creature {
    rig: Rig,
    weak_bone: u8,
    weak_mm: Place,
    /// How much larger than its mesh it is drawn. That leaves it room to stoop, with its head where bullets find it.
    size: f32,
    /// How far each of its first two feet is from its place, so that it never stands to attention.
    stance_mm: [Place; 2],
}

static HUSK: Creature = Creature {
    rig: Rig {
        spine: &[
            Bone { parent: 0, joint_mm: [0, 950, 0] },
            Bone { parent: 0, joint_mm: [0, 1080, 0] },
            Bone { parent: 1, joint_mm: [0, 1520, 0] },
            Bone { parent: 2, joint_mm: [0, 1615, 50] },
        ],
        limbs: &[
            Limb { kind: Arm, parent: 1, joints_mm: [[196, 1436, 0], [300, 1170, -30], [390, 910, 30]] },
            Limb { kind: Leg, parent: 0, joints_mm: [[92, 900, 0], [115, 510, 35], [125, 110, -15]] },
        ],
        off_beat: 0.42,
        ..Rig::USUAL
    },
    weak_bone: 2,
    weak_mm: [0, 1660, 60],
    size: 1.1,
    stance_mm: [[50, 0, 10], [-40, 0, -280]],
};

static SKITTER: Creature = Creature {
    rig: Rig {
        spine: &[Bone { parent: 0, joint_mm: [0, 280, -40] }, Bone { parent: 0, joint_mm: [0, 255, 180] }],
        limbs: &[
            Limb { kind: Paw(SPLAYED), parent: 0, joints_mm: [[70, 250, 110], [298, 474, 240], [440, 0, 400]] },
            Limb { kind: Paw(SPLAYED), parent: 0, joints_mm: [[70, 250, 10], [298, 474, 30], [440, 0, 40]] },
            Limb { kind: Paw(SPLAYED), parent: 0, joints_mm: [[70, 250, -80], [298, 474, -200], [440, 0, -360]] },
        ],
        chest: None,
        head: None,
        jaw: Some(1),
        reach_metres: 0.2,
        lift_metres: 0.14,
        ..Rig::USUAL
    },
    weak_bone: 0,
    weak_mm: [0, 440, -160],
    size: 1.0,
    stance_mm: [[0; 3]; 2],
};

/// After its hull come two rotors, two eyelids, its tools and its cables.
static SENTRY: Creature = Creature {
    rig: Rig {
        spine: &[
            Bone { parent: 0, joint_mm: [0, 1600, 0] },
            Bone { parent: 0, joint_mm: [430, 1750, -30] },
            Bone { parent: 0, joint_mm: [-430, 1750, -30] },
            Bone { parent: 0, joint_mm: [0, 1700, 250] },
            Bone { parent: 0, joint_mm: [0, 1460, 250] },
            Bone { parent: 0, joint_mm: [0, 1430, 70] },
            Bone { parent: 0, joint_mm: [0, 1440, -120] },
        ],
        chest: Some(5),
        head: None,
        jaw: Some(4),
        ..Rig::USUAL
    },
    weak_bone: 0,
    weak_mm: [0, 1580, 320],
    size: 1.0,
    stance_mm: [[0; 3]; 2],
};

static BULWARK: Creature = Creature {
    rig: Rig {
        spine: &[
            Bone { parent: 0, joint_mm: [0, 950, 0] },
            Bone { parent: 0, joint_mm: [0, 1100, 0] },
            Bone { parent: 1, joint_mm: [0, 1650, 330] },
            Bone { parent: 2, joint_mm: [0, 1745, 380] },
        ],
        limbs: &[
            Limb { kind: Arm, parent: 1, joints_mm: [[600, 1850, 0], [720, 1380, -120], [720, 970, 140]] },
            Limb { kind: Leg, parent: 0, joints_mm: [[330, 950, 0], [330, 570, 170], [345, 170, -40]] },
        ],
        reach_metres: 0.46,
        lift_metres: 0.18,
        ..Rig::USUAL
    },
    weak_bone: 1,
    weak_mm: [0, 1500, -560],
    size: 1.08,
    stance_mm: [[110, 0, -140], [-110, 0, 140]],
};

static STALKER: Creature = Creature {
    rig: Rig {
        spine: &[
            Bone { parent: 0, joint_mm: [0, 1150, 0] },
            Bone { parent: 0, joint_mm: [0, 1300, -30] },
            Bone { parent: 1, joint_mm: [0, 1830, 90] },
            Bone { parent: 2, joint_mm: [0, 1900, 150] },
        ],
        limbs: &[
            Limb { kind: Arm, parent: 1, joints_mm: [[214, 1756, 56], [400, 1340, -25], [521, 850, 122]] },
            Limb { kind: Leg, parent: 0, joints_mm: [[92, 1130, 0], [130, 765, 200], [146, 385, -124]] },
        ],
        reach_metres: 0.5,
        lift_metres: 0.26,
        ..Rig::USUAL
    },
    weak_bone: 2,
    weak_mm: [0, 1930, 170],
    size: 1.14,
    stance_mm: [[90, 0, -300], [-70, 0, 40]],
};

fn creature(kind: Kind) -> &'static Creature {
    [&HUSK, &SKITTER, &SENTRY, &BULWARK, &STALKER][kind as usize]
}

pub fn of(kind: Kind) -> &'static Rig {
    &creature(kind).rig
}

/// From its mesh's space to its own.
pub fn scale(kind: Kind) -> Mat4 {
    Mat4::from_scale(Vec3::splat(creature(kind).size))
}

/// `foot` gives where each of the walk's feet is. A creature that is `aimed_at` keeps its weak point in its place.
pub fn pose(kind: Kind, moves: &Moves, foot: &dyn Fn(usize) -> Vec3, time: f32, aimed_at: bool) -> Pose {
    let Creature { rig, weak_bone, weak_mm, size, stance_mm } = creature(kind);
    let mut pose = rig.rest();
    if kind == Kind::Sentry {
        let spin = if aimed_at { time * 37.0 } else { 0.0 };
        let limp = math::ramp(0.0, 1.0, moves.limp);
        let trail = 0.15 * math::sin(time * 2.3) * (1.0 - limp) - 1.3 * limp - moves.lean.x;
        pose.turn(1, Quat::from_rotation_y(spin));
        pose.turn(2, Quat::from_rotation_y(-spin));
        pose.turn(3, Quat::from_rotation_x(moves.jaw));
        pose.turn(6, Quat::from_rotation_x(trail));
    }
    rig.bend_spine(&mut pose, moves);
    if aimed_at {
        let weak = &kind.stats().weak;
        let drawn = pose.bones()[usize::from(*weak_bone)].transform_point3(metres(*weak_mm));
        let off = drawn - vec3(0.0, weak.height, -weak.ahead) / size;
        pose.shift(0, off.clamp_length_max(weak.radius * LICENCE / size) - off);
    }
    rig.place_limbs(&mut pose, moves, &|leg| {
        foot(leg) / size + stance_mm.get(leg).map_or(Vec3::ZERO, |&off| metres(off))
    });
    if kind == Kind::Bulwark {
        // Its claw and its blade stay upright, and turn in as its hands meet.
        for (bone, hand, side) in [(6, moves.right, 1.0), (9, moves.left, -1.0)] {
            pose.orient(bone, turned(vec3((hand.y - 1.0) * 0.5, (0.3 - hand.x.abs()) * 0.7 * side, 0.0)));
        }
    }
    pose
}
