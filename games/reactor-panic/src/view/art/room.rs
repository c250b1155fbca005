//! Everything that holds still, as one sprite for each orientation. Its holes show the depths below.

use super::bolt;
use crate::sim::tuning::{DOME, FIELD};
use crate::view::layout::{GAUGES, Layout, SCREEN};
use crate::view::palette::{COPPER, FLOOR, HAZARD, KINDS, PAPER, SOOT, STEEL, TEAL};
use crate::view::{FANS, instruments};
use nihilo::paint::{Part, Ramp, Sprite};
use nihilo::{Rect, Rng, Vec2, vec2};

struct Builder {
    sprite: Sprite,
    layout: &'static Layout,
    center: Vec2,
}

pub fn room(layout: &'static Layout) -> Sprite {
    let size = layout.room_size;
    let mut room = Builder { sprite: Sprite::new(size.x as u32, size.y as u32), layout, center: size / 2.0 };
    room.machinery();
    room.plumbing();
    room.floor();
    room.collar();
    room.consoles();
    room.sprite
}

impl Builder {
    /// From the field's axes, which turn with the screen.
    fn at(&self, x: f32, y: f32) -> Vec2 {
        self.center + self.layout.turn(vec2(x, y))
    }

    fn step(&self, x: f32, y: f32) -> Vec2 {
        self.layout.turn(vec2(x, y))
    }

    fn slab(&self, x: f32, y: f32, width: f32, height: f32) -> Part {
        Part::slab(Rect::around(self.at(x, y), self.step(width, height).abs()))
    }

    fn add(&mut self, part: Part) {
        self.sprite.push(part);
    }

    /// Adds a part and its twin across the dome.
    fn pair(&mut self, part: Part) {
        self.sprite.push(part.around(2, self.center));
    }

    /// Cabinets, tanks and louvres, out to the edges of any screen.
    fn machinery(&mut self) {
        let mut rng = Rng::new(5);
        let cell = vec2(54.0, 48.0);
        let count = (self.layout.room_size / cell).ceil();
        let under_floor = Rect::around(self.center, self.step(FIELD.size().x, FIELD.size().y).abs());
        for index in 0..(count.x * count.y) as u32 {
            let place = vec2((index % count.x as u32) as f32, (index / count.x as u32) as f32) * cell;
            let panel = Rect { min: place, max: place + cell }.grow(-1.0);
            let middle = panel.center();
            let ramp = rng.pick(&[FLOOR, FLOOR, FLOOR, TEAL]);
            let is_hidden = under_floor.contains(panel.min) && under_floor.contains(panel.max);
            let mut add = |part| {
                if !is_hidden {
                    self.add(part);
                }
            };
            add(Part::slab(panel)
                .corners(2.0)
                .bevel(2.0)
                .floor(rng.range(0.0, 3.0))
                .ramp(ramp)
                .tone(-0.14)
                .mottle(0.08));
            add(bolt(panel.min + 5.0).tone(-0.15).row(2, vec2(cell.x - 12.0, 0.0)).row(2, vec2(0.0, cell.y - 12.0)));
            let slot = Part::slab(Rect::around(middle - vec2(0.0, 10.0), vec2(30.0, 3.0))).row(4, vec2(0.0, 7.0));
            match rng.below(4) {
                0 => add(slot.hole()),
                1 => add(slot.bevel(1.0).carve(2.0).ramp(SOOT)),
                2 => {
                    add(Part::disc(middle, 17.0)
                        .dome(12.0)
                        .height(6.0)
                        .ramp(rng.pick(&[TEAL, COPPER]))
                        .gloss(0.5)
                        .tone(-0.1));
                    add(Part::polygon(middle, 5.0, 6).bevel(1.5).ramp(STEEL));
                }
                _ => add(Part::slab(panel.grow(-11.0)).bevel(2.0).carve(2.0).tone(-0.05)),
            }
        }
    }

    fn pipe(&mut self, points: &[[f32; 2]], radius: f32, ramp: Ramp) {
        let points: Vec<_> = points.iter().map(|&[x, y]| self.at(x, y)).collect();
        self.pair(Part::pipe(&points, radius).floor(4.0).ramp(ramp).gloss(0.6).mottle(0.05));
        for ends in points.windows(2) {
            let (along, way) = (ends[1] - ends[0], (ends[1] - ends[0]).normalize());
            let flange =
                Part::slab(Rect::around(ends[0] + way * 22.0, vec2(5.0, radius * 2.0 + 4.0))).turn(way.to_angle());
            self.pair(
                flange.bevel(1.5).floor(4.0 + radius).ramp(STEEL).row((along.length() / 62.0) as u32, way * 62.0),
            );
        }
    }

