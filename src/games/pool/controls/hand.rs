//! The mouse or a finger, which work alike.
//!
//! A hand does nothing until it is pressed, and then one thing until it is lifted. Where it lands and which way
//! it sets off decide what, so a swing cannot end as a shot, nor a pull spoil the aim.

use crate::games::pool::layout::{Layout, TABLE_SIZE};
use crate::games::pool::table::{Lie, Shot, Table};
use crate::prelude::*;

/// A pull has no power until it has gone this far on the screen, which a brush does not.
pub const SLACK: f32 = 30.0;
/// This much more is full power. Near the edge of the screen less will do, down to the second.
pub const FULL_PULL: f32 = 150.0;
const SHORTEST_FULL_PULL: f32 = 50.0;
/// How far above the middle of the spin ball the most follow is.
pub const SPIN_REACH: f32 = 16.0;

/// A press this near the gauge's knob or the spin ball, on the screen, takes hold of it.
const CONTROL_REACH: f32 = 32.0;
/// The same for the cue ball and the cue, and how far back the cue goes, in the table's units.
const REACH: f32 = 17.0;
const CUE_LENGTH: f32 = 160.0;
/// A tap strays no further than this on the screen, and lasts no longer.
const TREMBLE: f32 = 7.0;
const TAP_STEPS: u32 = 36;
/// A pull may set off this far sideways for each unit that it goes back.
const PULL_SPLAY: f32 = 0.45;
/// A drag on the cloth that is slower than this, in the table's units a step, is geared down for fine aim.
const BRISK_DRAG: f32 = 2.0;

/// What a hand has hold of.
#[derive(Clone, Copy, Default, PartialEq)]
enum Grip {
    #[default]
    Nothing,
    /// The cloth, where a tap points the cue and a drag turns it.
    Tap,
    Turn,
    /// The cue or its ball, until it is clear whether they are swung or pulled.
    Cue,
    Swing,
    Pull,
    Carry,
    Spin,
}

#[derive(Default)]
pub struct Hand {
    /// How far it has pulled the cue back, up to `SLACK + FULL_PULL`.
    pub pulled: f32,
    grip: Grip,
    /// Which of the pointers it is.
    slot: usize,
    /// On the screen: where it was pressed, and the way that it may pull.
    start: Vec2,
    back: Vec2,
    /// On the table: where it was a step ago, from the cue ball.
    last: Vec2,
    is_on_ball: bool,
    steps: u32,
}

impl Hand {
    /// Says whether to shoot.
    pub fn update(&mut self, input: &Input, shot: &mut Shot, table: &mut Table) -> bool {
        let mut shoots = false;
        for (slot, pointer) in input.pointers().enumerate() {
            // The newest finger is the one that counts, unless the cue is drawn back. So a thumb may rest anywhere.
            if pointer.button.pressed() && !self.is_pulling() {
                self.slot = slot;
                self.take_hold(pointer.position, shot, table);
            }
            if slot == self.slot {
                if pointer.button.cancelled() {
                    self.let_go();
                }
                self.work(pointer, shot, table);
                if !pointer.button.held() {
                    self.grip = Grip::Nothing;
                    shoots = self.is_pulling();
                }
            }
        }
        shoots
    }

    /// Whether lifting it would shoot.
    pub fn is_pulling(&self) -> bool {
        self.pulled > SLACK
    }

    /// Drops what it holds, so that lifting it does nothing.
    pub fn let_go(&mut self) {
        (self.grip, self.pulled) = (Grip::Nothing, 0.0);
    }

    fn take_hold(&mut self, position: Vec2, shot: &Shot, table: &mut Table) {
        let layout = Layout::current();
        let on_table = layout.to_table(position);
        let along_cue = (table.cue_ball() - on_table).unrotate(shot.direction);
        let is_on_cue = along_cue.y.abs() < REACH && (-REACH..CUE_LENGTH).contains(&along_cue.x);
        let is_on_table = on_table.x.abs() < TABLE_SIZE.x / 2.0 && on_table.y.abs() < TABLE_SIZE.y / 2.0;
        (self.start, self.steps) = (position, 0);
        self.back = -shot.direction.rotate(layout.turn);
        self.is_on_ball = is_on_cue && along_cue.x < REACH;

        self.grip = match table.lie {
            _ if (position - layout.knob).length() < CONTROL_REACH => {
                self.back = vec2(0.0, 1.0);
                Grip::Pull
            }
            _ if (position - layout.spin).length() < CONTROL_REACH => Grip::Spin,
            Lie::InHand if is_on_table => Grip::Carry,
            Lie::InHand => Grip::Nothing,
            Lie::Placed if self.is_on_ball => Grip::Carry,
            _ if is_on_cue => Grip::Cue,
            _ if is_on_table => Grip::Tap,
            _ => Grip::Nothing,
        };
        if table.lie == Lie::InHand && self.grip != Grip::Nothing {
            table.lie = Lie::Placed;
        }
    }

    fn work(&mut self, Pointer { position, button, .. }: Pointer, shot: &mut Shot, table: &mut Table) {
        let layout = Layout::current();
        let dragged = (position - self.start).unrotate(self.back);
        let (backwards, sideways) = (dragged.x, dragged.y.abs());
        let on_table = layout.to_table(position);
        let from_ball = on_table - table.cue_ball();
        self.steps += 1;
        self.pulled = 0.0;
        match self.grip {
            Grip::Tap if dragged.length() > TREMBLE => self.grip = Grip::Turn,
            Grip::Cue if sideways > TREMBLE + PULL_SPLAY * backwards => {
                self.grip = if self.is_on_ball && table.lie == Lie::Break { Grip::Carry } else { Grip::Swing };
            }
            Grip::Cue if backwards > SLACK => self.grip = Grip::Pull,
            _ => {}
        }
        match self.grip {
            Grip::Tap if !button.held() && self.steps < TAP_STEPS => shot.direction = from_ball.unit(),
            // Close by the ball, the least move would whirl the cue about.
            Grip::Turn | Grip::Swing if from_ball != self.last && from_ball.length() > REACH => {
                let angle = from_ball.unrotate(self.last).angle();
                let gear = if self.grip == Grip::Turn { (from_ball - self.last).length() / BRISK_DRAG } else { 1.0 };
                shot.turn(angle * min(gear, 1.0));
            }
            // To slide back, or off to one side, takes a pull back.
            Grip::Cue | Grip::Pull if backwards > sideways => {
                let full_pull = clamp(layout.room(self.start, self.back) - SLACK, SHORTEST_FULL_PULL, FULL_PULL);
                self.pulled = max(SLACK + FULL_PULL * min((backwards - SLACK) / full_pull, 1.0), 0.0);
            }
            Grip::Carry => table.move_cue_ball(on_table),
            Grip::Spin => shot.spin = (layout.spin.y - position.y) / SPIN_REACH,
            _ => {}
        }
        self.last = from_ball;
    }
}
