//! A stand-in for the browser, so that native tests can play a game. `host.rs` calls on it.

pub mod frame;
mod layers;
mod pen;
mod player;
mod recording;
mod storage;
mod typing;

pub use pen::Context;
pub use player::Player;
pub use recording::recorded;

use super::input::{Device, MAX_POINTERS};
use crate::math::Vec2;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::{cell::RefCell, string::String};

/// What the browser would hold. Buttons are the bits that `input.rs` reads.
#[derive(Default)]
pub struct Machine {
    pub seed: u32,
    pub window: Vec2,
    pub pen: pen::Pen,
    pub keys: BTreeMap<&'static str, u8>,
    pub pointers: [(Vec2, u8); MAX_POINTERS as usize],
    pub right_button: u8,
    pub pad: [u8; 16],
    pub axes: [f32; 4],
    pub device: Device,
    pub lost_focus: bool,
    pub muted: bool,
    pub sounds: usize,
    pub storage: storage::Storage,
    pub warnings: BTreeSet<String>,
    /// What a replayed play has for other calls in this step. The last answer stands.
    pub answers: BTreeMap<String, VecDeque<f64>>,
}

/// Works on the machine of the player whose game is running.
pub fn with<T>(work: impl FnOnce(&mut Machine) -> T) -> T {
    std::thread_local!(static RUNNING: RefCell<Machine> = RefCell::default());
    RUNNING.with_borrow_mut(work)
}

impl Machine {
    pub fn hear(&mut self) {
        self.sounds += usize::from(!self.muted);
    }

    fn run<T>(&mut self, game_code: impl FnOnce() -> T) -> T {
        with(|running| core::mem::swap(running, self));
        let result = game_code();
        with(|running| core::mem::swap(running, self));
        result
    }
}
