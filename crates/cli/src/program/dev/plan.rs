//! Decides, for a whole game, which literals can change without a compile.

use super::literal::Literal;
use super::rewrite::{Rewritten, Treatment, rewrite};
use super::scan::{Kind, Name, Scan, Table};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Each file of the game's own code, by its path in the package.
pub type Sources = BTreeMap<PathBuf, Rc<Scan>>;
/// A file and the index of a table's site in it.
type Place<'a> = (&'a Path, usize);

/// What is remembered between builds. A site keeps its number until its item is edited, and no number is used twice,
/// so the compiler redoes only that item and old edits in a run's journal never land on another site.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Notes {
    firsts: BTreeMap<String, u32>,
    pub issued: u32,
    refused: BTreeMap<u32, Treatment>,
}

impl Notes {
    fn ids(&mut self, path: &Path, scan: &Scan) -> Vec<u32> {
        let mut ids = Vec::new();
        for sites in scan.sites.chunk_by(|a, b| a.item == b.item) {
            let (item, shape) = (sites[0].item, scan.items[sites[0].item]);
            let twins = scan.items[..item].iter().filter(|&&other| other == shape).count();
            let key = format!("{} {shape:x} {twins} {}", path.display(), sites.len());
            let first = *self.firsts.entry(key).or_insert_with(|| {
                self.issued += sites.len() as u32;
                self.issued - sites.len() as u32
            });
            ids.extend(first..first + sites.len() as u32);
        }
        ids
    }
}

pub struct File {
    scan: Rc<Scan>,
    sites: Vec<(u32, Treatment)>,
    /// The tables that something reads at compile time.
    pinned: BTreeSet<usize>,
    pub rewritten: Rewritten,
}

/// One build of the game.
pub struct Plan {
    pub files: BTreeMap<PathBuf, File>,
}

/// The tables of a game. Names are not resolved, so a use may stand for several.
struct Tables<'a> {
    named: BTreeMap<&'a Name, Vec<(Place<'a>, &'a Table)>>,
    /// Each table with those that it uses.
    uses: BTreeMap<Place<'a>, Vec<Place<'a>>>,
}

impl<'a> Tables<'a> {
    fn of(sources: &'a Sources) -> Self {
        let mut tables = Self { named: BTreeMap::new(), uses: BTreeMap::new() };
        let sites =
            || sources.iter().flat_map(|(path, scan)| scan.sites.iter().enumerate().map(move |site| (&**path, site)));
        for (path, (index, site)) in sites() {
            if let Kind::Table(table) = &site.kind {
                tables.named.entry(&table.name).or_default().push(((path, index), table));
            }
        }
        for (path, (_, site)) in sites() {
            if let (Kind::Use(name), Some(table)) = (&site.kind, site.table) {
                let used = tables.meant(name, path);
                tables.uses.entry((path, table)).or_default().extend(used);
            }
        }
        tables
    }

    fn meant(&self, name: &Name, from: &Path) -> Vec<Place<'a>> {
        let all = || self.named.get(name).into_iter().flatten();
        let sees = |owner: &Path| {
            from.starts_with(owner.with_extension(""))
                || !["mod", "lib", "main"].iter().all(|stem| owner.file_stem() != Some(stem.as_ref()))
        };
        let is_local = !name.1 && all().any(|(place, _)| place.0 == from);
        let visible =
            all().filter(|(place, table)| place.0 == from || (!is_local && (!table.is_private || sees(place.0))));
        visible.map(|entry| entry.0).collect()
    }

    /// `starts`, and every table that they use in the end.
    fn reach(&self, mut starts: Vec<Place<'a>>) -> BTreeSet<Place<'a>> {
        let mut reached = BTreeSet::new();
        while let Some(place) = starts.pop() {
            if reached.insert(place) {
                starts.extend(self.uses.get(&place).into_iter().flatten());
            }
        }
        reached
    }

    /// The names of the tables that hold or use a literal, and can be worked out again.
    fn live_names(&self, sources: &Sources, is_refused: impl Fn(Place) -> bool) -> BTreeSet<&'a Name> {
        let is_lazy = |site: &Kind| matches!(site, Kind::Table(table) if table.is_lazy);
        let has_literal = |&(path, index): &Place| {
            let sites = &sources[path].sites;
            let mut inner = sites[index + 1..].iter().take_while(|site| site.table == Some(index));
            is_lazy(&sites[index].kind) || inner.any(|site| matches!(site.kind, Kind::Literal(_)))
        };
        let is_circular = |place| self.reach(self.uses.get(&place).cloned().unwrap_or_default()).contains(&place);
        let live = self.named.iter().filter(|(_, tables)| {
            let places = || tables.iter().map(|entry| entry.0);
            self.reach(places().collect()).iter().any(has_literal)
                && !places().any(|at| is_refused(at) || is_circular(at))
        });
        live.map(|(&name, _)| name).collect()
    }
}

