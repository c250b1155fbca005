//! What stands out from a wall at the height of the eye. All of it is dressing, for the finer tier.

use crate::kit::*;
use crate::looks::*;
use nihilo_base::glam::vec4;
use nihilo_base::math::{self, TAU};

const FADED_RED: Look = enamel(0x882c20);

/// Conduits along a stretch of wall, and now and then something that hangs at one end of it.
pub fn mount(k: &Kit, width: f32) {
    if k.detail(0, 1) == 0 {
        return;
    }
    let half = width / 2.0;
    for (look, y, radius) in [(CHROME, 2.3, 0.02), (STEEL, 2.22, 0.032), (IRON, 0.24, 0.045)] {
        k.tube(look, &[-half, half].map(|x| [x, y, 0.07 + radius]), radius);
    }
    k.plate(IRON, [0.0, 2.26, 0.0], [0.04, 0.19, 0.15]);
    k.cable(BLACK, [-half, 2.18, 0.1], [half, 2.18, 0.1], k.range(0.02, 0.25), 0.011);
    if width > 1.4 {
        let end = k.at([k.pick(&SIDES) * (half - 0.36), 0.0, 0.0]);
        let fixtures: [fn(&Kit); 5] = [extinguisher, hose_reel, fuse_box, telephone, valve];
        fixtures.get(usize::from(k.below(12))).into_iter().for_each(|fixture| fixture(&end));
    }
}

fn extinguisher(k: &Kit) {
    let bottle = k.at([0.0, 0.85, 0.15]);
    bottle.lathe(FADED_RED, &[[0.0, 0.0], [0.08, 0.01], [0.08, 0.42], [0.055, 0.48], [0.02, 0.5], [0.02, 0.56]]);
    bottle.hoop(CREAM, 0.2, 0.06, 0.13);
    bottle.block(CHROME, [0.03, 0.55, 0.0], [0.13, 0.02, 0.025]);
    bottle.tube(BLACK, &[[0.0, 0.52, 0.0], [-0.09, 0.5, 0.03], [-0.115, 0.35, 0.04], [-0.1, 0.1, 0.04]], 0.011);
    k.picture(Picture::Warning, 0xffffff, [0.0, 1.62, 0.0], [0.16, 0.16]);
}

fn hose_reel(k: &Kit) {
    let hub = k.at([0.0, 1.5, 0.0]);
    hub.tilt(90.0).lathe(FADED_RED, &[[0.26, 0.0], [0.26, 0.02], [0.08, 0.03], [0.08, 0.19], [0.0, 0.2]]);
    // The last turn has slipped off, and hangs to the floor.
    hub.tendril(cloth(0x585040), 110, &|along| {
        let (angle, slipped) = (along.min(0.85) * 5.0 * TAU, (along - 0.85).max(0.0) / 0.15);
        let radius = 0.14 + 0.1 * along;
        vec4(radius * math::sin(angle), radius * math::cos(angle) - 1.45 * slipped, 0.05 + 0.12 * along, 0.024)
    });
}

/// Its door and its wires have been torn off.
fn fuse_box(k: &Kit) {
    let k = k.at([0.0, 1.55, 0.0]);
    k.moulding(SLATE, [0.42, 0.6, 0.04], &[[0.0, 0.0], [0.0, 0.1], [0.01, 0.11], [0.03, 0.11], [0.035, 0.02]]);
    k.plate(BLACK, HERE, [0.4, 0.58, 0.02]);
    for y in [-0.08, 0.05, 0.18] {
        k.at([0.0, y, 0.02]).row(5, 0.065).iter().for_each(|fuse| fuse.plate(CREAM, HERE, [0.045, 0.08, 0.07]));
    }
    for look in [BLACK, FADED_RED, BLACK, NAVY] {
        let to = [k.spread(0.25), -k.range(0.3, 0.9), 0.2];
        k.cable(look, [k.spread(0.14), -0.14, 0.1], to, k.range(0.1, 0.3), 0.007);
    }
    k.tube(CHROME, &[[0.0, 0.3, 0.08], [0.0, 0.7, 0.08]], 0.025);
}

/// Off its hook.
fn telephone(k: &Kit) {
    k.hatch(Hatch::Bolted, OLIVE, [0.0, 1.5, 0.0], [0.24, 0.38, 0.115]);
    k.plate(KEYS, [0.03, 1.44, 0.12], [0.12, 0.14, 0.005]);
    k.plate(diode(AMBER), [0.05, 1.61, 0.12], [0.06, 0.025, 0.004]);
    k.tendril(BLACK, 40, &|along| {
        vec4(0.012 * math::sin(along * 80.0) - 0.06, 1.32 - 0.55 * along, 0.12 + 0.012 * math::cos(along * 80.0), 0.004)
    });
    k.tendril(SLATE, 5, &|along| vec4(-0.06, 0.77 - 0.2 * along, 0.12, 0.015 + 0.07 * (along - 0.5) * (along - 0.5)));
}

fn valve(k: &Kit) {
    k.pipe(COPPER, &[[0.0, 0.0, 0.12], [0.0, 2.22, 0.12], [0.0, 2.22, -0.04]], 0.035);
    k.at([0.0, 1.25, 0.24]).wheel(FADED_RED, 0.13);
    k.at([0.0, 1.65, 0.15]).gauge(0.075);
}
