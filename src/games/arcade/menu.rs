//! Pause, mute and restart, by key, gamepad or a row of buttons; and the table of controls.

use crate::prelude::*;

const BUTTON_SPACING: f32 = 54.0;
/// A button's half width and half height, as far as a finger is concerned.
const BUTTON_REACH: Vec2 = vec2(27.0, 13.0);
const INK: Color = Color(0xc9d3f0);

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
            let centre = at + vec2(place * BUTTON_SPACING, 0.0);
            let is_tapped = |pointer: Pointer| {
                let offset = pointer.position - centre;
                pointer.button.pressed()
                    && offset.x.abs() < BUTTON_REACH.x
                    && offset.y.abs() < BUTTON_REACH.y
            };
            (input.key(key) | input.pad(pad)).pressed() || input.pointers().any(is_tapped)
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
        let (mut centre, half) = (at - vec2(BUTTON_SPACING, 0.0), vec2(18.0, 0.0));
        for &label in &[pause, mute, "RESTART"] {
            canvas.line(centre - half, centre + half, 13.0, INK.alpha(0.13));
            canvas.text(label, centre, 7.0, INK);
            centre.x += BUTTON_SPACING;
        }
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
