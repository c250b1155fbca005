//! A tiled theatre round one operating table, with beds along the walls and an isolation ward behind glass.

use super::*;

pub fn furnish(f: &Kit) {
    let shell = Shell { outline: regular(9.0, 8), height: 4.2, vault: 0.5, finish: lined(TILE, TILE, CEILING_PANEL) };
    let k = f.room("medical", [36.0, -1.0, -49.0], &shell);
    k.annex([0.0, 4.2, 0.0], regular(3.6, 8), 1.8, lined(TILE, LOUVRE, DARK_STEEL));
    k.annex([-12.0, 0.0, 0.0], rectangle(6.0, 7.2), 3.2, lined(TILE, RIMED_STEEL, ICE));
    k.opening([-9.0, 0.0, 0.0], 3.8);
    k.frame(&shell, GREY, TEAL, 3.7, 0.3);
    isolation(&k.on([-9.2, 0.0, 0.0], EAST));
    theatre(&k);
    for side in k.ring(8, 0.0, 3.7) {
        side.block(CREAM, [0.0, 3.95, 0.0], [3.1, side.range(0.3, 0.32), 0.3]);
        side.dead().plate(diode(SICKLY), [0.0, 4.08, 0.15], [2.4, 0.04, 0.01]);
    }
    for ward in k.ring(4, 0.5, 9.0) {
        ward.on([0.0, 3.95, 2.8], 90.0).duct(4.6, 0.7, 0.4);
        for side in SIDES {
            let bed = ward.on([side * 0.95, 0.0, 1.35], -90.0);
            bed.hospital_bed();
            if bed.chance(0.4) {
                bed.at([0.0, 0.74, 0.0]).body_bag(enamel(0x808c98));
            }
            ward.at([side * 0.9, 1.75, 0.1]).monitor(Picture::Traces, ward.pick(&[0x181c20, SICKLY, RED]), [0.6, 0.42]);
            ward.at([side * 1.7, 0.0, 0.7]).drip();
            ward.at([side * 0.9, 2.6, 0.0]).dimmed(if side > 0.0 { 0.4 } else { 0.0 }).sconce(SICKLY, 5.0);
        }
        ward.on([0.0, 2.6, 1.3], 90.0).drape(cloth(0xa0d8c8), 2.5, 2.3);
        ward.tube(CHROME, &[[0.0, 2.62, 0.0], [0.0, 2.62, 2.6], [0.0, 3.8, 2.6]], 0.02);
        ward.on([2.95, 0.0, 0.3], 0.0).cupboard(CREAM, 2, [1.1, 2.0, 0.5]);
        ward.at([-2.95, 0.0, 0.25]).shelves(1.15, 4);
    }
    k.on([-8.2, 0.0, -2.0], EAST).console("records");
    k.at([2.9, 0.0, -8.1]).console("bulkhead-release");
    k.mark("isolation", [-12.0, 0.0, -1.0], [-14.0, 0.0, -1.0]);
    k.at([-3.0, 0.0, 0.9]).blood_trail([-8.0, 0.0, 1.5]);
    k.floor_line(ink(0xc03028), &[[8.2, 0.0], [4.2, 0.0], [3.0, -3.0], [0.0, -4.2], [0.0, -8.0]], 0.12);
    k.on([3.3, 0.0, 3.8], 30.0).body_bag(enamel(0x808c98));
    k.litter(44, 6.5, 6.5);
    // The patient got down from the table.
    k.on([2.9, 0.0, -0.6], -50.0).flat(HERE).footprints(4.0);
    k.flat([-5.6, 0.0, 1.2]).infestation(2.4, 0.32);
    k.dress(&dressing);
    k.arcade(&shell, TEAL, SICKLY, 3.7);
    k.places(&Places {
        stand: [5.5, 0.0, 0.0],
        views: [[[4.6, 1.65, 1.6], [-6.0, 1.5, -1.0]], [[-2.2, 1.65, 3.6], [3.5, 1.5, -4.4]]],
        entries: [[-11.6, 0.0, 1.5], [0.0, 0.0, 6.5], [0.0, 0.0, -6.0]],
        caches: [[-10.5, 0.0, -2.8], [-2.6, 0.0, 7.4], [7.6, 0.0, -2.5]],
    });
}

