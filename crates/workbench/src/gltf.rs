//! A mesh as glTF 2.0, at rest, with one primitive for each way that it is painted.

use crate::content::{Triangles, bounds};
use crate::export::Swatch;
use nihilo_base::{Vec3, math};
use nihilo_shape::baked::Corner;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;

/// A material's number, whether it is see-through, and the tint and strength of any glow.
type Look = (u8, bool, [u8; 4]);

#[derive(Default)]
struct Document {
    buffer: Vec<u8>,
    lists: BTreeMap<&'static str, Vec<Value>>,
}

fn linear(channel: u8) -> f32 {
    math::pow(f32::from(channel) / 255.0, 2.2)
}

impl Document {
    /// Gives the index of `item`, adding it if it is new.
    fn add(&mut self, list: &'static str, item: Value) -> usize {
        let list = self.lists.entry(list).or_default();
        list.iter().position(|old| *old == item).unwrap_or_else(|| {
            list.push(item);
            list.len() - 1
        })
    }

    fn accessor(&mut self, bytes: &[u8], target: u32, mut accessor: Value) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.buffer.len(), "byteLength": bytes.len(), "target": target});
        self.buffer.extend(bytes);
        accessor["bufferView"] = self.add("bufferViews", view).into();
        self.add("accessors", accessor)
    }

    fn attribute<const N: usize>(&mut self, corners: &[Corner], read: impl Fn(&Corner) -> [f32; N]) -> usize {
        let bytes: Vec<_> = corners.iter().flat_map(read).flat_map(f32::to_le_bytes).collect();
        self.accessor(
            &bytes,
            VERTICES,
            json!({"componentType": FLOAT, "count": corners.len(), "type": format!("VEC{N}")}),
        )
    }

    fn material(&mut self, (_, see_through, [r, g, b, glow]): Look, swatch: Option<&Swatch>) -> usize {
        let mut material = json!({"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.6}});
        if let Some(swatch) = swatch {
            let mut texture = |map: &str| {
                let image = self.add("images", json!({"uri": format!("../{}_{map}.png", swatch.stem)}));
                json!({"index": self.add("textures", json!({"source": image}))})
            };
            let color = if see_through { "clear" } else { "color" };
            material = json!({
                "name": swatch.stem.rsplit('/').next(),
                "pbrMetallicRoughness": {"baseColorTexture": texture(color), "metallicRoughnessTexture": texture("orm")},
                "normalTexture": texture("normal"),
                "emissiveTexture": texture(if glow > 0 { color } else { "glow" }),
                "emissiveFactor": [1, 1, 1],
            });
        }
        if glow > 0 {
            let strength = (16.0 * (f32::from(glow) / 255.0) * (f32::from(glow) / 255.0)).min(1.0);
            material["emissiveFactor"] = json!([r, g, b].map(|channel| linear(channel) * strength));
        }
        if see_through {
            material["alphaMode"] = "BLEND".into();
        }
        self.add("materials", material)
    }

    fn primitive(&mut self, all: &[Corner], look: Look, indices: &[u32], swatch: Option<&Swatch>) -> Value {
        let mut used = indices.to_vec();
        used.sort_unstable();
        used.dedup();
        let corners: Vec<_> = used.iter().map(|&index| all[index as usize]).collect();
        let renumbered = indices.iter().map(|index| used.partition_point(|other| other < index) as u32);
        let bytes: Vec<_> = renumbered.flat_map(u32::to_le_bytes).collect();
        let indices = self.accessor(
            &bytes,
            INDICES,
            json!({"componentType": UNSIGNED_INT, "count": indices.len(), "type": "SCALAR"}),
        );

        let position = self.attribute(&corners, |corner| corner.position);
        for (key, extreme) in ["min", "max"].into_iter().zip(bounds(&corners)) {
            self.lists.entry("accessors").or_default()[position][key] = json!(extreme.to_array());
        }
        let unit = |[x, y, z, _]: [i8; 4], otherwise| Vec3::new(x.into(), y.into(), z.into()).normalize_or(otherwise);
        let tint = |&Corner { tint: [r, g, b, _], light, .. }: &Corner| {
            [linear(r), linear(g), linear(b), f32::from(light[3] as u8) / 255.0]
        };
        let mut attributes = json!({
            "POSITION": position,
            "NORMAL": self.attribute(&corners, |corner| unit(corner.normal, Vec3::Y).to_array()),
            "COLOR_0": self.attribute(&corners, tint),
        });
        if let Some(&Swatch { repeats, .. }) = swatch {
            // glTF's pictures have their top row first.
            attributes["TEXCOORD_0"] =
                self.attribute(&corners, |corner| [corner.uv[0] * repeats, -corner.uv[1] * repeats]).into();
            let side = |corner: &Corner| if corner.tangent[3] < 0 { -1.0 } else { 1.0 };
            attributes["TANGENT"] =
                self.attribute(&corners, |corner| unit(corner.tangent, Vec3::X).extend(side(corner)).to_array()).into();
        }
        json!({"attributes": attributes, "indices": indices, "material": self.material(look, swatch)})
    }
}

/// The endings and contents of a mesh's files.
pub fn files(mesh: &Triangles, stem: &str, palette: &[Swatch]) -> Vec<(String, Vec<u8>)> {
    let mut looks = BTreeMap::<Look, Vec<u32>>::new();
    for (triangle, first) in mesh.indices.chunks_exact(3).zip((0..).step_by(3)) {
        let Corner { ids, tint, .. } = mesh.corners[triangle[0] as usize];
        // Glow that fades across a skin would otherwise make a material of each triangle.
        let glow = if tint[3] < 32 { [0; 4] } else { tint.map(|part| part | 31) };
        looks.entry((ids[0], first >= mesh.header.opaque, glow)).or_default().extend(triangle);
    }
    let (mut document, name) = (Document::default(), stem.rsplit('/').next().unwrap_or(stem));
    let primitive = |(&look, indices): (&Look, &Vec<u32>)| {
        document.primitive(&mesh.corners, look, indices, palette.get(usize::from(look.0)))
    };
    let primitives: Vec<_> = looks.iter().map(primitive).collect();
    let (mut node, mut files) = (json!({"name": name}), Vec::new());
    if !primitives.is_empty() {
        node["mesh"] = document.add("meshes", json!({"name": name, "primitives": primitives})).into();
        document.add("buffers", json!({"uri": format!("{name}.bin"), "byteLength": document.buffer.len()}));
        files.push((".bin".into(), document.buffer));
    }
    let mut root = json!({"asset": {"version": "2.0", "generator": "Nihilo"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [node]});
    document.lists.into_iter().for_each(|(key, list)| root[key] = list.into());
    files.push((".gltf".into(), root.to_string().into()));
    files
}
