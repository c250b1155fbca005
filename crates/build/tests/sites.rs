//! Sites that come from a seed.

use nihilo_base::{Args, Vec3, vec3};
use nihilo_build::{looks::*, *};
use nihilo_shape::LightGroup;
use nihilo_world::{Size, Stops, outline};

const OUTPOST: Site = Site::new("outpost", &[dig, furnish]);

fn dig(kit: &Kit) {
    let bend = kit.spread(3.0);
    let line =
        [[5.0, 0.0, 0.0], [9.0, 0.0, 0.0], [15.0, 0.0, bend], [21.0, 0.0, 0.0], [25.0, 0.0, 0.0]].map(Vec3::from);
    kit.passage(&Passage::new(["dock", "store"], line, kit.pick(&Style::ALL)));
}

fn furnish(kit: &Kit) {
    for (name, x) in [("dock", 0.0), ("store", 30.0)] {
        let outline = outline::chamfered(10.0, 12.0, 1.5);
        let shell = Shell { outline, height: 5.0, vault: 1.2, finish: Style::COLD.finish };
        let room = kit.room(name, [x, 0.0, 0.0], &shell);
        room.frame(&shell, STEEL, NAVY, 3.5, 0.35);
        room.at([0.0, 3.4, 0.0]).pendant(WHITE, 9.0, 1.6);
        room.block(ORANGE, [room.spread(3.0), 0.0, 4.0], [1.0, room.range(0.5, 1.5), 1.0]);
    }
}

#[test]
fn every_seed_gives_a_sound_level_whose_drawing_agrees_with_its_solids() {
    let mut places = Vec::new();
    for args in (0..6).map(Args::seeded).chain([Args::seeded(0).depth(1)]) {
        let level = OUTPOST.build(args);
        assert_eq!(level.check(Vec3::ZERO, Size::HUMAN), []);
        let block = level.solids().iter().rfind(|solid| solid.name() == "prop").unwrap().bounds();
        let (geometry, _) = OUTPOST.draw(&level, level.room_named("store").unwrap(), args.tier(1));
        let is_its_corner = |point: Vec3| point.distance(block.max) < 0.07;
        let paints = [ORANGE, Look { material: materials::PLATING, ..ORANGE }].map(Look::paint);
        assert!(
            geometry.vertices.iter().any(|vertex| paints.contains(&vertex.paint) && is_its_corner(vertex.position))
        );
        assert!(!places.contains(&block.max), "{args:?} repeats another");
        places.push(block.max);
    }
}

#[test]
fn beacons_are_lit_only_on_a_site_that_has_an_alarm() {
    let alarm = LightGroup::new(5);
    let level = OUTPOST.build(Args::default());
    let [plain, alarmed] =
        [OUTPOST, OUTPOST.alarm(alarm)].map(|site| site.draw(&level, level.rooms()[0].id, Args::default()).1);
    assert_eq!(alarmed.iter().filter(|light| light.group == alarm).count(), 1);
    assert_eq!(plain.len(), alarmed.len() - 1);
}

#[test]
fn what_is_cut_out_lets_sight_through_and_may_still_be_limp() {
    fn describe(kit: &Kit) {
        let shell =
            Shell { outline: outline::rectangle(8.0, 8.0), height: 4.0, vault: 0.0, finish: Style::COLD.finish };
        let room = kit.room("hall", [0.0; 3], &shell);
        room.block(ORANGE.cut_out(), [2.0, 0.0, 0.0], [1.0; 3]);
        room.limp().block(ORANGE.cut_out(), [-2.0, 0.0, 0.0], [1.0; 3]);
    }
    let level = Site::new("leaves", &[describe]).build(Args::default());
    let stops: Vec<_> = level.solids().iter().filter(|solid| solid.name() == "prop").map(|it| it.stops()).collect();
    assert_eq!(stops, [Stops::GLASS, Stops::BULLETS]);
}

#[test]
#[should_panic = "make the door 'dock/store' before framing the walls of 'dock'"]
fn a_passage_that_would_open_behind_a_rib_is_refused() {
    Site::new("late", &[furnish, dig]).build(Args::default());
}

#[test]
#[should_panic = "solid but never drawn"]
fn a_solid_outside_every_room_is_refused() {
    Site::new("stray", &[|kit| kit.block(STEEL, HERE, [1.0; 3])]).build(Args::default());
}

#[test]
fn a_model_is_what_the_kit_would_draw_in_a_room() {
    let geometry = Kit::model(0, |kit| kit.at([0.0, 2.0, 0.0]).block(ORANGE, HERE, [1.0; 3])).build();
    let highest = geometry.vertices.iter().fold(Vec3::MIN, |highest, vertex| highest.max(vertex.position));
    assert!(highest.distance(vec3(0.5, 3.0, 0.5)) < 1e-4, "{highest}");
    let litter = |seed| Kit::model(seed, |kit| kit.litter(5, 1.0, 1.0)).build();
    assert!(litter(1) == litter(1) && litter(1) != litter(2));
}

