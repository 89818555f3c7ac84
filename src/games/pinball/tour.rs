//! The game's long goal: a tour of the table's shots, each of which lights a planet.

use super::table::Part::{self, *};

pub const TOUR: [Part; 10] = [Target, Lock, LeftOrbit, Lane, Bumper, Ramp, RightOrbit, LeftOrbit, RightOrbit, Ramp];

/// What points at a shot, and names it.
pub struct Arrow {
    pub part: Part,
    /// In tenths of a radian.
    pub lean: i8,
    pub at: (i16, i16),
    pub name: &'static str,
}

pub static ARROWS: [Arrow; 7] = [
    Arrow { part: Target, lean: 0, at: (-3, 198), name: "TARGETS" },
    Arrow { part: Ramp, lean: -3, at: (-42, 220), name: "RAMP" },
    Arrow { part: Lock, lean: 3, at: (44, 197), name: "LOCK" },
    Arrow { part: LeftOrbit, lean: -2, at: (-81, 170), name: "ORBIT" },
    Arrow { part: RightOrbit, lean: 3, at: (77, 176), name: "ORBIT" },
    Arrow { part: Lane, lean: 0, at: (7, 15), name: "LANES" },
    Arrow { part: Bumper, lean: 0, at: (5, 147), name: "BUMPERS" },
];
