//! The hands and eyes of a native test.

use super::{Context, Machine, frame::Frame, recording::Recording};
use crate::math::{Vec2, round, vec2};
use crate::physics::{STEP, send_warnings_to};
use crate::platform::input::{CANCELLED, HELD, WAS_HELD};
use crate::platform::{Canvas, Device, Game, Input, Key, Pad, Stick, log_line};
use std::{path::Path, string::String};

const WINDOW: Vec2 = vec2(1280.0, 720.0);

/// Plays a game natively, for tests. Inputs stay as set until they are set again.
pub struct Player<G> {
    /// The game being played.
    pub game: G,
    machine: Machine,
    points_with: Device,
}

impl<G: Game> Player<G> {
    /// Opens the game in a 1280 × 720 window, with `random_seed()` giving `seed`.
    pub fn new(seed: u32) -> Self {
        Self::open(Machine { seed, window: WINDOW, ..Machine::default() })
    }

    /// Opens the game, and replays a play that `make dev` saved, such as `"tests/plays/my-game-1.play"`. The player can
    /// then play on. Panics if the file is missing or damaged.
    #[track_caller]
    pub fn replay(path: impl AsRef<Path>) -> Self {
        Self::replay_watching(path, |_| {})
    }

    /// As [`replay`](Self::replay), and calls `watch` after each update.
    #[track_caller]
    pub fn replay_watching(path: impl AsRef<Path>, watch: impl FnMut(&mut Self)) -> Self {
        let path = path.as_ref();
        match Recording::read(path, G::STORAGE_PREFIX).and_then(|recording| Self::follow(recording, watch)) {
            Ok(player) => player,
            Err(fault) => panic!("{} {fault}. Restore it, or save a new one in `make dev`.", path.display()),
        }
    }

    fn follow(mut recording: Recording, mut watch: impl FnMut(&mut Self)) -> Result<Self, String> {
        let mut machine = Machine { window: WINDOW, ..Machine::default() };
        recording.prepare_step(&mut machine)?;
        let mut player = Self::open(machine);
        while !recording.has_ended() {
            recording.prepare_step(&mut player.machine)?;
            player.update();
            watch(&mut player);
        }
        player.end_step();
        Ok(player)
    }

    fn open(mut machine: Machine) -> Self {
        send_warnings_to(&(log_line as fn(core::fmt::Arguments)));
        Self { game: machine.run(G::new), machine, points_with: Device::Mouse }
    }

    /// Opens the game anew, keeping what it stored.
    pub fn reload(&mut self) {
        self.buttons().for_each(|state| *state = 0);
        self.machine.muted = false;
        self.machine.pen = Default::default();
        self.game = self.machine.run(G::new);
    }

    /// Runs one update.
    pub fn step(&mut self) {
        self.update();
        self.end_step();
    }

    fn update(&mut self) {
        self.machine.run(|| self.game.update(&Input(())));
    }

    /// What happened in a step is not new in the next.
    fn end_step(&mut self) {
        self.machine.lost_focus = false;
        self.buttons().for_each(|state| *state = if *state & HELD == 0 { 0 } else { HELD | WAS_HELD });
    }

    /// Runs as many updates as fit in `seconds`.
    pub fn wait(&mut self, seconds: f32) {
        (0..round(seconds / STEP) as u32).for_each(|_| self.step());
    }

    /// Draws a frame in the present window, and returns what it shows.
    pub fn draw(&mut self) -> Frame {
        self.machine.run(|| self.game.draw(&Canvas::fitted(&Context, self.game.size(), 0.0)));
        core::mem::take(&mut self.machine.pen.frame)
    }

    /// Makes `device` the last one used. After `Touch`, pointers are fingers; otherwise the mouse.
    pub fn use_device(&mut self, device: Device) {
        self.machine.device = device;
        self.points_with = if device == Device::Touch { device } else { Device::Mouse };
    }

    /// Holds a key down, or lets it go.
    pub fn key(&mut self, key: Key, down: bool) {
        set(self.machine.keys.entry(key.0).or_default(), down);
        self.machine.device = if down { Device::Keys } else { self.machine.device };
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
        self.machine.pointers[slot as usize].0 = position;
        set(&mut self.machine.pointers[slot as usize].1, down);
        self.machine.device = self.points_with;
    }

    /// Clicks for one step, and releases for another.
    pub fn tap(&mut self, position: Vec2) {
        for down in [true, false] {
            self.pointer(0, position, down);
            self.step();
        }
    }

    /// Holds the right mouse button down, or lets it go.
    pub fn right_button(&mut self, down: bool) {
        set(&mut self.machine.right_button, down);
        self.machine.device = Device::Mouse;
    }

    /// Holds a gamepad button down, or lets it go.
    pub fn pad(&mut self, button: Pad, down: bool) {
        set(&mut self.machine.pad[button as usize], down);
        self.machine.device = if down { Device::Gamepad } else { self.machine.device };
    }

    /// Leans a gamepad stick.
    pub fn stick(&mut self, stick: Stick, lean: Vec2) {
        self.machine.axes[stick as usize..][..2].copy_from_slice(&[lean.x, lean.y]);
        self.machine.device = if lean == Vec2::ZERO { self.machine.device } else { Device::Gamepad };
    }

    /// Switches to another window, which cancels everything that is down.
    pub fn lose_focus(&mut self) {
        self.machine.lost_focus = true;
        self.buttons().for_each(cancel);
    }

    /// Resizes the window, in CSS pixels, which cancels the pointers that are down.
    pub fn resize(&mut self, size: Vec2) {
        self.machine.window = size;
        self.machine.pointers.iter_mut().for_each(|(_, state)| cancel(state));
        cancel(&mut self.machine.right_button);
    }

    /// How many sounds and jingles have been heard so far.
    pub fn sounds_heard(&self) -> usize {
        self.machine.sounds
    }

    /// What the game has saved under `key`.
    pub fn stored(&self, key: &str) -> Option<f64> {
        self.machine.storage.number(key)
    }

    /// Saves a number behind the game's back, as another tab would.
    pub fn store(&mut self, key: &str, value: f64) {
        self.machine.storage.save_number(key, value);
    }

    /// The very text that a browser would hold under `key`, checksum and all.
    pub fn stored_text(&self, key: &str) -> Option<&str> {
        self.machine.storage.items.get(key).map(|text| text.as_str())
    }

    /// Puts raw text under `key`: what `stored_text` gave, or something garbled.
    pub fn store_text(&mut self, key: &str, text: &str) {
        self.machine.storage.items.insert(key.into(), text.into());
    }

    fn buttons(&mut self) -> impl Iterator<Item = &mut u8> {
        let Machine { keys, pointers, pad, right_button, .. } = &mut self.machine;
        keys.values_mut().chain(pointers.iter_mut().map(|(_, state)| state)).chain(pad).chain([right_button])
    }
}

fn set(state: &mut u8, down: bool) {
    *state = if down { *state & WAS_HELD | HELD } else { *state & !HELD };
}

fn cancel(state: &mut u8) {
    *state = *state & WAS_HELD | CANCELLED;
}
