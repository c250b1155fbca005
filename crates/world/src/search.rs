//! The one A* that navigation and sound share, so that a game carries its code once.

/// A distance as a whole cost.
pub(crate) fn cost(metres: f32) -> u32 {
    (metres * 100.0) as u32
}

/// The cheapest run of states from `start` to one that is `done`.
pub(crate) fn cheapest(
    start: u32,
    next: &mut dyn FnMut(&u32) -> Vec<(u32, u32)>,
    estimate: &mut dyn FnMut(&u32) -> u32,
    done: &mut dyn FnMut(&u32) -> bool,
) -> Option<Vec<u32>> {
    pathfinding::directed::astar::astar(&start, next, estimate, done).map(|(states, _)| states)
}
