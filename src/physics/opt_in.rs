//! Keeps the parts of a step that a game never asks for out of its zip.

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A switch that a feature's public function turns on, and that `step` checks.
/// If the game never calls that function, link-time optimisation sees a switch that stays off and
/// drops the code behind it. Being on never changes a world that does not use the feature.
pub struct OptIn(AtomicBool);

/// A dynamic body that is not a circle: only then can two bodies meet along an edge.
pub static EDGES: OptIn = OptIn(AtomicBool::new(false));
/// Any `&mut Body` from a world, through which the game may move or replace it.
pub static EDITS: OptIn = OptIn(AtomicBool::new(false));
pub static BOUNCES: OptIn = OptIn(AtomicBool::new(false));
pub static CAPSULES: OptIn = OptIn(AtomicBool::new(false));
pub static REMOVAL: OptIn = OptIn(AtomicBool::new(false));
pub static FORCES: OptIn = OptIn(AtomicBool::new(false));
pub static DAMPING: OptIn = OptIn(AtomicBool::new(false));
pub static LAYERS: OptIn = OptIn(AtomicBool::new(false));
pub static SENSORS: OptIn = OptIn(AtomicBool::new(false));
pub static JOINTS: OptIn = OptIn(AtomicBool::new(false));
pub static KINEMATICS: OptIn = OptIn(AtomicBool::new(false));
pub static LINES: OptIn = OptIn(AtomicBool::new(false));
pub static SPRINGS: OptIn = OptIn(AtomicBool::new(false));
pub static WHEELS: OptIn = OptIn(AtomicBool::new(false));
pub static TURNS: OptIn = OptIn(AtomicBool::new(false));
pub static GRAVITY_SCALES: OptIn = OptIn(AtomicBool::new(false));
pub static DISABLING: OptIn = OptIn(AtomicBool::new(false));
pub static ONE_WAYS: OptIn = OptIn(AtomicBool::new(false));
pub static KINEMATIC_SENSING: OptIn = OptIn(AtomicBool::new(false));

impl OptIn {
    pub fn turn_on(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn is_on(&self) -> bool {
        self.0.load(Relaxed)
    }
}
