//! A stand-in for the browser, so that native tests can play a game through its inputs.

use super::input::{HELD, MAX_POINTERS, WAS_HELD};
use super::{Game, Input, Key, Pad, Stick};
use crate::math::{Vec2, round, vec2};
use crate::physics::STEP;
use std::{cell::RefCell, collections::BTreeMap, format, string::String};

/// What the browser would hold.
#[derive(Default)]
struct Machine {
    seed: u32,
    window: Vec2,
    /// The state of every key, pad button and pointer that has been used, by name.
    buttons: BTreeMap<String, u8>,
    pointers: [Vec2; MAX_POINTERS as usize],
    axes: [f32; 4],
    lost_focus: bool,
    muted: bool,
    sounds: usize,
    storage: BTreeMap<String, f64>,
}

std::thread_local! {
    /// The machine of the player whose game is running.
    static MACHINE: RefCell<Machine> = RefCell::default();
}

impl Machine {
    fn run<T>(&mut self, game_code: impl FnOnce() -> T) -> T {
        MACHINE.with_borrow_mut(|current| core::mem::swap(current, self));
        let result = game_code();
        *self = MACHINE.take();
        result
    }
}

/// Plays a game natively, for tests. Inputs stay as set until they are set again.
pub struct Player<G> {
    /// The game being played.
    pub game: G,
    machine: Machine,
}

impl<G: Game> Player<G> {
    /// Opens the game in a 1280 × 720 window, with `random_seed()` giving `seed`.
    pub fn new(seed: u32) -> Self {
        let mut machine = Machine { seed, window: vec2(1280.0, 720.0), ..Machine::default() };
        Self { game: machine.run(G::new), machine }
    }

    /// Opens the game anew, keeping what it stored.
    pub fn reload(&mut self) {
        self.machine.buttons.clear();
        self.machine.muted = false;
        self.game = self.machine.run(G::new);
    }

    /// Runs one update.
    pub fn step(&mut self) {
        self.machine.run(|| self.game.update(&Input::new()));
        self.machine.lost_focus = false;
        for state in self.machine.buttons.values_mut() {
            *state = if *state & HELD == 0 { 0 } else { HELD | WAS_HELD };
        }
    }

    /// Runs as many updates as fit in `seconds`.
    pub fn wait(&mut self, seconds: f32) {
        (0..round(seconds / STEP) as u32).for_each(|_| self.step());
    }

    /// Holds a key down, or lets it go.
    pub fn key(&mut self, key: Key, down: bool) {
        self.set(key.0.into(), down);
    }

    /// Presses a key for one step, and releases it for another.
    pub fn tap_key(&mut self, key: Key) {
        for down in [true, false] {
            self.key(key, down);
            self.step();
        }
    }

    /// Moves the mouse or a finger, numbered from 0, and holds it down or lets it go.
    pub fn pointer(&mut self, slot: u8, position: Vec2, down: bool) {
        self.machine.pointers[slot as usize] = position;
        self.set(format!("pointer {slot}"), down);
    }

    /// Clicks for one step, and releases for another.
    pub fn tap(&mut self, position: Vec2) {
        for down in [true, false] {
            self.pointer(0, position, down);
            self.step();
        }
    }

    /// Holds a gamepad button down, or lets it go.
    pub fn pad(&mut self, button: Pad, down: bool) {
        self.set(format!("pad {}", button as u8), down);
    }

    /// Leans a gamepad stick.
    pub fn stick(&mut self, stick: Stick, lean: Vec2) {
        self.machine.axes[stick as usize..][..2].copy_from_slice(&[lean.x, lean.y]);
    }

    /// Switches to another window, which lets go of everything.
    pub fn lose_focus(&mut self) {
        self.machine.lost_focus = true;
        self.machine.buttons.values_mut().for_each(|state| *state &= !HELD);
    }

    /// Resizes the window, in CSS pixels.
    pub fn resize(&mut self, size: Vec2) {
        self.machine.window = size;
    }

    /// How many sounds and jingles have been heard so far.
    pub fn sounds_heard(&self) -> usize {
        self.machine.sounds
    }

    fn set(&mut self, button: String, down: bool) {
        let state = self.machine.buttons.entry(button).or_default();
        *state = *state & WAS_HELD | if down { HELD } else { 0 };
    }
}

pub fn window_width() -> f32 {
    MACHINE.with_borrow(|machine| machine.window.x)
}

pub fn window_height() -> f32 {
    MACHINE.with_borrow(|machine| machine.window.y)
}

pub fn prefers_reduced_motion() -> bool {
    false
}

pub fn random_seed() -> u32 {
    MACHINE.with_borrow(|machine| machine.seed)
}

pub fn key_state(code: &str) -> u8 {
    MACHINE.with_borrow(|machine| machine.buttons.get(code).copied().unwrap_or(0))
}

pub fn lost_focus() -> bool {
    MACHINE.with_borrow(|machine| machine.lost_focus)
}

pub fn pointer_state(slot: u8) -> u8 {
    key_state(&format!("pointer {slot}"))
}

pub fn pointer_x(slot: u8) -> f32 {
    MACHINE.with_borrow(|machine| machine.pointers[slot as usize].x)
}

pub fn pointer_y(slot: u8) -> f32 {
    MACHINE.with_borrow(|machine| machine.pointers[slot as usize].y)
}

pub fn pad_state(button: u8) -> u8 {
    key_state(&format!("pad {button}"))
}

pub fn pad_axis(axis: u8) -> f32 {
    MACHINE.with_borrow(|machine| machine.axes[axis as usize])
}

pub fn tone(_wave: u8, _pitch: f32, _slide: f32, _seconds: f32, _volume: f32) {
    MACHINE.with_borrow_mut(|machine| machine.sounds += usize::from(!machine.muted));
}

pub fn set_muted(muted: bool) {
    MACHINE.with_borrow_mut(|machine| machine.muted = muted);
}

pub fn jingle(_notes: &str, _beat: f32, wave: u8, slide: f32, seconds: f32, volume: f32) {
    tone(wave, 0.0, slide, seconds, volume);
}

/// A tune follows the speakers' clock, and there are no speakers here.
pub fn tune(_notes: &str, _beat: f32, _wave: u8, _slide: f32, _seconds: f32, _volume: f32) {}

pub fn load(key: &str) -> f64 {
    MACHINE.with_borrow(|machine| machine.storage.get(key).copied().unwrap_or(f64::NAN))
}

pub fn save(key: &str, value: f64) {
    MACHINE.with_borrow_mut(|machine| machine.storage.insert(key.into(), value));
}

pub fn log(line: &str) {
    std::println!("{line}");
}

pub fn overlay_is_on() -> bool {
    false
}