#[test]
fn dressing_is_drawn_and_changes_neither_the_solids_nor_what_follows_it() {
    fn describe(kit: &Kit, has_dressing: bool) {
        let shell =
            Shell { outline: outline::rectangle(8.0, 8.0), height: 4.0, vault: 0.0, finish: Style::COLD.finish };
        let room = kit.room("cell", HERE, &shell);
        if has_dressing {
            room.dress(&|k| k.block(SCARLET, [k.spread(2.0), 2.0, 0.0], [1.0; 3]));
        }
        room.block(ORANGE, [room.spread(2.0), 0.0, 0.0], [1.0; 3]);
    }
    let plain = Site::new("cell", &[|kit| describe(kit, false)]);
    let dressed = Site::new("cell", &[|kit| describe(kit, true)]);
    let solids =
        |site: Site| site.build(Args::default()).solids().iter().map(|solid| solid.bounds().max).collect::<Vec<_>>();
    assert_eq!(solids(plain), solids(dressed));

    let level = plain.build(Args::default());
    let drawn = |site: Site| site.draw(&level, level.rooms()[0].id, Args::default()).0.vertices;
    assert!(drawn(dressed.undressed()) == drawn(plain));
    let (dressing, rest): (Vec<_>, Vec<_>) =
        drawn(dressed).into_iter().partition(|vertex| vertex.paint == SCARLET.paint());
    assert!(!dressing.is_empty() && rest == drawn(plain));
}

#[test]
fn an_arcade_keeps_to_the_walls_below_head_height_and_leaves_each_opening_clear() {
    fn describe(kit: &Kit) {
        let size = [kit.range(8.0, 20.0), kit.range(8.0, 20.0)];
        let shell = Shell {
            outline: outline::rectangle(size[0], size[1]),
            height: 6.0,
            vault: 0.0,
            finish: Style::COLD.finish,
        };
        let room = kit.room("hall", HERE, &shell);
        room.mark("door", [room.spread(2.0), 0.0, size[1] / 2.0], HERE);
        room.opening([0.0, 0.0, size[1] / 2.0], 3.4);
        room.arcade(&shell, SCARLET, WARM, room.range(3.0, 4.5));
    }
    const HALL: Site = Site::new("hall", &[describe]);
    for seed in 0..8 {
        let level = HALL.build(Args::seeded(seed));
        let (room, door) = (&level.rooms()[0], level.mark("hall/door").unwrap().position);
        let drawn = |site: Site| site.draw(&level, room.id, Args::seeded(seed).tier(1)).0.vertices;
        let bare = drawn(HALL.undressed());
        let arcade: Vec<_> = drawn(HALL).into_iter().filter(|vertex| !bare.contains(vertex)).collect();
        assert!(arcade.iter().any(|vertex| vertex.paint.glow > 0.0), "seed {seed} has no lamp");
        for at in arcade.iter().map(|vertex| vertex.position) {
            let from_wall = (room.bounds.max - at.abs()).with_y(f32::MAX).min_element();
            assert!(at.y > 2.1 || from_wall < 0.55, "seed {seed}: {at} is in the way");
            assert!((at - door).with_y(0.0).length() > 0.9, "seed {seed}: {at} is over the door");
        }
    }
}

#[test]
fn tendrils_grow_together_only_in_a_room_of_the_finer_tier() {
    const CELL: Site = Site::new(
        "cell",
        &[|kit| {
            let shell =
                Shell { outline: outline::rectangle(8.0, 8.0), height: 4.0, vault: 0.0, finish: Style::COLD.finish };
            kit.room("cell", HERE, &shell).at([2.0, 0.0, 0.0]).dress(&|k| {
                k.melted(SCARLET, 0.03, &|| {
                    for side in k.row(2, 0.19) {
                        side.tendril(ORANGE, 9, &|along| (Vec3::Y * along * 2.0).extend(0.09));
                    }
                });
            });
        }],
    );
    let level = CELL.build(Args::default());
    let skin = |tier| {
        let drawn = CELL.draw(&level, level.rooms()[0].id, Args::default().tier(tier)).0.vertices;
        drawn
            .into_iter()
            .filter(|vertex| vertex.paint == SCARLET.paint())
            .map(|vertex| vertex.position)
            .collect::<Vec<_>>()
    };
    assert!(skin(0).is_empty());
    assert!(skin(1).iter().all(|at| (at.x - 2.0).abs() < 0.35 && at.z.abs() < 0.25));
    assert!(skin(1).iter().any(|at| (at.x - 2.0).abs() < 0.02), "it bridges the gap between them");
}

#[test]
fn what_is_drawn_can_differ_from_its_solids() {
    const CELL: Site = Site::new(
        "cell",
        &[|kit| {
            let shell =
                Shell { outline: outline::rectangle(8.0, 8.0), height: 4.0, vault: 0.0, finish: Style::COLD.finish };
            let room = kit.room("cell", HERE, &shell);
            room.reline(materials::FLOOR_PLATE, DECK);
            room.unseen().block(ROCK, [2.0, 0.0, 0.0], [0.5; 3]);
            room.disguised(materials::TILE).block(OAK, HERE, [0.5; 3]);
            room.block(ORANGE, [-2.0, 0.0, 0.0], [0.5, 3.0, 0.5]);
        }],
    );
    let level = CELL.build(Args::default());
    assert_eq!(level.solids().iter().filter(|solid| solid.name() == "prop").count(), 3);
    let drawn = CELL.draw(&level, level.rooms()[0].id, Args::default()).0.vertices;
    let shows = |material| drawn.iter().any(|vertex| vertex.paint.material == material);
    assert_eq!([materials::DECKING, materials::TILE, materials::PLATING].map(shows), [true; 3]);
    assert_eq!([materials::FLOOR_PLATE, materials::STONE, materials::TIMBER, materials::ENAMEL].map(shows), [false; 4]);
}
