//! A game's content, by name.

use crate::paint::Material;
use crate::script::{self, Script};
use crate::shape::Mesh;
use crate::world::Level;
use crate::{Args, MaterialId, Palette, Recipe, RecipeKind, View};
use std::any::TypeId;
use std::sync::Arc;

pub(crate) struct Entry {
    pub name: String,
    pub kind: RecipeKind,
    pub on_demand: bool,
    pub make: Box<dyn Make>,
}

/// What makes an entry's content. Each call is given the whole name of what is wanted.
pub(crate) trait Make {
    fn bake(&self, recipes: &Recipes, name: &str) -> Vec<u8>;

    fn describe(&self, recipes: &Recipes, name: &str) -> Option<Box<dyn Recipe>>;

    /// Whether `name` is one of those that it makes from arguments. `own` is its entry's.
    fn makes(&self, _own: &str, _name: &str) -> bool {
        false
    }

    fn is_level(&self) -> bool {
        false
    }

    /// The level that it builds with no arguments, for the tools.
    fn level(&self) -> Option<Arc<Level>> {
        None
    }
}

/// The condition leaves inspection out of the web build.
pub(crate) fn described<R: Recipe + 'static>(make: impl FnOnce() -> R) -> Option<Box<dyn Recipe>> {
    if nihilo_shell::PLATFORM.inspects_recipes { Some(Box::new(make())) } else { None }
}

/// A mesh is made finer if its name asks for a tier.
fn at_tier<R: Recipe>(mut recipe: R, name: &str) -> R {
    if R::kind() == RecipeKind::Mesh && Args::split(name).1.tier > 0 {
        recipe.refine();
    }
    recipe
}

impl<R: Recipe + 'static, F: Fn() -> R> Make for F {
    fn bake(&self, _: &Recipes, name: &str) -> Vec<u8> {
        at_tier(self(), name).bake()
    }

    fn describe(&self, _: &Recipes, name: &str) -> Option<Box<dyn Recipe>> {
        described(|| at_tier(self(), name))
    }

    fn makes(&self, own: &str, name: &str) -> bool {
        R::kind() == RecipeKind::Mesh && {
            let (recipe, args) = Args::split(name);
            recipe == own && args.tier(0) == Args::default()
        }
    }
}

/// Makes a mesh for any [`Args`].
pub(crate) struct Variants<F>(pub F);

impl<R: Recipe + 'static, F: Fn(Args) -> R> Make for Variants<F> {
    fn bake(&self, _: &Recipes, name: &str) -> Vec<u8> {
        self.0(Args::split(name).1).bake()
    }

    fn describe(&self, _: &Recipes, name: &str) -> Option<Box<dyn Recipe>> {
        described(|| self.0(Args::split(name).1))
    }

    fn makes(&self, own: &str, name: &str) -> bool {
        Args::split(name).0 == own
    }
}

impl Entry {
    pub fn is_heard(&self) -> bool {
        matches!(self.kind, RecipeKind::Sound | RecipeKind::Music)
    }
}

/// A game's content, by name.
///
/// The first sprites listed are begun before the first frame. Whatever a frame needed and lacked is baked next, and then
/// the rest in the order listed. Play begins with the first frame that lacks nothing, and waits after any that does.
pub struct Recipes {
    pub(crate) entries: Vec<Entry>,
    /// Each material that has a handle, with the name of its recipe.
    pub(crate) materials: Vec<(MaterialId, String)>,
    /// The colour that each gives to the light it bounces is its recipe's.
    pub(crate) palettes: Vec<Palette>,
    /// Tells this game's levels from another's, in a process that has several.
    pub(crate) game: TypeId,
    /// The one recipe that a baker wants.
    only: Option<String>,
}

impl Recipes {
    /// The recipes of a game.
    pub fn of<V: View>() -> Self {
        Self::listing::<V>(None)
    }

    fn listing<V: View>(only: Option<String>) -> Self {
        let mut recipes =
            Self { entries: Vec::new(), materials: Vec::new(), palettes: Vec::new(), game: TypeId::of::<V>(), only };
        V::recipes(&mut recipes);
        if let Some(list) = V::SCRIPT {
            recipes.group(script::PREFIX, |recipes| list(&mut Script(recipes)));
        }
        recipes
    }

