//! Floors from a seed can be finished, and the proof of that fails on floors that are broken on purpose.

use nihilo_base::{Args, Rng, Vec3, vec3};
use nihilo_build::Barrier::{Lock, OneWay, Open, Shortcut, Window};
use nihilo_build::looks::SLATE;
use nihilo_build::*;
use nihilo_world::{Corridor, Level, Size};

fn count(in_ci: u64, in_full: u64) -> u64 {
    if std::env::var_os("NIHILO_VERIFY").is_some() { in_full } else { in_ci }
}

fn plan(args: Args) -> Floor {
    Floor::random(args, 6..=10)
}

fn dig(floor: &Floor, kit: &Kit) {
    floor.dig(kit, |_| Fitting::new(kit.pick(&Style::ALL), kit.range(4.6, 7.0)), |_, _, _, _| HERE);
}

const BARE: Site = Site::new("bare", &[|kit| dig(&plan(kit.args()), kit)]);

/// Walks at random for a long time, and tells whether the goal was reached. It knows nothing of the proof's search.
fn wander(mission: &Mission, rng: &mut Rng) -> bool {
    let (mut room, mut keys, mut opened) = (0, Vec::new(), Vec::new());
    for _ in 0..50_000 {
        match mission.stops[room].role {
            Role::Goal => return true,
            Role::Key(key) if rng.chance(0.3) && !keys.contains(&key) => keys.push(key),
            _ => {}
        }
        let link = rng.pick(&mission.links);
        let Some(end) = link.rooms.iter().position(|&it| it == room) else { continue };
        let passes = match link.barrier {
            Lock(key) => keys.contains(&key),
            Shortcut => end == 1 || opened.contains(&link),
            OneWay => end == 0,
            barrier => barrier == Open,
        };
        if passes {
            opened.extend((!opened.contains(&link)).then_some(link));
            room = link.rooms[1 - end];
        }
    }
    false
}

