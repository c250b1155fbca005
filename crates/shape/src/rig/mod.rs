//! Skeletons that a [`Posture`] bends: on two legs, on more, or on wings.

mod animator;
mod figure;
mod posture;

use crate::model::{Place, metres, turned};
use crate::{Joint, Pose, Walk};
pub use animator::Animator;
pub use figure::{Act, Actor, Figure};
use nihilo_base::glam::{Mat4, Quat};
use nihilo_base::{Vec3, math, vec3};
pub use posture::{Moves, Posture, Turn};

const MIRROR: Vec3 = vec3(-1.0, 1.0, 1.0);
/// Metres by which the left foot lies behind the right once neither is walking.
const STAGGER: f32 = 0.12;

/// A bone that has no mirror image.
#[derive(Clone, Copy, Debug)]
pub struct Bone {
    /// The bone that carries it. The first is the hips, and names itself.
    pub parent: u8,
    /// Where it turns.
    pub joint_mm: Place,
}

/// How a [`Limb`] moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LimbKind {
    /// Reaches for where the posture has its hand.
    Arm,
    /// One of two that an upright body walks on.
    Leg,
    /// One of four or more that a level body walks on. Its knee points this way.
    Paw(Place),
    /// Is raised and swept as the posture says.
    Wing,
}

/// A right limb of three bones. The next three are its mirror image on the left.
#[derive(Clone, Copy, Debug)]
pub struct Limb {
    /// How it moves.
    pub kind: LimbKind,
    /// The bone that carries it.
    pub parent: u8,
    /// Such as the hip, the knee and the ankle. Build it a little bent, to show where its hinge is.
    pub joints_mm: [Place; 3],
}

/// A skeleton. Its bones are numbered from 0: the spine's, and then six for each limb.
#[derive(Clone, Copy, Debug)]
pub struct Rig {
    /// The hips, and then whatever else is not a limb.
    pub spine: &'static [Bone],
    /// From the front, or from the top.
    pub limbs: &'static [Limb],
    /// The bone that a posture's chest turns.
    pub chest: Option<u8>,
    /// The one that its head turns.
    pub head: Option<u8>,
    /// The one that its jaw opens.
    pub jaw: Option<u8>,
    /// How far ahead of its place a foot lands.
    pub reach_metres: f32,
    /// How far a foot rises.
    pub lift_metres: f32,
    /// How far through a cycle the second foot lifts: 0.5, or less for a limp.
    pub off_beat: f32,
}

impl Rig {
    /// Hips, a chest, a head and a jaw as bones 0 to 3, with a person's stride. Give it its spine and limbs.
    pub const USUAL: Self = Self {
        spine: &[],
        limbs: &[],
        chest: Some(1),
        head: Some(2),
        jaw: Some(3),
        reach_metres: 0.36,
        lift_metres: 0.1,
        off_beat: 0.5,
    };

    /// Each limb and then its mirror image, with its first bone and what mirrors it.
    fn sides(&self) -> impl Iterator<Item = (&Limb, u8, Vec3)> {
        (0..self.limbs.len() * 2).map(|index| {
            let side = if index.is_multiple_of(2) { Vec3::ONE } else { MIRROR };
            (&self.limbs[index / 2], (self.spine.len() + 3 * index) as u8, side)
        })
    }

    /// The skeleton as the mesh was built round it.
    pub fn rest(&self) -> Pose {
        let mut joints: Vec<_> = self.spine.iter().map(|bone| Joint::new(bone.parent, metres(bone.joint_mm))).collect();
        for (limb, first, side) in self.sides() {
            for (at, parent) in limb.joints_mm.into_iter().zip([limb.parent, first, first + 1]) {
                joints.push(Joint::new(parent, metres(at) * side));
            }
        }
        Pose::new(joints)
    }

