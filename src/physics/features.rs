//! Link-time switches, which keep the parts of a step that a game never asks for out of its zip.
//!
//! A feature's public function turns its switch on. If the game never calls that function, link-time optimisation sees
//! a flag that is never written, and drops the code behind it. The build then fixes every other switch on, from the
//! start. In a dev build they all are.
//!
//! A switch may only guard code that does nothing to a world without the feature, so that on and off agree.

#[derive(Clone, Copy)]
pub enum Feature {
    /// A dynamic body that is not a circle: only then can two bodies meet along an edge.
    Edges,
    Polygons,
    Capsules,
    Compounds,
    Terrain,
    Bounces,
    Removal,
    Forces,
    Damping,
    Layers,
    Sensors,
    Kinematics,
    GravityScales,
    Disabling,
    OneWays,
    Belts,
    Joints,
    /// Rods, ropes and springs.
    Lines,
    Springs,
    Wheels,
    /// Motors and stops.
    Turns,
    Drags,
    JointReports,
}

#[cfg(target_arch = "wasm32")]
mod switches {
    use super::Feature;
    use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

    static IS_ON: [AtomicBool; 32] = [const { AtomicBool::new(false) }; 32];

    impl Feature {
        #[inline(always)]
        pub fn turn_on(self) {
            IS_ON[self as usize].store(true, Relaxed);
        }

        #[inline(always)]
        pub fn is_on(self) -> bool {
            cfg!(debug_assertions) || IS_ON[self as usize].load(Relaxed)
        }
    }
}

/// Natively there are no bytes to save, so every switch starts on, and a world may move between threads.
#[cfg(not(target_arch = "wasm32"))]
mod switches {
    use super::Feature;
    use core::cell::Cell;

    std::thread_local! {
        static TURNED_ON: Cell<u32> = const { Cell::new(0) };
        static ALL_ARE_ON: Cell<bool> = const { Cell::new(true) };
    }

    /// Makes this thread run only the features that it has used, as a zip does. For the engine's own tests.
    pub fn leave_out_unused_features() {
        ALL_ARE_ON.set(false);
    }

    impl Feature {
        pub fn turn_on(self) {
            TURNED_ON.set(TURNED_ON.get() | 1 << self as u32);
        }

        #[inline(always)]
        pub fn is_on(self) -> bool {
            ALL_ARE_ON.get() || TURNED_ON.get() & 1 << self as u32 != 0
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub use switches::leave_out_unused_features;
