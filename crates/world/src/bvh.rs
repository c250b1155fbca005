//! The spatial index: a bounding volume hierarchy split by surface area, whose nodes test four boxes at once.

use crate::Bounds;
use nihilo_base::Vec3;
use wide::f32x4;

const BINS: usize = 8;
/// Below this depth nodes are quartered by count, so that no tree outgrows the stack of a search.
const DEEPEST_CHOICE: u32 = 12;
const STACK: usize = 80;
const LEAF: u32 = 1 << 31;

#[derive(Clone, Copy, Debug)]
struct Leaf {
    bounds: Bounds,
    item: u32,
}

/// Up to four children, one in each lane.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// The least x, y and z of their bounds, then the greatest.
    sides: [f32x4; 6],
    /// A node, or an item with `LEAF` set.
    links: [u32; 4],
    /// A bit for each lane in use.
    used: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Bvh {
    nodes: Vec<Node>,
}

fn enclose(leaves: &[Leaf]) -> Bounds {
    leaves.iter().fold(Bounds::EMPTY, |all, leaf| all.union(leaf.bounds))
}

fn area(bounds: Bounds) -> f32 {
    let size = bounds.size();
    size.x * size.y + size.y * size.z + size.z * size.x
}

impl Bvh {
    pub fn new(items: &mut dyn Iterator<Item = Bounds>) -> Self {
        let mut leaves: Vec<_> = items.zip(0..).map(|(bounds, item)| Leaf { bounds, item }).collect();
        let mut tree = Self::default();
        if !leaves.is_empty() {
            tree.add(&mut leaves, 0);
        }
        tree
    }

    /// Adds a node over `leaves`, and gives its number.
    fn add(&mut self, leaves: &mut [Leaf], depth: u32) -> u32 {
        // Runs of leaves, as start, end and bounds. The largest is split until there are four.
        let (mut groups, mut count) = ([(0, leaves.len(), enclose(leaves)); 4], 1);
        let by_area = depth < DEEPEST_CHOICE;
        while count < leaves.len().min(4) {
            let weight = |lane: &usize| match groups[*lane] {
                (start, end, _) if end - start < 2 => 0,
                (start, end, bounds) => 1 + if by_area { area(bounds).to_bits() } else { (end - start) as u32 },
            };
            let lane = (0..count).max_by_key(weight).unwrap_or(0);
            let (start, end, _) = groups[lane];
            let chosen =
                if by_area && leaves.len() > 4 && end - start > 2 { partition(&mut leaves[start..end]) } else { None };
            let cut = start + chosen.unwrap_or((end - start) / 2);
            groups[lane] = (start, cut, enclose(&leaves[start..cut]));
            groups[count] = (cut, end, enclose(&leaves[cut..end]));
            count += 1;
        }
        let (index, mut sides, mut links) = (self.nodes.len(), [[0.0; 4]; 6], [0; 4]);
        self.nodes.push(Node::default());
        for (lane, &(start, end, bounds)) in groups[..count].iter().enumerate() {
            for axis in 0..3 {
                (sides[axis][lane], sides[axis + 3][lane]) = (bounds.min[axis], bounds.max[axis]);
            }
            links[lane] = match &mut leaves[start..end] {
                [leaf] => leaf.item | LEAF,
                group => self.add(group, depth + 1),
            };
        }
        self.nodes[index] = Node { sides: sides.map(f32x4::from_array), links, used: (1 << count) - 1 };
        index as u32
    }

    /// Calls `visit` with each item whose bounds touch `bounds`.
    pub fn each(&self, bounds: Bounds, visit: &mut dyn FnMut(usize)) {
        let (low, high) = (lanes(bounds.min), lanes(bounds.max));
        let mut stack = [0; STACK];
        let mut depth = self.nodes.len().min(1);
        while depth > 0 {
            depth -= 1;
            let Node { sides, links, used } = &self.nodes[stack[depth] as usize];
            let across = |axis: usize| sides[axis].simd_le(high[axis]) & low[axis].simd_le(sides[axis + 3]);
            let mut touched = (across(0) & across(1) & across(2)).to_bitmask() & used;
            while touched != 0 {
                let link = links[touched.trailing_zeros() as usize & 3];
                touched &= touched - 1;
                if link & LEAF == 0 {
                    stack[depth] = link;
                    depth += 1;
                } else {
                    visit((link ^ LEAF) as usize);
                }
            }
        }
    }

