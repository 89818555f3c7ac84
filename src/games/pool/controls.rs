//! How a person aims, sets power and spin, moves the ball in hand and shoots.
//!
//! Each pointer works only what it took hold of, so a thumb that rests elsewhere changes nothing.

use super::layout::{GAUGE_SIZE, Layout, SPIN_SIZE, TABLE_SIZE, WHEEL_SIZE};
use super::table::{Shot, Table};
use crate::games::arcade::key_or_pad;
use crate::prelude::*;

/// A pointer neither aims nor pulls until it has gone this far on the screen, which a brush does not.
pub const SLACK: f32 = 22.0;
/// This much more of a pull is full power.
pub const FULL_PULL: f32 = 170.0;
/// A press this near the ball in hand, in the table's units, picks it up.
const BALL_REACH: f32 = 16.0;
/// The cue turns by this many radians for each unit that the fine wheel is dragged.
pub const WHEEL_TURN: f32 = 0.0005;
/// How far above the middle of the cue ball's picture the most follow is.
pub const SPIN_REACH: f32 = 16.0;
/// A tap of a key turns the cue by this many radians a step, and holding it speeds that up.
const FINE_TURN: f32 = 0.0003;
const FAST_TURN: f32 = 0.03;
/// What a held key changes in a second.
const POWER_SPEED: f32 = 0.7;
const SPIN_SPEED: f32 = 2.0;
const CARRY_SPEED: f32 = 80.0;
/// No key shoots this soon after a card closes, so that a double press plays no shot.
const SETTLING_STEPS: u32 = 45;

/// What a pointer has hold of.
#[derive(Clone, Copy, Default, PartialEq)]
enum Grip {
    /// Nothing, until it is lifted.
    #[default]
    Spent,
    /// Nothing, until it moves. So a mouse that has cancelled a pull keeps its aim.
    Resting,
    Aim,
    Ball,
    Wheel,
    Spin,
    Gauge,
    /// A mouse pulls for power from anywhere, since going to the gauge would turn the cue.
    Cue,
}

#[derive(Clone, Copy, Default)]
struct Hand {
    grip: Grip,
    start: Vec2,
    last: Vec2,
    /// As it was pressed, so that the ball in hand does not jump to a finger.
    from_cue_ball: Vec2,
}

#[derive(Default)]
pub struct Controls {
    /// The power of a pull that would shoot if it were let go, or else 0.
    pub pull: f32,
    /// From 0 to 1, the longer that the cue has been steered.
    pace: f32,
    steps: u32,
    hands: [Hand; 10],
}

impl Controls {
    /// Adjusts the shot, and says whether to take it. The ball in hand may go as far as `most_x`.
    pub fn update(&mut self, input: &Input, shot: &mut Shot, table: &mut Table, most_x: Option<f32>) -> bool {
        let mut cue_ball = table.cue_ball();
        self.steer(input, shot, &mut cue_ball);
        self.steps += 1;
        let confirms = (key_or_pad(input, Key::SPACE, Pad::A) | input.key(Key::ENTER)).pressed();
        let mut shoots = confirms && self.steps > SETTLING_STEPS;

        self.pull = 0.0;
        for (hand, pointer) in self.hands.iter_mut().zip(input.pointers()) {
            let pull = hand.follow(input, pointer, shot, &mut cue_ball, most_x.is_some());
            if pull > 0.0 {
                self.pull = min(pull, 1.0);
                shoots |= pointer.button.released();
            }
        }
        if let Some(most_x) = most_x {
            table.move_cue_ball(cue_ball, most_x);
        }
        (shot.power, shot.spin) = (clamp(shot.power, 0.0, 1.0), clamp(shot.spin, -1.0, 1.0));
        shoots
    }

