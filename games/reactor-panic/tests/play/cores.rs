use crate::*;
use reactor_panic::sim::tuning::{BAY_CAPACITY, FUSE, HEAT, MORPH, VENT};

#[test]
fn the_right_bay_cools_and_the_wrong_one_heats() {
    for (bay, heat, score) in [(Kind::Moss, HEAT.sort, 50), (Kind::Nova, HEAT.wrong, 0)] {
        let mut floor = Floor::with(Kind::Moss, None);
        floor.drag_to(bay);
        assert!(is_near(floor.heat(), heat) && floor.game.cores.is_empty());
        assert_eq!(floor.game.score, score);
    }
}

#[test]
fn a_spent_fuse_heats_and_shoves_and_hurries_its_neighbour() {
    let mut floor = Floor::with(Kind::Moss, None);
    floor.game.cores[0].fuse = TICK / 2.0;
    floor.game.add_core(Kind::Aqua, None, SPOT + vec2(0.0, 40.0));
    floor.game.add_core(Kind::Aqua, None, -SPOT);
    floor.wait(TICK);
    let [near, far] = &floor.game.cores[..] else { panic!("one core should have gone") };
    assert!(is_near(floor.heat(), HEAT.blast) && near.fuse < far.fuse - 0.9 && near.velocity.y > 100.0);
}

#[test]
fn quick_sorts_chain_and_a_pause_breaks_the_chain() {
    let mut floor = Floor::quiet("arcade");
    (0..4).for_each(|_| floor.sort(Kind::Ember));
    assert_eq!((floor.game.multiplier(), floor.game.score), (2, 250));
    floor.game.add_core(Kind::Aqua, None, SPOT);
    floor.wait(3.0);
    assert_eq!(floor.game.multiplier(), 1);
}

#[test]
fn a_last_moment_save_pays_extra() {
    let mut floor = Floor::with(Kind::Moss, None);
    floor.game.cores[0].fuse = 0.5;
    floor.drag_to(Kind::Moss);
    assert_eq!(floor.game.score, 150);
}

#[test]
fn a_full_bay_vents_and_turns_cores_away_until_it_reopens() {
    let mut floor = Floor::quiet("arcade");
    (0..BAY_CAPACITY).for_each(|_| floor.sort(Kind::Ember));
    assert!(matches!(floor.events.last(), Some(Event::Vented { points: 600, .. })));
    let heat = floor.heat();
    floor.sort(Kind::Ember);
    assert_eq!((floor.game.cores.len(), floor.heat()), (1, heat));
    floor.wait(VENT);
    floor.drag_to(Kind::Ember);
    assert!(floor.game.cores.is_empty());
}

#[test]
fn a_volatile_core_blows_sooner_and_harder_and_pays_double() {
    let mut floor = Floor::with(Kind::Moss, Some(Special::Volatile));
    assert!(floor.seconds_until(is_blast) < 0.65 * FUSE && floor.heat() > 1.5 * HEAT.blast);
    floor.game.add_core(Kind::Moss, Some(Special::Volatile), SPOT);
    floor.drag_to(Kind::Moss);
    assert_eq!(floor.game.score, 100);
}

#[test]
fn a_shifting_core_changes_kind_unless_it_is_held() {
    let mut floor = Floor::with(Kind::Ember, Some(Special::Shifting));
    floor.wait(MORPH + 0.1);
    assert_eq!(floor.game.cores[0].kind, Kind::Aqua);
    floor.touch(Pointer::Down(floor.game.cores[0].at), 2.0 * MORPH);
    assert_eq!(floor.game.cores[0].kind, Kind::Aqua);
}

#[test]
fn a_splitting_core_left_too_long_becomes_two_of_different_kinds() {
    let mut floor = Floor::with(Kind::Ember, Some(Special::Splitting));
    assert!(is_near(floor.seconds_until(|event| matches!(event, Event::Split { .. })), FUSE / 2.0));
    let halves: Vec<_> = floor.game.cores.iter().map(|core| (core.kind, core.special)).collect();
    assert_eq!(halves, [(Kind::Ember, None), (Kind::Aqua, None)]);
}

#[test]
fn a_heavy_core_lags_cannot_be_thrown_and_counts_twice() {
    let mut floor = Floor::with(Kind::Ember, Some(Special::Heavy));
    floor.flick(floor.bay(Kind::Ember) - SPOT);
    assert_eq!(floor.game.sorted, 0);
    let before = floor.game.phase_time;
    floor.drag_to(Kind::Ember);
    assert!(floor.game.phase_time - before > 0.3);
    assert_eq!((floor.game.bays[0].fill, floor.game.score), (2, 100));
}

#[test]
fn coolant_cools_from_any_bay_and_melts_harmlessly() {
    for bay in Kind::ALL {
        let mut floor = Floor::with(Kind::Ember, Some(Special::Coolant));
        floor.drag_to(bay);
        assert!(is_near(floor.heat(), HEAT.coolant));
    }
    let mut floor = Floor::with(Kind::Ember, Some(Special::Coolant));
    floor.wait(FUSE + 1.0);
    assert_eq!((floor.game.cores.len(), floor.heat()), (0, 0.0));
}
