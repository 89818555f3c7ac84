//! Keys, the mouse, touches and gamepads, as they stand during one step.
//!
//! Every press lasts at least one step, so no tap is lost however brief. Losing focus cancels
//! all keys and pointers, and resizing cancels pointers. A device never asked about ships no code.

use super::host;
use crate::math::{Vec2, vec2};
use core::ops::{BitOr, BitOrAssign};

// The bits of a button's state; `js/button.js` sets them.
pub(super) const HELD: u8 = 1;
pub(super) const WAS_HELD: u8 = 2;
pub(super) const CANCELLED: u8 = 4;

/// One for each finger; `js/pointers.js` has as many slots.
pub(super) const MAX_POINTERS: u8 = 10;
/// Worn sticks rest this far from the centre.
const STICK_DEAD_ZONE: f32 = 0.2;

/// The player's devices during one step.
pub struct Input(pub(crate) ());

impl Input {
    /// A key on the keyboard.
    pub fn key(&self, key: Key) -> Button {
        Button(host::key_state(key.0))
    }

    /// The mouse, or the first finger down.
    pub fn pointer(&self) -> Pointer {
        pointer_in(0)
    }

    /// The mouse and every finger. Each keeps its place in the order while it is held.
    pub fn pointers(&self) -> impl Iterator<Item = Pointer> {
        (0..MAX_POINTERS).map(pointer_in)
    }

    /// The right mouse button.
    pub fn right_button(&self) -> Button {
        Button(host::right_button_state())
    }

    /// A button on any gamepad.
    pub fn pad(&self, button: Pad) -> Button {
        Button(host::pad_state(button as u8))
    }

    /// A stick on any gamepad, from -1 to 1 on each axis, with y down.
    pub fn stick(&self, stick: Stick) -> Vec2 {
        let lean = vec2(host::pad_axis(stick as u8), host::pad_axis(stick as u8 + 1));
        if lean.length() > STICK_DEAD_ZONE { lean } else { Vec2::ZERO }
    }

    /// Whether the player has just left for another window or tab: a good time to pause.
    pub fn lost_focus(&self) -> bool {
        host::lost_focus()
    }

    /// What the player used last. Before any input it is `Touch` on a phone, and `Keys` elsewhere.
    pub fn device(&self) -> Device {
        match host::last_device() {
            0 => Device::Keys,
            1 => Device::Mouse,
            2 => Device::Touch,
            _ => Device::Gamepad,
        }
    }
}

/// What a player plays with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "each name is the device's own")]
pub enum Device {
    #[default]
    Keys,
    Mouse,
    Touch,
    Gamepad,
}

/// Anything that goes down and up. Join several with `|` to treat them as one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Button(u8);

impl Button {
    /// Whether it is down.
    pub fn held(self) -> bool {
        self.0 & HELD != 0
    }

    /// Whether it went down in this step.
    pub fn pressed(self) -> bool {
        self.0 & (HELD | WAS_HELD) == HELD
    }

    /// Whether it came up in this step.
    pub fn released(self) -> bool {
        self.0 & (HELD | WAS_HELD) == WAS_HELD
    }

    /// Whether it was released by the browser rather than the player, as in a cancelled touch.
    pub fn cancelled(self) -> bool {
        self.released() && self.0 & CANCELLED != 0
    }
}

impl BitOr for Button {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Button {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// The mouse or a finger.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Pointer {
    /// Where it is or last was, in game units.
    pub position: Vec2,
    /// The main mouse button, or the finger's touch.
    pub button: Button,
}

fn pointer_in(slot: u8) -> Pointer {
    Pointer { position: vec2(host::pointer_x(slot), host::pointer_y(slot)), button: Button(host::pointer_state(slot)) }
}

/// A key by its place on the keyboard, whatever the layout prints on it. Any `KeyboardEvent.code` works: `Key("KeyW")`,
/// `Key("Digit1")`, `Key("ShiftLeft")`. Ctrl, Alt and Command, and keys pressed with them, are left to the browser.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key(pub &'static str);

#[allow(missing_docs, reason = "each name is the key's own")]
impl Key {
    pub const LEFT: Self = Self("ArrowLeft");
    pub const RIGHT: Self = Self("ArrowRight");
    pub const UP: Self = Self("ArrowUp");
    pub const DOWN: Self = Self("ArrowDown");
    pub const SPACE: Self = Self("Space");
    pub const ENTER: Self = Self("Enter");
    pub const ESCAPE: Self = Self("Escape");
}

/// A gamepad button, named as on an Xbox pad and in the browser's standard order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each name is the button's own")]
#[non_exhaustive]
pub enum Pad {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Back,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

/// A gamepad stick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each name is the stick's own")]
pub enum Stick {
    Left = 0,
    Right = 2,
}
