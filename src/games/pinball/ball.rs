//! Where a ball is: on the field, the ramp, the saucer or the trough; and so what it collides with.

use super::table::*;
use crate::prelude::*;

// Collision layers. A ball is on the field or on the ramp, and meets the gate only from above.
pub const FIELD: u32 = 1;
pub const RAISED: u32 = 2;
pub const GATE: u32 = 4;

/// In units a second.
const SAUCER_EJECT: Vec2 = vec2(-95.0, 130.0);
const SAUCER_SECONDS: f32 = 1.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Place {
    #[default]
    Trough,
    Field,
    Ramp,
    Saucer,
}

#[derive(Clone, Copy, Default)]
pub struct Ball {
    pub id: BodyId,
    pub place: Place,
    /// How much longer the saucer holds it.
    held_seconds: f32,
    /// Where it has been, newest first.
    pub trail: [Vec2; 8],
}

impl Ball {
    pub fn sink_into_saucer(&mut self) {
        (self.place, self.held_seconds) = (Place::Saucer, SAUCER_SECONDS);
    }

    /// Moves it between the field, the ramp, the saucer and the trough.
    pub fn update(&mut self, body: &mut Body) {
        let at = body.position;
        self.trail.copy_within(..7, 1);
        self.trail[0] = at;
        self.held_seconds -= STEP;
        if at.y < FLIPPER_PIVOT.y - 30.0 {
            // Spin left over from the last flip would spoil the aim of the next.
            body.spin = 0.0;
        }

        let is_near = |point: &Vec2| (*point - at).length() < RAMP_HALF_WIDTH + BALL_RADIUS;
        self.place = match self.place {
            _ if at.y > DRAIN_Y => Place::Trough,
            Place::Ramp if !Path::new(RAMP, 0.0).points().iter().any(is_near) => Place::Field,
            Place::Saucer if self.held_seconds < 0.0 => {
                body.velocity = SAUCER_EJECT;
                Place::Field
            }
            place => place,
        };

        let layers = match self.place {
            Place::Field if is_behind_gate(at) => FIELD,
            Place::Field => FIELD | GATE,
            Place::Ramp => RAISED,
            // It stays on the field's layer, so that the saucer does not see it enter twice.
            Place::Saucer => FIELD,
            Place::Trough => 0,
        };
        body.set_layers(layers, layers);
        if matches!(self.place, Place::Saucer | Place::Trough) {
            // This cancels one step's fall: over 8 substeps, it averages 9/16 of the speed it gains.
            body.velocity = vec2(0.0, -GRAVITY * STEP * 9.0 / 16.0);
        }
    }
}

fn is_behind_gate(at: Vec2) -> bool {
    let (inner, outer) = (point(GATE_LINE[0]), point(GATE_LINE[1]));
    at.x > LANE_X && (outer - inner).cross(at - inner) > 0.0
}
