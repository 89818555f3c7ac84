//! Where a ball is, and so what it meets.

use super::table::Part;
use crate::prelude::*;

/// Each is also the bit of a collision layer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Place {
    #[default]
    Trough = 0,
    Field = 1,
    Ramp = 2,
    Shooter = 4,
    /// Held in the lock, until that kicks it out.
    Lock = 8,
}

impl Place {
    /// Where a ball must be to meet `part`.
    pub fn of(part: Part) -> Self {
        match part {
            Part::RampTrack | Part::RampMouth | Part::Ramp => Self::Ramp,
            Part::ShooterTrack | Part::Gate => Self::Shooter,
            _ => Self::Field,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Ball {
    pub id: BodyId,
    pub place: Place,
    /// Which of the `PIECES` it last rolled over, since it left the flippers.
    pub last_piece: usize,
    /// How much longer the lock holds it.
    pub held_seconds: f32,
}
