//! A steep glasshouse. Its one tree has reached the roof, between beds under failing lamps and tanks of algae.

use super::*;
use nihilo::glam::vec4;
use nihilo::{math, noise, vec2};

const SOIL: Look = TRUNK.tint(0x807060);

pub fn furnish(f: &Kit) {
    let shell =
        Shell { outline: rectangle(20.0, 30.0), height: 10.0, vault: 6.0, finish: lined(TILE, WALL_PANEL, ICE) };
    let k = f.room("hydroponics", [36.0, -6.0, -94.0], &shell);
    k.reline(TILE, TREAD);
    k.frame(&shell, GREY, TEAL, 3.75, 0.3);
    // Glazing bars hold back the ice.
    for (wall, length) in k.walls(&shell) {
        for up in [1.5, 3.0, 4.5] {
            wall.block(GREY, [0.0, 3.85 + up, up], [length - 2.0 * up, 0.16, 0.3]);
        }
    }
    for z in [-9.4, -5.6, 5.6, 9.4] {
        k.girder(GREY, [-7.6, 6.4, z], [7.6, 6.4, z], [0.2, 0.3]);
        k.at([0.0, 6.25, z]).row(9, 1.5).iter().for_each(|k| k.at([k.spread(0.6), 0.0, 0.0]).vine(k.range(0.8, 2.6)));
    }
    tree(&k);
    for (x, z, share) in [(-4.2, -8.5, 0.3), (4.2, -8.5, 0.5), (-4.2, 8.5, 0.45), (4.2, 8.5, 0.0)] {
        bed(&k.on([x, 0.0, z], EAST).dimmed(share));
    }
    for side in SIDES {
        for tank in k.on([side * 9.1, 0.0, -1.875], side * WEST).row(4, 3.75) {
            tank.dimmed(0.25 + 0.15 * side).tank(GREY, SICKLY, 0.7, 0.5);
            tank.ring(4, 0.3, 0.3)
                .iter()
                .for_each(|weed| weed.at([0.0, 0.6, 0.0]).tilt(-88.0).frond(LEAF, weed.range(1.0, 2.0), 0.4));
        }
        k.pipe(TEAL, &[[side * 9.0, 4.3, -15.0], [side * 9.0, 4.3, 15.0]], 0.16);
        k.at([0.0, 0.0, side * 8.5]).inlay(SLOTS, 0.8, 9.0);
        k.on([5.2, 0.0, side * 14.7], 90.0 + side * 90.0).shelves(2.2, 4);
        k.at([0.0, 4.9, side * 11.5]).dimmed(0.5 - 0.4 * side).pendant(SICKLY, 7.5, 2.7);
    }
    for x in [-6.9, 0.0, 6.9] {
        k.lane(&[[x, 0.0, -13.5], [x, 0.0, 13.5]]);
    }
    for _ in 0..9 {
        k.scattered(7.0, 12.0).spill(k.pick(&[Stain::Drift, Stain::Pool]), MOSS, HERE, k.range(1.5, 3.5));
    }
    k.on([-5.5, 0.0, 14.1], 10.0).barrels(3, TEAL);
    k.on([9.2, 0.0, 9.5], WEST).console("irrigation");
    k.at([-6.0, 0.0, -14.2]).console("seed-vault");
    k.at([8.4, 0.0, 7.0]).lead(OLIVE, [-8.0, 0.0, -3.5]);
    k.litter(24, 8.0, 13.0);
    // The tree is being fed.
    for root in k.ring(4, 0.7, 3.6) {
        root.flat(HERE).infestation(3.0, 0.32);
    }
    k.dress(&dressing);
    k.arcade(&shell, TEAL, SICKLY, 3.75);
    k.places(&Places {
        stand: [0.0, 0.0, 11.5],
        views: [[[1.4, 1.65, 10.0], [-0.5, 3.1, 0.0]], [[-7.0, 1.65, -3.8], [4.0, 3.1, 3.4]]],
        entries: [[0.0, 0.0, -12.0], [6.5, 0.0, -2.0], [-6.5, 0.0, 2.0]],
        caches: [[8.5, 0.0, -13.5], [8.5, 0.0, 13.5], [-8.8, 0.0, -11.0]],
    });
}

