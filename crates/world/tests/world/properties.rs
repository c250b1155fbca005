//! What must hold in any level.

use nihilo_base::glam::{Mat4, Vec3Swizzles, vec4};
use nihilo_base::{Rng, Vec2, Vec3, vec3};
use nihilo_world::*;

pub const TICK: f32 = 1.0 / 60.0;

fn direction(rng: &mut Rng) -> Vec3 {
    let (flat, y) = (rng.direction(), rng.range(-1.0, 1.0));
    (vec3(flat.x, 0.0, flat.y) * (1.0 - y * y).sqrt()).with_y(y)
}

/// A place in `room` where a body of `size` fits.
fn free_place(level: &Level, room: &RoomInfo, size: Size, doors: &Doors, rng: &mut Rng) -> Vec3 {
    let places = (0..100_000).map(|_| room.bounds.min + room.bounds.size() * vec3(rng.unit(), rng.unit(), rng.unit()));
    let mut free = places.filter(|&place| level.room_at(place) == Some(room.id) && level.fits(place, size, doors));
    free.next().unwrap_or_else(|| panic!("no space in {}", room.name))
}

fn eye(level: &Level, room: &RoomInfo, doors: &Doors, rng: &mut Rng) -> Vec3 {
    free_place(level, room, Size::new(0.02, 0.04), doors, rng) + Vec3::Y * 0.02
}

/// Some doors shut, some open and some on their way.
fn random_doors(level: &Level, rng: &mut Rng) -> Doors {
    let mut doors = Doors::shut(level);
    for door in level.doors() {
        doors.snap(door.id, rng.chance(0.5));
        doors.set(door.id, rng.chance(0.6));
    }
    doors.step(level, [], 0.3);
    doors
}

fn triangles(faces: Vec<Face>, offset: Vec3) -> impl Iterator<Item = [Vec3; 3]> {
    faces.into_iter().flat_map(move |face| {
        (2..face.points.len()).map(move |last| [0, last - 1, last].map(|at| face.points[at] + offset))
    })
}

/// The distance to the front of a triangle (Möller and Trumbore).
pub fn meet([a, b, c]: [Vec3; 3], from: Vec3, direction: Vec3) -> Option<f32> {
    let (across, start) = (direction.cross(c - a), from - a);
    let determinant = (b - a).dot(across);
    let u = start.dot(across) / determinant;
    if determinant < 1e-9 || !(0.0..=1.0).contains(&u) {
        return None;
    }
    let back = start.cross(b - a);
    let (v, distance) = (direction.dot(back) / determinant, (c - a).dot(back) / determinant);
    (v >= 0.0 && u + v <= 1.0 && distance >= 0.0).then_some(distance)
}

/// Rays meet what is drawn where they meet the solids, and never two surfaces at once.
pub fn rays_meet_what_is_drawn(level: &Level, rays_per_room: usize) {
    let mut rng = Rng::new(1);
    let doors = random_doors(level, &mut rng);
    let mut drawn: Vec<_> = level.rooms().iter().flat_map(|room| triangles(level.faces(room.id), Vec3::ZERO)).collect();
    for door in level.doors() {
        drawn.extend(triangles(level.door_faces(door.id), door.travel * doors.openness(door.id)));
    }
    for room in level.rooms().iter().cycle().take(level.rooms().len() * rays_per_room) {
        let (from, direction) = (eye(level, room, &doors, &mut rng), direction(&mut rng));
        let place = format!("from {from} along {direction} in {}", room.name);
        let solid = level.ray(from, direction, 500.0, Stops::ALL, &doors).expect(&place).distance;
        let mut met: Vec<_> = drawn.iter().filter_map(|&triangle| meet(triangle, from, direction)).collect();
        met.sort_by(f32::total_cmp);
        assert!(met.first().is_some_and(|met| (met - solid).abs() < 0.1), "{solid} but drawn at {met:?}, {place}");
        assert!(met.get(1).is_none_or(|second| second - met[0] > 1e-4), "z-fighting at {solid}, {place}");
        assert!(level.blocked(from, from + direction * (solid + 0.01), Stops::ALL, &doors), "{place}");
        assert!(!level.blocked(from, from + direction * solid * 0.99, Stops::ALL, &doors), "{place}");
    }
}

