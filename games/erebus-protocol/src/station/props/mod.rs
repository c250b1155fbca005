//! The props that furnish the station. Each stands on the kit's origin and faces its front; one that hangs on a wall
//! has its back there.

mod clutter;
mod doors;
mod freight;
mod furniture;
mod lamps;
mod machines;
mod structure;
mod walls;
