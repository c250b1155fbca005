//! Consoles and plant.

use super::Furniture;
use nihilo_build::looks::*;
use nihilo_build::*;

const READOUTS: [Picture; 6] =
    [Picture::Log, Picture::Log, Picture::Traces, Picture::Bars, Picture::Radar, Picture::Deck];

const PUTTY: Look = enamel(0xa8a08c);
const STOREY: f32 = 2.7;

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

/// Rows of keys that stand proud, of which a few are lost.
fn keyboard(k: &Kit) {
    if k.detail(0, 1) == 0 {
        return;
    }
    k.plate(BLACK, HERE, [0.88, 0.2, 0.004]);
    for y in [-0.072, -0.024, 0.024, 0.072] {
        for (key, column) in k.at([0.0, y, 0.004]).row(17, 0.05).iter().zip(0..) {
            if column != 13 && k.chance(0.96) {
                key.plate(if (1..12).contains(&column) { PUTTY } else { SLATE }, HERE, [0.044, 0.042, 0.014]);
            }
        }
    }
}

/// What makes one desk unlike the next: more instruments on top, and what its last user left there.
fn belongings(k: &Kit) {
    if k.detail(0, 1) == 0 {
        return;
    }
    for _ in 0..4 {
        let note = k.at([k.pick(&[-0.74, -0.04, 0.05, 0.73]), k.range(1.12, 1.6), -0.07]).roll(k.spread(14.0));
        note.picture(Picture::Memo, k.pick(&[0xe8d060, 0xe0dcd0]), HERE, [0.07, 0.08]);
    }
    k.at([k.pick(&[0.3, 0.72]), 0.9, 0.33]).lathe(CREAM, &[[0.04, 0.0], [0.042, 0.1], [0.036, 0.1], [0.0, 0.03]]);
    for side in SIDES {
        k.cable(BLACK, [side * 0.7, 1.2, -0.3], [side * k.range(0.9, 1.3), 0.02, k.spread(0.3)], 0.25, 0.012);
        let shelf = k.at([side * 0.39, 1.85, -0.3]);
        match k.below(4) {
            0 => {
                shelf.at([0.0, -0.14, -0.1]).block(SLATE, HERE, [0.6, 0.26, 0.34]);
                shelf.at([0.0, 0.0, 0.07]).row(3, 0.18).iter().for_each(|dial| dial.gauge(0.065));
            }
            1 => {
                shelf.at([0.0, -0.14, -0.1]).block(IRON, HERE, [0.56, 0.2, 0.34]);
                shelf.plate(Look::of(materials::RACK), [0.0, -0.04, 0.07], [0.52, 0.16, 0.01]);
            }
            2 => shelf.at([0.0, -0.14, -0.1]).stores(0.75, 0.24),
            _ => {}
        }
    }
}

/// A storey of [pipework](Machines::pipework), whose foot is here.
fn storey(k: &Kit, width: f32, is_lit: bool) {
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
        for side in [0.0, 180.0] {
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
