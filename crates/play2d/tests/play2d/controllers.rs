use crate::*;

const JUMP: Wish = Wish { stick: Vec2::ZERO, jump: true, jump_held: true };
const HOLD: Wish = Wish { jump: false, ..JUMP };

struct Trial {
    map: TileMap,
    hero: Platformer,
}

impl Trial {
    fn new(text: &str) -> Self {
        let map = TileMap::typed(text);
        let mut trial = Self { hero: Platformer::new(map.mark('P')), map };
        trial.play(Wish::default(), 2);
        trial
    }

    fn step(&mut self, wish: Wish) -> Feats {
        self.hero.step(&self.map, &[], &Moves::NIMBLE, wish, TICK)
    }

    /// Gives the highest that the feet got.
    fn play(&mut self, wish: Wish, ticks: u32) -> f32 {
        (0..ticks).map(|_| (self.step(wish), self.hero.body.position.y).1).fold(f32::MAX, f32::min)
    }
}

#[test]
fn a_held_jump_reaches_its_height_and_a_tap_less_than_half() {
    let [held, tapped] = [HOLD, Wish::default()].map(|after| {
        let mut trial = Trial::new("P\n#");
        assert!(trial.step(JUMP).jumped);
        TILE - trial.play(after, 90)
    });
    assert!((held - Moves::NIMBLE.jump_height).abs() < 0.1 && tapped < held / 2.0, "{held} {tapped}");
}

#[test]
fn a_jump_works_just_after_an_edge_and_just_before_landing_and_never_twice() {
    for (late, works) in [(4, true), (8, false)] {
        let mut trial = Trial::new("P....\n#....");
        while trial.hero.body.contacts.ground {
            trial.step(Wish::walk(Vec2::X));
        }
        trial.play(Wish::default(), late);
        assert_eq!(trial.step(JUMP).jumped, works);
        assert!(!trial.step(JUMP).jumped);
    }
    for (early, works) in [(5, true), (10, false)] {
        let mut trial = Trial::new("P\n.\n.\n.\n.\n#");
        let mut ahead = Trial { map: trial.map.clone(), ..trial };
        let landing = (1..).find(|_| ahead.step(Wish::default()).landed).unwrap();
        trial.play(Wish::default(), landing - early);
        trial.step(JUMP);
        assert_eq!((0..20).any(|_| trial.step(HOLD).jumped), works);
    }
}

#[test]
fn slopes_are_walked_up_and_down_without_leaving_the_ground_or_slowing() {
    let mut trial = Trial::new(
        r"
        ..../#\./\....
        P../#######\..
        ##############",
    );
    for way in [1.0, -1.0] {
        for _ in 0..122 {
            trial.step(Wish::walk(Vec2::X * way));
            assert!(trial.hero.body.contacts.ground, "{:?}", trial.hero.body);
            assert!(trial.hero.body.slope_gap(&trial.map) <= 5.01);
        }
        assert!((trial.hero.body.position.x - (112.0 + way * 104.0)).abs() < 14.0, "{:?}", trial.hero.body);
    }
    let mut trial = Trial::new("P/#\n###");
    trial.play(Wish::walk(Vec2::X), 10);
    trial.play(Wish::default(), 10);
    let rest = trial.hero.body.position;
    trial.play(Wish::default(), 60);
    assert!(trial.hero.body.position == rest && (1.0..15.0).contains(&rest.y), "{rest}");
}

#[test]
fn a_ledge_is_jumped_through_stood_on_and_dropped_from() {
    let mut trial = Trial::new(".\n=\nP\n#");
    trial.step(JUMP);
    trial.play(HOLD, 60);
    assert_eq!(trial.hero.body.position.y, TILE);
    assert!(!trial.step(Wish { stick: Vec2::Y, ..JUMP }).jumped);
    trial.play(Wish::default(), 60);
    assert_eq!(trial.hero.body.position.y, 3.0 * TILE);
    assert!(trial.step(Wish { stick: Vec2::Y, ..JUMP }).jumped);
}

#[test]
fn a_ladder_is_climbed_through_a_hole_stood_on_hung_from_and_climbed_down() {
    let mut trial = Trial::new("...\n#H#\n.H.\n.H.\nPH.\n###");
    trial.play(Wish::walk(Vec2::X), 8);
    trial.play(Wish::walk(Vec2::NEG_Y), 20);
    let hanging = trial.play(Wish::default(), 1);
    assert!(trial.hero.is_climbing && trial.play(Wish::default(), 30) == hanging && hanging < 4.0 * TILE);
    trial.play(Wish::walk(Vec2::NEG_Y), 90);
    assert_eq!((trial.hero.body.position.y, trial.hero.body.contacts.ground), (TILE, true));
    trial.play(Wish::walk(Vec2::Y), 90);
    assert_eq!((trial.hero.body.position.y, trial.hero.is_climbing), (5.0 * TILE, false));
}

#[test]
fn a_patrol_turns_at_walls_edges_and_spikes_and_crosses_slopes() {
    for text in ["#..P....\n######..", "..^.P./\\.^\n##########"] {
        let mut trial = Trial::new(text);
        let mut turns = 0;
        let mut span = (f32::MAX, f32::MIN);
        for _ in 0..1200 {
            let facing = trial.hero.facing;
            trial.step(trial.hero.patrol(&trial.map, 0.4));
            let body = trial.hero.body;
            assert!(body.contacts.ground && !body.touches_tile(&trial.map, Tile::Spikes));
            turns += u32::from(trial.hero.facing != facing);
            span = (span.0.min(body.position.x), span.1.max(body.position.x));
        }
        assert!((5..16).contains(&turns) && span.1 - span.0 > 4.0 * TILE, "{turns} {span:?}");
    }
}

#[test]
fn a_walker_slides_round_a_corner_that_it_clips_and_stops_at_a_wall() {
    let map = TileMap::typed(".....\n.....\n##.##\n.....\n.....");
    for (offset, passes) in [(0.0, true), (-9.0, true), (9.0, true), (13.0, false)] {
        let mut walker = Walker::new(vec2(40.0 + offset, 16.0));
        (0..40).for_each(|_| walker.step(&map, Vec2::Y, 80.0, TICK));
        assert_eq!(walker.body.position.y > 3.0 * TILE, passes, "{offset}");
        assert!(passes || walker.body.position == vec2(53.0, 32.0));
    }
}

#[test]
fn a_walker_crosses_a_ledge_after_a_teleport() {
    let map = TileMap::typed(".\n=\n.\n.");
    let mut walker = Walker::new(Vec2::ZERO);
    walker.body.teleport(vec2(8.0, 12.0));
    (0..30).for_each(|_| walker.step(&map, Vec2::Y, 80.0, TICK));
    assert!(walker.body.position.y > 2.0 * TILE);
}
