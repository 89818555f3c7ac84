//! A row of small buttons for pause, mute and restart, and a table of controls. Games that were
//! written with these keep them; a new game is better served by the `Shell`.

use super::INK;
use crate::prelude::*;

/// From one button in a row to the next. A finger may land anywhere between.
pub const BUTTON_SPACING: Vec2 = vec2(54.0, 0.0);
const REACH_Y: f32 = 11.0;

pub fn is_tapped(input: &Input, centre: Vec2) -> bool {
    input.pointers().any(|pointer| {
        let offset = pointer.position - centre;
        pointer.button.pressed() && offset.x.abs() < BUTTON_SPACING.x / 2.0 && offset.y.abs() < REACH_Y
    })
}

/// Draws a row of buttons from `first`. The one at index `chosen`, if any, is lit.
pub fn draw_buttons(canvas: &Canvas, first: Vec2, labels: &[&str], chosen: usize) {
    let (mut centre, half) = (first, vec2(18.0, 0.0));
    for (index, &label) in labels.iter().enumerate() {
        let (face, ink) = if index == chosen { (INK, Color::BLACK) } else { (INK.alpha(0.13), INK) };
        canvas.line(centre - half, centre + half, 13.0, face);
        canvas.text(label, centre, 7.0, ink);
        centre += BUTTON_SPACING;
    }
}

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
