//! Lights, each with a fixture to come from.

use crate::kit::*;
use crate::looks::*;

const ALARM_RED: u32 = 0xff3820;

impl Kit<'_> {
    /// A tube from left to right, behind bars in its reflector. It shines, but lights nothing.
    pub fn caged_lamp(&self, color: u32, length: f32) {
        self.plate(IRON, HERE, [length + 0.07, 0.13, 0.025]);
        self.plate(diode(color).glow(3), [0.0, 0.0, 0.025], [length, 0.09, 0.004]);
        self.plate(bulb(color), [0.0, 0.0, 0.025], [length - 0.04, 0.035, 0.022]);
        for bar in self.row(self.trim().detail(1, (length / 0.14) as u8 + 1), 0.13) {
            bar.plate(IRON, [0.0, 0.0, 0.045], [0.014, 0.12, 0.006]);
        }
    }

    /// A shaded lamp, on a rod that reaches `rod` above it.
    pub fn pendant(&self, color: u32, reach: f32, rod: f32) {
        let k = self.airy();
        k.tube(IRON, &[[0.0, 0.35, 0.0], [0.0, rod, 0.0]], 0.02);
        k.lathe(SLATE.tint(0x383c3c), &[[0.42, 0.0], [0.36, 0.12], [0.13, 0.25], [0.1, 0.42], [0.0, 0.42]]);
        k.hoop(IRON, 0.0, 0.39, 0.02);
        k.trim().lathe(STEEL.tint(color).glow(2), &[[0.0, 0.09], [0.3, 0.07], [0.42, 0.0]]);
        k.trim().lathe(bulb(color), &[[0.0, 0.0], [0.1, 0.01], [0.17, 0.04], [0.2, 0.08]]);
        // A wire guard under its glass, and fins over it.
        for wire in k.trim().ring(k.trim().detail(0, 8), 0.0, 0.0) {
            wire.tube(IRON, &[[0.0, 0.01, 0.38], [0.0, -0.04, 0.22], [0.0, -0.06, 0.0]], 0.006);
            wire.block(IRON, [0.0, 0.22, 0.13], [0.012, 0.19, 0.09]);
        }
        k.at([0.0, -0.1, 0.0]).tilt(90.0).dimmed(1.7).shine(color, reach, 105.0);
        if rod > 0.8 {
            k.at([0.0, 0.5, 0.0]).leak(color, reach);
        }
    }

    /// Two tubes in a tray, on a ceiling.
    pub fn strip_light(&self, color: u32, reach: f32, length: f32) {
        self.airy().block(GREY, [0.0, -0.07, 0.0], [length + 0.1, 0.07, 0.28]);
        for z in [-0.07, 0.07] {
            self.at([0.0, -0.07, z]).tilt(90.0).caged_lamp(color, length);
        }
        self.at([0.0, -0.2, 0.0]).tilt(90.0).dimmed(1.3).shine(color, reach, 150.0);
    }

    /// A hooded lamp that washes the wall below it.
    pub fn sconce(&self, color: u32, reach: f32) {
        self.airy().slab(IRON, &[[0.0, 0.0], [0.26, 0.06], [0.24, 0.13], [0.0, 0.2]], 0.5);
        self.at([0.0, 0.03, 0.16]).tilt(77.0).caged_lamp(color, 0.36);
        self.plate(STEEL, [0.0, 0.5, 0.0], [0.04, 0.6, 0.04]);
        self.at([0.0, -0.08, 0.34]).tilt(72.0).dimmed(1.4).shine(color, reach, 135.0);
        self.at([0.0, 0.3, 0.5]).dimmed(0.6).leak(color, reach);
    }

    /// A lamp with barn doors, which shines to the front.
    pub fn spotlight(&self, color: u32, reach: f32, degrees: f32) {
        self.airy().block(YELLOW, [0.0, -0.17, -0.1], [0.48, 0.34, 0.2]);
        self.moulding(IRON, [0.5, 0.36, 0.06], &[[0.0, -0.02], [0.0, 0.08], [0.02, 0.08], [0.06, 0.0]]);
        self.plate(SLOTS.tint(color).glow(10), HERE, [0.4, 0.26, 0.004]);
        self.pad(bulb(color), HERE, [0.2, 0.12, 0.03]);
        self.dress(&|k| {
            for fin in k.row(k.detail(0, 9), 0.05) {
                fin.block(IRON, [0.0, -0.185, -0.17], [0.012, 0.37, 0.16]);
            }
            let yoke = [[-0.27, 0.0, -0.08], [-0.27, -0.23, -0.1], [0.27, -0.23, -0.1], [0.27, 0.0, -0.08]];
            k.tube(IRON, &yoke, 0.016);
            k.at([0.0, 0.18, 0.06]).tilt(-20.0).block(IRON, [0.0, 0.0, 0.08], [0.48, 0.008, 0.17]);
        });
        self.at([0.0, 0.0, 0.15]).shine(color, reach, degrees);
    }

    /// A work lamp on a tripod, looking `up` degrees above level.
    pub fn floodlight(&self, color: u32, reach: f32, up: f32) {
        self.keep_out([0.4, 2.0, 0.4]);
        self.tube(CHROME, &[[0.0, 0.5, 0.0], [0.0, 2.0, 0.0]], 0.025);
        for leg in self.ring(3, 0.0, 0.34) {
            leg.limp().tube(YELLOW, &[HERE, [0.0, 0.85, 0.33]], 0.022);
        }
        self.at([0.0, 2.12, 0.1]).tilt(-up).spotlight(color, reach, 95.0);
        self.lead(BLACK, [0.0, 0.0, -2.0]);
    }

    /// A red lamp on a wall. It is lit only on a site that has an [alarm](crate::Site::alarm), and dimmed with that.
    pub fn beacon(&self, reach: f32) {
        self.plate(IRON, HERE, [0.24, 0.24, 0.04]);
        let dome = [[0.085, 0.03], [0.07, 0.075], [0.0, 0.09]];
        let alarm = self.site.borrow().alarm;
        let Some(alarm) = alarm else { return self.tilt(90.0).trim().lathe(bulb(RED).glow(0), &dome) };
        let k = self.group(alarm).tilt(90.0);
        k.trim().lathe(SLOTS.tint(RED).glow(60), &dome);
        k.glow(ALARM_RED, [0.0, 0.4, 0.0], reach);
    }
}
