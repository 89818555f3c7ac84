//! The platform and the maths, natively, and the games that were written against a release.

// The games below name these as they would inside the crate.
extern crate alloc;
use bonk13::prelude;

#[path = "../released/calls.rs"]
mod calls;
#[rustfmt::skip]
#[allow(clippy::all, reason = "it is never edited")]
#[path = "../released/cave_dash.rs"]
mod cave_dash;
#[path = "../released/cave_dash_short.rs"]
mod cave_dash_short;

mod canvas;
mod caves;
mod determinism;
mod gallery;
mod images;
mod numbers;
mod player;
mod replay;
