//! Pause, mute and restart, by key, gamepad or a row of buttons; and the table of controls.

use super::{BUTTON_SPACING, INK, draw_buttons, is_tapped};
use crate::prelude::*;

#[derive(Default)]
pub struct Menu {
    pub is_paused: bool,
    pub is_muted: bool,
    /// Whether a restart was asked for in this step.
    pub restarts: bool,
}

impl Menu {
    /// Brings back the last visit's mute.
    pub fn load(&mut self) {
        self.is_muted = load("muted") == Some(1.0);
    }

    /// Works the buttons, which are centred on `at`. A pause also ends when `resumes`.
    pub fn update(&mut self, input: &Input, at: Vec2, resumes: bool) {
        let pressed = |place: f32, key: Key, pad: Pad| {
            (input.key(key) | input.pad(pad)).pressed() || is_tapped(input, at + BUTTON_SPACING * place)
        };
        self.restarts = pressed(1.0, Key("KeyR"), Pad::Y);
        self.is_paused ^= pressed(-1.0, Key("KeyP"), Pad::Start);
        self.is_paused = (self.is_paused && !resumes && !self.restarts) || input.lost_focus();
        if pressed(0.0, Key("KeyM"), Pad::Back) {
            self.is_muted = !self.is_muted;
            save("muted", u8::from(self.is_muted));
        }
    }

    pub fn draw(&self, canvas: &Canvas, at: Vec2) {
        let pause = if self.is_paused { "RESUME" } else { "PAUSE" };
        let mute = if self.is_muted { "UNMUTE" } else { "MUTE" };
        draw_buttons(canvas, at - BUTTON_SPACING, &[pause, mute, "RESTART"], usize::MAX);
    }
}

/// Draws a table of controls, 190 units wide, from its columns: actions, keys, touch and gamepad.
pub fn draw_controls(canvas: &Canvas, top: Vec2, columns: &[&str; 4], accent: Color) {
    let mut at = top - vec2(76.0, 0.0);
    for (index, heading) in ["", "KEYS", "TOUCH", "PAD"].iter().enumerate() {
        canvas.text(*heading, at, 7.5, accent);
        canvas.text(("\n", columns[index]), at, 7.5, if index == 0 { accent } else { INK });
        at.x += 51.0;
    }
}
