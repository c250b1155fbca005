//! What the player hears.

mod director;
pub mod effects;
pub mod music;

pub(crate) use director::Director;

pub(crate) fn list(recipes: &mut nihilo::Recipes) {
    recipes.add("theme", music::theme);
    for &(name, recipe) in effects::EFFECTS {
        recipes.add(name, recipe);
    }
}
