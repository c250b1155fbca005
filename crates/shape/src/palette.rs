//! The list of a game's materials, which gives out their handles.

use nihilo_paint::Material;
use serde::Serialize;

/// Numbers below this belong to the engine's own palettes.
const GAMES_FIRST: u8 = 128;

/// A material's name, and its recipe.
type Listing = (&'static str, fn() -> Material);

/// What a [`Paint`](crate::Paint), a solid or a floor is made of. A [`Palette`] gives them out.
///
/// The default is the first material of the game's own palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct MaterialId(pub(crate) u8);

impl MaterialId {
    pub(crate) const FIRST: Self = Self(GAMES_FIRST);

    /// As a baked corner holds it.
    #[doc(hidden)]
    pub fn number(self) -> u8 {
        self.0
    }
}

impl Default for MaterialId {
    fn default() -> Self {
        Self::FIRST
    }
}

/// Named material recipes. Give it to `Recipes::add_materials`, and take each one's handle from it.
///
/// ```
/// use nihilo_base::Color;
/// use nihilo_paint::Material;
/// use nihilo_shape::{MaterialId, Paint, Palette};
///
/// const MATERIALS: Palette = Palette::new(&[
///     ("chalk", || Material::new(Color::WHITE)),
///     ("brass", || Material::new(Color::hex(0xd0a040)).metal(1.0)),
/// ]);
/// const BRASS: MaterialId = MATERIALS.get("brass");
///
/// let hot_wire = Paint::new(BRASS).glow(4.0);
/// ```
///
/// A game has one of its own, and may list the engine's beside it. Add to its end, since a state's hash holds the place
/// of what each body stands on.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    first: u8,
    materials: &'static [Listing],
}

const fn is_same(first: &[u8], second: &[u8]) -> bool {
    match (first, second) {
        ([a, first @ ..], [b, second @ ..]) => *a == *b && is_same(first, second),
        _ => first.len() == second.len(),
    }
}

impl Palette {
    /// The most materials that a game can list. The renderer has 64 layers, and the workbench shows its sample on one.
    pub const MOST: usize = 63;

    /// A game's own palette.
    ///
    /// # Panics
    /// If there are more than [`MOST`](Self::MOST). In a constant, that stops the compiler.
    pub const fn new(materials: &'static [Listing]) -> Self {
        Self::numbered(GAMES_FIRST, materials)
    }

    /// One of the engine's palettes, each of which has numbers of its own.
    #[doc(hidden)]
    pub const fn numbered(first: u8, materials: &'static [Listing]) -> Self {
        assert!(materials.len() <= Self::MOST, "a palette has at most 63 materials");
        Self { first, materials }
    }

    /// The handle of the material of this name.
    ///
    /// # Panics
    /// If there is none. In a constant, that stops the compiler.
    #[track_caller]
    pub const fn get(&self, name: &str) -> MaterialId {
        let mut place = 0;
        while place < self.materials.len() {
            if is_same(self.materials[place].0.as_bytes(), name.as_bytes()) {
                return MaterialId(self.first + place as u8);
            }
            place += 1;
        }
        panic!("the palette has no material of this name")
    }

    /// Where `material` is in the list, if it is this palette's.
    pub fn position(&self, material: MaterialId) -> Option<usize> {
        Some(material.0.checked_sub(self.first)?.into()).filter(|&place| place < self.materials.len())
    }

    /// Each material's handle, name and recipe.
    pub fn iter(&self) -> impl Iterator<Item = (MaterialId, &'static str, fn() -> Material)> + use<> {
        self.materials.iter().zip(self.first..).map(|(&(name, make), number)| (MaterialId(number), name, make))
    }
}