    /// Its feet, for a body at `place`. Four legs trot, and six go in two tripods.
    pub fn walk(&self, place: Mat4) -> Walk {
        let legs = self.sides().filter(|(limb, ..)| matches!(limb.kind, LimbKind::Leg | LimbKind::Paw(_)));
        legs.enumerate().fold(Walk::new(place, self.reach_metres, self.lift_metres), |walk, (leg, (limb, _, side))| {
            let home = (metres(limb.joints_mm[2]) * side).with_y(0.0);
            walk.with_foot(home, self.off_beat * ((leg + leg / 2) % 2) as f32)
        })
    }

    /// The skeleton in a posture. `foot` gives where each foot of its walk is, in the body's own space.
    pub fn pose(&self, moves: &Moves, foot: &dyn Fn(usize) -> Vec3) -> Pose {
        let mut pose = self.rest();
        self.bend_spine(&mut pose, moves);
        self.place_limbs(&mut pose, moves, foot);
        pose
    }

    /// The first half of [`pose`](Self::pose), for a game that does more between the two.
    pub fn bend_spine(&self, pose: &mut Pose, moves: &Moves) {
        let turns = [
            (self.jaw, Vec3::NEG_X * moves.jaw),
            (self.head, moves.head),
            (self.chest, moves.chest),
            (Some(0), moves.lean),
        ];
        for (bone, by) in turns {
            if let Some(bone) = bone {
                pose.turn(bone, turned(by));
            }
        }
        pose.shift(0, moves.hips);
    }

    /// The second half.
    pub fn place_limbs(&self, pose: &mut Pose, moves: &Moves, foot: &dyn Fn(usize) -> Vec3) {
        let body = pose.bones()[0];
        let limp = math::ramp(0.0, 1.0, moves.limp);
        let mut feet = 0;
        for (limb, upper, side) in self.sides() {
            let hand = if side == MIRROR { moves.left } else { moves.right };
            let end = metres(limb.joints_mm[2]) * side;
            match limb.kind {
                LimbKind::Arm => {
                    // On the floor, the elbows splay.
                    let elbow = vec3(0.4, -0.6, 0.7).lerp(vec3(1.0, 0.15, 0.0), math::ramp(0.5, 0.1, hand.y));
                    pose.reach(upper, hand, elbow * side);
                    // A raised hand hooks forward.
                    pose.turn(upper + 2, Quat::from_rotation_x(-0.5 * math::ramp(1.2, 1.9, hand.y)));
                }
                LimbKind::Leg => {
                    let step = foot(feet);
                    let loose = moves.feet * side + Vec3::Z * STAGGER * f32::from(side == MIRROR);
                    let knee = body.transform_vector3(vec3(0.2, 0.1, -1.0) * side);
                    // Face down, the knees splay rather than sink into the floor.
                    pose.reach(upper, (step + Vec3::Y * end.y).lerp(loose, limp), knee.with_y(knee.y.max(0.05)));
                    let toes = moves.lean.x * 0.8 * limp - step.y * (1.0 - limp) * 3.0;
                    pose.orient(upper + 2, turned(vec3(toes, -0.15 * side.x, 0.0)));
                    feet += 1;
                }
                LimbKind::Paw(knee) => {
                    let loose = body.transform_point3(end + moves.feet * side);
                    let raised = if feet < 2 { hand } else { Vec3::ZERO };
                    let target = (foot(feet) + Vec3::Y * end.y).lerp(loose, limp) + raised;
                    pose.reach(upper, target, body.transform_vector3(metres(knee) * side));
                    pose.orient(upper + 2, turned(moves.lean * limp));
                    feet += 1;
                }
                LimbKind::Wing => {
                    let about = |axis: Vec3, radians: f32| {
                        Quat::from_axis_angle(body.transform_vector3(axis), radians * side.x)
                    };
                    // The outer half follows the inner, by the third of `wings`.
                    pose.turn(upper + 1, about(Vec3::Z, moves.wings.z));
                    pose.turn(upper, about(Vec3::Z, moves.wings.x) * about(Vec3::NEG_Y, moves.wings.y));
                }
            }
        }
    }
}