    /// Lists a recipe. `make` is called when it is to be baked, on another thread.
    ///
    /// # Panics
    /// If the name is taken.
    pub fn add<R: Recipe + 'static>(&mut self, name: &str, make: impl Fn() -> R + 'static) {
        self.push(name, R::kind(), Box::new(make));
    }

    /// Lists a mesh that depends on [`Args`], such as a rock for each seed. Each is baked when a scene shows or expects it,
    /// and dropped once none has for a while.
    ///
    /// # Panics
    /// If the name is taken.
    pub fn add_variants(&mut self, name: &str, make: impl Fn(Args) -> Mesh + 'static) {
        self.push(name, RecipeKind::Mesh, Box::new(Variants(make))).on_demand = true;
    }

    /// Lists the materials of a palette, so that meshes and solids can be made of them. Listing one twice does no harm.
    ///
    /// # Panics
    /// If a name is taken, if the game has two palettes of its own, or if there are more than 63 materials in all.
    pub fn add_materials(&mut self, palette: Palette) {
        for (material, name, make) in palette.iter() {
            match self.materials.iter().find(|listed| listed.0 == material) {
                Some((_, other)) => {
                    assert!(other == name, "'{other}' and '{name}' are in two palettes, but a game has one")
                }
                None => {
                    self.add(name, make);
                    self.materials.push((material, name.into()));
                }
            }
        }
        self.palettes.push(palette);
        assert!(self.materials.len() <= Palette::MOST, "a game can list at most 63 materials, counting the engine's");
    }

    /// Gives a listed material another recipe: the way to restyle one of the engine's.
    ///
    /// # Panics
    /// If its palette has not been listed.
    pub fn replace_material(&mut self, material: MaterialId, make: fn() -> Material) {
        let place = self.materials.iter().find(|listed| listed.0 == material).and_then(|listed| self.find(&listed.1));
        self.entries[place.expect("a material can be replaced only once its palette is listed")].make = Box::new(make);
    }

    /// Each material that has a handle, with the name of its recipe.
    pub fn materials(&self) -> Vec<(MaterialId, String)> {
        self.materials.clone()
    }

    /// Lists recipes whose names all start with `prefix`. They are baked only once a frame
    /// needs or expects them, and a baker that wants some other recipe does not call `list`.
    pub fn group(&mut self, prefix: &str, list: impl FnOnce(&mut Self)) {
        if self.only.as_ref().is_none_or(|name| name.starts_with(prefix)) {
            let first = self.listed();
            list(self);
            self.entries[first..].iter_mut().for_each(|entry| entry.on_demand = true);
        }
    }

    pub(crate) fn push(&mut self, name: &str, kind: RecipeKind, make: Box<dyn Make>) -> &mut Entry {
        assert!(self.find(name).is_none(), "two recipes are named '{name}'");
        // The shell bakes the icon for itself, so it waits until a frame draws it.
        self.entries.insert_mut(self.listed(), Entry { name: name.into(), kind, make, on_demand: name == "icon" })
    }

    /// How many entries come before the levels. Those stay last, so that a clip's number is its place in the list.
    fn listed(&self) -> usize {
        self.entries.iter().take_while(|entry| !entry.make.is_level()).count()
    }

    /// Every name and kind, in order, but for [`rooms`](Self::rooms).
    pub fn list(&self) -> impl Iterator<Item = (&str, RecipeKind)> {
        self.entries[..self.listed()].iter().map(|entry| (entry.name.as_str(), entry.kind))
    }

    /// The recipe of this name, to inspect or bake. The web has none.
    pub fn get(&self, name: &str) -> Option<Box<dyn Recipe>> {
        self.entries[self.maker(name)?].make.describe(self, name)
    }

    /// The entry that makes `name`, which may have arguments.
    pub(crate) fn maker(&self, name: &str) -> Option<usize> {
        self.find(name).or_else(|| self.entries.iter().position(|entry| entry.make.makes(&entry.name, name)))
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.name == name)
    }
}

/// What the shell runs off the main thread.
pub(crate) fn bake<V: View>(name: &str) -> Vec<u8> {
    let recipes = Recipes::listing::<V>(Some(name.into()));
    // The condition leaves the checks out of the web build.
    if nihilo_shell::PLATFORM.inspects_recipes
        && let Some(mut recipe) = recipes.get(name)
    {
        recipe.check().unwrap_or_else(|cause| panic!("{name}: {cause}"));
        return recipe.bake();
    }
    recipes.maker(name).map(|place| recipes.entries[place].make.bake(&recipes, name)).unwrap_or_default()
}
