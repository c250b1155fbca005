//! The lights' shadow maps, as tiles of one texture. A key light's is drawn again only when something moves in it.

use super::image::{Image, Owner, SHADOW};
use super::lights::{Lamp, MOVING};
use super::painter::Painter;
use super::shot::{Call, NEAR_ROOMS, Shot, hashed};
use super::view::View;
use crate::Quality;
use crate::scene::WHOLE_SCREEN;
use glow::HasContext;
use nihilo_base::{Vec2, Vec3, vec3};
use nihilo_shape::baked::KEYS;

pub const HIGH_SIDE: i32 = 4096;
const MEDIUM_SIDE: i32 = 1024;
/// High quality has this many tiles each way: one for each moving light, then a bank for each near room's keys.
const ACROSS: usize = 6;
const MOVING_TILES: usize = MOVING[Quality::High as usize];
const _: () = assert!(MOVING_TILES + NEAR_ROOMS * KEYS <= ACROSS * ACROSS);
/// A whole number of texels for each face of a cube.
const HIGH_TILE: i32 = 678;
/// As in `shadows.glsl`.
const NEAR: f32 = 0.2;
const FACE_ZOOM: f32 = 0.95;

pub struct Shadows {
    image: Image,
    tile_side: i32,
    /// The serial number of the room that has each bank.
    banks: [u32; NEAR_ROOMS],
    /// What was last drawn on each face of each key's tile.
    contents: [[u32; 6]; NEAR_ROOMS * KEYS],
}

/// Each face of a lamp's tile: what it sees, and its left, bottom, width and height.
fn faces(lamp: &Lamp, texels: f32) -> Vec<(View, [i32; 4])> {
    let [left, bottom, side] = lamp.tile.to_array().map(|share| (share * texels + 0.5) as i32);
    let view = |axes, zoom| View::new(lamp.light.position, axes, Vec2::splat(zoom), NEAR);
    if let Some((axes, zoom)) = lamp.outlook() {
        return vec![(view(axes, zoom), [left, bottom, side, side])];
    }
    let face = |index: i32| {
        let (column, row) = (index % 3, index / 3);
        let sign = 1.0 - 2.0 * row as f32;
        let [ahead, right, up] = [0, 1, 2].map(|next| Vec3::AXES[(column as usize + next) % 3]);
        let area = [left + column * side / 3, bottom + row * side / 2, side / 3, side / 2];
        (view([right * -sign, up, ahead * sign], FACE_ZOOM), area)
    };
    (0..6).map(face).collect()
}

impl Shadows {
    /// Low quality has none.
    pub fn new(gl: &glow::Context, owner: &mut Owner, quality: Quality) -> Option<Self> {
        let (side, tile_side) = match quality {
            Quality::Low => return None,
            Quality::Medium => (MEDIUM_SIDE, MEDIUM_SIDE),
            Quality::High => (HIGH_SIDE, HIGH_TILE),
        };
        let image = owner.image(gl, SHADOW, [side; 2])?;
        Some(Self { image, tile_side, banks: [0; NEAR_ROOMS], contents: [[0; 6]; NEAR_ROOMS * KEYS] })
    }

    fn tile(&self, index: usize) -> Vec3 {
        vec3((index % ACROSS) as f32, (index / ACROSS) as f32, 1.0)
            * (self.tile_side as f32 / self.image.size[0] as f32)
    }

    /// The bank that a near room has, or one that no other near room needs.
    fn bank(&mut self, shot: &Shot, room: usize) -> usize {
        let serial = shot.rooms[room].mesh.serial;
        let is_free = |held: &u32| shot.rooms.iter().take(NEAR_ROOMS).all(|room| room.mesh.serial != *held);
        let own = self.banks.iter().position(|&held| held == serial);
        let bank = own.or_else(|| self.banks.iter().position(is_free)).unwrap_or(0);
        self.banks[bank] = serial;
        bank
    }

    /// Gives each lamp that casts shadows its tile, and brings that up to date.
    pub fn draw(&mut self, painter: &mut Painter, shot: &mut Shot) {
        for index in 0..shot.casters {
            shot.moving[index].tile = self.tile(index);
            self.draw_tile(painter, shot, &shot.moving[index], None);
        }
        for room in 0..shot.rooms.len() {
            for key in 0..shot.rooms[room].keys {
                let slot = self.bank(shot, room) * KEYS + key;
                shot.rooms[room].lamps[key].tile = self.tile(MOVING_TILES + slot);
                self.draw_tile(painter, shot, &shot.rooms[room].lamps[key], Some((room, slot)));
            }
        }
        painter.scissor(None);
        painter.set("shadowTexel", &[1.0 / self.image.size[0] as f32]);
        painter.read("shadows", self.image.texture);
    }

    /// A key light has its room and its slot. It sees only that room, with its doors shut as they were for the bake.
    fn draw_tile(&mut self, painter: &mut Painter, shot: &Shot, lamp: &Lamp, key: Option<(usize, usize)>) {
        for (face, (view, area)) in faces(lamp, self.image.size[0] as f32).into_iter().enumerate() {
            let frustum = view.frustum(WHOLE_SCREEN, 0.0);
            let is_caster = |call: &&Call| match call.is_room() {
                true => call.casts_shadow && key.is_none_or(|(room, _)| call.room == Some(room)),
                false => {
                    let is_near = |at: Vec3, radius: f32| at.distance(view.eye) < lamp.light.reach + radius;
                    call.casts_shadow
                        && call.balls.iter().any(|&ball| is_near(ball.truncate(), ball.w) && frustum.touches_ball(ball))
                }
            };
            let casters: Vec<_> = shot.calls.iter().filter(is_caster).collect();
            if let Some((room, slot)) = key {
                let contents = casters.iter().fold(shot.rooms[room].mesh.serial, |hash, call| hashed(hash, call.poses));
                if lamp.light.strength <= 0.0 || std::mem::replace(&mut self.contents[slot][face], contents) == contents
                {
                    continue;
                }
            }
            painter.target(&self.image);
            let [left, bottom, width, height] = area;
            // SAFETY: the context is current.
            unsafe { painter.gl.viewport(left, bottom, width, height) };
            // A tiled GPU need not load a texture that is cleared whole.
            painter.scissor((shot.quality == Quality::High).then_some(area));
            painter.clear(glow::DEPTH_BUFFER_BIT);
            painter.look(&view, shot.scene.time);
            for call in casters {
                shot.draw_shadow(painter, call, shot.quality == Quality::High, key.is_some());
            }
        }
    }
}
