//! Yaw and pitch.

use nihilo_base::glam::{Mat4, Quat};
use nihilo_base::{Vec3, math, vec3};

/// The unit vector for a yaw and a pitch. Yaw 0 is north (−z) and grows to the right; pitch grows upward.
pub fn direction(yaw: f32, pitch: f32) -> Vec3 {
    vec3(math::sin(yaw) * math::cos(pitch), math::sin(pitch), -math::cos(yaw) * math::cos(pitch))
}

/// The level unit vector to the right of a yaw.
pub(crate) fn right_of(yaw: f32) -> Vec3 {
    direction(yaw + math::PI / 2.0, 0.0)
}

/// The yaw that looks along `way`.
pub fn yaw_of(way: Vec3) -> f32 {
    math::atan2(way.x, -way.z)
}

/// The pitch that looks along `way`.
pub fn pitch_of(way: Vec3) -> f32 {
    math::atan2(way.y, way.with_y(0.0).length())
}

/// The level unit vector along `way`.
pub fn flat(way: Vec3) -> Vec3 {
    way.with_y(0.0).normalize_or(Vec3::X)
}

/// From the space of a figure at `feet`, turned to `yaw`, to the world.
pub fn standing(feet: Vec3, yaw: f32) -> Mat4 {
    Mat4::from_rotation_translation(Quat::from_rotation_y(-yaw), feet)
}
