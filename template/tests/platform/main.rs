//! The platform and the maths, natively, the examples, and the calls of a released game.

// The games below name these as they would inside the crate.
extern crate alloc;
use bonk13::prelude;

#[path = "../released/calls.rs"]
mod calls;
#[path = "../../examples"]
mod examples {
    pub mod cave_dash;
    pub mod sling;
}

mod canvas;
mod caves;
mod determinism;
mod gallery;
mod images;
mod numbers;
mod player;
mod replay;
mod slings;
mod sounds;
