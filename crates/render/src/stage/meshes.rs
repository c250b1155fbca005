//! Issues the draw calls of rooms and models.

use super::lights::{self, MOVING, ROOM_REACH};
use super::painter::Painter;
use super::shaders::{DEPTH, Family, HOLOGRAM, LIT, Source};
use super::shot::{Call, NEAR_ROOMS, Room, Shot};
use super::store::{Indices, Opacity};
use crate::Quality;
use crate::scene::{Backdrop, Layer};
use glow::HasContext;
use nihilo_base::math::lerp;
use nihilo_base::{Vec2, Vec3};
use nihilo_shape::baked::BRIGHTEST;

/// What is left of a material's own glow, such as a screen's, in a room whose main lights are out.
const DIMMEST_SCREEN: f32 = 0.3;
/// As `cutoff` in `cut_out.glsl`.
const BLENDED: f32 = -1.0;
const SHARED_AMONG_SAMPLES: f32 = 0.0;
const WHOLLY_COVERED: f32 = 0.99;
const HALF_COVERED: f32 = 0.5;

/// What a pass draws.
#[derive(Clone, Copy, PartialEq)]
pub enum Drawing {
    Light,
    Depth,
    Hologram,
}

impl Call<'_> {
    fn source(&self, family: &'static Family, opacity: Opacity) -> &'static Source {
        &family[usize::from(!self.is_room()) * 2 + usize::from(opacity != Opacity::Opaque)]
    }

    /// Draws `count` copies of the triangles of one `opacity`, with whatever light the painter has been told of.
    fn issue(&self, painter: &mut Painter, source: &'static Source, indices: &Indices, opacity: Opacity, count: i32) {
        let [first, end] = indices.ranges[opacity as usize].map(|index| index as i32);
        painter.set("span", &self.span);
        painter.switch(glow::CULL_FACE, opacity != Opacity::CutOut);
        if let Some(gl) = painter.begin(source, Some(self.mesh.layout)) {
            // SAFETY: the context is current, and the range lies within the mesh's indices.
            unsafe {
                gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(indices.buffer));
                gl.draw_elements_instanced(glow::TRIANGLES, end - first, glow::UNSIGNED_INT, first * 4, count);
            }
        }
    }

    fn has(&self, opacity: Opacity) -> bool {
        let [first, end] = self.mesh.whole.ranges[opacity as usize];
        end > first
    }
}

impl Room<'_> {
    /// Tells the painter where its doors are, and how brightly its paints glow.
    fn pose(&self, painter: &mut Painter, has_doors_shut: bool) {
        let shifts: [_; Backdrop::BONES] = std::array::from_fn(|bone| {
            (self.backdrop.shifts[bone] * f32::from(!has_doors_shut)).extend(self.levels.groups[bone])
        });
        painter.set_rows("shifts", &shifts);
    }

    /// Tells the painter of its baked light.
    fn light(&self, painter: &mut Painter, is_keyless: bool) {
        painter.set("levels", &self.levels.shared);
        painter.set("thirdChannel", &(self.levels.third * BRIGHTEST).to_array());
        painter.set("screens", &[lerp(DIMMEST_SCREEN, 1.0, self.levels.groups[0])]);
        painter.set("roomWet", &[self.backdrop.wet]);
        painter.set("overlay", &self.overlay);
        painter.set("mottle", &[self.mesh.header.mottle]);
        let first = 2 * usize::from(is_keyless);
        painter.read("lightMap", self.mesh.maps[first]).read("directions", self.mesh.maps[first + 1]);
    }

    /// Draws all of it in its baked light alone, with its doors shut.
    pub fn draw_alone(&self, painter: &mut Painter, call: &Call) {
        self.pose(painter, true);
        self.light(painter, false);
        lights::shine(painter, &[]);
        mirror(painter, None);
        call.issue(painter, call.source(&LIT, Opacity::Opaque), &call.mesh.whole, Opacity::Opaque, 1);
    }
}

/// Tells the painter what surfaces mirror: a room's cube, or nothing.
fn mirror(painter: &mut Painter, room: Option<&Room>) {
    let mut rows = [Vec3::ZERO.extend(0.0); 3];
    let cube = room.and_then(|room| {
        let (cube, level) = room.mesh.surroundings.get()?;
        let [low, high] = room.mesh.probes.bounds();
        let gain = (room.levels.groups[0] + 0.01) / (level + 0.01);
        rows = [low.extend(0.0), high.extend(0.0), Vec3::from(room.mesh.header.vantage).extend(gain)];
        Some(cube)
    });
    painter.set_rows("roomBox", &rows);
    painter.bind("surroundings", glow::TEXTURE_CUBE_MAP, cube);
}

