use nihilo_base::glam::{Mat4, Quat};
use nihilo_base::{Vec3, math};

/// Where a bone turns, in the mesh as it was built. A skeleton is a list of these, each after its parent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    parent: u8,
    at: Vec3,
}

impl Joint {
    /// A joint carried by the bone numbered `parent`. A root names itself.
    pub const fn new(parent: u8, at: Vec3) -> Self {
        Self { parent, at }
    }
}

/// A skeleton, bent. Everything is in the model's space, and each call acts on the result of those before.
///
/// # Panics
/// Every call, if it names a bone that the skeleton lacks.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    joints: Vec<Joint>,
    bones: Vec<Mat4>,
}

impl Pose {
    /// The skeleton as the mesh was built round it.
    pub fn new(joints: impl Into<Vec<Joint>>) -> Self {
        let joints = joints.into();
        Self { bones: vec![Mat4::IDENTITY; joints.len()], joints }
    }

    /// What moves each bone's vertices, as a model is given them.
    pub fn bones(&self) -> &[Mat4] {
        &self.bones
    }

    /// Where a bone's joint is now.
    pub fn joint(&self, bone: u8) -> Vec3 {
        self.bones[usize::from(bone)].transform_point3(self.joints[usize::from(bone)].at)
    }

    fn carry(&mut self, bone: u8, by: Mat4) {
        for (index, matrix) in self.bones.iter_mut().enumerate().skip(bone.into()) {
            let mut above = index;
            while above > bone.into() && usize::from(self.joints[above].parent) < above {
                above = self.joints[above].parent.into();
            }
            if above == bone.into() {
                *matrix = by * *matrix;
            }
        }
    }

    /// Moves a bone and all that it carries.
    pub fn shift(&mut self, bone: u8, offset: Vec3) {
        self.carry(bone, Mat4::from_translation(offset));
    }

    /// Turns a bone and all that it carries about its joint.
    pub fn turn(&mut self, bone: u8, by: Quat) {
        let joint = self.joint(bone);
        self.carry(bone, Mat4::from_rotation_translation(by, joint - by * joint));
    }

    /// Turns a bone to stand as it was built, then by `to`, whatever its parents do: a foot flat on the floor.
    pub fn orient(&mut self, bone: u8, to: Quat) {
        self.turn(bone, (to * Quat::from_mat4(&self.bones[usize::from(bone)]).inverse()).normalize());
    }

    /// Bends the limb of bones `upper` and `upper + 1`, so that joint `upper + 2` is as near `target` as it can get.
    /// The knee or elbow points toward the direction `bend`. Build the limb a little bent, to show where its hinge is.
    pub fn reach(&mut self, upper: u8, target: Vec3, bend: Vec3) {
        let [root, middle, end] = [0, 1, 2].map(|down| self.joint(upper + down));
        let ((back, first), (on, second)) =
            ((root - middle).normalize_and_length(), (end - middle).normalize_and_length());
        let cosine = (first * first + second * second - root.distance_squared(target)) / (2.0 * first * second);
        let hinge = back.cross(on).try_normalize().unwrap_or(back.any_orthonormal_vector());
        let opening = math::acos(cosine.max(-0.9999).min(0.9999)) - math::acos(back.dot(on).max(-1.0).min(1.0));
        self.turn(upper + 1, Quat::from_axis_angle(hinge, opening));

        let line = (self.joint(upper + 2) - root).normalize_or(-back);
        let aim = (target - root).normalize_or(line);
        let swing = Quat::from_rotation_arc(line, aim);
        let knee = (swing * -back).reject_from_normalized(aim);
        let twist = math::atan2(knee.cross(bend).dot(aim), knee.dot(bend));
        self.turn(upper, Quat::from_axis_angle(aim, twist) * swing);
    }
}
