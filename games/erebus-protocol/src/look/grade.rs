//! How the player's state colours the picture.

use nihilo::render::Grade;
use nihilo::{Color, Vec2};

const BLOOD: Color = Color::hex(0xa00604);
const SYNC_CYAN: Color = Color::hex(0x80dcf8);

/// The grade for a player with `health` left (0 to 1), `hit` this recently (1 falling to 0) from the screen's `side`,
/// and this far into `sync` (0 to 1).
pub fn grade(health: f32, hit: f32, side: Vec2, sync: f32) -> Grade {
    let (mut grade, hurt) = (Grade::default(), 1.0 - health.max(0.0).min(1.0));
    grade.exposure = 2.2 - 0.6 * sync;
    grade.adaptation = 0.35;
    grade.streaks = 0.3;
    grade.bloom = 1.7;
    grade.veil = 1.0 / 14.0;
    grade.shoulder = 0.9;
    grade.near_focus = 0.48;
    grade.contrast = 0.8 + 0.3 * sync;
    grade.saturation = 1.0;
    grade.lift = Color::hex(0x020607);
    grade.grain = 0.034 + 0.02 * hurt;
    // Past 1, the corners would have less than no light.
    grade.vignette = (0.4 + 0.38 * hurt + 0.4 * sync).min(1.0);
    grade.warp = 0.02 + 0.09 * sync;
    grade.aberration = (0.0044 * hurt * hurt).min(0.0014);
    // A blow is a pulse on its own side, which is soon over.
    grade.flare = BLOOD.alpha(0.8 * hit * hit * hit + 0.6 * (hurt - 0.6).max(0.0));
    grade.flare_side = side * hit;
    grade.drain = SYNC_CYAN.alpha(0.75 * sync);
    grade.scanlines = 0.2 * sync;
    grade
}
