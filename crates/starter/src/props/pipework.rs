//! What runs up a tall wall.

use nihilo_build::looks::*;
use nihilo_build::*;

pub const STOREY: f32 = 2.7;

/// One storey, whose foot is here.
pub fn storey(k: &Kit, width: f32, is_lit: bool) {
    let bays = (width / 2.2).ceil();
    let half = width / bays / 2.0;
    let pipes =
        [(); 4].map(|()| (k.pick(&[CHROME, GREY, STEEL, enamel(0x784030)]), k.pick(&[0.035, 0.05, 0.08, 0.12])));
    for (bay, number) in k.row(bays as u8, 2.0 * half).iter().zip(0..).filter(|(bay, _)| bay.is_clear(half - 0.6)) {
        if is_lit && number % 5 == 2 {
            let lamp = bay.at([0.0, STOREY - 0.3, 0.5]).dimmed(0.5);
            lamp.block(SLATE, [0.0, 0.0, -0.2], [0.4, 0.1, 0.6]);
            lamp.tilt(90.0).caged_lamp(WARM, 0.3);
            lamp.at([0.0, -0.1, 0.1]).tilt(100.0).shine(WARM, 5.0, 115.0);
        }
        let mut y = 0.1;
        for &(look, radius) in &pipes[..k.detail(2, 4).into()] {
            bay.tube(look, &[-half, half].map(|x| [x, y + radius, 0.1 + radius]), radius);
            y += 2.0 * radius + 0.05;
        }
        bay.pair(IRON, [half - 0.02, 0.05, 0.18], [0.04, y - 0.03, 0.36]);
        for _ in 0..k.detail(1, 3) {
            bay.cable(BLACK, [-half, 0.0, 0.3], [half, 0.0, 0.3], k.range(0.05, 0.45), k.range(0.01, 0.025));
        }
        let above = bay.at([k.spread(0.4), y + 1.0, 0.0]);
        match k.below(k.detail(9, 5)) {
            0 => SIDES.iter().for_each(|side| {
                bay.beam(STEEL, [-half * side, y, 0.1], [half * side, STOREY - 0.1, 0.1], [0.07, 0.12]);
            }),
            1 => {
                above.pad(GREY, HERE, [1.1, 0.9, 0.34]);
                above.hatch(Hatch::Ribbed, SLATE, [0.0, 0.0, 0.34], [0.9, 0.7, 0.03]);
            }
            2 => {
                for riser in bay.row(3, 0.24) {
                    riser.pipe(CHROME, &[[0.0, y, 0.0], [0.0, y, 0.22], [0.0, STOREY + 0.1, 0.22]], 0.07);
                }
            }
            3 => {
                above.hatch(Hatch::Wired, GREY, HERE, [0.5, 0.7, 0.2]);
                above.cable(BLACK, [0.0, -0.3, 0.1], [half, -1.0, 0.3], 0.5, 0.02);
            }
            _ => {}
        }
    }
}
