//! Where a ball is: on the field, the ramp, in the lock or the trough; and so what it collides with.

use super::table::*;
use crate::prelude::*;

// Collision layers. A ball is on the field or on the ramp, and meets the gate only from above.
pub const FIELD: u32 = 1;
pub const RAISED: u32 = 2;
pub const GATE: u32 = 4;

/// In units a second.
const LOCK_EJECT: Vec2 = vec2(-95.0, 130.0);
const LOCK_SECONDS: f32 = 1.0;
/// How long a ball that the lock lets go takes to roll clear of it.
const LEAVING_SECONDS: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Place {
    #[default]
    Trough,
    Lock,
    Field,
    /// On the field, and on its way up an orbit.
    Orbit,
    Ramp,
}

#[derive(Clone, Copy, Default)]
pub struct Ball {
    pub id: BodyId,
    pub place: Place,
    /// How much longer the lock holds it, or else how long ago it let go.
    held_seconds: f32,
    pub is_on_plunger: bool,
}

impl Ball {
    /// Drops it into the lock, unless it is only now leaving; and says whether it did.
    pub fn enter_lock(&mut self, body: &mut Body, centre: Vec2) -> bool {
        let enters = self.held_seconds < -LEAVING_SECONDS;
        if enters {
            (self.place, self.held_seconds) = (Place::Lock, LOCK_SECONDS);
            (body.position, body.velocity) = (centre, LOCK_EJECT);
        }
        enters
    }

    /// Lets it roll back off the ramp or, unless that `is_locked`, out of the lock.
    pub fn update(&mut self, body: &mut Body, is_locked: bool) {
        let at = body.position;
        self.is_on_plunger = self.place != Place::Trough && at.x > LANE_X && at.y > PLUNGER.y - 25.0;
        self.held_seconds -= STEP;
        if at.y < FLIPPER_PIVOT.y - 30.0 {
            // Spin left over from the last flip would spoil the aim of the next.
            body.spin = 0.0;
        }

        let is_below_mouth = at.x < 0.0 && at.y > point(RAMP[0]).y;
        match self.place {
            Place::Ramp if is_below_mouth => self.place = Place::Field,
            Place::Lock if self.held_seconds < 0.0 && !is_locked => {
                (self.place, self.held_seconds) = (Place::Field, 0.0)
            }
            _ => {}
        }

        let layers = match self.place {
            Place::Ramp => RAISED,
            _ if is_behind_gate(at) => FIELD,
            _ => FIELD | GATE,
        };
        body.set_layers(layers, layers);
        body.set_enabled(!matches!(self.place, Place::Trough | Place::Lock));
    }
}

fn is_behind_gate(at: Vec2) -> bool {
    let (inner, outer) = (point(GATE_LINE[0]), point(GATE_LINE[1]));
    at.x > LANE_X && (outer - inner).cross(at - inner) > 0.0
}