#[test]
fn a_mission_has_its_rooms_a_loop_and_a_needed_key_and_any_wanderer_finishes_it() {
    let (mut rng, mut kinds) = (Rng::new(1), Vec::new());
    for number in 0..count(400, 4000) {
        let rooms = 5 + number as usize % 8;
        let mission = Mission::random(&mut rng, rooms);
        let ways = mission.links.iter().filter(|link| link.barrier != Window).count();
        assert!(mission.stops.len() == rooms && ways >= rooms, "{mission:?}");
        assert!(mission.solution().unwrap().contains(&mission.find(Role::Key(0)).unwrap()));
        assert!((0..5).all(|_| wander(&mission, &mut rng)), "{mission:?}");
        kinds.extend(mission.links.iter().map(|link| link.barrier));
    }
    assert!([Open, Lock(0), Lock(1), Shortcut, OneWay, Window].iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn the_proof_of_a_mission_agrees_with_wanderers_on_missions_that_are_changed_at_random() {
    let (mut rng, mut broken) = (Rng::new(2), 0);
    for _ in 0..count(150, 1500) {
        let mut mission = Mission::random(&mut rng, 7);
        let link = rng.below(mission.links.len());
        mission.links[link].barrier = rng.pick(&[Lock(0), Lock(2), Shortcut, OneWay, Window]);
        let strands = mission.flaws().iter().any(|flaw| matches!(flaw, Flaw::Strands(_)));
        assert_eq!(strands, !(0..200).all(|_| wander(&mission, &mut rng)), "{mission:?}");
        broken += u32::from(strands);
    }
    assert!(broken > 20);
}

#[test]
fn a_key_behind_its_own_lock_or_left_behind_a_one_way_door_is_a_flaw() {
    let mut behind = Mission::default();
    let key = behind.add(Role::Key(0), 0, Lock(0));
    let goal = behind.add(Role::Goal, key, Open);
    assert_eq!(behind.flaws(), [Flaw::Strands(0), Flaw::Unreached(key), Flaw::Unreached(goal)]);

    let mut valve = Mission::default();
    let key = valve.add(Role::Key(0), 0, Open);
    let beyond = valve.add(Role::Hall, key, OneWay);
    valve.add(Role::Goal, beyond, Lock(0));
    assert_eq!((valve.solution(), valve.flaws()), (Some(vec![0, 1, 2, 3]), vec![Flaw::Strands(beyond)]));
    valve.join([0, beyond], Shortcut);
    assert_eq!(valve.flaws(), []);
}

#[test]
fn supplies_must_last_whichever_way_the_player_goes_first() {
    let mut mission = Mission::default();
    let [store, guarded] = [Role::Hall; 2].map(|role| mission.add(role, 0, Open));
    mission.add(Role::Goal, guarded, Open);
    mission.stops[store].supplies = 50;
    mission.stops[guarded].cost = 30;
    mission.stops[guarded].supplies = 50;
    for (supplies, flaws) in [(29, vec![Flaw::Short(guarded)]), (30, vec![])] {
        mission.supplies = supplies;
        assert_eq!(mission.flaws(), flaws);
    }
}

#[test]
fn every_bare_floor_is_sound_at_the_first_try_and_they_have_stairs_ramps_and_bends() {
    let (mut slopes, mut outlines) = (Vec::new(), Vec::new());
    for seed in 0..count(12, 2000) {
        let args = Args::seeded(seed).depth(seed as u32 % 20);
        let (floor, level) = (plan(args), BARE.build(args));
        assert_eq!(floor.flaws(&level, Size::HUMAN), [], "seed {seed}");
        assert!(floor == plan(args.tier(2)) && !outlines.contains(&floor.rooms));
        assert!(floor.lines.iter().all(|line| line.len() == 2 || line.len() > 3));
        let steps = floor.lines.iter().flat_map(|line| line.windows(2).map(|pair| pair[1] - pair[0]));
        slopes.extend(steps.map(|step| step.y.abs() / step.with_y(0.0).length()));
        outlines.push(floor.rooms);
    }
    assert!(slopes.iter().any(|&slope| slope > 0.3) && slopes.iter().any(|slope| (0.05..0.3).contains(slope)));
}

/// The flaws of one floor with something added to it.
fn flaws_with(damage: fn(&Kit)) -> Vec<Flaw> {
    let parts = [|kit: &Kit| dig(&plan(kit.args()), kit), damage].to_vec().leak();
    plan(Args::seeded(1)).flaws(&Site::new("broken", parts).build(Args::seeded(1)), Size::HUMAN)
}

#[test]
fn the_proof_finds_a_blocked_passage_a_walled_in_key_a_way_round_a_lock_and_a_leak() {
    let floor = plan(Args::seeded(1));
    assert_eq!(
        flaws_with(|kit| kit.inside("any").block(SLATE, plan(kit.args()).lines[0][1].into(), [5.0, 2.0, 5.0])),
        [Flaw::Blocked(0)]
    );

    let walled_in = flaws_with(|kit| {
        let floor = plan(kit.args());
        let room = kit.inside("any").at(floor.rooms[floor.mission.find(Role::Key(0)).unwrap()].origin.into());
        room.ring(4, 0.0, 2.5).iter().for_each(|side| side.block(SLATE, HERE, [5.5, 2.0, 0.3]));
    });
    assert_eq!(walled_in, [Flaw::Cluttered(floor.mission.find(Role::Key(0)).unwrap())]);

    let breached = flaws_with(|kit| {
        let floor = plan(kit.args());
        let line = [0, floor.mission.find(Role::Goal).unwrap()].map(|room| floor.rooms[room].origin);
        kit.plan().corridor(Corridor::new("tunnel", line));
    });
    assert!(breached.iter().any(|flaw| matches!(flaw, Flaw::Breach(_))), "{breached:?}");

    let leaking = flaws_with(|kit| {
        let from = plan(kit.args()).rooms[0].origin + Vec3::Y;
        kit.plan().corridor(Corridor::new("shaft", [from, from + vec3(200.0, 120.0, 0.0)]));
    });
    assert!(leaking.iter().any(|flaw| flaw.to_string().contains("leaks")), "{leaking:?}");
}

#[test]
fn a_post_is_cut_off_from_a_body_too_large_for_the_gap_to_it() {
    fn pen(kit: &Kit) {
        let room = kit.inside("any").at(plan(kit.args()).rooms[1].origin.into());
        room.ring(4, 0.0, 2.5).iter().for_each(|side| side.pair(SLATE, [1.75, 0.0, 0.0], [2.2, 3.0, 0.3]));
    }
    let level = Site::new("penned", &[|kit| dig(&plan(kit.args()), kit), pen]).build(Args::seeded(1));
    let floor = plan(Args::seeded(1));
    let (post, void) = (floor.rooms[1].origin, Vec3::Y * 100.0);
    assert_eq!(floor.cut_off(&level, Size::HUMAN, [post, void]), [Flaw::CutOff(void)]);
    assert_eq!(floor.cut_off(&level, Size::new(0.75, 2.3), [post]), [Flaw::CutOff(post)]);
}

#[test]
fn a_floor_that_fails_is_drawn_again_and_its_rooms_are_baked_from_the_seed_that_passed() {
    let is_large = |floor: &Floor, _: &Level| if floor.rooms.len() > 8 { vec![] } else { vec![Flaw::Short(0)] };
    let seed = (0..).find(|&seed| plan(Args::seeded(seed)).rooms.len() < 9).unwrap();
    let (floor, level) = BARE.build_floor(Args::seeded(seed), plan, is_large);
    let recipe = level.room_recipe(level.rooms()[0].id, 0);
    assert!(floor.rooms.len() > 8 && plan(Args::split(&recipe).1) == floor, "{recipe}");
}

#[test]
fn following_the_way_on_through_the_doors_that_open_reaches_the_goal() {
    for seed in 0..count(6, 100) {
        let (floor, level) = (plan(Args::seeded(seed)), BARE.build(Args::seeded(seed)));
        let (mut access, mut rooms) = (Access::default(), vec![0]);
        let locked = level.doors().iter().find(|door| floor.barrier(door) == Lock(0)).unwrap();
        assert!(!access.opens(&floor, locked));
        while floor.rooms[access.room()].role != Role::Goal {
            let (here, next) = (access.room(), access.way_on(&floor));
            if let (true, Role::Key(key)) = (here == next, floor.rooms[here].role) {
                access.take(key);
                continue;
            }
            let joins =
                |link: &Link| link.rooms.contains(&here) && link.rooms.contains(&next) && link.barrier != Window;
            let link = floor.mission.links.iter().position(joins).unwrap();
            let doors = floor.door_names(link).map(|name| &level.doors()[level.door_named(&name).unwrap().index()]);
            // The second time, the player has stepped back into the passage.
            for _ in 0..2 {
                access.follow(&floor, &level, floor.lines[link][1] + Vec3::Y);
                assert!(doors.iter().all(|door| access.opens(&floor, door)));
                access.follow(&floor, &level, floor.middle(&level, next) + Vec3::Y);
            }
            rooms.push(access.room());
        }
        assert_eq!(rooms.len(), floor.mission.solution().unwrap().len());
    }
}

#[test]
#[should_panic = "keys are numbered from 0 to 7"]
fn a_ninth_key_is_refused() {
    Mission::default().add(Role::Hall, 0, Barrier::Lock(8));
}
