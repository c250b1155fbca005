//! Which recipes have been baked, and which to order next.

use crate::render::Gpu;
use crate::sound::{Clip, Command};
use crate::{RecipeKind, Recipes};
use nihilo_shell::DESKTOP;

/// The load that keeps one baker busy.
const ONE_BAKER: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Bake {
    Waiting,
    Ordered,
    Done,
}

pub struct Content {
    pub recipes: Recipes,
    bakes: Vec<Bake>,
    /// A mesh has come since the last frame, and only a frame can tell which materials it needs.
    pub has_new_mesh: bool,
}

impl Content {
    pub fn new(recipes: Recipes) -> Self {
        Self { bakes: vec![Bake::Waiting; recipes.entries.len()], recipes, has_new_mesh: false }
    }

    fn place(&self, name: &str) -> usize {
        self.recipes.find(name).unwrap_or_else(|| panic!("no recipe is listed as '{name}'"))
    }

    pub fn unbaked(&self, names: &[String]) -> Vec<String> {
        names.iter().filter(|name| self.bakes[self.place(name)] != Bake::Done).cloned().collect()
    }

    /// The next recipe for a free baker: one that the last frame lacked. Unless the player is `waiting` for those, one
    /// baker then takes what the frame expected, and the others go down the list.
    pub fn order(&mut self, gpu: &Gpu, waiting: bool) -> Option<String> {
        // Answers are read only between frames, so a baker is given several of what is quick.
        let load = |at: usize| match self.recipes.entries[at].kind {
            _ if self.bakes[at] != Bake::Ordered => 0,
            RecipeKind::Sound => 1,
            RecipeKind::Material => 4,
            _ => ONE_BAKER,
        };
        if (0..self.bakes.len()).map(load).sum::<usize>() >= nihilo_shell::bakers() * ONE_BAKER {
            return None;
        }
        let mut listed = (0..self.bakes.len()).filter(|&place| !self.recipes.entries[place].on_demand);
        // On the web one Worker holds the level, so a second room would only queue behind the first.
        let is_room = |at: usize| !DESKTOP && self.recipes.entries[at].name.starts_with("room/");
        let room_is_ordered = (0..self.bakes.len()).any(|at| self.bakes[at] == Bake::Ordered && is_room(at));
        let first = |names: &[String], state| {
            let mut places = names.iter().map(|name| self.place(name));
            places.find(|&at| self.bakes[at] == state && !(room_is_ordered && is_room(at)))
        };
        let mut next = first(gpu.missing(), Bake::Waiting);
        if !waiting {
            let expected =
                first(gpu.expected(), Bake::Waiting).filter(|_| first(gpu.expected(), Bake::Ordered).is_none());
            next = next.or(expected).or(listed.find(|&place| self.bakes[place] == Bake::Waiting));
        }
        let next = next?;
        self.bakes[next] = Bake::Ordered;
        Some(self.recipes.entries[next].name.clone())
    }

    /// Gives a picture to `gpu`, or gives back a sound as a command for the mixer.
    pub fn receive(&mut self, name: &str, bytes: Vec<u8>, gpu: Option<&mut Gpu>) -> Option<Command> {
        let place = self.place(name);
        let entry = &self.recipes.entries[place];
        self.bakes[place] = Bake::Done;
        self.has_new_mesh |= entry.kind == RecipeKind::Mesh;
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
