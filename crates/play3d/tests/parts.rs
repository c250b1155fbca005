//! The parts, in two rooms with a door between.

use nihilo_base::{Args, Rng, Vec2, Vec3, vec2, vec3};
use nihilo_play3d::*;
use nihilo_shape::Act;
use nihilo_sound::Play;
use nihilo_world::{
    Body, Corridor, Door, Doors, Doorway, Land, Landscape, Level, Navigator, Plan, Room, Size, outline,
};
use std::sync::Arc;

const FIT: Physique = Physique::USUAL;
const BEYOND: Vec3 = vec3(0.0, 0.0, -20.0);

struct Range {
    level: Arc<Level>,
    doors: Doors,
    player: Controller,
}

impl Range {
    /// The door is 10 m north of the player, who faces it.
    fn new() -> Self {
        let mut plan = Plan::new();
        plan.room(Room::new("near", outline::chamfered(20.0, 20.0, 1.0)));
        let passage = Corridor::new("passage", [vec3(0.0, 0.0, -10.0), vec3(0.0, 0.0, -15.0)]);
        plan.corridor(passage.start_door(Doorway::new("gate")));
        plan.origin(BEYOND);
        plan.room(Room::new("far", outline::chamfered(10.0, 10.0, 1.0)));
        let level = Arc::new(plan.build().unwrap());
        Self { doors: Doors::shut(&level), player: Controller::new(&FIT, Vec3::ZERO, Vec3::NEG_Z), level }
    }

    fn go(&mut self, ticks: u32, wish: Wish) -> Vec<Footwork> {
        (0..ticks).map(|_| self.player.step(&self.level, &self.doors, &FIT, wish, [])).collect()
    }
}

#[test]
fn a_player_walks_where_they_look_and_a_shut_door_stops_them() {
    let mut range = Range::new();
    let feet = range.go(300, Wish { stick: Vec2::NEG_Y, ..Wish::default() });
    let gap = range.player.body.position.z - range.level.doors()[0].position.z;
    assert!((0.0..0.7).contains(&gap), "{gap}");
    assert_eq!(feet.iter().filter(|feet| feet.stepped.is_some()).count(), 5);
}

#[test]
fn input_that_is_not_a_number_moves_nobody() {
    let mut range = Range::new();
    range.player.turn(Vec2::NAN);
    range.go(10, Wish { stick: vec2(f32::INFINITY, f32::NAN), ..Wish::default() });
    assert!(range.player.body.position.length() < 0.01 && range.player.aim().abs_diff_eq(Vec3::NEG_Z, 1e-5));
}

#[test]
fn a_bot_can_work_out_its_turn_and_its_stick() {
    let mut range = Range::new();
    let way = vec3(-2.0, 1.0, 3.0).normalize();
    range.player.turn(range.player.turn_to(way));
    assert!(range.player.aim().abs_diff_eq(way, 1e-4));
    range.go(60, Wish { stick: range.player.stick_for(Vec2::X), ..Wish::default() });
    assert!(range.player.body.position.normalize().abs_diff_eq(Vec3::X, 0.01));
}

#[test]
fn a_door_opens_once_for_someone_near_and_shuts_behind_them() {
    let mut range = Range::new();
    let mut moves = 0;
    for _ in 0..360 {
        range.go(1, Wish { stick: Vec2::NEG_Y, ..Wish::default() });
        let body = &range.player.body;
        let wanted = |door: &Door, doors: &Doors| is_sensed(door, doors, body.position);
        moves += run_doors(&range.level, &mut range.doors, &wanted, [body], 1.0 / 60.0).len();
    }
    assert!(range.player.body.position.z < -20.0);
    assert_eq!(moves, 2);
}

#[test]
fn a_held_trigger_fires_every_round_and_reloads_between_magazines() {
    let player = Range::new().player;
    let gun = Gun { magazine: 4, ..Gun::USUAL };
    let mut arms: Arms = Arms::new(Some(0), [Ammo { owned: true, loaded: 4, spare: 6 }]);
    let events: Vec<_> =
        (0..600).flat_map(|_| arms.step(&[gun], &player, &FIT, Trigger::new(false, true, false))).collect();
    let count = |wanted| events.iter().filter(|&&event| event == wanted).count();
    assert_eq!((count(ArmsEvent::Fired(0)), count(ArmsEvent::Reloaded(0))), (10, 2));
    assert!(arms.is_dry());
}

#[test]
fn a_weapon_that_is_not_owned_cannot_be_drawn() {
    let player = Range::new().player;
    let mut arms: Arms<2> = Arms::new(Some(0), [Ammo { owned: true, loaded: 1, spare: 0 }, Ammo::default()]);
    let draw = |arms: &mut Arms<2>, place| {
        for _ in 0..60 {
            arms.step(&[Gun::USUAL; 2], &player, &FIT, Trigger { draw: Some(place), ..Trigger::default() });
        }
        arms.held
    };
    assert_eq!([draw(&mut arms, 1), draw(&mut arms, 9)], [Some(0); 2]);
    arms.give(1, 5);
    assert_eq!(draw(&mut arms, 1), Some(1));
}