impl Shot<'_> {
    /// Tells the painter of the lights on a model in this room, or on the room itself.
    pub fn light_up(&self, painter: &mut Painter, room: Option<usize>, is_room: bool) {
        self.light_up_layer(painter, room, is_room, Layer::Solid);
    }

    fn light_up_layer(&self, painter: &mut Painter, room: Option<usize>, is_room: bool, layer: Layer) {
        let near = room.filter(|&room| room < NEAR_ROOMS).map(|room| &self.rooms[room]);
        let mut lamps = self.moving.clone();
        lamps.retain(|lamp| layer != Layer::Held || !lamp.is_in_hand(self.views[0].eye));
        lamps.retain(|lamp| !is_room || lamp.light.reach >= ROOM_REACH);
        lamps.truncate(MOVING[self.quality as usize]);
        if let Some(room) = near {
            lamps.extend_from_slice(&room.lamps[..room.keys]);
        }
        lights::shine(painter, &lamps);
        if self.quality == Quality::High {
            mirror(painter, near);
        }
        match room.filter(|_| is_room) {
            Some(room) => self.rooms[room].light(painter, self.rooms[room].keys > 0),
            None => {
                painter.set("screens", &[1.0]);
                painter.set("mottle", &[0.0]);
            }
        }
    }

    /// The pixels of the window that a room shows through.
    fn area(&self, room: &Room) -> [i32; 4] {
        let size = Vec2::from(self.size.map(|side| side as f32));
        let window = room.backdrop.window;
        let [low, high] = [window.min, window.max].map(|corner| (corner + 1.0) / 2.0 * size);
        let span = high - low + 3.0;
        [low.x - 1.0, low.y - 1.0, span.x, span.y].map(|pixels| pixels as i32)
    }

    /// Draws what the eye sees of one layer and opacity. What is blended goes furthest first.
    pub fn draw_seen(&self, painter: &mut Painter, drawing: Drawing, layer: Layer, opacity: Opacity) {
        let has_samples = self.quality > Quality::Low;
        let cutoff = match opacity {
            Opacity::SeeThrough => BLENDED,
            // A sample that had depth but no light would be a black speck.
            _ if drawing == Drawing::Depth => WHOLLY_COVERED,
            _ if has_samples => SHARED_AMONG_SAMPLES,
            _ => HALF_COVERED,
        };
        painter.set("cutoff", &[cutoff]);
        painter.look(&self.views[usize::from(layer == Layer::Held)], self.scene.time);
        painter.switch(glow::SAMPLE_ALPHA_TO_COVERAGE, has_samples && opacity == Opacity::CutOut);
        for index in 0..self.calls.len() {
            let call = &self.calls[if opacity == Opacity::SeeThrough { self.calls.len() - 1 - index } else { index }];
            if call.layer != layer || call.count == 0 || !call.has(opacity) {
                continue;
            }
            let room = call.room.filter(|_| call.is_room()).map(|room| &self.rooms[room]);
            room.inspect(|room| room.pose(painter, false));
            painter.scissor(room.map(|room| self.area(room)));
            let source = match drawing {
                Drawing::Light => {
                    self.light_up_layer(painter, call.room, call.is_room(), layer);
                    call.source(&LIT, opacity)
                }
                Drawing::Depth => call.source(&DEPTH, opacity),
                Drawing::Hologram => &HOLOGRAM,
            };
            call.issue(painter, source, &call.seen, opacity, call.count);
        }
        painter.scissor(None);
        painter.switch(glow::SAMPLE_ALPHA_TO_COVERAGE, false);
    }

    /// Draws the solid parts of a call of models, from wherever the painter is looking.
    pub fn draw_aside(&self, painter: &mut Painter, call: &Call) {
        painter.set("cutoff", &[HALF_COVERED]);
        self.light_up(painter, call.room, false);
        for opacity in [Opacity::Opaque, Opacity::CutOut].into_iter().filter(|&it| call.has(it) && call.count > 0) {
            call.issue(painter, call.source(&LIT, opacity), &call.seen, opacity, call.count);
        }
    }

    /// Draws the depth of a call as a light sees it. Unless it is `whole`, that is only of what the eye may see too.
    pub fn draw_shadow(&self, painter: &mut Painter, call: &Call, is_whole: bool, has_doors_shut: bool) {
        let (indices, count) = match call.room.filter(|_| call.is_room()) {
            Some(room) => {
                self.rooms[room].pose(painter, has_doors_shut);
                (if is_whole { &call.mesh.whole } else { &call.seen }, 1)
            }
            None => (&call.seen, if is_whole { call.balls.len() as i32 } else { call.count }),
        };
        let cutoffs = [(Opacity::Opaque, 0.0), (Opacity::CutOut, HALF_COVERED), (Opacity::SeeThrough, BLENDED)];
        for (opacity, cutoff) in cutoffs {
            if call.has(opacity) && count > 0 && (is_whole || opacity != Opacity::SeeThrough) {
                painter.set("cutoff", &[cutoff]);
                call.issue(painter, call.source(&DEPTH, opacity), indices, opacity, count);
            }
        }
    }
}
