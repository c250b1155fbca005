//! A mesh as glTF 2.0, at rest, with one primitive for each way that it is painted.

use crate::content::{Triangles, bounds};
use crate::export::Swatch;
use crate::looks::{self, Look, Tint, UNTINTED};
use crate::maps::{FULL_GLOW, Map, linear};
use crate::names::uri;
use nihilo_base::Vec3;
use nihilo_shape::baked::Corner;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;
const STRENGTH: &str = "KHR_materials_emissive_strength";

#[derive(Default)]
struct Document<'a> {
    /// What the names of its files begin with.
    name: &'a str,
    buffer: Vec<u8>,
    lists: BTreeMap<&'static str, Vec<Value>>,
    /// The maps that only this mesh needs, by the endings of their files.
    maps: BTreeMap<String, Map>,
}

/// The factor on light that takes a picture in one tint to another.
fn remainder(tint: Tint, pictured: Tint) -> Vec3 {
    let share = |channel: usize| match (tint[channel], pictured[channel]) {
        (tint, pictured) if tint >= pictured => 1.0,
        (tint, pictured) => linear(f32::from(tint) / 255.0) / linear(f32::from(pictured) / 255.0),
    };
    Vec3::from([0, 1, 2].map(share))
}

/// A corner's colour: its tint, darker in a crease and lighter on an edge, and then its opacity.
fn color(corner: &Corner, pictured: Tint) -> [f32; 4] {
    let [r, g, b, _] = corner.tint;
    let wear = 1.0 + 0.7 * f32::from(corner.normal[3]) / 127.0;
    let tint = remainder([r, g, b], pictured);
    (tint * wear.min(1.0 / tint.max_element())).min(Vec3::ONE).extend(f32::from(corner.finish[1]) / 255.0).to_array()
}

impl Document<'_> {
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

    fn texture(&mut self, path: String) -> Value {
        let image = self.add("images", json!({"uri": uri(&path)}));
        json!({"index": self.add("textures", json!({"source": image}))})
    }

    /// One of the maps in `materials/`.
    fn shared_texture(&mut self, swatch: &Swatch, map: &str) -> Value {
        self.texture(format!("../{}_{map}.png", swatch.stem))
    }

    fn own_texture(&mut self, look: Look, map: &str, paint: impl FnOnce() -> Map) -> Value {
        let [r, g, b] = look.pictured;
        let ending = format!("_{}_{r:02x}{g:02x}{b:02x}_{map}.png", look.material);
        self.maps.entry(ending.clone()).or_insert_with(paint);
        self.texture(format!("{}{ending}", self.name))
    }

    fn material(&mut self, look: Look, swatch: Option<&Swatch>) -> usize {
        let glow = 16.0 * (f32::from(look.glow) / 255.0) * (f32::from(look.glow) / 255.0);
        let mut strength = glow;
        let mut material = json!({"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.6}});
        if let Some((swatch, surface)) = swatch.and_then(|swatch| Some((swatch, swatch.surface()?))) {
            let color = match look.pictured {
                UNTINTED => self.shared_texture(swatch, if look.see_through { "clear" } else { "color" }),
                tint => self.own_texture(look, "color", || surface.color_map(tint)),
            };
            material = json!({
                "name": swatch.stem.rsplit('/').next(),
                "pbrMetallicRoughness": {
                    "baseColorTexture": color,
                    "metallicRoughnessTexture": self.shared_texture(swatch, "orm"),
                },
                "normalTexture": self.shared_texture(swatch, "normal"),
            });
            if surface.glows() {
                strength += FULL_GLOW;
                material["emissiveTexture"] = match (look.pictured, look.glow) {
                    (UNTINTED, 0) => self.shared_texture(swatch, "glow"),
                    (tint, level) => self.own_texture(look, &format!("glow{level}"), || surface.glow_map(tint, glow)),
                };
            } else if glow > 0.0 {
                material["emissiveTexture"] = color;
            }
        }
        if strength > 0.0 {
            let factor = remainder(look.glow_tint, look.pictured) * strength.min(1.0);
            material["emissiveFactor"] = json!(factor.to_array());
        }
        if strength > 1.0 {
            self.add("extensionsUsed", STRENGTH.into());
            material["extensions"] = json!({STRENGTH: {"emissiveStrength": strength}});
        }
        if look.cut_out {
            material["alphaMode"] = "MASK".into();
            material["doubleSided"] = true.into();
        } else if look.see_through {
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
        let mut attributes = json!({
            "POSITION": position,
            "NORMAL": self.attribute(&corners, |corner| unit(corner.normal, Vec3::Y).to_array()),
            "COLOR_0": self.attribute(&corners, |corner| color(corner, look.pictured)),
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
pub fn files(mesh: &Triangles, stem: &str, palette: &[Swatch]) -> Result<Vec<(String, Vec<u8>)>, png::EncodingError> {
    let (looks, name) = (looks::sort(mesh, palette), stem.rsplit('/').next().unwrap_or(stem));
    let mut document = Document { name, ..Document::default() };
    let primitive = |(&look, indices): (&Look, &Vec<u32>)| {
        document.primitive(&mesh.corners, look, indices, palette.get(usize::from(look.material)))
    };
    let primitives: Vec<_> = looks.iter().map(primitive).collect();
    let (mut node, mut files) = (json!({"name": name}), Vec::new());
    if !primitives.is_empty() {
        node["mesh"] = document.add("meshes", json!({"name": name, "primitives": primitives})).into();
        document.add("buffers", json!({"uri": uri(&format!("{name}.bin")), "byteLength": document.buffer.len()}));
        files.push((".bin".into(), document.buffer));
    }
    let mut root = json!({"asset": {"version": "2.0", "generator": "Nihilo"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [node]});
    document.lists.into_iter().for_each(|(key, list)| root[key] = list.into());
    files.push((".gltf".into(), root.to_string().into()));
    for (ending, map) in document.maps {
        files.push((ending, map.png()?));
    }
    Ok(files)
}
