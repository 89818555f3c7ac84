//! How a person aims, sets power and spin, moves the ball in hand and shoots.
//!
//! `hand` follows the mouse or a finger, and `keys` reads the keyboard and the gamepad.

mod hand;
mod keys;

pub use hand::{FULL_PULL, Hand, SLACK, SPIN_REACH};

use super::table::{Shot, Table};
use crate::prelude::*;
use keys::Keys;

/// What a player has done at least once, and so needs telling no more.
#[derive(Clone, Copy, Default)]
pub struct Learned {
    pub placing: bool,
    pub aiming: bool,
    pub shooting: bool,
}

#[derive(Default)]
pub struct Controls {
    /// What was used last.
    pub device: Device,
    pub hand: Hand,
    keys: Keys,
    /// By device.
    learned: [Learned; 4],
}

impl Controls {
    /// Adjusts the shot and the cue ball, and says whether to shoot.
    pub fn update(&mut self, input: &Input, shot: &mut Shot, table: &mut Table) -> bool {
        let (direction, cue_ball) = (shot.direction, table.cue_ball());
        let shoots = self.keys.update(input, shot, table) | self.hand.update(input, shot, table);
        shot.power = clamp(shot.power, 0.0, 1.0);
        shot.spin = clamp(shot.spin, -1.0, 1.0);

        let learned = &mut self.learned[self.device as usize];
        learned.shooting |= shoots;
        learned.aiming |= shot.direction != direction;
        if table.cue_ball() != cue_ball {
            learned.placing = true;
            shot.direction = table.towards_target();
        }
        shoots
    }

    pub fn uses_pointer(&self) -> bool {
        matches!(self.device, Device::Mouse | Device::Touch)
    }

    pub fn learned(&self) -> Learned {
        self.learned[self.device as usize]
    }
}
