//! Levels out of doors.

use crate::properties::TICK;
use nihilo_base::glam::Vec3Swizzles;
use nihilo_base::{Args, Color, Recipe, Rng, Vec2, Vec3, math, noise, vec2, vec3};
use nihilo_shape::baked::Baked;
use nihilo_shape::baked::land::{BakedLand, CELLS};
use nihilo_world::*;

const POSTS: Scatter = Scatter { solid: Some(Size::new(0.3, 3.0)), range: 400.0, ..Scatter::of("post") };

/// Rough ground, with a cliff 10 m high east of x = 20.
const DOWNS: Landscape = Landscape::new("downs", |args| {
    let cliff = |at: Vec2| 10.0 * math::ramp(20.0, 23.0, at.x);
    let mut land = Land::new(128.0, move |at| 6.0 * noise::fractal(at / 25.0, 4, args.seed as u32) + cliff(at));
    land.water(1.5, Color::BLACK).trail(&[vec2(-50.0, 0.0), vec2(15.0, 0.0)], 2.0).scatter(POSTS);
    land
});

fn walk(level: &Level, body: &mut Body, velocity: Vec2, ticks: u32) -> u32 {
    let mut airborne = 0;
    for _ in 0..ticks {
        body.step(level, &Doors::shut(level), &Gait::WALK, Intent::walk(velocity), TICK);
        let gap = body.position.y - level.land_at(body.position.xz()).y;
        assert!(gap > -0.002, "{gap} under the ground at {}", body.position);
        airborne += u32::from(body.ground.is_none());
    }
    airborne
}

#[test]
fn a_body_keeps_its_feet_and_its_pace_along_a_trail_and_is_stopped_by_a_cliff_and_by_the_edge() {
    for seed in 0..6 {
        let level = DOWNS.build(Args::seeded(seed));
        let mut body = Body::new(level.land_at(vec2(-50.0, 0.0)), Size::HUMAN);
        walk(&level, &mut body, Vec2::ZERO, 5);
        assert_eq!(walk(&level, &mut body, Vec2::X * 5.0, 720), 0);
        assert!(body.position.xz().distance(vec2(10.0, 0.0)) < 0.5, "{}", body.position);
        walk(&level, &mut body, Vec2::X * 5.0, 600);
        assert!(body.position.x < 20.6 && body.ground.is_some(), "{}", body.position);
        let mut body = Body::new(level.land_at(vec2(-45.0, 0.0)), Size::HUMAN);
        walk(&level, &mut body, Vec2::NEG_X * 5.0, 900);
        assert!(body.position.x > -57.6, "{}", body.position);
    }
}

#[test]
fn a_ray_meets_the_ground_where_it_is() {
    let (level, mut rng) = (DOWNS.build(Args::seeded(1)), Rng::new(1));
    let doors = Doors::shut(&level);
    for _ in 0..300 {
        let from = level.land_at(rng.direction() * rng.range(0.0, 30.0)) + Vec3::Y * 4.0;
        let way = vec3(rng.spread(1.0), -0.8, rng.spread(1.0)).normalize();
        let hit = level.ray(from, way, f32::MAX.sqrt(), Stops::SIGHT, &doors).unwrap();
        if level.solids()[hit.solid].name() == "land" {
            assert!((hit.point.y - level.land_at(hit.point.xz()).y).abs() < 0.01 && hit.normal.dot(way) < 0.0);
        }
        assert!(level.blocked(from, hit.point + way * 0.3, Stops::SIGHT, &doors));
        assert!(!level.blocked(from, hit.point - way * 0.05, Stops::SIGHT, &doors));
    }
}

#[test]
fn what_is_drawn_has_the_heights_and_the_posts_that_are_solid() {
    let args = Args::seeded(2);
    let (level, bytes) = (DOWNS.build(args), DOWNS.drawn(args).bake());
    let drawn = BakedLand::from_bytes(Baked::sections(&bytes).unwrap()[6]).unwrap();
    for (column, row) in [(40, 200), (128, 128), (171, 9)] {
        let at = (vec2(column as f32, row as f32) / CELLS as f32 - 0.5) * 128.0;
        assert!((drawn.heights[row * (CELLS + 1) + column] - level.land_at(at).y).abs() < 1e-4);
    }
    let posts = level.solids().iter().filter(|solid| solid.name() == "post");
    let solid: Vec<_> = posts.map(|post| post.bounds().center().xz()).collect();
    let near =
        drawn.plants.iter().map(|plant| Vec3::from(plant.position)).filter(|at| at.xz().abs().max_element() < 57.6);
    let near: Vec<_> = near.collect();
    assert!(solid.len() > 50 && solid.len() == near.len() && drawn.plants.len() > near.len());
    assert!(near.iter().zip(solid).all(|(drawn, solid)| drawn.xz().distance(solid) < 0.1 && drawn.y > 1.5));
}

#[test]
#[should_panic(expected = "height is infinite or NaN")]
fn a_height_that_is_no_number_is_refused() {
    Land::new(64.0, |at| at.x.sqrt());
}
