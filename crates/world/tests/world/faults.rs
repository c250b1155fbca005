use crate::{SIZES, works};
use nihilo_base::{Vec3, vec2, vec3};
use nihilo_world::*;

/// Two rooms, with walls at x = 4 and x = 10, and whatever `more` adds.
fn pair(more: impl FnOnce(&mut Plan) -> &mut Plan) -> Result<Level, Fault> {
    let mut plan = Plan::new();
    plan.room(Room::new("near", outline::rectangle(8.0, 8.0)));
    plan.room(Room::new("far", outline::moved(outline::rectangle(8.0, 8.0), 14.0, 0.0)));
    more(&mut plan);
    plan.build()
}

fn link(end: f32) -> Corridor {
    Corridor::new("link", [Vec3::X * 4.0, Vec3::X * end])
}

fn faults(size: Size, more: impl FnOnce(&mut Plan) -> &mut Plan) -> Vec<String> {
    pair(more).unwrap().check(Vec3::ZERO, size).iter().map(Fault::to_string).collect()
}

#[test]
fn a_sound_level_has_no_faults() {
    for size in SIZES {
        assert_eq!(works().check(Vec3::ZERO, size), []);
    }
}

#[test]
fn a_corridor_that_stops_short_leaks_unless_it_is_a_dead_end() {
    let unreachable = "`far` cannot be reached, near (14, 2, 0)";
    let leak = "`link` leaks to the void, near (8, 1, 0)";
    assert_eq!(faults(Size::HUMAN, |plan| plan.corridor(link(8.0).section(2.0, 2.6))), [leak, unreachable]);
    assert_eq!(faults(Size::HUMAN, |plan| plan.corridor(link(8.0).dead_end())), [unreachable]);
}

#[test]
fn marks_out_of_reach_are_named() {
    let found = faults(Size::HUMAN, |plan| {
        plan.corridor(link(10.0)).add(Solid::block(vec3(0.0, 0.0, 3.0), vec3(2.0, 1.0, 2.0)));
        plan.mark("shelf", vec3(0.0, 1.0, 3.0), Vec3::ZERO).mark("floating", vec3(2.0, 2.0, 0.0), Vec3::ZERO);
        plan.view("camera", vec3(2.0, 2.0, 0.0), Vec3::ZERO)
    });
    assert_eq!(found, ["`shelf` cannot be reached, near (0, 1, 3)", "`floating` cannot be reached, near (2, 2, 0)"]);
}

#[test]
fn a_door_too_small_for_the_body_is_named() {
    for (width, height) in [(1.2, 2.6), (2.2, 2.0)] {
        let corridor = link(10.0).end_door(Doorway::new("hatch").size(width, height));
        assert!(faults(Size::HUMAN, |plan| plan.corridor(corridor.clone())).is_empty());
        assert_eq!(
            faults(SIZES[2], |plan| plan.corridor(corridor))[0],
            "`hatch` is too small for the body, near (10, 0, 0)"
        );
    }
}

#[test]
fn a_bad_plan_is_refused_by_name() {
    let refused = |more: &dyn Fn(&mut Plan) -> &mut Plan, kind, name: &str| {
        let fault = pair(more).unwrap_err();
        assert_eq!((fault.kind, &fault.name[..]), (kind, name));
    };
    let arrow = vec![vec2(0.0, 0.0), vec2(4.0, 2.0), vec2(0.0, 4.0), vec2(1.0, 2.0)];
    for outline in
        [arrow, vec![], vec![vec2(1.0, 1.0)], outline::rectangle(f32::NAN, 1.0), outline::rectangle(1e6, 1.0)]
    {
        refused(&|plan| plan.room(Room::new("odd", outline.clone())), FaultKind::BadShape, "odd");
        refused(&|plan| plan.add(Solid::prism(Vec3::ZERO, &outline, 1.0).named("odd")), FaultKind::BadShape, "odd");
    }
    for line in [vec![], vec![Vec3::X; 2], vec![Vec3::X, Vec3::NAN], vec![Vec3::X, Vec3::X * 9.0, Vec3::X]] {
        refused(&|plan| plan.corridor(Corridor::new("odd", line.clone())), FaultKind::BadShape, "odd");
    }
    refused(&|plan| plan.room(Room::new("far", outline::rectangle(1.0, 1.0))), FaultKind::NameTaken, "far");
    refused(&|plan| plan.mark("key", Vec3::X, Vec3::Z).mark("key", Vec3::Z, Vec3::X), FaultKind::NameTaken, "key");
    refused(&|plan| plan.mark("key", Vec3::X * 7.0, Vec3::Z), FaultKind::Outside, "key");
    refused(&|plan| plan.corridor(link(8.0).end_door(Doorway::new("hatch"))), FaultKind::Outside, "hatch");
}