fn tree(k: &Kit) {
    k.lathe(GREY, &[[2.35, 0.0], [2.35, 0.78], [2.48, 0.82], [2.48, 0.95], [2.25, 0.95]]);
    k.lathe(SOIL, &[[2.3, 0.9], [1.2, 1.2], [0.0, 1.3]]);
    k.hoop(TEAL, 0.15, 2.33, 0.4);
    k.lathe(TRUNK, &[[0.95, 1.1], [0.6, 1.7], [0.48, 2.8], [0.52, 3.8], [0.3, 5.2], [0.1, 7.6]]);
    for bough in k.ring(9, 0.2, 0.0) {
        let (fork, reach, rise) = (k.range(2.8, 4.8), k.range(2.2, 4.0), k.range(1.6, 2.8));
        let (elbow, tip) = ([k.spread(0.4), fork + rise * 0.7, reach * 0.45], [k.spread(0.6), fork + rise, reach]);
        bough.tube(TRUNK, &[[0.0, fork - 0.6, 0.1], [0.0, fork + 0.3, 0.6], elbow], 0.17);
        bough.tube(TRUNK, &[[0.0, fork + 0.3, 0.6], elbow, tip], 0.085);
        bough.tube(TRUNK, &[[0.0, 1.9, 0.4], [0.15, 1.3, 0.95], [-0.15, 1.05, 1.8], [0.1, 0.9, 2.3]], 0.1);
        for [x, y, z] in [elbow, tip, [tip[0] * 0.6, tip[1], reach * 0.72]] {
            for spray in bough.at([x, y, z]).ring(7, k.range(0.0, 1.0), 0.0) {
                spray.tilt(k.range(-45.0, 50.0)).roll(k.spread(40.0)).frond(LEAF, k.range(0.9, 1.5), 0.46);
            }
            bough.at([x, y, z]).vine(k.range(0.8, 2.2));
        }
        bough.at([0.4, 1.0, 1.75]).fern(0.75, 6);
    }
    for (lamp, share) in k.ring(3, 0.25, 2.2).iter().zip([0.0, 0.12, 0.2]) {
        lamp.at([0.0, 1.15, 0.0]).tilt(-68.0).dimmed(share).spotlight(SICKLY, 8.0, 100.0);
    }
    k.at([1.5, 9.2, 3.4]).key().dimmed(0.45).pendant(SICKLY, 13.0, 0.8);
}

/// A trough from left to right, under its lamps.
fn bed(k: &Kit) {
    k.block(SOIL, [0.0, 0.1, 0.0], [6.8, 0.88, 2.2]);
    for side in [0.0, 180.0] {
        k.turn(side).at([0.0, 0.0, 1.05]).cupboard(OLIVE, 7, [7.0, 1.02, 0.25]);
        k.turn(side + 90.0).at([0.0, 0.0, 3.38]).cupboard(OLIVE, 2, [1.85, 1.02, 0.25]);
        k.turn(side).block(GREY, [3.3, 1.0, 0.0], [0.1, 2.2, 0.1]);
        k.turn(side).trim().tube(COPPER, &[[-3.4, 1.05, 1.05], [3.4, 1.05, 1.05]], 0.03);
        for plant in k.turn(side).at([0.0, 0.98, 0.55]).row(6, 1.08) {
            plant.scattered(0.2, 0.15).fern(k.range(0.6, 1.15), 7);
        }
    }
    k.airy().block(GREY, [0.0, 3.15, 0.0], [7.0, 0.1, 0.6]);
    for lamp in k.at([0.0, 3.15, 0.0]).row(2, 3.3) {
        lamp.strip_light(SODIUM, 6.0, 2.6);
        lamp.at([k.spread(1.5), 0.0, 0.3]).vine(k.range(0.6, 1.3));
    }
}

/// It has taken the tree, which bears.
fn dressing(k: &Kit) {
    for x in [-4.2, 4.2] {
        k.on([x, 3.7, 0.0], EAST).service_run(29.6, 5.4, TEAL, SICKLY);
    }
    k.dimmed(1.3).backlight([3.4, 6.0, -3.6], [-2.0, 0.0, 4.0], SICKLY, 4.0);
    k.dimmed(0.5).backlight([-0.6, 5.0, -5.6], [-3.4, 0.0, -1.4], SICKLY, 5.0);
    k.wreckage(14, 2.2, 13.0);
    k.at([0.0, 1.1, 0.0]).coils(TISSUE, [1.0, 0.3], 4.6, 0.3);
    k.flat([0.0, 1.0, 0.0]).infestation(3.2, 0.45);
    // Its roots have burst over the rim.
    for side in k.ring(k.detail(7, 16), 0.1, -2.36) {
        side.hatch(Hatch::Bolted, OLIVE, [0.0, 0.42, 0.0], [0.7, 0.6, 0.04]);
        side.at([0.3, 1.0, 0.15]).vine(k.range(0.6, 1.1));
        side.at([k.spread(0.4), 0.95, -0.1]).fern(k.range(0.5, 1.0), 7);
        let (girth, seed) = (k.range(0.05, 0.14), k.below(250).into());
        side.tendril(TISSUE, 28, &|along| {
            let stray = noise::smooth(vec2(along * 8.0, 0.0), seed) - 0.5;
            let height =
                1.2 * math::smoothstep(0.58, 0.36, along) - 0.2 * math::smoothstep(0.0, 0.3, along).min(1.0 - along);
            vec4(stray * along * 1.6, height.max(0.0) + girth * 0.5, along * 3.4 - 1.3, girth * (1.1 - along))
        });
    }
    for bough in k.ring(k.detail(4, 6), 0.3, 0.4) {
        bough.at([0.0, 4.0, 0.0]).ropes([0.0, 3.4, -8.5], 3, 0.5);
        bough.at([0.0, 10.0, -2.4]).cocoon(TISSUE, k.range(5.1, 6.0));
    }
}
