//! Who plays whom, and the racks that each has won: what a reload keeps.

use super::opponent::{STRENGTHS, Strength};
use crate::prelude::*;

pub const RACKS_TO_WIN: usize = 3;
/// Holds three digits: the rival counted from 1, then each player's racks. 0 is no match.
const KEY: &str = "match";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// Who plays second: one of the computer's `STRENGTHS` or, just past those, another person.
    pub rival: usize,
    pub racks_won: [usize; 2],
}

impl Score {
    /// The unfinished match of the last visit.
    pub fn load() -> Option<Self> {
        let stored = load(KEY)?;
        let digits = stored as usize;
        let score = Self { rival: (digits / 100).wrapping_sub(1), racks_won: [digits / 10 % 10, digits % 10] };
        (digits as f64 == stored && score.rival <= STRENGTHS.len() && !score.is_final()).then_some(score)
    }

    /// A match that is over is stored too, and does not load.
    pub fn save(&self) {
        save(KEY, 100 * (self.rival + 1) + 10 * self.racks_won[0] + self.racks_won[1]);
    }

    pub fn forget() {
        save(KEY, 0);
    }

    pub fn computer(&self) -> Option<&'static Strength> {
        STRENGTHS.get(self.rival)
    }

    pub fn is_final(&self) -> bool {
        self.racks_won[0].max(self.racks_won[1]) >= RACKS_TO_WIN
    }

    /// The break alternates.
    pub fn breaker(&self) -> usize {
        (self.racks_won[0] + self.racks_won[1]) % 2
    }
}
