//! The light that a bake leaves on a floor.

use nihilo_base::{Color, Recipe, Vec3, vec3};
use nihilo_paint::Material;
use nihilo_shape::baked::{BRIGHTEST, Baked, Corner, Header};
use nihilo_shape::{Geometry, Paint, Palette};
use nihilo_world::*;
use std::sync::Arc;

const MATERIALS: Palette =
    Palette::new(&[("grey", || Material::new(Color::hex(0x808080))), ("red", || Material::new(Color::hex(0xff1010)))]);
const RED_PAINT: MaterialId = MATERIALS.get("red");

/// The light on the floor at each of `places` along the x axis, in a hall with `solid` in it and a lamp at x = −3.
fn floor_light<const N: usize>(solid: Solid, places: [f32; N]) -> [Vec3; N] {
    floor_light_in_gloom(solid, 0.0, places)
}

fn floor_light_in_gloom<const N: usize>(solid: Solid, gloom: f32, places: [f32; N]) -> [Vec3; N] {
    let mut plan = Plan::new();
    plan.room(Room::new("hall", outline::rectangle(12.0, 6.0)).height(3.0)).add(solid);
    let (level, mut floor) = (Arc::new(plan.build().unwrap()), Geometry::default());
    // The whole floor is one patch, so light could seep under a wall from texel to texel.
    let corners = [vec3(-6.0, 0.0, -3.0), vec3(-6.0, 0.0, 3.0), vec3(6.0, 0.0, 3.0), vec3(6.0, 0.0, -3.0)];
    floor.patch();
    floor.polygon(&corners, Vec3::Y, Paint::default());
    let lamp = Light::new(vec3(-3.0, 2.5, 0.0), Color::WHITE, 20.0, 15.0);
    let room = LitRoom::new(level.clone(), level.rooms()[0].id, floor).lights(&[lamp]).texel(0.2).gloom(gloom);
    let bytes =
        MATERIALS.iter().fold(room, |room, (material, _, make)| room.bounce(material, make().base_color())).bake();
    let [header, corners, _, map, ..] = Baked::sections(&bytes).unwrap();
    let [width, height] = bytemuck::pod_read_unaligned::<Header>(header).map_size.map(|side| side as f32);
    let corners: Vec<Corner> = bytemuck::pod_collect_to_vec(corners);
    places.map(|x| {
        let part = |axis: usize, along: f32| {
            let [from, to] = [0, 2].map(|corner| f32::from(corners[corner].light[axis]) / 65535.0);
            from + (to - from) * along
        };
        let texel =
            ((part(1, 0.5) * height) as usize * width as usize + (part(0, (x + 6.0) / 12.0) * width) as usize) * 4;
        let (root, way) = [&map[texel..], &map[map.len() / 2 + texel..]]
            .map(|bytes| Vec3::from([0, 1, 2].map(|at| f32::from(bytes[at]) / 255.0)))
            .into();
        let way: Vec3 = way * 2.0 - 1.0;
        root * root * root * BRIGHTEST * (1.0 - way.length() + way.y.max(0.0))
    })
}

fn wall(height: f32) -> Solid {
    Solid::block(Vec3::ZERO, vec3(0.3, height, 6.0))
}

#[test]
fn a_lamp_behind_a_wall_leaves_the_other_side_dark() {
    let [lit, beside, near, far] = floor_light(wall(3.0), [-1.5, 0.3, 1.5, 4.0]).map(|light| light.y);
    assert!(lit > 1.0);
    assert!([beside, near, far].iter().all(|&light| light < lit * 0.01), "{beside} {near} {far} against {lit}");
}

#[test]
fn gloom_deepens_a_shadow_and_leaves_the_pool_under_a_lamp() {
    let [plain, gloomy] = [0.0, 0.6].map(|gloom| floor_light_in_gloom(wall(2.0), gloom, [-3.0, 1.0]));
    let [pool, shadow] = [0, 1].map(|place| gloomy[place].y / plain[place].y);
    assert!(pool > 0.85 && (0.35..0.45).contains(&shadow), "{pool} {shadow}");
}

#[test]
fn glass_lets_light_through() {
    let [lit, beyond] = floor_light(wall(3.0).stopping(Stops::GLASS), [-1.5, 1.0]).map(|light| light.y);
    assert!(beyond > lit * 0.2);
}

#[test]
fn a_shadow_has_a_soft_edge_and_is_darkest_at_the_foot_of_its_cause() {
    // The edge falls at x = 2.25.
    let [foot, deep, edge, clear] = floor_light(wall(1.0), [0.25, 1.4, 2.2, 2.8]).map(|light| light.y);
    assert!(foot < deep * 0.8 && deep < clear * 0.6, "{foot} {deep} {clear}");
    assert!(edge > deep * 1.15 && edge < clear, "{deep} {edge} {clear}");
}

#[test]
fn a_red_wall_reddens_the_floor_before_it() {
    let ([plain], [red]) = (floor_light(wall(3.0), [-0.8]), floor_light(wall(3.0).material(RED_PAINT), [-0.8]));
    assert!((plain.x / plain.y - 1.0).abs() < 0.02 && red.x > red.y * 1.1, "{plain} {red}");
}

#[test]
#[should_panic = "the room 'hall' is lit by more than two light groups beside the main one"]
fn a_fourth_light_group_in_one_room_is_refused() {
    let mut plan = Plan::new();
    plan.room(Room::new("hall", outline::rectangle(4.0, 4.0)));
    for number in 1..4 {
        plan.light(Light::new(Vec3::Y, Color::WHITE, 1.0, 4.0).group(LightGroup::new(number)));
    }
    let level = Arc::new(plan.build().unwrap());
    LitRoom::new(level.clone(), level.rooms()[0].id, Geometry::default()).bake();
}

#[test]
fn a_patch_takes_texels_by_its_size_however_its_material_is_laid_on() {
    let mut plan = Plan::new();
    plan.room(Room::new("hall", outline::rectangle(4.0, 4.0)));
    let level = Arc::new(plan.build().unwrap());
    let rows = |squeeze: f32| {
        let mut mat = Geometry::default();
        mat.patch();
        let corners = [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0]].map(|[x, z]| vec3(x, 0.01, z));
        mat.polygon(&corners, Vec3::Y, Paint::default());
        // Its first triangle becomes a sliver of the material.
        let [first, second, third] = [0, 1, 2].map(|corner| mat.indices[corner] as usize);
        let middle = mat.vertices[first].uv.midpoint(mat.vertices[third].uv);
        mat.vertices[second].uv = middle.lerp(mat.vertices[second].uv, squeeze);
        let bytes = LitRoom::new(level.clone(), level.rooms()[0].id, mat).bake();
        bytemuck::pod_read_unaligned::<Header>(Baked::sections(&bytes).unwrap()[0]).map_size[1]
    };
    assert!(rows(0.001) <= 6 * rows(1.0), "{} against {}", rows(0.001), rows(1.0));
}
