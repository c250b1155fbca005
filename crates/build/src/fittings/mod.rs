//! What a place is fitted out with. Each stands on the kit's origin and faces its front; one that hangs on a wall has its
//! back there.

pub(crate) mod arcade;
mod doors;
mod fixtures;
mod lamps;
mod litter;
mod pipes;
mod structure;
mod walls;
