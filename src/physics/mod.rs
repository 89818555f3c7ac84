//! Rigid bodies in 2D. To follow a step from top to bottom, start at `solver/step.rs`.
//!
//! | Part | Holds |
//! |---|---|
//! | This folder | What a game sees: the world, its bodies and joints, hits and queries |
//! | `geometry/` | Pure functions of shapes and poses |
//! | `collision/` | Which surfaces meet |
//! | `solver/` | What that does to the bodies |
//!
//! Constants named `_M` are in metres, or metres a second, and are scaled by the world's `length_unit` where used.
//! `inline` attributes are chosen by the size of the zips. A few small functions in hot loops are `inline(never)` only in
//! a release: wasm-opt inlines those later, the same way each time, which packs better.
//! `docs/physics.md` has the formulas, settings and limits.

mod body;
mod collision;
mod events;
mod features;
mod geometry;
mod joints;
mod list;
mod query;
mod refusal;
mod settings;
mod solver;
mod warning;
mod world;

pub use body::{Body, BodyId};
pub use events::{Hit, Hits};
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use features::leave_out_unused_features;
pub use geometry::shape::{MAX_POINTS, Piece, Shape};
pub use joints::{JointId, JointReport};
pub use query::Cast;
pub use refusal::Refusal;
pub use settings::{STEP, Settings};
#[doc(hidden)]
pub use warning::send_warnings_to;
pub use world::World;

/// As `f32::is_finite`, in fewer bytes.
#[inline(always)]
fn is_finite(number: f32) -> bool {
    number.abs() <= f32::MAX
}

/// Whether it is finite, and zero or more.
#[inline(always)]
fn is_non_negative(number: f32) -> bool {
    number >= 0.0 && is_finite(number)
}
