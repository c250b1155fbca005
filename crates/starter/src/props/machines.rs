//! Consoles and plant.

use super::Furniture;
use super::desk::{PUTTY, belongings, keyboard, rack_units};
use super::pipework::{STOREY, storey};
use nihilo_build::looks::*;
use nihilo_build::*;

const READOUTS: [Picture; 6] =
    [Picture::Log, Picture::Log, Picture::Traces, Picture::Bars, Picture::Radar, Picture::Deck];

/// Screens, computers and plant.
pub trait Machines {
    /// A screen in its bezel, centred here.
    fn monitor(&self, picture: Picture, color: u32, size: [f32; 2]);

    /// A desk with keys and two screens, of which some are dead.
    fn control_desk(&self, color: u32, live: f32);

    /// A bank of computers with a face on each side, `length` from left to right.
    fn server_rack(&self, length: f32, height: f32, depth: f32);

    /// A glass tank on a plinth, lit from within, with a feed that rises `feed` above its cap.
    fn tank(&self, look: Look, color: u32, radius: f32, feed: f32);

    /// A switch cabinet against a wall, with its conduits.
    fn switchgear(&self, look: Look, doors: u8, conduits: f32);

    /// An extractor fan in a wall, centred here, with light behind it.
    fn fan(&self, radius: f32, color: u32);

    /// The pitched blades of a fan, round here and facing the front. As a [model](Kit::model) they can turn.
    fn rotor(&self, radius: f32);

    /// A portable generator, in its cage.
    fn generator(&self, look: Look);

    /// Pipes, looms, braces and vents on every wall of a room, from the height `from` to its eaves. They are
    /// [dressing](Kit::dress), and stand out by up to 40 cm, so begin above the head. They keep clear of doors.
    fn pipework(&self, shell: &Shell, from: f32);
}

