//! Which recipes have been baked, and which to order next.

use crate::Recipes;
use crate::render::Gpu;
use crate::sound::{Clip, Command};

#[derive(Clone, Copy, PartialEq)]
enum Bake {
    Waiting,
    Ordered,
    Done,
}

pub struct Content {
    pub recipes: Recipes,
    bakes: Vec<Bake>,
}

impl Content {
    pub fn new(recipes: Recipes) -> Self {
        Self { bakes: vec![Bake::Waiting; recipes.entries.len()], recipes }
    }

    fn place(&self, name: &str) -> usize {
        self.recipes.find(name).unwrap_or_else(|| panic!("no recipe is listed as '{name}'"))
    }

    pub fn unbaked(&self, names: &[String]) -> Vec<String> {
        names.iter().filter(|name| self.bakes[self.place(name)] != Bake::Done).cloned().collect()
    }

    /// The next recipe for a free baker: one that the frame lacked, or else the first listed.
    pub fn order(&mut self, missing: &[String]) -> Option<String> {
        if self.bakes.iter().filter(|&&bake| bake == Bake::Ordered).count() >= nihilo_shell::bakers() {
            return None;
        }
        // Only the web build needs the icon, unless a frame draws it.
        let listed = (0..self.bakes.len()).filter(|&place| self.recipes.entries[place].name != "icon");
        let mut wanted = missing.iter().map(|name| self.place(name)).chain(listed);
        let next = wanted.find(|&place| self.bakes[place] == Bake::Waiting)?;
        self.bakes[next] = Bake::Ordered;
        Some(self.recipes.entries[next].name.clone())
    }

    /// Gives a picture to `gpu`, or gives back a sound as a command for the mixer.
    pub fn receive(&mut self, name: &str, bytes: Vec<u8>, gpu: Option<&mut Gpu>) -> Option<Command> {
        let place = self.place(name);
        let entry = &self.recipes.entries[place];
        self.bakes[place] = Bake::Done;
        if entry.is_heard() {
            return Some(Command::Load { id: place as u16, clip: Clip::from_baked(&bytes)? });
        }
        gpu?.load(name, entry.kind, bytes);
        None
    }

    /// A new context holds nothing. Baking again is cheaper than keeping a copy of everything.
    pub fn forget_pictures(&mut self) {
        for (bake, entry) in self.bakes.iter_mut().zip(&self.recipes.entries) {
            if *bake == Bake::Done && !entry.is_heard() {
                *bake = Bake::Waiting;
            }
        }
    }
}
