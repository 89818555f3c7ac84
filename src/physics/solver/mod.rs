//! What contacts and joints do to the bodies. `step` runs the phases in order, and each has a file of its own.

mod block;
mod bounce;
pub mod contacts;
mod impacts;
pub mod joints;
mod measure;
mod overshoot;
mod passes;
mod row;
mod search;
pub mod state;
mod step;
mod strike;
pub mod touch;
mod walls;
