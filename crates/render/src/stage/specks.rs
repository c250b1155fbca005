//! Particles and decals, in one draw call.

use super::contact_shadows;
use super::painter::Painter;
use super::shaders::PARTICLES;
use super::shot::Shot;
use super::targets::encode_light;
use crate::scene::{Particle, Speck};
use glow::HasContext;
use nihilo_base::{Vec2, Vec3, vec2};
use nihilo_shape::linear;

/// Lifts a decal clear of the plates on its surface.
const DECAL_LIFT: f32 = 0.025;
/// Flat smoke that is wider than this is a sheet of mist.
const WIDEST_DECAL: f32 = 2.0;
/// Under 1, since it shares a number with the shape.
const THICKEST_CLOUD: f32 = 0.9;

/// As `particle/vertex.glsl` reads it.
type Corner = [[f32; 4]; 3];

pub struct Specks {
    layout: glow::VertexArray,
    buffer: glow::Buffer,
}

impl Specks {
    pub fn new(gl: &glow::Context) -> Option<Self> {
        let (layout, [buffer, _]) = crate::layout::create(gl, &[(4, glow::FLOAT); 3])?;
        Some(Self { layout, buffer })
    }

    pub fn draw(&self, painter: &mut Painter, shot: &Shot) {
        let mut corners = Vec::new();
        for particle in contact_shadows::particles(shot).iter().chain(&shot.scene.particles) {
            add(&mut corners, shot, particle);
        }
        if corners.is_empty() {
            return;
        }
        // SAFETY: the context is current, and the buffer is its own.
        unsafe {
            painter.gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.buffer));
            painter.gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytemuck::cast_slice(&corners), glow::STREAM_DRAW);
        }
        painter.switch(glow::CULL_FACE, false);
        painter.triangles(&PARTICLES, Some(self.layout), corners.len());
    }
}

/// The light on a particle, if it is in the scene's rooms.
fn light(shot: &Shot, particle: &Particle, center: Vec3) -> Option<Vec3> {
    if particle.glow > 0.0 {
        return Some(Vec3::splat(particle.glow));
    }
    let (lighting, room) = shot.light(center)?;
    let keys = room.map_or(&[][..], |room| &shot.rooms[room].lamps[..shot.rooms[room].keys]);
    let live: Vec3 = shot.moving.iter().chain(keys).map(|lamp| lamp.at(center)).sum();
    let light = lighting.ambient + shot.daylight * lighting.openness + (lighting.direct + live) * 0.5;
    // It levels off as a surface's does, or a puff beside a lamp would be a white blot.
    Some(light / (1.0 + light.max_element() * shot.scene.grade.shoulder.max(0.0)))
}

/// Adds a particle's two triangles.
fn add(corners: &mut Vec<Corner>, shot: &Shot, particle: &Particle) -> Option<()> {
    let to_world = shot.scene.camera.to_world();
    let place = |point| if particle.held { to_world.transform_point3(point) } else { point };
    let (from, to) = (place(particle.position), place(particle.end.unwrap_or(particle.position)));
    let center = from.midpoint(to) + particle.normal.unwrap_or_default() * DECAL_LIFT;
    let [right, up] = match ((to - from).try_normalize(), particle.normal) {
        (Some(along), normal) => {
            let stretch = 1.0 + from.distance(to) / 2.0 / particle.radius;
            [along * stretch, along.cross(normal.unwrap_or(shot.views[0].eye - center)).normalize_or_zero()]
        }
        (None, Some(normal)) => normal.any_orthonormal_pair().into(),
        (None, None) => [to_world.x_axis.truncate(), to_world.y_axis.truncate()],
    };
    let shown = encode_light(linear(particle.color) * light(shot, particle, from.midpoint(to))?);
    // What shines hides its background only as much as it outshines it.
    let hides = if particle.glow > 0.0 { shown.max_element() } else { 1.0 };
    let paint = (shown.extend(hides) * particle.color.a.max(0.0).min(1.0)).to_array();
    let (turn, view) = (Vec2::from_angle(particle.turn), &shot.views[usize::from(particle.held)]);
    let lies_flat = particle.normal.is_some() && particle.radius < WIDEST_DECAL;
    let is_cloud = particle.speck == Speck::Smoke && !particle.held && !lies_flat;
    let thickness = if is_cloud { particle.radius.min(THICKEST_CLOUD) } else { 0.0 };
    corners.extend([0, 1, 2, 2, 1, 3].map(|corner| {
        let own = vec2((corner % 2) as f32, (corner / 2) as f32) * 2.0 - 1.0;
        let offset = turn.rotate(own) * particle.radius;
        let form = [own.x, own.y, f32::from(particle.speck as u8) + thickness, f32::from(particle.seed) * 0.37];
        [view.project(center + right * offset.x + up * offset.y), form, paint]
    }));
    Some(())
}
