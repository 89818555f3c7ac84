//! What the player, or the autopilot behind the title, is doing to the machine.

use super::machine::Machine;
use super::table::FLIPPER_PIVOT;
use super::view::{DISPLAY_BOTTOM_Y, ORIGIN};
use crate::prelude::*;

/// A touch on the table above this line nudges it, and one below works a flipper.
const NUDGE_ZONE_Y: f32 = ORIGIN.y + 130.0;

/// The columns of the table of controls.
pub const HELP: [&str; 4] = [
    "FLIP\nLAUNCH\nNUDGE\nPAUSE\nMUTE\nRESTART",
    "Arrows\nSpace\nUp\nP\nM\nR",
    "Tap a side\nHold\nTap the top",
    "LB, RB\nA\nX\nStart\nBack\nY",
];

#[derive(Clone, Copy, Default)]
pub struct Controls {
    /// Left, then right.
    pub flippers: [bool; 2],
    pub plunger: bool,
    pub nudges: bool,
    /// A press that starts or resumes a game.
    pub starts: bool,
}

impl Controls {
    pub fn read(input: &Input) -> Self {
        let mut left = input.key(Key::LEFT) | input.pad(Pad::LeftBumper) | input.pad(Pad::LeftTrigger);
        let mut right = input.key(Key::RIGHT) | input.pad(Pad::RightBumper) | input.pad(Pad::RightTrigger);
        let mut plunger = input.key(Key::SPACE) | input.key(Key::DOWN) | input.pad(Pad::A);
        let mut nudges = (input.key(Key::UP) | input.pad(Pad::X)).pressed();
        let mut starts = plunger.pressed();
        for Pointer { position, button, .. } in input.pointers() {
            if position.y > NUDGE_ZONE_Y {
                let side = if position.x < ORIGIN.x { &mut left } else { &mut right };
                (*side, plunger) = (*side | button, plunger | button);
            }
            let is_tap = position.y > DISPLAY_BOTTOM_Y && button.pressed();
            nudges |= is_tap && position.y < NUDGE_ZONE_Y;
            starts |= is_tap;
        }
        Self { flippers: [left.held(), right.held()], plunger: plunger.held(), nudges, starts }
    }

    /// Launches any waiting ball, and flips at one that is falling onto a flipper.
    pub fn autopilot(machine: &Machine) -> Self {
        let mut controls = Self { plunger: machine.is_loaded() && machine.pull < 0.4, ..Self::default() };
        for ball in machine.balls_in_play() {
            let at = ball.position + ball.velocity * STEP;
            let is_due = at.y > FLIPPER_PIVOT.y - 3.0 && at.x.abs() < 26.0;
            controls.flippers[usize::from(at.x > 0.0)] |= is_due && at.y < FLIPPER_PIVOT.y + 16.0;
        }
        controls
    }
}