fn theatre(k: &Kit) {
    k.disguised(DECKING).drum(TREAD, HERE, 2.8, 0.15);
    k.hoop(STRIPES, 0.01, 2.77, 0.12);
    let k = k.at([0.0, 0.15, 0.0]);
    k.lathe(CHROME, &[[0.55, 0.0], [0.5, 0.1], [0.22, 0.2], [0.2, 0.62], [0.35, 0.7]]);
    k.block(CHROME, [0.0, 0.68, 0.0], [2.2, 0.07, 0.85]);
    k.block(cloth(0x485850), [0.0, 0.75, 0.0], [2.1, 0.1, 0.78]);
    k.disguised(TISSUE.material).at([0.85, 0.96, 0.0]).roll(90.0).turn(90.0).body(enamel(0x585048), 0.0);
    k.unseen().block(cloth(0xe0c8c0), [0.45, 0.9, 0.0], [1.05, 0.15, 0.46]);
    k.trim().block(cloth(0x40302c), [0.45, 0.85, 0.0], [0.98, 0.14, 0.38]);
    k.at([0.2, 0.8, 0.45]).limp().drape(cloth(0x301c18).wet(60), 1.2, 0.55);
    k.spill(Stain::Pool, BLOOD, [0.5, 0.0, 0.9], 2.0);
    k.spill(Stain::Spatter, BLOOD, [0.2, 0.0, 0.3], 3.6);
    k.on([0.6, 0.0, -1.6], 25.0).tool_chest();
    k.at([-1.3, 0.0, -0.3]).drip();
    k.at([-1.5, 1.75, -0.8]).turn(60.0).monitor(Picture::Traces, RED, [0.6, 0.45]);
    k.tube(CREAM, &[[-1.5, 2.0, -0.8], [-1.5, 3.3, -0.8], [0.0, 3.9, 0.0]], 0.04);
    k.drum(CREAM, [0.0, 3.4, 0.0], 0.22, 2.5);
    for (arm, share) in k.ring(3, 0.25, 1.15).iter().zip([0.7, 0.0, 0.35]) {
        let arm = arm.dimmed(share);
        arm.airy().pipe(CREAM, &[[0.0, 3.6, 1.15], [0.0, 3.5, -0.2], [0.0, 2.8, -0.1]], 0.055);
        let head = arm.airy().at([0.0, 2.6, 0.0]).tilt(-24.0);
        head.unseen().lathe(CREAM, &[[0.0, 0.0], [0.52, 0.0], [0.54, 0.07], [0.35, 0.2], [0.0, 0.25]]);
        lamp_head(&head.trim());
        arm.dress(&|k| {
            for joint in [[0.0, 3.5, -0.2], [0.0, 3.0, -0.13]] {
                k.at(joint).roll(90.0).drum(SLATE, [0.0, -0.09, 0.0], 0.1, 0.18);
            }
            k.cable(BLACK, [0.08, 3.6, 1.0], [0.08, 2.85, 0.1], 0.3, 0.015);
        });
        head.at([0.0, -0.1, 0.0]).tilt(100.0).key().hazy(2.0).shine(SICKLY, 3.9, 64.0);
    }
}

fn lamp_head(k: &Kit) {
    k.lathe(IRON, &[[0.0, 0.02], [0.5, 0.02]]);
    k.lathe(CREAM, &[[0.49, 0.02], [0.51, -0.02], [0.54, 0.01], [0.53, 0.08], [0.45, 0.16], [0.3, 0.22], [0.0, 0.25]]);
    k.drum(CHROME, [0.0, -0.07, 0.0], 0.04, 0.09);
    for lens in k.ring(6, 0.0, 0.33) {
        lens.lathe(CHROME, &[[0.08, 0.01], [0.125, -0.025], [0.135, 0.02]]);
        lens.lathe(bulb(SICKLY).glow(14), &[[0.0, -0.01], [0.082, 0.005]]);
    }
}