    /// The items whose bounds touch `bounds`.
    pub fn touching(&self, bounds: Bounds) -> Vec<usize> {
        let mut found = Vec::new();
        self.each(bounds, &mut |item| found.push(item));
        found
    }

    /// Calls `visit`, roughly nearest first, with each item met by a box of `half` extents that travels from `origin`
    /// to `origin + direction * reach`. `visit` answers with the reach from then on; a negative one ends the search.
    pub fn cast(&self, origin: Vec3, direction: Vec3, half: Vec3, mut reach: f32, visit: &mut dyn FnMut(usize) -> f32) {
        // Each target has its own idea of the least of two numbers when one is not a number.
        if self.nodes.is_empty() || !(origin + direction).is_finite() {
            return;
        }
        let inverse = direction.map(|part| if part.abs() < 1e-12 { 1e12 } else { 1.0 / part });
        let side = |axis: usize| if inverse[axis] < 0.0 { [axis + 3, axis] } else { [axis, axis + 3] };
        let (order, lead) = ([side(0), side(1), side(2)], half.copysign(inverse));
        let (front, back, inverse) = (lanes(origin + lead), lanes(origin - lead), lanes(inverse));
        let mut stack = [(0, 0.0); STACK];
        let (mut depth, mut link) = (0, 0);
        loop {
            if link & LEAF == 0 {
                let Node { sides, links, used } = &self.nodes[link as usize];
                let enter = |axis: usize| (sides[order[axis][0]] - front[axis]) * inverse[axis];
                let leave = |axis: usize| (sides[order[axis][1]] - back[axis]) * inverse[axis];
                let near = enter(0).fast_max(enter(1)).fast_max(enter(2).fast_max(f32x4::ZERO));
                let far = leave(0).fast_min(leave(1)).fast_min(leave(2).fast_min(all(reach)));
                let (mut met, near) = (near.simd_le(far).to_bitmask() & used, near.to_array());
                if met != 0 {
                    let child = |met: u32| {
                        let lane = met.trailing_zeros() as usize & 3;
                        (links[lane], near[lane])
                    };
                    let mut nearest = child(met);
                    met &= met - 1;
                    while met != 0 {
                        let other = child(met);
                        (nearest, stack[depth]) = if other.1 < nearest.1 { (other, nearest) } else { (nearest, other) };
                        (depth, met) = (depth + 1, met & (met - 1));
                    }
                    link = nearest.0;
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

/// As `splat`, which in a build for size is a slow loop in memory.
#[inline(always)]
pub(crate) fn all(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

/// Each coordinate in all four lanes.
#[inline]
pub(crate) fn lanes(vector: Vec3) -> [f32x4; 3] {
    [all(vector.x), all(vector.y), all(vector.z)]
}

/// Orders `leaves` into the two groups that are cheapest to search, and answers where the second starts.
fn partition(leaves: &mut [Leaf]) -> Option<usize> {
    let centers = leaves.iter().fold(Bounds::EMPTY, |all, leaf| all.union(Bounds::at(leaf.bounds.center())));
    let axis = centers.size().max_position();
    let scale = BINS as f32 / centers.size()[axis].max(1e-6);
    let bin = |leaf: &Leaf| (((leaf.bounds.center()[axis] - centers.min[axis]) * scale) as usize).min(BINS - 1);
    let join = |a: (Bounds, f32), b: (Bounds, f32)| (a.0.union(b.0), a.1 + b.1);
    let cost = |(bounds, count): (Bounds, f32)| if count == 0.0 { f32::INFINITY } else { count * area(bounds) };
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
