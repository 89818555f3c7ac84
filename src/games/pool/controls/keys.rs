//! The keyboard and the gamepad. The arrows work the cue, or else what a held key picks.

use crate::games::arcade::key_or_pad;
use crate::games::pool::layout::Layout;
use crate::games::pool::table::{Shot, Table};
use crate::prelude::*;

/// A tap turns the cue by this many radians a step, and holding speeds that up.
const FINE_TURN: f32 = 0.0003;
const FAST_TURN: f32 = 0.03;
/// What a held key changes in a second.
const POWER_SPEED: f32 = 0.7;
const SPIN_SPEED: f32 = 2.0;
const CARRY_SPEED: f32 = 80.0;

#[derive(Default)]
pub struct Keys {
    /// From 0 to 1, the longer that the cue has been turned.
    pace: f32,
}

impl Keys {
    /// Says whether to shoot.
    pub fn update(&mut self, input: &Input, shot: &mut Shot, table: &mut Table) -> bool {
        let lean = steering(input);
        self.pace = if lean.x == 0.0 { 0.0 } else { min(self.pace + STEP, 1.0) };
        if key_or_pad(input, Key("KeyB"), Pad::B).held() {
            table.move_cue_ball(table.cue_ball() + lean.unrotate(Layout::current().turn) * (CARRY_SPEED * STEP));
        } else if key_or_pad(input, Key("KeyX"), Pad::X).held() {
            shot.spin -= lean.y * (SPIN_SPEED * STEP);
        } else if lean.x.abs() > lean.y.abs() {
            // Whichever way a stick mostly leans is the only one that counts.
            shot.turn(lean.x * (FINE_TURN + FAST_TURN * self.pace * self.pace));
        } else {
            // Down pulls the knob down, as a finger does.
            shot.power += lean.y * (POWER_SPEED * STEP);
        }
        (key_or_pad(input, Key::SPACE, Pad::A) | input.key(Key::ENTER)).pressed()
    }
}

/// The arrows, the pad and its stick as one, with y down.
fn steering(input: &Input) -> Vec2 {
    let held = |key: Key, pad: Pad| f32::from(key_or_pad(input, key, pad).held());
    let x = held(Key::RIGHT, Pad::Right) - held(Key::LEFT, Pad::Left);
    input.stick(Stick::Left) + vec2(x, held(Key::DOWN, Pad::Down) - held(Key::UP, Pad::Up))
}
