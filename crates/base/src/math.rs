//! Portable maths and easing.
//!
//! `f32::sin` and its kin call the platform's library, whose last bit differs between the desktop and the browser.
//! A simulation that uses these instead gives the same state hash on both.

pub use core::f32::consts::{PI, TAU};
pub use libm::{
    acosf as acos, asinf as asin, atan2f as atan2, cbrtf as cbrt, cosf as cos, exp2f as exp2, expf as exp,
    log2f as log2, log10f as log10, powf as pow, sinf as sin, tanf as tan, tanhf as tanh,
};

/// `from` at `t` = 0 and `to` at `t` = 1.
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// How far `x` is from `from` to `to`, clamped to 0..=1. `to` may be the smaller.
pub fn ramp(from: f32, to: f32, x: f32) -> f32 {
    // On the web, `max` and `min` are calls.
    match (x - from) / (to - from) {
        share if share >= 1.0 => 1.0,
        share if share > 0.0 => share,
        _ => 0.0,
    }
}

/// [`ramp`], eased at both ends.
pub fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = ramp(from, to, x);
    t * t * (3.0 - 2.0 * t)
}

/// Starts fast and settles: 0 to 1 as `t` goes from 0 to 1.
pub fn ease_out(t: f32) -> f32 {
    let left = 1.0 - t.max(0.0).min(1.0);
    1.0 - left * left * left
}

/// Like [`ease_out`], but passes 1 by a tenth before it settles.
pub fn overshoot(t: f32) -> f32 {
    let back = t.max(0.0).min(1.0) - 1.0;
    1.0 + back * back * (2.7 * back + 1.7)
}

/// Moves `value` toward `target` by at most `step`.
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    // Not `clamp`, whose panic message would bring float formatting into every game.
    value + (target - value).max(-step).min(step)
}

/// The same angle between −π and π.
pub fn wrap_angle(radians: f32) -> f32 {
    radians - TAU * (radians / TAU).round()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn easings_start_at_zero_and_end_at_one() {
        for ease in [ease_out, overshoot, |t| smoothstep(0.0, 1.0, t)] {
            assert!(ease(-1.0).abs() < 1e-6);
            assert_eq!(ease(2.0), 1.0);
        }
        assert!(overshoot(0.6) > 1.05);
    }

    #[test]
    fn a_ramp_can_run_downhill() {
        assert_eq!(ramp(4.0, 0.0, 1.0), 0.75);
    }

    #[test]
    fn angles_wrap_the_short_way() {
        assert!((wrap_angle(3.0 * TAU - 0.5) + 0.5).abs() < 1e-5);
    }
}
