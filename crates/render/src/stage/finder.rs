//! Finds what a scene names among what has been baked, and notes what has not.

use super::materials::Materials;
use super::store::Stored;
use crate::gpu::want;
use nihilo_base::Args;
use nihilo_shape::MaterialId;

const FINEST_TIER: u8 = 2;

/// Recipes' names, as [`Gpu`](crate::Gpu) gives them to the engine.
#[derive(Default)]
pub struct Needs {
    pub missing: Vec<String>,
    pub expected: Vec<String>,
    pub shown: Vec<String>,
}

pub struct Finder<'a> {
    pub meshes: &'a [Stored],
    pub materials: &'a Materials,
    /// Whether to wait for the very tier that is asked for, as a screenshot does.
    pub is_exact: bool,
    pub needs: Needs,
}

impl<'a> Finder<'a> {
    fn loaded(&self, name: &str) -> Option<&'a Stored> {
        self.meshes.iter().find(|mesh| mesh.name == name)
    }

    /// Whether the materials in these layers are all baked.
    pub fn has_layers(&mut self, layers: u64) -> bool {
        self.materials.lacking(layers).map(|name| want(&mut self.needs.missing, name)).count() == 0
    }

    /// The layer of what lies over a `room`, its repeats in a metre and its `amount`, if it is baked.
    pub fn overlay(&mut self, material: MaterialId, amount: f32, room: &str) -> Option<[f32; 3]> {
        let layer = self.materials.layer_of(material.number(), room);
        self.has_layers(1 << layer).then_some([layer as f32, self.materials.rows[layer][0], amount])
    }

    /// The mesh of this very name, if it is baked with all its materials.
    pub fn exact(&mut self, name: &str) -> Option<&'a Stored> {
        let mesh = self.loaded(name);
        if mesh.is_none() {
            want(&mut self.needs.missing, name);
        }
        mesh.filter(|mesh| self.has_layers(mesh.layers))
    }

    /// The same, or while that is being baked, what its recipe has made at another tier. So play never waits for a change
    /// of quality.
    pub fn near(&mut self, name: &str) -> Option<&'a Stored> {
        want(&mut self.needs.shown, name);
        if self.is_exact || self.loaded(name).is_some() {
            return self.exact(name);
        }
        let (recipe, args) = Args::split(name);
        let Some(other) = (0..=FINEST_TIER).find_map(|tier| self.loaded(&args.tier(tier).name(recipe))) else {
            return self.exact(name);
        };
        want(&mut self.needs.expected, name);
        want(&mut self.needs.shown, &other.name);
        self.exact(&other.name)
    }

    /// A model's mesh. One with no arguments is made finer for a scene of a higher `tier`.
    pub fn model(&mut self, recipe: &str, args: Args, tier: u8) -> Option<&'a Stored> {
        if args != Args::default() {
            return self.near(&args.name(recipe));
        }
        let plain = self.exact(recipe)?;
        if tier == 0 { Some(plain) } else { self.near(&args.tier(1).name(recipe)) }
    }
}
