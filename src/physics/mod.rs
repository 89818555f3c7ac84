//! Rigid bodies in 2D: circles, capsules and convex polygons. Start reading at [`World::step`].
//!
//! Slow contacts are *solved* together, so that stacks stand. Fast ones are *swept* to the moment
//! they touch and bounced a pair at a time, so that nothing tunnels or gains energy.
//! `docs/physics.md` has the formulas, settings and limits.
//!
//! Lengths named `_M` are in metres, and are scaled by the world's `length_unit` where used.

mod body;
mod collide;
mod contact;
mod hits;
mod hold;
mod joining;
mod joint;
mod list;
mod opt_in;
mod pairs;
mod query;
mod refusal;
mod row;
mod shape;
mod solve;
mod step;
mod sweep;
mod warning;
mod world;

use crate::math::*;
use {body::*, collide::*, contact::*, hits::*, joint::*, list::*, opt_in::*};
use {pairs::*, row::*, solve::*, sweep::*, warning::*};

pub use body::{Body, BodyId};
pub use hits::{Hit, Hits};
pub use joining::JointId;
pub use query::Cast;
pub use refusal::Refusal;
pub use shape::{MAX_POINTS, Shape};
#[doc(hidden)]
pub use warning::send_warnings_to;
pub use world::{Settings, World};

/// The seconds that one step lasts, and one update of a game.
pub const STEP: f32 = 1.0 / 60.0;

/// Many short substeps hold a stack better than many solver passes do.
const SUBSTEPS: u32 = 8;
const SUBSTEP: f32 = STEP / SUBSTEPS as f32;

/// Angles wrap here, well before an f32 grows too coarse to add a substep's turn to.
const ANGLE_WRAP: f32 = 16.0 * TAU;
/// Bodies this close are solved as a contact, which lets them close the gap and no more.
const MARGIN_M: f32 = 0.02;
/// Overlap beyond this is corrected at an even pace, so that bodies made inside others ease out.
const MAX_CORRECTED_M: f32 = 0.05;
/// Bodies this close are touching.
const TOUCH_M: f32 = 0.0001;

/// As `f32::is_finite`, in fewer bytes.
fn is_finite(number: f32) -> bool {
    number * 0.0 == 0.0
}
