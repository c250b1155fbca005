//! The spatial index: a bounding volume hierarchy split by surface area.

use crate::Bounds;
use nihilo_base::Vec3;

const BINS: usize = 8;
/// Below this depth nodes are halved by count, so that no tree outgrows the stack of a search.
const DEEPEST_CHOICE: u32 = 24;
const STACK: usize = 64;
const LEAF: u32 = 1 << 31;

#[derive(Clone, Copy, Debug)]
struct Node {
    bounds: Bounds,
    /// An item with `LEAF` set, or the first of two neighbouring children.
    link: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Bvh {
    nodes: Vec<Node>,
}

impl Bvh {
    pub fn new(items: &mut dyn Iterator<Item = Bounds>) -> Self {
        let mut leaves: Vec<_> = items.zip(0..).map(|(bounds, item)| Node { bounds, link: item | LEAF }).collect();
        let mut tree = Self { nodes: Vec::with_capacity(2 * leaves.len()) };
        if let Some(&first) = leaves.first() {
            tree.nodes.push(first);
            tree.fill(0, &mut leaves, 0);
        }
        tree
    }

    fn fill(&mut self, index: usize, leaves: &mut [Node], depth: u32) {
        if let [leaf] = leaves {
            self.nodes[index] = *leaf;
            return;
        }
        let chosen = if leaves.len() > 2 && depth < DEEPEST_CHOICE { partition(leaves) } else { None };
        let (left, right) = leaves.split_at_mut(chosen.unwrap_or(leaves.len() / 2));
        let child = self.nodes.len();
        self.nodes.extend([left[0], right[0]]);
        self.fill(child, left, depth + 1);
        self.fill(child + 1, right, depth + 1);
        let bounds = self.nodes[child].bounds.union(self.nodes[child + 1].bounds);
        self.nodes[index] = Node { bounds, link: child as u32 };
    }

    /// Calls `visit` with each item whose bounds touch `bounds`.
    pub fn each(&self, bounds: Bounds, visit: &mut dyn FnMut(usize)) {
        let mut stack = [0; STACK];
        let mut depth = self.nodes.len().min(1);
        while depth > 0 {
            depth -= 1;
            let node = &self.nodes[stack[depth] as usize];
            if !node.bounds.touches(bounds) {
                continue;
            } else if node.link & LEAF != 0 {
                visit((node.link ^ LEAF) as usize);
            } else {
                stack[depth] = node.link + 1;
                stack[depth + 1] = node.link;
                depth += 2;
            }
        }
    }

    pub fn touching(&self, bounds: Bounds) -> Vec<usize> {
        let mut found = Vec::new();
        self.each(bounds, &mut |item| found.push(item));
        found
    }

    /// Calls `visit`, roughly nearest first, with each item met by a box of `half` extents that travels from `origin`
    /// to `origin + direction * reach`. `visit` answers with the reach from then on; a negative one ends the search.
    #[inline]
    pub fn cast(&self, origin: Vec3, direction: Vec3, half: Vec3, mut reach: f32, mut visit: impl FnMut(usize) -> f32) {
        let Some(root) = self.nodes.first() else { return };
        let inverse = direction.map(|part| if part.abs() < 1e-12 { 1e12 } else { 1.0 / part });
        let (ahead, behind) = (origin + half, origin - half);
        let entry = |node: &Node, reach: f32| {
            let (low, high) = ((node.bounds.min - ahead) * inverse, (node.bounds.max - behind) * inverse);
            let near = low.min(high).max_element();
            let far = low.max(high).min_element();
            if near <= far && far >= 0.0 && near <= reach { near } else { f32::INFINITY }
        };
        let mut stack = [(0, 0.0); STACK];
        let mut depth = 0;
        let mut link = root.link;
        loop {
            if link & LEAF == 0 {
                let (left, right) = (&self.nodes[link as usize], &self.nodes[link as usize + 1]);
                let (a, b) = ((left.link, entry(left, reach)), (right.link, entry(right, reach)));
                let (near, far) = if a.1 <= b.1 { (a, b) } else { (b, a) };
                if far.1 < f32::INFINITY {
                    stack[depth] = far;
                    depth += 1;
                }
                if near.1 < f32::INFINITY {
                    link = near.0;
                    continue;
                }
            } else {
                reach = visit((link ^ LEAF) as usize);
            }
            loop {
                if depth == 0 || reach < 0.0 {
                    return;
                }
                depth -= 1;
                if stack[depth].1 <= reach {
                    link = stack[depth].0;
                    break;
                }
            }
        }
    }
}

/// Orders `leaves` into the two groups that are cheapest to search, and answers where the second starts.
fn partition(leaves: &mut [Node]) -> Option<usize> {
    let centers = leaves.iter().fold(Bounds::EMPTY, |all, leaf| all.union(Bounds::at(leaf.bounds.center())));
    let axis = centers.size().max_position();
    let scale = BINS as f32 / centers.size()[axis].max(1e-6);
    let bin = |leaf: &Node| (((leaf.bounds.center()[axis] - centers.min[axis]) * scale) as usize).min(BINS - 1);
    let join = |a: (Bounds, f32), b: (Bounds, f32)| (a.0.union(b.0), a.1 + b.1);
    let cost = |(bounds, count): (Bounds, f32)| {
        let size = bounds.size();
        if count == 0.0 { f32::INFINITY } else { count * (size.x * size.y + size.y * size.z + size.z * size.x) }
    };
    let mut bins = [(Bounds::EMPTY, 0.0); BINS];
    for leaf in leaves.iter() {
        bins[bin(leaf)] = join(bins[bin(leaf)], (leaf.bounds, 1.0));
    }
    let mut after = bins;
    for index in (0..BINS - 1).rev() {
        after[index] = join(after[index], after[index + 1]);
    }
    let (mut before, mut least, mut best) = (bins[0], f32::INFINITY, None);
    for cut in 1..BINS {
        let total = cost(before) + cost(after[cut]);
        if total < least {
            (least, best) = (total, Some(cut));
        }
        before = join(before, bins[cut]);
    }
    let (cut, mut split) = (best?, 0);
    for index in 0..leaves.len() {
        if bin(&leaves[index]) < cut {
            leaves.swap(index, split);
            split += 1;
        }
    }
    Some(split)
}
