//! Door frames and leaves.

use crate::kit::*;
use crate::looks::*;
use crate::materials::PLATING;

const RAM: [[f32; 2]; 6] = [[0.04, -0.04], [0.1, 0.0], [0.1, 0.06], [0.08, 0.07], [0.08, 0.46], [0.04, 0.5]];
const SHELL: Look = Look::of(PLATING).tint(0x84827a);

impl Kit<'_> {
    /// The frame of a doorway, with a lamp of `color` and a sign that says where it leads.
    pub fn door_frame(&self, look: Look, color: u32, [width, height]: [f32; 2], leads_to: &str) {
        self.pair(look, [width / 2.0 + 0.21, 0.0, 0.0], [0.4, height, 0.3]);
        self.block(look, [0.0, height + 0.01, 0.0], [width + 0.84, 0.46, 0.34]);
        self.at([0.0, 0.0, 0.15]).collar(color, [width, height]);
        self.at([0.0, height + 0.27, 0.19]).sign(color, 0.16, leads_to);
        self.at([-width / 2.0 - 0.26, height + 0.32, 0.17]).beacon(8.5);
        self.at([0.0, height - 0.02, 0.14]).tilt(90.0).caged_lamp(WHITE, width * 0.3);
        self.at([0.0, height - 0.12, 0.45]).tilt(85.0).dimmed(0.24).shine(WHITE, 4.8, 150.0);
        self.at([0.0, 0.0, 0.6]).inlay(SLOTS, width, 0.6);
    }

    /// An eight-sided collar round a doorway, with its seal, its keypad and lamps of `color`.
    pub(crate) fn collar(&self, color: u32, [width, height]: [f32; 2]) {
        self.at([0.0, height / 2.0 - 0.02, 0.0]).dress(&|k| {
            // Its lower corners are sunk in the floor, where feet would go through them.
            let (ring, size) = (k.at([0.0, -0.2, 0.0]), [width + 0.76, height + 1.16, 0.62]);
            ring.moulding(SHELL, size, &[[0.0, 0.0], [0.0, 0.04], [0.03, 0.07], [0.25, 0.07], [0.28, 0.04]]);
            ring.moulding(IRON, size, &[[0.28, 0.04], [0.35, 0.03]]);
            ring.moulding(STRIPES, size, &[[0.35, 0.03], [0.41, -0.02]]);
            ring.moulding(IRON, size, &[[0.41, -0.02], [0.41, -0.3]]);
            for jamb in k.row(2, width + 0.48) {
                jamb.at([0.0, 0.55, 0.07]).roll(90.0).dimmed(0.3).caged_lamp(color, 0.4);
                jamb.hatch(Hatch::Ribbed, SLATE, [0.0, -0.7, 0.07], [0.17, 0.5, 0.02]);
            }
            // Whoever goes through passes close by its reveals.
            for reveal in k.at([0.0, 0.0, -0.16]).ring(2, 0.0, width / 2.0 - 0.03) {
                reveal.hatch(Hatch::Wired, GREY, [0.0, 0.42, 0.0], [0.24, 0.6, 0.015]);
                reveal.hatch(Hatch::Vented, SLATE, [0.0, -0.5, 0.0], [0.24, 1.1, 0.015]);
            }
            k.pad(SLATE, [width / 2.0 + 0.24, -0.02, 0.07], [0.24, 0.42, 0.05]);
            k.plate(KEYS, [width / 2.0 + 0.24, -0.1, 0.12], [0.17, 0.17, 0.005]);
            k.picture(Picture::Bars, color, [width / 2.0 + 0.24, 0.08, 0.12], [0.16, 0.12]);
        });
    }

    /// The half of a door's leaf that faces the front.
    pub(crate) fn door_leaf(&self, look: Look, [width, height]: [f32; 2], is_bulkhead: bool) {
        self.block(IRON, [0.0, 0.0, 0.04], [width + 0.02, height + 0.01, 0.08]);
        let (k, half) = (self.at([0.0, 0.0, 0.08]), width / 2.0 - 0.09);
        k.hatch(Hatch::Wired, GREY, [0.0, 1.2, 0.0], [0.4, 0.3, 0.07]);
        k.plate(CHROME, [0.0, height / 2.0, 0.0], [0.07, height, 0.04]);
        // Doors came from three makers.
        let maker = if is_bulkhead { 2 } else { usize::from(k.below(3)) };
        let port = [[0.46, 0.66, 0.13], [0.24, 0.86, 0.06], [0.7, 0.3, 0.08]][maker];
        k.stain(Stain::Runs, 0x181008, [k.spread(0.5), height * 0.5, 0.056], [width * 0.6, height * 0.9]);
        for side in k.row(2, width / 2.0) {
            side.hatch(
                [Hatch::Ribbed, Hatch::Bolted, Hatch::Vented][maker],
                [GREY, look, SLATE][maker],
                [0.0, 0.52, 0.0],
                [half, 0.96, 0.04],
            );
            side.plate(look, [0.0, 1.2, 0.0], [half, 0.3, 0.05]);
            side.pad(SHELL, [0.0, height / 2.0 + 0.68, 0.0], [half, height - 1.44, 0.05]);
            if is_bulkhead {
                // Each bolt is driven home by a ram.
                side.tube(CHROME, &[[0.0, 0.1, 0.06], [0.0, height, 0.06]], 0.035);
                for y in [0.35, height - 0.85] {
                    side.at([0.0, y, 0.04]).stretch([1.0, 1.0, 0.6]).lathe(IRON, &RAM);
                    side.hatch(Hatch::Bolted, look, [0.0, y + 0.62, 0.04], [half * 0.7, 0.2, 0.06]);
                }
            } else {
                let pane = side.at([0.0, 1.95, 0.05]);
                pane.moulding(STEEL, port, &[[0.0, 0.0], [0.02, 0.03], [0.06, 0.03], [0.08, 0.005]]);
                pane.plate(IRON.tint(0x283038).wet(100), HERE, [port[0] - 0.14, port[1] - 0.14, 0.008]);
            }
        }
        if is_bulkhead {
            let hub = k.at([0.0, 1.4, 0.03]).stretch([1.0, 1.0, 0.7]);
            hub.tilt(90.0).lathe(
                SHELL,
                &[[0.5, 0.0], [0.48, 0.04], [0.4, 0.04], [0.38, 0.01], [0.2, 0.01], [0.14, 0.08], [0.0, 0.08]],
            );
            hub.tilt(90.0).hoop(IRON, 0.0, 0.49, 0.05);
            // It is a gear, which throws a bar to each corner.
            for (tooth, number) in hub.tilt(90.0).ring(k.detail(0, 32), 0.5, 0.0).iter().zip(0..) {
                tooth.block(CHROME, [0.0, 0.0, 0.56], [0.055, 0.07, 0.08]);
                if number % 8 == 3 {
                    tooth.block(IRON, [0.0, 0.0, 0.85], [0.13, 0.09, 1.3]);
                    tooth.block(STRIPES, [0.0, 0.0, 1.2], [0.24, 0.11, 0.3]);
                } else if number % 2 == 0 {
                    tooth.drum(IRON, [0.0, 0.04, 0.44], 0.022, 0.025);
                }
            }
            hub.at([0.0, 0.0, 0.09]).wheel(enamel(0x782c20), 0.3);
            k.pad(IRON, [0.0, 2.06, 0.05], [0.8, 0.2, 0.04]);
            k.stretch([1.5, 1.0, 1.0]).text(diode(RED).glow(3), [0.0, 2.06, 0.09], 0.085, "SEALED");
        }
    }
}
