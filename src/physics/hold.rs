//! Walls have the last word. However hard a body is pushed, and whatever the solver left unsolved,
//! the part of its move that would sink it into a wall is taken back.
//!
//! A body that a wall has held is then a wall itself to whatever pushes it, and so on down a row.

use super::contact::Contact;
use super::opt_in::EDGES;
use super::world::{Group, Order};
use super::{Body, SUBSTEP, Settings, World};
use crate::math::Vec2;

/// Enough for a row of crates, or for a body driven into the corner of two walls.
const MAX_PASSES: u32 = 4;
/// The cosine of the widest angle at which a held body still passes its wall on.
const BACKED_WITHIN: f32 = 0.7;

impl<const N: usize> World<N> {
    #[inline(always)]
    pub(super) fn hold_walls(&mut self, order: Order) {
        let settings = self.settings;
        for pass in 1..=MAX_PASSES {
            let mut any_held = false;
            self.each_of(Group::Solid, order, |contact, a, b| {
                // Fixed bodies come last, and so win when a body is crushed against one.
                let holds = |body: &Body, outward| body.is_fixed() || pass < MAX_PASSES && body.holds(outward);
                let (a_holds, b_holds) = (holds(a, contact.normal()), holds(b, -contact.normal()));
                if a_holds != b_holds {
                    any_held |= contact.hold(a, b, a_holds, &settings);
                }
            });
            if !any_held {
                break;
            }
        }
    }
}

impl Body {
    #[inline(always)]
    fn holds(&self, outward: Vec2) -> bool {
        self.is_kinematic() || EDGES.is_on() && self.strain.backing.dot(outward) > BACKED_WITHIN
    }
}

impl Contact {
    /// Takes back the other body's move into the one that holds, and says whether there was any.
    #[inline(always)]
    fn hold(&mut self, a: &mut Body, b: &mut Body, a_holds: bool, settings: &Settings) -> bool {
        let (impact_speed, mut is_held) = (self.impact_speed, false);
        self.each_point(|point| {
            // What the sweep will stop needs no taking back.
            let time = if point.approach(a, b) > impact_speed { 0.0 } else { SUBSTEP };
            // A second slop leaves bodies at rest to the solver.
            let room = settings.room(point.gap + settings.slop * settings.length_unit);
            let excess = point.closing(a.motion_by(time), b.motion_by(time)) - room;
            let (body, outward) = if a_holds { (&mut *b, point.direction) } else { (&mut *a, -point.direction) };
            if excess > 0.0 && body.is_dynamic() {
                body.shift.linear += outward * excess;
                is_held = true;
                // A ball has no need: it rolls out.
                if EDGES.is_on() && body.reach > 0.0 {
                    body.strain.backing = outward;
                }
            }
        });
        is_held
    }
}
