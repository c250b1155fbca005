//! What keeps a wall from being bare.

use crate::kit::*;
use crate::looks::*;
use crate::materials::ENAMEL;
use nihilo_base::glam::vec4;
use nihilo_base::vec3;

const WASH: u32 = 0xfff0dc;

impl Kit<'_> {
    /// Each wall of a room, from the middle of its foot and facing in, with its length.
    pub fn walls(&self, shell: &Shell) -> Vec<(Self, f32)> {
        let corner = |index: usize| shell.outline[index % shell.outline.len()];
        let wall = |index| {
            let [from, to] = [index, index + 1].map(|index| vec3(corner(index).x, 0.0, corner(index).y));
            self.along(from, to)
        };
        (0..shell.outline.len()).map(wall).collect()
    }

    /// Ribs about `spacing` apart that follow the vault, a band along the top of each wall, and panelling between.
    /// They keep clear of the doors of passages, so dig those first.
    pub fn frame(&self, shell: &Shell, rib: Look, dado: Look, spacing: f32, girth: f32) {
        self.note_framed();
        let (vault, shoulder) = (shell.vault, shell.height - shell.vault);
        for (wall, length) in self.walls(shell) {
            let count = (length / spacing).round().max(1.0);
            let step = length / count;
            wall.block(rib, [0.0, shoulder - girth * wall.range(0.5, 0.56), 0.0], [length, girth, girth * 1.2]);
            for (k, index) in wall.row(count as u8, step).iter().zip(0_u8..) {
                if k.is_clear(0.0) {
                    k.rib(rib, girth, shoulder);
                }
                let washer = k.at([step * 0.37, 2.62, 0.0]);
                if index % 2 == 0 && washer.is_clear(0.4) {
                    washer.dress(&Kit::wall_washer);
                }
                // Near a corner, a rafter would run into its neighbour on the next wall.
                let inset = (f32::from(index) + 0.5).min(count - f32::from(index) - 0.5) * step;
                if vault > 0.0 && (count == 1.0 || inset > vault * 0.7) {
                    k.beam(rib, [0.0, shoulder, 0.0], [0.0, shell.height, vault], [girth * 0.8, girth * 1.5]);
                }
                for half in k.row(2, step / 2.0).iter().filter(|half| half.is_clear(step / 4.0 - 0.35)) {
                    half.panelling(dado, step / 2.0, shoulder);
                }
            }
        }
    }

    /// A small lamp close to a wall, whose light grazes the relief below it. Some have failed.
    fn wall_washer(k: &Kit) {
        let k = k.dimmed(k.pick(&[0.0, 0.35, 0.55]));
        k.pad(SLATE, [0.0, 0.04, 0.0], [0.7, 0.12, 0.34]);
        k.at([0.0, -0.01, 0.24]).tilt(75.0).caged_lamp(WASH, 0.55);
        k.at([0.0, -0.1, 0.5]).tilt(95.0).shine(WASH, 4.3, 130.0);
    }

    /// A flanged column against a wall.
    pub fn rib(&self, look: Look, girth: f32, height: f32) {
        self.block(look, HERE, [girth * 0.7, height, girth * 1.5]);
        let face = self.at([0.0, 0.0, girth * 0.75]);
        face.plate(look, [0.0, height / 2.0, 0.0], [girth, height, 0.035]);
        face.hatch(Hatch::Ribbed, SLATE, [0.0, 0.4, 0.0], [girth * 0.8, 0.8, 0.06]);
        face.plate(BLACK, [0.0, height / 2.0, 0.035], [girth * 0.36, height, 0.005]);
        for joint in 1..=(height / 2.4 - 0.2) as u8 {
            face.hatch(Hatch::Vented, SLATE, [0.0, f32::from(joint) * 2.4, 0.035], [girth * 0.8, 0.5, 0.02]);
        }
    }

    /// A stretch of wall with a dado, and one of many fittings above it.
    pub fn panelling(&self, dado: Look, width: f32, height: f32) {
        for (half, hatch) in self.row(2, width / 2.0).iter().zip([Hatch::Bolted, Hatch::Vented]) {
            half.hatch(hatch, dado, [0.0, 0.55, 0.0], [width / 2.0 - 0.02, 0.8, 0.03]);
        }
        self.plate(BLACK, [0.0, 0.075, 0.0], [width, 0.15, 0.05]);
        self.plate(STEEL, [0.0, 1.06, 0.0], [width, 0.22, 0.06]);
        if self.chance(0.4) {
            self.stain(Stain::Runs, 0x302820, [self.spread(0.2), height - 0.8, 0.0], [width * 0.5, 1.6]);
        }
        if self.chance(0.35) {
            self.hatch(Hatch::Wired, GREY, [-width / 4.0, 0.55, 0.03], [width / 2.0 - 0.06, 0.74, 0.008]);
        }
        if self.chance(0.5) {
            self.at([0.0, 0.0, 0.45]).litter(2, width / 2.0, 0.25);
        }
        self.dress(&|k| super::fixtures::mount(k, width));
        if width > 0.9 {
            self.at([self.spread(width / 2.0 - 0.45) * 0.5, 0.0, 0.0]).trim().fitting(height);
        }
    }

    fn fitting(&self, height: f32) {
        match self.below(12) {
            0 | 1 => {
                self.hatch(Hatch::Vented, self.pick(&[GREY, ORANGE, CREAM]), [0.0, 1.7, 0.0], [0.46, 0.6, 0.085]);
                self.picture(Picture::Warning, 0xffffff, [0.0, 1.66, 0.085], [0.13, 0.13]);
                self.plate(diode(self.pick(&[GREEN, RED, AMBER])), [0.12, 1.5, 0.085], [0.04, 0.04, 0.008]);
                self.row(2, 0.14).iter().for_each(|k| k.tube(CHROME, &[[0.0, 1.95, 0.03], [0.0, height, 0.03]], 0.022));
            }
            2 => {
                self.at([0.0, 2.0, 0.0]).bezel(GREY, 0.7, 0.5);
                self.plate(SLOTS, [0.0, 2.0, 0.01], [0.7, 0.5, 0.005]);
            }
            3 => {
                for (sheet, other) in self.row(2, 0.36).iter().zip([Picture::Poster, Picture::Memo]) {
                    let k = sheet.at([0.0, sheet.range(1.55, 1.85), 0.006]).roll(sheet.spread(5.0));
                    k.picture(k.pick(&[Picture::Memo, other]), 0xffffff, HERE, [0.3, 0.42]);
                }
            }
            4 => {
                for k in self.row(3, 0.13) {
                    k.tube(k.pick(&[COPPER, CHROME, SCARLET]), &[[0.0, 0.1, 0.05], [0.0, height, 0.05]], 0.038);
                }
                self.plate(IRON, [0.0, 1.8, 0.0], [0.44, 0.06, 0.095]);
            }
            5 => {
                self.plate(SLATE, [0.0, 1.6, 0.0], [0.5, 0.62, 0.06]);
                self.at([0.0, 1.7, 0.03]).bezel(CREAM, 0.4, 0.3);
                self.picture(self.pick(&[Picture::Traces, Picture::Deck]), AMBER, [0.0, 1.7, 0.06], [0.4, 0.3]);
                self.plate(KEYS, [0.0, 1.42, 0.06], [0.4, 0.15, 0.01]);
            }
            6 => {
                self.hatch(Hatch::Bolted, SCARLET, [0.0, 1.62, 0.0], [0.52, 0.66, 0.08]);
                self.text(CHALK, [0.0, 1.57, 0.08], 0.07, "FIRE");
                self.plate(CHROME, [0.19, 1.55, 0.08], [0.03, 0.16, 0.015]);
            }
            7 => {
                // A panel has been pulled off, and the loom behind it cut.
                self.hatch(Hatch::Wired, GREY, [0.0, 1.8, 0.0], [0.74, 0.9, 0.025]);
                for (look, z) in [(SCARLET, 0.035), (YELLOW, 0.045), (BLACK, 0.055)] {
                    let [from, to] = [0; 2].map(|_| [self.spread(0.28), self.range(1.5, 2.1), z]);
                    self.cable(look, from, to, self.range(0.2, 0.5), 0.012);
                }
            }
            8 => {
                self.plate(YELLOW, [0.0, 1.9, 0.0], [0.5, 0.28, 0.02]);
                self.text(SOOT, [0.0, 1.9, 0.02], 0.16, self.pick(&["07", "C-2", "14", "B9", "31"]));
            }
            9 => {
                let stains = self.site.borrow().stains;
                self.stain(Stain::Runs, self.pick(&stains), [0.0, 1.9, 0.0], [1.0, 1.6]);
            }
            _ => {}
        }
    }

    /// Pipes and a cable tray round a room at height `y`, with cables slung below them.
    pub fn services(&self, shell: &Shell, look: Look, y: f32, radius: f32) {
        let walls = self.walls(shell);
        for (wall, length) in &walls {
            let (end, out) = (length / 2.0, radius + 0.42);
            wall.pipe(look, &[[-end, y, out], [end, y, out]], radius);
            wall.tube(COPPER, &[[-end, y + radius + 0.2, 0.5], [end, y + radius + 0.2, 0.5]], 0.06);
            let spans = (length / 3.0).ceil();
            for k in wall.at([0.0, y - radius, 0.0]).row(spans as u8, length / spans) {
                k.block(IRON, [0.0, -0.06, out / 2.0 + 0.05], [0.07, 0.07, out + 0.1]);
                if k.chance(0.6) {
                    k.cable(
                        BLACK,
                        [-length / spans / 2.0, 0.0, out],
                        [length / spans / 2.0, 0.0, out],
                        k.range(0.15, 0.45),
                        0.022,
                    );
                }
            }
        }
    }

    /// A lit sign, centred here.
    pub fn sign(&self, color: u32, height: f32, text: &str) {
        let width = crate::kit::text_width(text, height) + height * 2.2;
        self.plate(IRON.tint(0x505050), HERE, [width, height * 1.9, 0.05]);
        self.at([0.0, 0.0, 0.01]).bezel(SLATE, width, height * 1.9);
        // It is a box of tubes, behind a painted pane.
        self.skin(Look::of(ENAMEL).tint(color).glow(1), [4, 2], &|place| {
            let (at, lit) = (place - 0.5, (place * (1.0 - place) * 4.0).element_product());
            vec4(at.x * (width - 0.02), at.y * height * 1.7, 0.054, lit * 0.9 - 0.9)
        });
        self.stretch([1.35, 1.0, 1.0]).text(SOOT, [0.0, height * 0.1, 0.054], height * 0.8, text);
        self.plate(BLACK, [0.0, height * -0.58, 0.054], [width - height, height * 0.08, 0.004]);
    }

    /// A moulded surround for something of this size that is centred here.
    pub fn bezel(&self, look: Look, width: f32, height: f32) {
        let profile = [[0.0, -0.03], [0.0, 0.05], [0.015, 0.065], [0.04, 0.065], [0.065, 0.01]];
        let plain = [profile[0], profile[2], profile[4]];
        self.moulding(
            look,
            [width + 0.12, height + 0.12, 0.055],
            if self.trim().detail(0, 1) > 0 { &profile } else { &plain },
        );
    }
}