impl Plan {
    pub fn new(sources: &Sources, notes: &mut Notes) -> Self {
        let ids: BTreeMap<_, _> = sources.iter().map(|(path, scan)| (&**path, notes.ids(path, scan))).collect();
        let tables = Tables::of(sources);
        let live = tables.live_names(sources, |(path, index)| notes.refused.contains_key(&ids[path][index]));
        let (mut plans, mut pinned) = (Vec::new(), Vec::new());
        for (path, scan) in sources {
            pinned.extend(scan.fixed_uses.iter().flat_map(|name| tables.meant(name, path)));
            let mut sites: Vec<(u32, Treatment)> = Vec::new();
            for (site, &id) in scan.sites.iter().zip(&ids[&**path]) {
                let treatment = match &site.kind {
                    _ if site.table.is_some_and(|table| sites[table].1 == Treatment::Frozen) => Treatment::Frozen,
                    Kind::Use(name) | Kind::Table(Table { name, .. }) if !live.contains(name) => Treatment::Frozen,
                    Kind::Use(name) if tables.meant(name, path).is_empty() => Treatment::Frozen,
                    _ => notes.refused.get(&id).copied().unwrap_or(Treatment::Live),
                };
                if let (Kind::Use(name), Treatment::Frozen) = (&site.kind, treatment) {
                    pinned.extend(tables.meant(name, path));
                }
                sites.push((id, treatment));
            }
            plans.push(sites);
        }
        let pinned = tables.reach(pinned);
        let files = sources.iter().zip(plans).map(|((path, scan), sites)| {
            let pinned = pinned.iter().filter(|place| place.0 == path).map(|place| place.1).collect();
            (path.clone(), File { rewritten: rewrite(scan, &sites), scan: scan.clone(), sites, pinned })
        });
        Self { files: files.collect() }
    }

    /// Each live literal of `sources` with its site, and whether the build differs from them in nothing else.
    pub fn literals<'a>(&self, sources: &'a Sources) -> (BTreeMap<u32, &'a Literal>, bool) {
        let (mut literals, mut is_enough) = (BTreeMap::new(), self.files.keys().eq(sources.keys()));
        for (path, file) in &self.files {
            let alike = |scan: &&Rc<Scan>| scan.shape == file.scan.shape && scan.sites.len() == file.sites.len();
            let Some(scan) = sources.get(path).filter(alike) else {
                is_enough = false;
                continue;
            };
            for ((old, new), &(id, treatment)) in file.scan.sites.iter().zip(&scan.sites).zip(&file.sites) {
                if let (Kind::Literal(compiled), Kind::Literal(edited)) = (&old.kind, &new.kind) {
                    if treatment == Treatment::Live && !old.table.is_some_and(|table| file.pinned.contains(&table)) {
                        literals.insert(id, edited);
                    } else {
                        is_enough &= compiled.value == edited.value;
                    }
                }
            }
        }
        (literals, is_enough)
    }
}

impl File {
    /// Notes that the compiler refused this span of the rewritten text, and tells whether anything there was to blame.
    pub fn blame(&self, span: &Range<usize>, needs_own_value: bool, notes: &mut Notes) -> bool {
        let spans = &self.rewritten.spans;
        let changed = || (0..spans.len()).filter(|&index| self.sites[index].1 != Treatment::Frozen);
        let is_leaf = |&index: &usize| matches!(self.scan.sites[index].kind, Kind::Literal(_) | Kind::Use(_));
        let touches = |&index: &usize| spans[index].start < span.end && span.start < spans[index].end;
        let holds = |&index: &usize| spans[index].start <= span.start && span.end <= spans[index].end;
        let distance = |&index: &usize| spans[index].start.abs_diff(span.start);
        let mut blamed: Vec<_> = changed().filter(touches).filter(|index| is_leaf(index) || !holds(index)).collect();
        if blamed.is_empty() {
            blamed.extend(changed().rfind(holds));
        }
        if blamed.is_empty() {
            // A type can be misread far from the number that caused it, but not outside its function.
            let item = changed().min_by_key(distance).map(|index| self.scan.sites[index].item);
            blamed.extend(changed().filter(|&index| Some(self.scan.sites[index].item) == item));
        }
        for &index in &blamed {
            let (id, treatment) = self.sites[index];
            let can_copy = treatment == Treatment::Live && matches!(self.scan.sites[index].kind, Kind::Use(_));
            notes.refused.insert(id, if can_copy && needs_own_value { Treatment::Copied } else { Treatment::Frozen });
        }
        !blamed.is_empty()
    }
}
