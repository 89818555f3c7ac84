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
        let layout = Layout::current();
        let mut turn = 0.0;
        let mut carry_to = table.cue_ball();
        self.steps += 1;
        let confirms = (key_or_pad(input, Key::SPACE, Pad::A) | input.key(Key::ENTER)).pressed();
        let mut shoots = confirms && self.steps > SETTLING_STEPS;

        let steer = steering(input);
        self.pace = if steer.x == 0.0 { 0.0 } else { min(self.pace + STEP, 1.0) };
        if key_or_pad(input, Key("KeyB"), Pad::B).held() {
            carry_to += steer.unrotate(layout.turn);
        } else if key_or_pad(input, Key("KeyX"), Pad::X).held() {
            shot.spin -= steer.y * 2.0 * STEP;
        } else if steer.x.abs() > steer.y.abs() {
            // Whichever way a stick mostly leans is the only one that counts.
            turn = steer.x * (FINE_TURN + FAST_TURN * self.pace * self.pace);
        } else {
            shot.power -= steer.y * 0.7 * STEP;
        }

        self.pull = 0.0;
        for (hand, Pointer { position, button, .. }) in self.hands.iter_mut().zip(input.pointers()) {
            let on_table = layout.to_table(position);
            let from_cue_ball = on_table - table.cue_ball();
            if button.pressed() {
                let is_on_ball = most_x.is_some() && from_cue_ball.length() < BALL_REACH;
                *hand = Hand { grip: grip_at(position, is_on_ball, input.device()), start: position, last: position };
            }
            if button.cancelled() || input.right_button().pressed() {
                hand.grip = Grip::Spent;
            }
            let drag = position - hand.start;
            match hand.grip {
                Grip::Resting if drag.length() > SLACK => hand.grip = Grip::Aim,
                Grip::Ball => carry_to = on_table,
                Grip::Wheel => turn += (position.y - hand.last.y) * WHEEL_TURN,
                Grip::Spin => shot.spin = (layout.spin.y - position.y) / SPIN_REACH,
                Grip::Gauge | Grip::Cue => {
                    let distance = if hand.grip == Grip::Gauge { drag.y } else { drag.length() };
                    if distance > SLACK {
                        self.pull = min((distance - SLACK) / FULL_PULL, 1.0);
                        shoots |= button.released();
                    }
                }
                _ => {}
            }
            if hand.grip == Grip::Aim && position != hand.last && is_within(on_table, TABLE_SIZE) {
                shot.direction = from_cue_ball.unit();
            }
            if button.released() || (hand.grip == Grip::Spent && !button.held()) {
                (hand.grip, hand.start) = (Grip::Resting, position);
            }
            hand.last = position;
        }

        if let Some(most_x) = most_x {
            table.move_cue_ball(carry_to, most_x);
        }
        if turn != 0.0 {
            shot.direction = shot.direction.rotate(Vec2::from_angle(turn)).unit();
        }
        (shot.power, shot.spin) = (clamp(shot.power, 0.0, 1.0), clamp(shot.spin, -1.0, 1.0));
        shoots
    }
}

/// The arrows, the pad and its stick as one, with y down.
fn steering(input: &Input) -> Vec2 {
    let held = |key: Key, pad: Pad| f32::from(key_or_pad(input, key, pad).held());
    let x = held(Key::RIGHT, Pad::Right) - held(Key::LEFT, Pad::Left);
    input.stick(Stick::Left) + vec2(x, held(Key::DOWN, Pad::Down) - held(Key::UP, Pad::Up))
}

fn grip_at(position: Vec2, is_on_ball: bool, device: Device) -> Grip {
    let layout = Layout::current();
    if is_within(position - layout.gauge, GAUGE_SIZE) {
        Grip::Gauge
    } else if is_within(position - layout.spin, SPIN_SIZE) {
        Grip::Spin
    } else if is_on_ball {
        Grip::Ball
    } else if device == Device::Mouse {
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
