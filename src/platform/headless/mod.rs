//! A stand-in for the browser, so that native tests can play a game: `browser.rs`, without a page.

pub mod frame;
mod pen;
mod player;

pub use pen::*;
pub use player::Player;

use super::input::{Device, MAX_POINTERS};
use crate::math::Vec2;
use alloc::{collections::BTreeMap, string::String};
use core::cell::RefCell;

/// What the browser would hold. Buttons are the bits that `input.rs` reads.
#[derive(Default)]
struct Machine {
    seed: u32,
    window: Vec2,
    keys: BTreeMap<&'static str, u8>,
    pointers: [(Vec2, u8); MAX_POINTERS as usize],
    right_button: u8,
    pad: [u8; 16],
    axes: [f32; 4],
    device: Device,
    lost_focus: bool,
    muted: bool,
    sounds: usize,
    storage: BTreeMap<String, f64>,
    pen: Pen,
}

std::thread_local! {
    /// The machine of the player whose game is running.
    static MACHINE: RefCell<Machine> = RefCell::default();
}

fn with<T>(work: impl FnOnce(&mut Machine) -> T) -> T {
    MACHINE.with_borrow_mut(work)
}

impl Machine {
    fn run<T>(&mut self, game_code: impl FnOnce() -> T) -> T {
        with(|current| core::mem::swap(current, self));
        let result = game_code();
        with(|current| core::mem::swap(current, self));
        result
    }
}

/// Defines functions that act on the running machine, one to a line.
macro_rules! on_machine {
    ($machine:ident: $(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? = $body:expr;)*) => {
        $(pub fn $name($($argument: $type),*) $(-> $result)? { $crate::platform::host::with(|$machine| $body) })*
    };
}
use on_machine;

on_machine! { machine:
    fn window_width() -> f32 = machine.window.x;
    fn window_height() -> f32 = machine.window.y;
    fn random_seed() -> u32 = machine.seed;
    fn key_state(code: &str) -> u8 = machine.keys.get(code).copied().unwrap_or(0);
    fn lost_focus() -> bool = machine.lost_focus;
    fn last_device() -> u8 = machine.device as u8;
    fn pointer_state(slot: u8) -> u8 = machine.pointers[slot as usize].1;
    fn pointer_x(slot: u8) -> f32 = machine.pointers[slot as usize].0.x;
    fn pointer_y(slot: u8) -> f32 = machine.pointers[slot as usize].0.y;
    fn right_button_state() -> u8 = machine.right_button;
    fn pad_state(button: u8) -> u8 = machine.pad[button as usize];
    fn pad_axis(axis: u8) -> f32 = machine.axes[axis as usize];
    fn set_muted(muted: bool) = machine.muted = muted;
    fn load(key: &str) -> f64 = machine.storage.get(key).copied().unwrap_or(f64::NAN);
    fn save(key: &str, value: f64) = _ = machine.storage.insert(key.into(), value);
}

pub fn tone(_wave: u8, _pitch: f32, _slide: f32, _seconds: f32, _volume: f32) {
    with(|machine| machine.sounds += usize::from(!machine.muted));
}

pub fn jingle(_notes: &str, _beat: f32, wave: u8, slide: f32, seconds: f32, volume: f32) {
    tone(wave, 0.0, slide, seconds, volume);
}

/// A tune follows the speakers' clock, and there are no speakers here.
pub fn tune(_notes: &str, _beat: f32, _wave: u8, _slide: f32, _seconds: f32, _volume: f32) {}

pub fn log(line: &str) {
    std::println!("{line}");
}

pub fn prefers_reduced_motion() -> bool {
    false
}

pub fn overlay_is_on() -> bool {
    false
}