    fn plumbing(&mut self) {
        self.pipe(&[[-440.0, -196.0], [440.0, -196.0]], 11.0, TEAL);
        self.pipe(
            &[[-440.0, -140.0], [-250.0, -140.0], [-226.0, -162.0], [60.0, -162.0], [84.0, -186.0], [84.0, -270.0]],
            7.0,
            COPPER,
        );
        self.pipe(
            &[[110.0, -270.0], [110.0, -172.0], [122.0, -160.0], [228.0, -160.0], [250.0, -138.0], [440.0, -138.0]],
            5.0,
            TEAL,
        );
        self.pipe(&[[-440.0, -175.0], [30.0, -175.0], [40.0, -186.0], [40.0, -270.0]], 3.0, STEEL);
        self.pipe(&[[-328.0, -270.0], [-328.0, 270.0]], 9.0, COPPER);
        self.pipe(&[[-440.0, 40.0], [-360.0, 40.0], [-348.0, 52.0], [-348.0, 270.0]], 5.0, TEAL);
        for [x, y] in [[-90.0, -163.0], [175.0, -162.0], [-328.0, -60.0]] {
            let hub = self.at(x, y);
            self.pair(Part::pipe(&[hub - 5.0, hub + 5.0], 1.4).floor(14.0).ramp(KINDS[0]).tone(-0.15).around(4, hub));
            self.pair(Part::disc(hub, 10.0).band(3.5).dome(1.8).floor(15.0).ramp(KINDS[0]).tone(-0.1).gloss(0.5));
        }
    }

    fn floor(&mut self) {
        let size = FIELD.size();
        self.add(
            self.slab(0.0, 0.0, size.x + 20.0, size.y + 20.0)
                .corners(12.0)
                .band(20.0)
                .bevel(3.0)
                .floor(6.0)
                .ramp(STEEL)
                .tone(-0.08)
                .mottle(0.06),
        );
        self.add(
            self.slab(0.0, 0.0, size.x + 11.0, size.y + 11.0)
                .corners(8.0)
                .band(10.0)
                .coat(0.12)
                .ramp(HAZARD)
                .stripes(SOOT, 7.0),
        );
        self.add(self.slab(0.0, 0.0, size.x, size.y).corners(5.0).floor(0.0).ramp(FLOOR).tone(-0.3));
        let (across, down) = (self.step(40.0, 0.0), self.step(0.0, 40.0));
        self.add(self.slab(-180.0, -120.0, 39.0, 39.0).bevel(1.0).floor(1.0).mottle(0.07).row(10, across).row(7, down));
        let rivet = Part::disc(self.at(-195.5, -135.5), 1.2).dome(1.2).row(2, across * 0.775).row(2, down * 0.775);
        self.add(rivet.row(10, across).row(7, down));

        // Gratings over the depths, and the fans that draw their heat.
        self.pair(self.slab(-180.0, 0.0, 30.0, 110.0).bevel(1.5).floor(1.0).ramp(STEEL).tone(-0.2));
        self.pair(self.slab(-186.0, -48.0, 9.0, 4.0).hole().row(2, self.step(12.0, 0.0)).row(13, self.step(0.0, 8.0)));
        for fan in FANS {
            let hub = self.at(fan.x, fan.y);
            self.add(Part::disc(hub, 19.0).bevel(2.0).floor(1.0).ramp(STEEL).tone(-0.2));
            self.add(Part::disc(hub, 15.5).hole());
            for radius in [4.0, 10.5] {
                self.add(
                    Part::disc(hub, radius).band(if radius < 5.0 { 0.0 } else { 2.0 }).dome(1.0).floor(1.0).ramp(FLOOR),
                );
            }
            self.add(Part::pipe(&[hub - 11.0, hub + 11.0], 1.0).floor(1.0).ramp(FLOOR).around(4, hub));
        }

        // A feed from the dome to each bay, sunk in the floor.
        for side in [-1.0, 1.0] {
            let line = [self.at(50.0, 36.0 * side), self.at(100.0, 86.0 * side), self.at(130.0, 86.0 * side)];
            self.pair(Part::pipe(&line, 4.5).bevel(1.0).carve(2.0).ramp(SOOT));
            self.pair(Part::pipe(&line, 2.4).floor(0.0).ramp(COPPER).tone(-0.16).gloss(0.3));
        }
        self.add(Part::disc(self.center, DOME + 27.0).band(3.0).coat(0.4).ramp(HAZARD).tone(-0.2));
        for (text, x, y) in [("R-7", -118.0, 0.0), ("HOT", 118.0, 0.0)] {
            self.add(Part::text(text, self.at(x, y), 18.0).coat(0.25).tone(0.13));
        }
        let mut rng = Rng::new(9);
        for _ in 0..14 {
            let stain = Part::disc(self.at(rng.spread(170.0), rng.spread(115.0)), rng.range(7.0, 18.0));
            self.add(stain.coat(0.55).tone(-0.08));
        }
    }

