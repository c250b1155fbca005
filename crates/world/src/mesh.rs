//! What is drawn.

use crate::polygon::{FLAT, rightward};
use crate::{Bounds, DoorId, Level, Material, RoomId, Solid, Stops};
use bytemuck::{Pod, Zeroable};
use nihilo_base::{Color, Vec3};

/// A flat convex piece of surface that can be seen: what meshes are made of, and light is baked on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Face {
    /// Its corners, counter-clockwise from the front.
    pub points: Vec<Vec3>,
    /// The unit vector out of its front.
    pub normal: Vec3,
    /// What it is made of.
    pub material: Material,
    /// The light it gives off; clear for none.
    pub glow: Color,
    /// Whether sight passes it.
    pub see_through: bool,
    /// Its solid's place in [`Level::solids`]; `None` for a wall, floor or ceiling.
    pub solid: Option<usize>,
}

impl Face {
    /// The unit vectors along which u and v grow. On a wall, u runs to the right and v up.
    pub fn axes(&self) -> [Vec3; 2] {
        let u = if self.normal.y.abs() > 0.9999 { Vec3::X } else { -rightward(self.normal) };
        [u, self.normal.cross(u)]
    }
}

/// A corner of a triangle, laid out for the GPU.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// Where it is in the level.
    pub position: [f32; 3],
    /// The unit vector out of the surface.
    pub normal: [f32; 3],
    /// Metres along [`Face::axes`], so textures run on unbroken across faces in one plane.
    pub uv: [f32; 2],
    /// The [`Material`]'s number.
    pub layer: f32,
    /// The light it gives off, as sRGB bytes; alpha 0 for none.
    pub glow: [u8; 4],
}

/// Triangles for one draw call, counter-clockwise from the front.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three to a triangle.
    pub indices: Vec<u32>,
}

impl Mesh {
    /// Adds a face.
    pub fn push(&mut self, face: &Face) {
        let (first, axes) = (self.vertices.len() as u32, face.axes());
        self.indices
            .extend((2..face.points.len() as u32).flat_map(|corner| [first, first + corner - 1, first + corner]));
        self.vertices.extend(face.points.iter().map(|point| Vertex {
            position: point.to_array(),
            normal: face.normal.to_array(),
            uv: axes.map(|axis| axis.dot(*point)),
            layer: face.material.0.into(),
            glow: face.glow.to_bytes(),
        }));
    }
}

/// Everything in a room that stays still.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RoomMesh {
    /// What stops sight.
    pub opaque: Mesh,
    /// Glass and grating, to draw afterwards.
    pub see_through: Mesh,
}

impl Level {
    /// The [`Level::faces`] of a room, merged. It is worked out on each call, so keep it.
    pub fn mesh(&self, room: RoomId) -> RoomMesh {
        let mut mesh = RoomMesh::default();
        for face in self.faces(room) {
            if face.see_through { &mut mesh.see_through } else { &mut mesh.opaque }.push(&face);
        }
        mesh
    }

    /// A door where it is when shut. Draw it moved by its travel times its openness, if either of its rooms is seen.
    pub fn door_mesh(&self, door: DoorId) -> Mesh {
        let (solid, mut mesh) = (self.doors[door.index()].solid, Mesh::default());
        for side in &self.solids[solid].hull.sides {
            mesh.push(&self.face(solid, side.points.clone(), side.plane.normal));
        }
        mesh
    }

    /// The surfaces of a room, without doors. Where two would lie in one plane, the solid added later shows.
    pub fn faces(&self, room: RoomId) -> Vec<Face> {
        let mut faces = Vec::new();
        for cell in self.rooms()[room.index()].cells.iter().map(|&cell| &self.air.cells[cell]) {
            for lining in &cell.lining {
                let (normal, material) = (-lining.outward, lining.material);
                let face =
                    |points| Face { points, normal, material, glow: Color::CLEAR, see_through: false, solid: None };
                faces.extend(
                    self.uncovered(lining.points.iter().rev().copied().collect(), normal, None).into_iter().map(face),
                );
            }
            for solid in self.furniture(cell.hull.bounds) {
                for side in &self.solids[solid].hull.sides {
                    let (points, normal) = (cell.hull.keep(&side.points), side.plane.normal);
                    if !points.is_empty() && !cell.hull.has_side(&points, normal) {
                        let pieces = self.uncovered(points, normal, Some(solid));
                        faces.extend(pieces.into_iter().map(|points| self.face(solid, points, normal)));
                    }
                }
            }
        }
        faces
    }

    fn face(&self, solid: usize, points: Vec<Vec3>, normal: Vec3) -> Face {
        let Solid { material, glow, stops, .. } = self.solids[solid];
        Face { points, normal, material, glow, see_through: !stops.any(Stops::SIGHT), solid: Some(solid) }
    }

    fn furniture(&self, bounds: Bounds) -> Vec<usize> {
        let mut found = self.index.tree.touching(bounds);
        found.retain(|&solid| solid < self.shell_start && self.solids[solid].door.is_none());
        found
    }

    /// What is left of a polygon of `owner` once buried and doubled parts are gone.
    fn uncovered(&self, points: Vec<Vec3>, normal: Vec3, owner: Option<usize>) -> Vec<Vec<Vec3>> {
        let mut pieces = vec![points.clone()];
        for index in self.furniture(Bounds::of(&points)).into_iter().filter(|&index| Some(index) != owner) {
            let other = &self.solids[index];
            if other.hull.has_side(&points, normal) {
                if Some(index) > owner {
                    other.hull.erase(&mut pieces);
                }
            } else if other.stops.any(Stops::SIGHT)
                || owner.is_some_and(|owner| self.solids[owner].stops == other.stops)
            {
                pieces.retain(|piece| !piece.iter().all(|&point| other.hull.contains(point, FLAT)));
            }
        }
        pieces
    }
}
