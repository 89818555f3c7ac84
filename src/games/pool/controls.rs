//! How a person aims, shoots and places the cue ball, by pointer, keys or gamepad.

use super::table::{BALL_RADIUS, HALF, Shot};
use super::view::Layout;
use crate::games::arcade::{BUTTON_SPACING, is_tapped};
use crate::prelude::*;

/// The columns of the table of controls.
pub const HELP: [&str; 4] = [
    "AIM\nPOWER\nSHOOT\nCANCEL\nSPIN\nPAUSE\nMUTE\nRESTART",
    "Arrows\nUp, Down\nSpace\nEsc\nS\nP\nM\nR",
    "Drag back\nDrag far\nLet go\nSlide back",
    "Stick\nStick\nA\nB\nX\nStart\nBack\nY",
];

/// A drag shorter than this, in game units, is no shot; this much more is full power.
pub const SLACK_DRAG: f32 = 10.0;
const FULL_DRAG: f32 = 85.0;
/// A tap of a key turns the cue by this many radians a step, and holding it speeds that up.
const FINE_TURN: f32 = 0.0005;
const FAST_TURN: f32 = 0.03;

#[derive(Default)]
pub struct Controls {
    /// The arrows, the pad and its stick as one, with y down.
    pub steer: Vec2,
    pub confirms: bool,
    /// Where the pointer is on the table, and where a drag of it began.
    pub pointer: Vec2,
    pub drag_start: Option<Vec2>,
    /// Whether a drag has just been let go.
    drops: bool,
    /// From 0 to 1, the longer that `steer` has been held.
    pace: f32,
}

impl Controls {
    pub fn read(&mut self, input: &Input, layout: &Layout) {
        let held = |key: Key, pad: Pad| f32::from((input.key(key) | input.pad(pad)).held());
        let x = held(Key::RIGHT, Pad::Right) - held(Key::LEFT, Pad::Left);
        self.steer = input.stick(Stick::Left) + vec2(x, held(Key::DOWN, Pad::Down) - held(Key::UP, Pad::Up));
        self.pace = if self.steer.x == 0.0 { 0.0 } else { min(self.pace + STEP, 1.0) };
        self.confirms = (input.key(Key::SPACE) | input.pad(Pad::A)).pressed();

        let Pointer { position, button, .. } = input.pointer();
        self.pointer = (position - layout.centre).unrotate(layout.turn);
        let cancels = button.cancelled() || (input.key(Key::ESCAPE) | input.pad(Pad::B)).pressed();
        self.drops = self.drag_start.is_some() && button.released() && !cancels;
        if cancels || !(button.held() || self.drops) {
            self.drag_start = None;
        } else if button.pressed() && position.y < layout.spin.y - 8.0 {
            self.drag_start = Some(self.pointer);
        }
    }

    /// Adjusts the shot, and says whether to take it.
    pub fn aim(&self, shot: &mut Shot) -> bool {
        if let Some(start) = self.drag_start {
            let pull = start - self.pointer;
            let power = (pull.length() - SLACK_DRAG) / FULL_DRAG;
            if power > 0.0 {
                (shot.direction, shot.power) = (pull.unit(), min(power, 1.0));
            }
            return self.drops && power > 0.0;
        }
        // Whichever way a stick mostly leans is the only one that counts.
        if self.steer.x.abs() > self.steer.y.abs() {
            let turn = self.steer.x * (FINE_TURN + FAST_TURN * self.pace * self.pace);
            shot.direction = shot.direction.rotate(Vec2::from_angle(turn)).unit();
        } else {
            shot.power = clamp(shot.power - self.steer.y * 0.7 * STEP, 0.0, 1.0);
        }
        self.confirms
    }

    /// Moves the cue ball in hand, and says whether to put it down.
    pub fn carry(&self, at: &mut Vec2, layout: &Layout) -> bool {
        let to = if self.drag_start.is_some() { self.pointer } else { *at + self.steer.unrotate(layout.turn) * 1.5 };
        let most = HALF - vec2(BALL_RADIUS, BALL_RADIUS);
        *at = vec2(clamp(to.x, -most.x, most.x), clamp(to.y, -most.y, most.y));
        self.confirms || self.drops
    }
}

/// Changes the spin by its row of buttons (draw, stun and follow) or by its key.
pub fn choose_spin(input: &Input, layout: &Layout, spin: &mut f32) {
    if (input.key(Key("KeyS")) | input.pad(Pad::X)).pressed() {
        *spin = if *spin > 0.0 { -1.0 } else { *spin + 1.0 };
    }
    for &choice in &[-1.0, 0.0, 1.0] {
        if is_tapped(input, layout.spin + BUTTON_SPACING * choice) {
            *spin = choice;
        }
    }
}