    /// The ring that the dome stands in, with the ports that cores come from.
    fn collar(&mut self) {
        let center = self.center;
        self.add(Part::disc(center + vec2(5.0, 7.0), DOME + 9.0).coat(0.0).tone(-0.2));
        self.add(Part::disc(center, DOME + 9.0).bevel(3.0).floor(2.0).ramp(STEEL).tone(-0.08).gloss(0.4));
        self.add(Part::disc(center, DOME + 6.0).coat(0.1).ramp(HAZARD).stripes(SOOT, 5.0));
        let clamp = Part::slab(Rect::around(center - vec2(0.0, DOME + 4.0), vec2(13.0, 15.0))).corners(2.0);
        self.add(clamp.bevel(2.0).floor(5.0).ramp(STEEL).gloss(0.5).around(8, center));
        self.add(bolt(center - vec2(0.0, DOME + 6.5)).around(8, center));
        self.add(Part::disc(center, DOME - 1.0).floor(2.0).ramp(SOOT).mottle(0.3));
        self.add(Part::star(center, DOME - 4.0, DOME - 17.0, 11).hole());
    }

    fn consoles(&mut self) {
        let (layout, center) = (self.layout, self.center);
        for console in layout.consoles.map(|console| console.shift(center)) {
            self.add(Part::slab(console).corners(5.0).bevel(2.5).floor(16.0).ramp(TEAL).mottle(0.06).gloss(0.3));
            let inner = console.size() - 10.0;
            self.add(bolt(console.min + 5.0).row(2, inner * Vec2::X).row(2, inner * Vec2::Y));
        }
        for screen in [layout.score, layout.chain, layout.shift, layout.upgrades] {
            let glass = Rect::around(center + screen, SCREEN);
            self.add(Part::slab(glass.grow(3.0)).corners(5.0).bevel(1.5).floor(19.0).ramp(STEEL).tone(-0.05));
            self.add(Part::slab(glass).corners(3.0).dome(5.0).height(1.0).floor(17.0).ramp(SOOT).gloss(0.5));
        }
        for (hub, radius) in layout.gauges.map(|gauge| center + gauge).into_iter().zip(GAUGES) {
            self.add(Part::disc(hub, radius + 3.0).dome(3.0).floor(19.0).ramp(COPPER).gloss(0.7).tone(0.08));
            self.add(Part::disc(hub, radius - 2.0).floor(19.0).ramp(PAPER).tone(0.05).mottle(0.03));
            let marks = if radius > 30.0 { 40 } else { 16 };
            for mark in 0..=marks {
                let share = mark as f32 / marks as f32;
                let way = instruments::needle(share);
                let stroke = |from: f32, to: f32, width| {
                    Part::pipe(&[hub + way * (radius - from), hub + way * (radius - to)], width).coat(0.0)
                };
                let zone = [KINDS[2], KINDS[2], HAZARD, KINDS[0], KINDS[0]][(share * 4.0) as usize];
                self.add(stroke(6.0, 3.0 + radius * 0.16, radius * 0.055).ramp(zone));
                if mark % 4 == 0 {
                    self.add(stroke(4.0, 4.0 + radius * 0.24, 0.6).ramp(SOOT));
                }
            }
        }
    }
}