impl Machines for Kit<'_> {
    fn monitor(&self, picture: Picture, color: u32, [width, height]: [f32; 2]) {
        self.bulk(SLATE, [0.0, -height / 2.0 - 0.05, 0.0], [width + 0.1, height + 0.1, 0.1]);
        self.at([0.0, 0.0, 0.04]).bezel(PUTTY, width, height);
        self.plate(diode(AMBER), [width * 0.4, -height / 2.0 - 0.033, 0.105], [0.025, 0.01, 0.003]);
        self.picture(picture, color, [0.0, 0.0, 0.05], [width, height]);
        self.turn(180.0).hatch(Hatch::Vented, PUTTY, [0.0, 0.0, -0.01], [width + 0.1, height + 0.1, 0.08]);
    }

    fn control_desk(&self, color: u32, live: f32) {
        self.slab(SLATE, &[[-0.35, 0.0], [0.16, 0.0], [0.22, 0.8], [-0.35, 0.8]], 1.44);
        self.slab(GREY, &[[-0.36, 0.78], [0.38, 0.78], [0.41, 0.88], [-0.36, 1.08]], 1.6);
        let (top, front) = (self.at([0.0, 0.965, 0.085]).tilt(-75.5), self.at([0.0, 0.4, 0.19]).tilt(4.3));
        top.plate(KEYS, [-0.22, 0.0, 0.0], [0.92, 0.38, 0.02]);
        top.at([-0.22, 0.0, -0.02]).bezel(SLATE, 0.92, 0.38);
        top.dress(&|top| keyboard(&top.at([-0.22, -0.08, 0.02])));
        top.picture(Picture::Bars, color, [0.53, 0.0, 0.0], [0.28, 0.24]);
        top.at([0.53, 0.0, -0.01]).bezel(PUTTY, 0.28, 0.24);
        front.hatch(Hatch::Wired, GREY, [0.34, 0.0, 0.0], [0.62, 0.66, 0.03]);
        front.hatch(Hatch::Vented, GREY, [-0.34, 0.0, 0.0], [0.62, 0.66, 0.03]);
        self.on([0.0, 0.45, -0.35], 180.0).hatch(Hatch::Wired, GREY, HERE, [1.2, 0.7, 0.02]);
        self.trim().tube(BLACK, &[[-0.8, 0.85, 0.41], [0.8, 0.85, 0.41]], 0.045);
        self.dress(&belongings);
        let mut shown = None;
        for side in SIDES {
            let k = self.on([side * 0.39, 1.36, -0.22], side * -9.0).tilt(-6.0);
            let picture = Some(k.pick(&READOUTS)).filter(|&picture| shown.replace(picture) != Some(picture));
            k.monitor(picture.unwrap_or(Picture::Log), if k.chance(live) { color } else { 0x080a0c }, [0.64, 0.44]);
            k.turn(180.0).dress(&|tube| {
                tube.moulding(PUTTY, [0.72, 0.6, 0.06], &[[0.0, 0.02], [0.03, 0.16], [0.12, 0.3], [-1.0, 0.3]]);
                tube.hatch(Hatch::Vented, SLATE, [0.0, 0.0, 0.3], [0.4, 0.3, 0.02]);
            });
            k.trim().block(IRON, [0.0, -0.36, -0.03], [0.4, 0.1, 0.1]);
            let cheek = [[-0.38, 0.0], [0.18, 0.0], [0.21, 0.66], [0.44, 0.78], [0.44, 0.93], [-0.38, 1.13]];
            self.trim().at([side * 0.765, 0.0, 0.0]).slab(PUTTY, &cheek, 0.08);
            self.turn(side * 90.0).hatch(Hatch::Vented, SLATE, [side * 0.09, 0.42, 0.8], [0.42, 0.6, 0.012]);
        }
    }

    fn server_rack(&self, length: f32, height: f32, depth: f32) {
        self.block(IRON, HERE, [length, height, depth]);
        let bays = (length / 0.62) as u8;
        for side in [SOUTH, NORTH] {
            for bay in self.turn(side).at([0.0, 0.0, depth / 2.0]).row(bays, 0.6) {
                bay.plate(Look::of(materials::RACK), [0.0, height / 2.0, 0.0], [0.54, height - 0.4, 0.03]);
                for _ in 0..4 {
                    let at = [bay.spread(0.16), bay.range(0.4, height - 0.3), 0.03];
                    bay.plate(
                        diode(bay.pick(&[GREEN, GREEN, CYAN, AMBER])),
                        at,
                        [bay.range(0.04, 0.2) * 0.3, 0.012, 0.01],
                    );
                }
                bay.plate(GREY, [0.29, height / 2.0, 0.0], [0.04, height - 0.2, 0.06]);
                bay.dress(&|k| rack_units(k, height));
            }
            let end = self.turn(side + 90.0).at([0.0, 0.0, length / 2.0]);
            end.hatch(Hatch::Bolted, GREY, [0.0, height / 2.0 + 0.5, 0.0], [depth - 0.16, height - 1.2, 0.02]);
            end.hatch(Hatch::Wired, GREY, [0.0, 0.58, 0.0], [depth - 0.16, 0.96, 0.02]);
            end.picture(end.pick(&READOUTS), GREEN, [0.0, 1.55, 0.02], [depth * 0.5, depth * 0.4]);
            end.text(CHALK, [0.0, height - 0.6, 0.02], 0.14, end.pick(&["A1", "A4", "C2", "D7", "F3"]));
        }
    }

    fn tank(&self, look: Look, color: u32, radius: f32, feed: f32) {
        self.lathe(look, &[[radius + 0.1, 0.0], [radius + 0.1, 0.42], [radius + 0.02, 0.6], [0.0, 0.6]]);
        self.lathe(PANE.tint(color).glow(2), &[[radius, 0.6], [radius, 2.7]]);
        self.lathe(look, &[[0.0, 2.7], [radius + 0.08, 2.7], [radius + 0.08, 2.95], [radius * 0.5, 3.2], [0.0, 3.2]]);
        self.hoop(SLOTS, 2.74, radius + 0.06, 0.16);
        self.trim().drum(SLOTS.tint(color).glow(24), [0.0, 0.6, 0.0], radius * 0.75, 0.03);
        self.trim().drum(SLOTS.tint(color).glow(36), [0.0, 2.67, 0.0], radius * 0.45, 0.03);
        for strut in self.ring(4, 0.5, radius + 0.03) {
            strut.trim().block(CHROME, [0.0, 0.55, 0.0], [0.05, 2.2, 0.04]);
        }
        self.plate(KEYS, [0.0, 0.3, radius + 0.08], [0.3, 0.16, 0.04]);
        self.tube(BLACK, &[[0.0, 3.15, 0.0], [0.0, 3.2 + feed * 0.7, -0.1], [0.0, 3.2 + feed, -1.1]], 0.09);
        self.glow(color, [0.0, 0.9, radius * 0.7], 3.8);
    }

    fn switchgear(&self, look: Look, doors: u8, conduits: f32) {
        let width = f32::from(doors) * 0.7;
        self.at([0.0, 0.0, 0.2]).cupboard(look, doors, [width, 2.0, 0.4]);
        for door in self.at([0.0, 0.0, 0.425]).row(doors, 0.68) {
            door.plate(KEYS, [-0.03, 0.85, 0.0], [0.4, 0.3, 0.015]);
            door.at([0.17, 1.48, 0.0]).gauge(0.065);
            door.picture(Picture::Warning, 0xffffff, [0.0, 0.45, 0.0], [0.24, 0.24]);
            door.trim().tube(CHROME, &[[0.0, 2.0, -0.38], [0.0, conduits, -0.38]], 0.036);
        }
    }

    fn fan(&self, radius: f32, color: u32) {
        self.plate(STEEL, HERE, [radius * 2.3, radius * 2.3, 0.02]);
        let k = self.trim().tilt(90.0);
        // The light is brightest round the hub.
        for (outer, inner, glow) in [(1.0, 0.8, 2), (0.8, 0.6, 5), (0.6, 0.4, 11), (0.4, 0.0, 24)] {
            k.lathe(SLOTS.tint(color).glow(glow), &[[radius * outer, 0.025], [radius * inner, 0.025]]);
        }
        for ring in (0..k.detail(0, 4)).map(|ring| radius * (0.25 + 0.2 * f32::from(ring))) {
            k.lathe(IRON, &[[ring + 0.008, 0.085], [ring, 0.095], [ring - 0.008, 0.085]]);
        }
        k.lathe(GREY, &[[radius + 0.08, 0.0], [radius + 0.05, 0.09], [radius, 0.09], [radius - 0.02, 0.0]]);
        self.at([0.0, 0.0, 0.06]).stretch([1.0, 1.0, 0.15]).rotor(radius);
    }

    fn rotor(&self, radius: f32) {
        let k = self.trim().stretch([radius; 3]);
        k.tilt(90.0).lathe(IRON, &[[0.22, -0.08], [0.22, 0.08], [0.13, 0.16], [0.0, 0.19]]);
        for blade in 0..5_u8 {
            let outline = [[-0.08, 0.15], [0.08, 0.15], [0.3, 0.78], [0.14, 0.96], [-0.22, 0.94]];
            k.roll(f32::from(blade) * 72.0).turn(68.0).slab(IRON, &outline, 0.02);
        }
    }

    fn pipework(&self, shell: &Shell, from: f32) {
        let storeys = ((shell.height - shell.vault - from) / STOREY + 0.3) as u8;
        for (wall, length) in self.walls(shell) {
            for level in 0..storeys {
                wall.at([0.0, from + f32::from(level) * STOREY, 0.0])
                    .dress(&|k| storey(k, length, storeys > 1 && level == 1));
            }
        }
    }

    fn generator(&self, look: Look) {
        self.bulk(look, HERE, [1.0, 0.72, 0.6]);
        let k = self.trim();
        for z in [-0.3, 0.3] {
            let [low, high] = [0.03, 0.72];
            k.pipe(
                BLACK,
                &[[0.0, low, z], [0.5, low, z], [0.5, high, z], [-0.5, high, z], [-0.5, low, z], [0.0, low, z]],
                0.025,
            );
        }
        k.block(look, [0.0, 0.56, 0.0], [0.9, 0.2, 0.54]);
        k.drum(CHROME, [0.2, 0.76, 0.0], 0.06, 0.04);
        k.block(IRON, [0.2, 0.06, 0.0], [0.42, 0.3, 0.44]);
        for fin in 0..5_u8 {
            k.block(CHROME, [0.2, 0.37 + f32::from(fin) * 0.036, 0.0], [0.34, 0.018, 0.4]);
        }
        k.at([-0.02, 0.26, 0.0]).roll(90.0).drum(STEEL, HERE, 0.2, 0.44);
        let starter = k.at([0.41, 0.26, 0.0]).roll(-90.0);
        starter.drum(look, HERE, 0.17, 0.08);
        starter.drum(SLOTS, [0.0, 0.08, 0.0], 0.11, 0.02);
        k.plate(SLATE, [-0.22, 0.4, 0.24], [0.42, 0.26, 0.05]);
        k.at([-0.32, 0.42, 0.29]).gauge(0.06);
        k.picture(Picture::Warning, 0xffffff, [-0.13, 0.42, 0.29], [0.14, 0.14]);
        k.text(SOOT, [0.0, 0.63, 0.27], 0.07, "POWER");
    }
}
