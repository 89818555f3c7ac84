//! Which surfaces meet: `pairs` finds the pieces that are near each other, `contact` measures one such pair, and
//! `ground` leaves out the surfaces that lie inside a solid of several pieces.

pub mod contact;
pub mod ground;
pub mod pairs;
