//! Which recipes have been baked, which to order next, and which to drop.

use crate::render::Gpu;
use crate::sound::{Clip, Command};
use crate::{RecipeKind, Recipes};
use nihilo_shell::{PLATFORM, Request};

/// The load that keeps one baker busy.
const ONE_BAKER: usize = 12;
/// What has arguments is dropped after this many frames that did without it: half a minute, on most screens.
pub const KEPT_FRAMES: u32 = 1800;

#[derive(Clone, Copy, PartialEq)]
enum Bake {
    Waiting,
    Ordered,
    Done,
}

/// One thing to bake.
struct Item {
    name: String,
    /// The place of the entry that makes it.
    entry: usize,
    bake: Bake,
    /// Frames since it or any of its kin was last wanted.
    idle: u32,
}

impl Item {
    /// The rooms of one level have the same entry and the same arguments, and stay or go together.
    fn kin(&self) -> (usize, &str) {
        (self.entry, self.name.rsplit_once('#').filter(|(_, args)| args.contains(',')).map_or("", |(_, args)| args))
    }
}

pub struct Content {
    pub recipes: Recipes,
    /// One for each entry, then the rooms and variants that frames have asked for.
    items: Vec<Item>,
    /// A mesh has come since the last frame, and only a frame can tell which materials it needs.
    pub has_new_mesh: bool,
}

impl Content {
    pub fn new(recipes: Recipes) -> Self {
        let mut content = Self { recipes, items: Vec::new(), has_new_mesh: false };
        for entry in 0..content.recipes.entries.len() {
            let name = content.recipes.entries[entry].name.clone();
            content.items.push(Item { name, entry, bake: Bake::Waiting, idle: 0 });
        }
        content
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.items.iter().position(|item| item.name == name)
    }

    fn entry(&self, name: &str) -> usize {
        self.recipes.maker(name).unwrap_or_else(|| panic!("no recipe is listed as '{name}'"))
    }

    /// The place of its item, which is added if it is new.
    fn place(&mut self, name: &str) -> usize {
        self.find(name).unwrap_or_else(|| {
            self.items.push(Item { name: name.into(), entry: self.entry(name), bake: Bake::Waiting, idle: 0 });
            self.items.len() - 1
        })
    }

    fn places(&mut self, names: &[String]) -> Vec<usize> {
        names.iter().map(|name| self.place(name)).collect()
    }

    fn is_room(&self, item: &Item) -> bool {
        self.recipes.entries[item.entry].make.is_level()
    }

    pub fn unbaked(&mut self, names: &[String]) -> Vec<String> {
        let places = self.places(names);
        let items = places.into_iter().map(|place| &self.items[place]);
        items.filter(|item| item.bake != Bake::Done).map(|item| item.name.clone()).collect()
    }

    /// The next recipe for a free baker: one that the last frame lacked. Unless the player is `waiting` for those, one
    /// baker then takes what the frame expected, and the others go down the list. Until a frame has told what it lacks,
    /// they start on the sprites.
    pub fn order(&mut self, gpu: &Gpu, waiting: bool) -> Option<Request> {
        let missing = self.places(gpu.missing());
        let expected = self.places(gpu.expected());
        let ordered = || self.items.iter().filter(|item| item.bake == Bake::Ordered);
        // Answers are read only between frames, so a baker is given several of what is quick.
        let load = |item: &Item| match self.recipes.entries[item.entry].kind {
            RecipeKind::Sound => 1,
            RecipeKind::Material => 4,
            _ => ONE_BAKER,
        };
        if ordered().map(load).sum::<usize>() >= nihilo_shell::bakers() * ONE_BAKER {
            return None;
        }
        // On the web one Worker holds the level, so a second room would only queue behind the first.
        let rooms_wait = !PLATFORM.bakers_share_memory && ordered().any(|item| self.is_room(item));
        let first = |places: &[usize], state| {
            let fits = |item: &Item| item.bake == state && !(rooms_wait && self.is_room(item));
            places.iter().copied().find(|&place| fits(&self.items[place]))
        };
        let mut next = first(&missing, Bake::Waiting);
        let is_due = |item: &Item| item.bake == Bake::Waiting && !self.recipes.entries[item.entry].on_demand;
        if !waiting {
            let expected = first(&expected, Bake::Waiting).filter(|_| first(&expected, Bake::Ordered).is_none());
            next = next.or(expected).or(self.items.iter().position(is_due));
        } else if missing.is_empty() {
            let is_sprite = |item: &Item| self.recipes.entries[item.entry].kind == RecipeKind::Sprite;
            next = self.items.iter().position(|item| is_due(item) && is_sprite(item));
        }
        self.items[next?].bake = Bake::Ordered;
        let item = &self.items[next?];
        Some(if self.is_room(item) { Request::BakeRoom } else { Request::Bake }(item.name.clone()))
    }

    /// Gives a picture to `gpu`, or gives back a sound as a command for the mixer.
    pub fn receive(&mut self, name: &str, bytes: Vec<u8>, gpu: Option<&mut Gpu>) -> Option<Command> {
        let place = self.place(name);
        let entry = &self.recipes.entries[self.items[place].entry];
        self.items[place].bake = Bake::Done;
        self.has_new_mesh |= entry.kind == RecipeKind::Mesh;
        if entry.is_heard() {
            return Some(Command::Load { id: place as u16, clip: Clip::from_baked(&bytes)? });
        }
        gpu?.load(name, entry.kind, bytes);
        None
    }

    /// After a frame, drops the rooms and variants that have long gone unused, and every level that has been left but the
    /// last. A frame with none of either, such as a map's, does not count.
    pub fn drop_unused(&mut self, gpu: &mut Gpu) {
        if gpu.shown().is_empty() {
            return;
        }
        let wanted = [self.places(gpu.shown()), self.places(gpu.expected())].concat();
        let asked = self.recipes.entries.len()..self.items.len();
        let mut last_left = u32::MAX;
        for place in asked.clone() {
            let is_wanted = wanted.iter().any(|&other| self.items[other].kin() == self.items[place].kin());
            self.items[place].idle = if is_wanted { 0 } else { self.items[place].idle + 1 };
            if !is_wanted && self.is_room(&self.items[place]) {
                last_left = last_left.min(self.items[place].idle);
            }
        }
        for place in asked.rev() {
            let item = &self.items[place];
            if item.bake != Bake::Ordered && (item.idle > KEPT_FRAMES || self.is_room(item) && item.idle > last_left) {
                gpu.unload(&item.name);
                #[cfg(feature = "dev")]
                crate::live::rebake::forget(&item.name);
                self.items.swap_remove(place);
            }
        }
    }

    /// A new context holds nothing. Baking again is cheaper than keeping a copy of everything.
    pub fn forget_pictures(&mut self) {
        self.forget(false);
    }

    /// Nor does a new mixer.
    pub fn forget_sounds(&mut self) {
        self.forget(true);
    }

    fn forget(&mut self, heard: bool) {
        for item in &mut self.items {
            if item.bake == Bake::Done && self.recipes.entries[item.entry].is_heard() == heard {
                item.bake = Bake::Waiting;
            }
        }
    }
}
