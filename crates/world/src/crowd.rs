use crate::Body;
use crate::follower::ELBOW_ROOM;
use nihilo_base::glam::Vec3Swizzles;

/// The grid repeats after this many cells each way.
const SIDE: i32 = 32;
const NOBODY: u32 = u32::MAX;

/// A copy of many bodies that finds each one's neighbours without looking at the rest. Make one each tick.
///
/// ```
/// use nihilo_base::Vec3;
/// use nihilo_world::{Body, Crowd, Size};
///
/// let bodies = [0.0, 0.9, 5.0].map(|x| Body::new(Vec3::X * x, Size::HUMAN));
/// let crowd = Crowd::new(&bodies);
/// assert!(crowd.around(0).eq([&bodies[1]]));
/// ```
#[derive(Clone, Debug)]
pub struct Crowd {
    /// Each body, with the next in its cell.
    members: Vec<Option<(Body, u32)>>,
    /// The first body in each cell.
    cells: Vec<u32>,
    /// No two neighbours are further apart than this.
    cell_size: f32,
}

impl Crowd {
    /// Takes `&Body` or `Option<&Body>`. A `None` keeps its place in the numbering, and is nobody's neighbour.
    pub fn new<'a>(bodies: impl IntoIterator<Item = impl Into<Option<&'a Body>>>) -> Self {
        let mut members: Vec<_> =
            bodies.into_iter().map(|body| body.into().map(|body| (body.clone(), NOBODY))).collect();
        let widest = members.iter().flatten().map(|(body, _)| body.size.radius).fold(0.0, f32::max);
        let (cell_size, mut cells) = (2.0 * widest + ELBOW_ROOM, vec![NOBODY; (SIDE * SIDE) as usize]);
        for (member, index) in members.iter_mut().zip(0..) {
            if let Some((body, next)) = member {
                *next = std::mem::replace(&mut cells[cell(place(body, cell_size))], index);
            }
        }
        Self { members, cells, cell_size }
    }

    /// The others that are within elbow room of body number `index`, seen from above, for
    /// [`Follower::steer`](crate::Follower::steer).
    pub fn around(&self, index: usize) -> impl Iterator<Item = &Body> {
        let member = |index: u32| self.members.get(index as usize)?.as_ref();
        let me = member(index as u32).map(|(body, _)| body);
        let [x, z] = me.map_or([0; 2], |me| place(me, self.cell_size));
        let (mut searched, mut next) = (0, NOBODY);
        std::iter::from_fn(move || {
            let me = me?;
            loop {
                if let Some((other, after)) = member(next) {
                    next = *after;
                    let reach = me.size.radius + other.size.radius + ELBOW_ROOM;
                    if (other.position - me.position).xz().length_squared() <= reach * reach && !std::ptr::eq(me, other)
                    {
                        return Some(other);
                    }
                } else if searched < 9 {
                    next = self.cells[cell([x + searched % 3 - 1, z + searched / 3 - 1])];
                    searched += 1;
                } else {
                    return None;
                }
            }
        })
    }
}

fn place(body: &Body, cell_size: f32) -> [i32; 2] {
    [body.position.x, body.position.z].map(|metres| (metres / cell_size).floor() as i32 % SIDE)
}

fn cell([x, z]: [i32; 2]) -> usize {
    (x.rem_euclid(SIDE) + z.rem_euclid(SIDE) * SIDE) as usize
}
