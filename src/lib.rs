//! A game-jam template: 2D physics, a canvas, input and sound, in a 13 KB zip.
//!
//! A game implements [`Game`](prelude::Game) with what the [`prelude`] offers, and is listed
//! at the end of this file. `src/games/starter.rs` is a whole one.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;
#[cfg(not(target_arch = "wasm32"))]
extern crate std;

pub mod games;
pub mod math;
pub mod physics;
pub mod platform;

/// Everything a game needs: `use crate::prelude::*;`.
pub mod prelude {
    pub use crate::{image, log, math::*, physics::*, platform::*};
    pub use alloc::{boxed::Box, vec, vec::Vec};
}

// `make` ships the first game listed, and `make GAME=name` any other.
platform::ship! {
    "pinball" => games::pinball::Pinball,
    "pool" => games::pool::Pool,
    "starter" => games::starter::Starter,
}