    fn steer(&mut self, input: &Input, shot: &mut Shot, cue_ball: &mut Vec2) {
        let lean = steering(input);
        self.pace = if lean.x == 0.0 { 0.0 } else { min(self.pace + STEP, 1.0) };
        if key_or_pad(input, Key("KeyB"), Pad::B).held() {
            *cue_ball += lean.unrotate(Layout::current().turn) * (CARRY_SPEED * STEP);
        } else if key_or_pad(input, Key("KeyX"), Pad::X).held() {
            shot.spin -= lean.y * (SPIN_SPEED * STEP);
        } else if lean.x.abs() > lean.y.abs() {
            // Whichever way a stick mostly leans is the only one that counts.
            shot.turn(lean.x * (FINE_TURN + FAST_TURN * self.pace * self.pace));
        } else {
            shot.power -= lean.y * (POWER_SPEED * STEP);
        }
    }
}

impl Hand {
    /// Works what the pointer holds. Returns the power that it pulls, which is positive beyond the slack.
    fn follow(
        &mut self,
        input: &Input,
        pointer: Pointer,
        shot: &mut Shot,
        cue_ball: &mut Vec2,
        is_in_hand: bool,
    ) -> f32 {
        let Pointer { position, button, .. } = pointer;
        let (layout, is_mouse) = (Layout::current(), input.device() == Device::Mouse);
        let on_table = layout.to_table(position);
        let from_cue_ball = on_table - *cue_ball;
        if self.grip == Grip::Resting && (position - self.start).length() > SLACK {
            self.grip = Grip::Aim;
        }
        // A finger that lands has not been dragged there.
        let has_moved = position != self.last && (is_mouse || !button.pressed());
        if self.grip == Grip::Aim && has_moved && is_within(on_table, TABLE_SIZE) {
            shot.direction = from_cue_ball.unit();
        }
        if button.pressed() {
            let grip = grip_at(position, is_in_hand && from_cue_ball.length() < BALL_REACH, is_mouse);
            *self = Self { grip, start: position, last: position, from_cue_ball };
        }
        if button.cancelled() || input.right_button().pressed() {
            self.grip = Grip::Spent;
        }

        let mut pulled = 0.0;
        match self.grip {
            Grip::Ball => *cue_ball = on_table - self.from_cue_ball,
            Grip::Wheel => shot.turn((position.y - self.last.y) * WHEEL_TURN),
            Grip::Spin => shot.spin = (layout.spin.y - position.y) / SPIN_REACH,
            Grip::Gauge => pulled = position.y - self.start.y,
            Grip::Cue => pulled = (position - self.start).length(),
            Grip::Spent | Grip::Resting | Grip::Aim => {}
        }
        if button.released() || (self.grip == Grip::Spent && !button.held()) {
            (self.grip, self.start) = (Grip::Resting, position);
        }
        self.last = position;
        (pulled - SLACK) / FULL_PULL
    }
}

/// The arrows, the pad and its stick as one, with y down.
fn steering(input: &Input) -> Vec2 {
    let held = |key: Key, pad: Pad| f32::from(key_or_pad(input, key, pad).held());
    let x = held(Key::RIGHT, Pad::Right) - held(Key::LEFT, Pad::Left);
    input.stick(Stick::Left) + vec2(x, held(Key::DOWN, Pad::Down) - held(Key::UP, Pad::Up))
}

fn grip_at(position: Vec2, is_on_ball: bool, is_mouse: bool) -> Grip {
    let layout = Layout::current();
    if is_within(position - layout.gauge, GAUGE_SIZE) {
        Grip::Gauge
    } else if is_within(position - layout.spin, SPIN_SIZE) {
        Grip::Spin
    } else if is_on_ball {
        Grip::Ball
    } else if is_mouse {
        Grip::Cue
    } else if is_within(position - layout.wheel, WHEEL_SIZE) {
        Grip::Wheel
    } else {
        Grip::Resting
    }
}

/// Whether a point lies in a box, given its offset from the box's centre.
fn is_within(offset: Vec2, size: Vec2) -> bool {
    offset.x.abs() < size.x / 2.0 && offset.y.abs() < size.y / 2.0
}
