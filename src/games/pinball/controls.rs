//! What the player, or the autopilot behind the title, is doing to the machine.

use super::layout::{LAUNCH_BUTTON_WIDTH, Layout};
use super::machine::Machine;
use super::table::FLIPPER_PIVOT;
use crate::games::arcade::{is_on_button, key_or_pad};
use crate::prelude::*;

/// How far up the screen a finger must slide to nudge the table.
const SWIPE_LENGTH: f32 = 60.0;

#[derive(Default)]
pub struct Controls {
    /// Left, then right.
    pub flippers: [bool; 2],
    pub plunger: Button,
    pub nudges: bool,
    fingers: [Finger; 10],
}

/// A finger keeps the job that it landed on, wherever it slides.
#[derive(Default)]
struct Finger {
    start: Vec2,
    is_on_plunger: bool,
}

impl Controls {
    /// The launch button is there to be pressed only while a ball `awaits_launch`.
    pub fn read(&mut self, input: &Input, layout: &Layout, awaits_launch: bool) {
        let mut left = key_or_pad(input, Key::LEFT, Pad::LeftBumper)
            | key_or_pad(input, Key("ShiftLeft"), Pad::LeftTrigger)
            | key_or_pad(input, Key("KeyA"), Pad::Left)
            | input.key(Key("KeyZ"));
        let mut right = key_or_pad(input, Key::RIGHT, Pad::RightBumper)
            | key_or_pad(input, Key("ShiftRight"), Pad::RightTrigger)
            | key_or_pad(input, Key("KeyD"), Pad::Right)
            | input.key(Key("Slash"));
        self.plunger = key_or_pad(input, Key::SPACE, Pad::A) | input.key(Key::DOWN);
        self.nudges = key_or_pad(input, Key::UP, Pad::X).pressed();
        for (Pointer { position, button, .. }, finger) in input.pointers().zip(&mut self.fingers) {
            if button.pressed() {
                finger.start = position;
                finger.is_on_plunger =
                    awaits_launch && is_on_button(position, layout.launch_button, LAUNCH_BUTTON_WIDTH);
            }
            if finger.is_on_plunger {
                self.plunger |= button;
            } else if finger.start.x < layout.size.x / 2.0 {
                left |= button;
            } else {
                right |= button;
            }
            if button.held() && position.y < finger.start.y - SWIPE_LENGTH {
                // One swipe is one nudge, however long.
                (self.nudges, finger.start.y) = (true, f32::MIN);
            }
        }
        self.flippers = [left.held(), right.held()];
    }

    /// Flips at any ball that is falling onto a flipper.
    pub fn autopilot(&mut self, machine: &Machine, seconds: f32) {
        // How near to the middle it lets a ball roll drifts with time, so that it makes every shot.
        let reach = 23.0 + 4.0 * sin(seconds);
        (self.flippers, self.nudges) = ([false; 2], false);
        for ball in &machine.balls {
            let body = &machine.world[ball.id];
            // Speed either way counts, so that it starts early for a fast ball and follows through.
            let at = body.position + vec2(0.0, 2.0 * STEP * body.velocity.y.abs());
            let is_due = at.y > FLIPPER_PIVOT.y && at.x.abs() < reach;
            self.flippers[usize::from(at.x > 0.0)] |= is_due;
        }
    }
}
