//! The lights that show in the air.

use super::image::Image;
use super::lights::{self, Lamp};
use super::painter::{OVER, Painter};
use super::shaders::SHAFT;
use super::shot::Shot;
use super::view::View;
use nihilo_base::{Vec2, Vec3, vec2};
use nihilo_shape::{Light, LightKind};

/// How many there are at each tier, and the share of their light that a metre of air scatters.
const MOST: [usize; 3] = [4, 8, 12];
const SCATTER: [f32; 3] = [0.0012, 0.0012, 0.007];
/// The share of its reach over which a light shows, if it shines all round and if it is a spot.
const POINT_REACH: f32 = 0.5;
const SPOT_REACH: f32 = 0.8;

/// Those that matter most, as bright as they show. Each fades as it nears being left out, so none pops.
fn chosen(shot: &Shot) -> Vec<Lamp> {
    let (camera, most) = (&shot.scene.camera, MOST[shot.quality as usize]);
    let worth = |light: &Light| {
        let offset = light.position - camera.position();
        let in_view = (offset.dot(camera.forward()) / (offset.length() + 2.0) + 0.6).max(0.0);
        light.intensity().element_sum() * light.haze * shot.scene.haze * in_view / (offset.length() + 4.0)
    };
    let mut lamps = shot.moving.clone();
    shot.rooms.iter().for_each(|room| lamps.extend_from_slice(&room.lamps));
    lights::keep_best(&mut lamps, most + 1, &worth);
    let least = lamps.get(most).map_or(0.0, |lamp| worth(&lamp.light));
    lamps.truncate(most);
    for Lamp { light, .. } in &mut lamps {
        let fade = (3.0 - 3.0 * least / worth(light)).min(1.0);
        light.strength *= fade * light.haze * shot.scene.haze * SCATTER[shot.quality as usize];
        light.reach *= if light.kind == LightKind::Point { POINT_REACH } else { SPOT_REACH };
    }
    lamps
}

/// The pixels of `image` that a lamp's reach may cover.
fn area(lamp: &Lamp, view: &View, image: &Image) -> [i32; 4] {
    let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
    let (center, half) = match lamp.outlook() {
        // A narrow cone fits in a box round the middle of its axis.
        Some(([.., aim], zoom)) if zoom > 1.0 => (lamp.light.position + aim * lamp.light.reach / 2.0, 0.75),
        _ => (lamp.light.position, 1.0),
    };
    for corner in 0..8 {
        let way = Vec3::from([1, 2, 4].map(|bit| if corner & bit == 0 { -half } else { half }));
        let [x, y, _, ahead] = view.project(center + way * lamp.light.reach);
        // What is behind the eye goes out to the side that it is on.
        let at = vec2(x, y) / ahead.max(1e-3);
        (low, high) = (low.min(at), high.max(at));
    }
    let size = Vec2::from(image.size.map(|side| side as f32));
    let [low, high] = [low, high].map(|at| (at * 0.5 + 0.5).max(Vec2::ZERO).min(Vec2::ONE) * size);
    [low.x, low.y, high.x - low.x + 2.0, high.y - low.y + 2.0].map(|pixels| pixels as i32)
}

/// Adds each one's shaft to `image`, as high quality does.
pub fn add_shafts(painter: &mut Painter, shot: &Shot, image: &Image) {
    painter.blend(Some(OVER));
    for lamp in chosen(shot) {
        painter.set_rows("lights", &lamp.rows());
        painter.scissor(Some(area(&lamp, &shot.views[0], image)));
        painter.fill(image, &SHAFT);
    }
    painter.scissor(None);
    painter.blend(None);
}

/// Tells the painter of them, as `haze.glsl` has them below high quality.
pub fn tell(painter: &mut Painter, shot: &Shot) {
    let mut rows = Vec::new();
    for Lamp { light, .. } in chosen(shot) {
        rows.push((light.position - shot.scene.camera.position()).extend(1.0 / light.reach));
        rows.push(light.intensity().extend(0.0));
        rows.push(match light.kind {
            // A beam reads best a little narrower than the pool it makes.
            LightKind::Spot { aim, edge } => aim.extend(edge * 0.6 + 0.33 + 0.04 * light.focus),
            _ => Vec3::ZERO.extend(-1.0),
        });
    }
    painter.set_rows("halos", &rows);
    painter.set("haloRows", &[rows.len() as f32]);
}
