//! What `nihilo export` and `nihilo workbench` link into a game, since only the game can call its own recipes.
//!
//! Games do not use this crate, and its API may change with the engine.

#![doc(hidden)]

mod content;
mod export;
mod gltf;
mod looks;
mod maps;
mod names;
mod tuning;
#[cfg(feature = "window")]
mod window;

pub use export::export;
use nihilo_base::{Inspect, Recipe, RecipeKind};
use nihilo_shape::MaterialId;
use std::panic::{AssertUnwindSafe, catch_unwind};
pub use tuning::Tuning;
#[cfg(feature = "window")]
pub use window::window;

const NOT_ITS_KIND: &str = "what it bakes is not of its kind";

/// Describes the recipe of a name, on any thread.
type Describe = fn(&str) -> Option<Box<dyn Recipe>>;

/// A game's recipes.
#[derive(Clone)]
pub struct Catalogue {
    entries: Vec<(String, RecipeKind)>,
    /// Each material that a mesh can be made of, with the name of its recipe.
    materials: Vec<(MaterialId, String)>,
    describe: Describe,
}

/// Runs the game's own code, and gives its panic as an error.
fn guarded<T>(name: &str, work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    let result = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(message.unwrap_or("it panicked").into())
    });
    result.map_err(|cause| format!("{name}: {cause}"))
}

impl Catalogue {
    /// The recipes that are `listed`.
    pub fn new<'a>(listed: impl IntoIterator<Item = (&'a str, RecipeKind)>, describe: Describe) -> Self {
        let entries = listed.into_iter().map(|(name, kind)| (name.into(), kind)).collect();
        Self { entries, materials: Vec::new(), describe }
    }

    /// With the handles of its materials.
    #[must_use]
    pub fn with_materials(self, materials: Vec<(MaterialId, String)>) -> Self {
        Self { materials, ..self }
    }

    /// A recipe's numbers, as the game has them.
    pub fn tuning(&self, name: &str) -> Result<Tuning, String> {
        guarded(name, || Ok(Tuning::new((self.describe)(name).ok_or("there is no such recipe")?.params())))
    }

    /// Bakes a recipe with some of its numbers changed.
    pub fn bake(&self, name: &str, changes: &[(String, f32)]) -> Result<Vec<u8>, String> {
        guarded(name, || {
            let mut recipe = (self.describe)(name).ok_or("there is no such recipe")?;
            for (param, value) in changes {
                recipe.set_param(param, *value).map_err(|cause| cause.to_string())?;
            }
            recipe.check().map_err(|cause| cause.to_string())?;
            Ok(recipe.bake())
        })
    }
}