/// From the foot of its window, facing the theatre.
fn isolation(k: &Kit) {
    k.block(PANE, [1.2, 0.8, 0.0], [4.8, 2.4, 0.04]);
    k.block(GREY, [1.2, 0.0, 0.0], [4.8, 0.8, 0.25]);
    k.plate(STRIPES, [1.2, 0.6, 0.125], [4.7, 0.25, 0.012]);
    k.at([1.15, 0.0, 0.0]).row(4, 1.6).iter().for_each(|mullion| mullion.block(STEEL, HERE, [0.14, 3.2, 0.3]));
    k.at([0.0, 3.42, 0.2]).plate(SCARLET, HERE, [3.0, 0.36, 0.06]);
    k.text(diode(RED).glow(4), [0.0, 3.42, 0.26], 0.2, "QUARANTINE");
    k.stain(Stain::Spatter, BLOOD, [0.3, 1.7, 0.03], [1.6, 1.6]);
    k.at([1.15, 2.3, 0.025]).scrawl(0.16, "NOT HER");
    for (across, up) in [(0.8, 1.5), (1.4, 1.7), (2.4, 1.4), (2.9, 1.9), (-0.7, 1.6)] {
        k.at([across, up, 0.025]).roll(across * 9.0 - 12.0).handprint(0.6);
    }
    k.lane(&[[-2.45, 0.0, 2.2], [-2.45, 0.0, -2.3]]);
    k.at([0.0, 3.2, -2.6]).group(FAILING).hazy(5.0).strip_light(RED, 7.5, 1.4);
    k.at([0.5, 3.2, -1.2]).icicles(4.0, 0.7);
    for pod in k.at([1.0, 0.0, -5.0]).row(3, 1.6) {
        pod.dimmed(0.6).tank(CREAM, RED, 0.55, 0.1);
        pod.specimen();
    }
}

/// What they cut out of the patient has climbed the lamp.
fn dressing(k: &Kit) {
    k.dimmed(0.5).backlight([4.4, 2.9, -3.4], [-1.4, 0.0, 2.0], COLD, 1.3);
    k.ring(8, 0.0, 5.2).iter().for_each(|floor| floor.wreckage(2, 1.8, 1.2));
    for side in SIDES {
        k.on([-3.0, 3.0, side * 2.6], 90.0 + side * 20.0).sheeting(PLASTIC, 2.5, 2.7, 1.2);
    }
    k.on([1.2, 0.0, 4.4], 150.0).key().dimmed(0.6).dropped_lamp(WHITE);
    k.aimed([-0.6, 2.5, 0.7], [-0.3, 0.9, 0.0]).key().dimmed(0.7).hazy(2.0).shine(SICKLY, 3.4, 70.0);
    k.at([-6.0, 4.2, -1.0]).looms([8.0, 0.0, 5.6], 7, 1.6);
    k.at([0.0, 5.6, 0.0]).coils(TISSUE, [1.2, 0.2], -2.6, 0.2);
    k.at([0.2, 1.2, 0.0]).ropes([0.2, 2.6, 0.0], 7, 0.3);
    k.at([0.2, 1.15, 0.0]).coils(TISSUE.tint(0x685450), [0.2, 0.08], 1.3, 0.05);
    k.flat([0.0, 0.16, 0.0]).infestation(1.7, 0.12);
    k.at([-5.0, 4.2, 4.4]).nest(2.4, 1.9);
    k.ring(5, 0.1, 2.8).iter().for_each(|outlet| outlet.trunking([0.0, 0.0, -5.4], 5));
    k.ring(3, 0.75, 0.3).iter().for_each(|k| k.at([0.0, 3.4, 0.0]).ropes([0.0, 0.7, -3.4], 4, 0.4));
    k.at([2.6, 4.2, -5.0]).fallen_panel(2.2);
}