#[test]
fn a_bullet_stops_at_the_nearest_body_and_not_at_one_behind_a_door() {
    let Range { level, doors, player } = Range::new();
    let bodies = [-8.0, -4.0, -20.0].map(|z| Body::new(Vec3::Z * z, Size::HUMAN));
    let shot = || Shot::new(&level, &doors, player.eye(), player.aim());
    assert_eq!(shot().stop_at_first(bodies.iter().enumerate()), Some(1));
    assert_eq!(shot().stop_at_first([(2, &bodies[2])]), None);
}

#[test]
fn pellets_stay_within_the_spread() {
    let mut rng = Rng::new(3);
    let blast = Blast::new(Vec3::X, 0.05, 8, &mut rng);
    assert!((0..8).all(|pellet| blast.pellet(pellet, &mut rng).distance(Vec3::X) <= 0.05));
}

#[test]
fn the_assist_forgives_a_near_miss_only_of_what_is_in_sight() {
    let Range { level, doors, player } = Range::new();
    let is_helped = |x, z| {
        let target = Target { at: player.eye() + vec3(x, 0.0, z), radius: 0.3 };
        Assist::USUAL.line_of_fire(&level, &doors, &player, &[target]) != player.aim()
    };
    assert_eq!([is_helped(0.5, -8.0), is_helped(2.0, -8.0), is_helped(0.5, -20.0)], [true, false, false]);
}

#[test]
fn a_sound_in_the_next_room_comes_from_its_doorway() {
    let Range { level, doors, mut player } = Range::new();
    player.body.position = vec3(8.0, 0.0, -8.0);
    let ears = Hearing::new(&level, &doors, &player);
    let source = BEYOND + vec3(4.0, 1.0, 0.0);
    assert!(ears.from(source, Play::default()).is_some());
    assert!(ears.direction(source).normalize().x < -0.9, "the door is to the left");
}

#[test]
fn a_sound_out_of_doors_comes_straight() {
    let level = Landscape::new("field", |_| Land::new(128.0, |_| 0.0)).build(Args::default());
    let (doors, player) = (Doors::open(&level), Controller::new(&FIT, Vec3::ZERO, Vec3::NEG_Z));
    let ears = Hearing::new(&level, &doors, &player);
    assert_eq!([20.0, 70.0].map(|far| ears.from(Vec3::X * far, Play::default()).is_some()), [true, false]);
}

/// What a brawler at `feet` does in ten seconds, each with its act in the tick before.
fn deeds(range: &Range, feet: Vec3, damage: i32) -> Vec<(Act, Deed)> {
    let navigator = Navigator::new(range.level.clone(), Size::HUMAN);
    let mut brawler = Brawler::new(0, &Brawn::USUAL, feet, Vec3::Z);
    brawler.hurt(&Brawn::USUAL, damage);
    let tick = |_| Some((brawler.act, brawler.step(&navigator, &range.doors, &Brawn::USUAL, &range.player, &[])?));
    (0..600).filter_map(tick).collect()
}

#[test]
fn a_brawler_wakes_on_sight_and_warns_of_every_blow() {
    let range = Range::new();
    let seen = deeds(&range, vec3(6.0, 0.0, -6.0), 0);
    assert_eq!(seen[0].1, Deed::Woke);
    assert!(seen.len() > 4 && seen[1..].iter().all(|&deed| deed == (Act::WindUp, Deed::Struck)));
    assert_eq!(deeds(&range, BEYOND, 0), [], "it cannot see through the door");
    assert_eq!(deeds(&range, Vec3::X, Brawn::USUAL.health), [], "it is dead");
}

#[test]
fn a_brawler_cannot_strike_through_a_door() {
    let mut range = Range::new();
    range.player.body.position = vec3(0.0, 0.0, -9.4);
    assert_eq!(deeds(&range, vec3(0.0, 0.0, -11.0), 1), [(Act::Stand, Deed::Woke)]);
}

#[test]
fn bob_and_shake_never_turn_the_camera() {
    let mut range = Range::new();
    let mut head = Head::default();
    let sight =
        Sight { aspect: 1.6, blend: 1.0, look: Vec2::ZERO, field_of_view: 65.0, bob: 1.0, shake: 1.0, flashes: 1.0 };
    head.hurt(&range.player, Vec3::X, 40.0);
    for _ in 0..60 {
        range.go(1, Wish { stick: vec2(0.5, -0.5), ..Wish::default() });
        head.follow(&range.player, &FIT);
        let forward = head.camera(&range.player, &sight).to_world().transform_vector3(Vec3::NEG_Z);
        assert!(forward.abs_diff_eq(range.player.aim(), 1e-5));
    }
}