/// Bodies that run, jump and crouch at random, among moving doors, stay out of solids and inside the level.
pub fn movement_stays_in_bounds(level: &Level, sizes: &[Size], ticks: usize) {
    let mut rng = Rng::new(2);
    for (room, &size) in level.rooms().iter().flat_map(|room| sizes.iter().map(move |size| (room, size))) {
        let mut doors = Doors::open(level);
        let mut body =
            Body::new(free_place(level, room, Size::new(size.radius, size.height + 0.01), &doors, &mut rng), size);
        let mut intent = Intent::default();
        for _ in 0..ticks {
            if rng.chance(0.04) {
                let velocity = rng.direction() * rng.pick(&[3.0, 7.0, 30.0]);
                intent = Intent::walk(velocity).jump(rng.chance(0.2)).crouch(rng.chance(0.2));
                body.velocity = vec3(velocity.x, body.velocity.y, velocity.y);
                level.doors().iter().for_each(|door| doors.set(door.id, rng.chance(0.7)));
            }
            let before = body.position;
            body.step(level, &doors, &Gait::WALK, intent, TICK);
            doors.step(level, [&body], TICK);
            assert!(level.fits(body.position, body.extent(), &doors), "in a solid: {body:?}, from {before}");
            assert!(level.room_at(body.center()).is_some(), "outside: {body:?}, from {before}");
        }
    }
}

/// Every room that a line of sight passes through is among the visible ones.
pub fn visible_rooms_omit_nothing(level: &Level, views_per_room: usize) {
    let mut rng = Rng::new(3);
    for room in level.rooms().iter().cycle().take(level.rooms().len() * views_per_room) {
        let doors = random_doors(level, &mut rng);
        let (eye, forward) =
            (eye(level, room, &doors, &mut rng), (direction(&mut rng) * vec3(1.0, 0.3, 1.0)).normalize());
        let (right, up, camera) = camera(eye, forward);
        let visible = level.visible_rooms(eye, camera, &doors);
        for _ in 0..40 {
            let ray = (forward + right * rng.range(-1.0, 1.0) + up * rng.range(-1.0, 1.0)).normalize();
            let reach = level.ray(eye, ray, 500.0, Stops::SIGHT, &doors).expect("a sealed level").distance;
            for seen in [0.5, 0.999].into_iter().filter_map(|part| level.room_at(eye + ray * reach * part)) {
                assert!(visible.contains(&seen), "{} from {eye} along {ray}", level.rooms()[seen.index()].name);
            }
        }
    }
}

/// The right and up of a camera that sees a quarter turn each way, and its view-projection.
pub fn camera(eye: Vec3, forward: Vec3) -> (Vec3, Vec3, Mat4) {
    let right = forward.cross(Vec3::Y).normalize();
    let up = right.cross(forward);
    let row = |axis: Vec3| axis.extend(-axis.dot(eye));
    (right, up, Mat4::from_cols(row(right), row(up), row(forward) - vec4(0.0, 0.0, 0.0, 0.1), row(forward)).transpose())
}

/// A body follows its path within twice the time that should take, and seldom touches a wall.
pub fn arrives(level: &Level, navigator: &Navigator<&Level>, size: Size, gait: &Gait, [from, to]: [&Mark; 2]) {
    const SPEED: f32 = 4.0;
    let trip = format!("{size:?} from {} to {}", from.name, to.name);
    let path = navigator.path(from.position, to.position, &|_| true).expect(&trip);
    assert!(path.arrives, "{trip}");
    let (doors, mut body, mut follower) = (Doors::open(level), Body::new(from.position, size), Follower::new());
    let (allowed, mut scrapes) = ((2.0 * path.length / SPEED / TICK) as usize, 0);
    for _ in 0..allowed {
        let heading: Vec2 = follower.steer(navigator, &body, to.position, &|_| true, [], TICK);
        scrapes += usize::from(body.step(level, &doors, gait, Intent::walk(heading * SPEED), TICK).wall.is_some());
        if (body.position - to.position).xz().length() < 0.5 && (body.position.y - to.position.y).abs() < 1.0 {
            return assert!(scrapes * 20 < allowed, "{trip} scraped walls for {scrapes} ticks of {allowed}");
        }
    }
    panic!("{trip} got only to {}", body.position);
}
