//! Walls have the last word. However hard a body is pushed, and whatever the solver left unsolved,
//! the part of its move that would sink it into a wall is taken back.
//!
//! A body that a wall has held is then a wall itself to whatever pushes it, and so on down a row.

use super::contact::Contact;
use super::opt_in::EDGES;
use super::world::Group;
use super::{Body, MARGIN_M, SUBSTEP, World};
use crate::math::{Vec2, min};

/// Enough for a row of crates, or for a body driven into the corner of two walls.
const MAX_PASSES: u32 = 4;
/// The cosine of the widest angle at which a held body still passes its wall on.
const BACKED_WITHIN: f32 = 0.7;

impl<const N: usize> World<N> {
    pub(super) fn hold_walls(&mut self) {
        let margin = MARGIN_M * self.settings.length_unit;
        for pass in 1..=MAX_PASSES {
            // Only fixed bodies hold in the last pass, so they win when a body is crushed against one.
            let (others_hold, mut any_held) = (pass < MAX_PASSES, false);
            self.each_of(Group::Solid, |contact, a, b| {
                let a_holds = a.holds(contact.normal(), others_hold);
                if a_holds != b.holds(-contact.normal(), others_hold) && contact.is_solid {
                    any_held |= contact.hold(a, b, a_holds, margin);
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
    fn holds(&self, outward: Vec2, others_hold: bool) -> bool {
        let is_backed = EDGES.is_on() && self.backing.dot(outward) > BACKED_WITHIN;
        self.is_fixed() || others_hold && (self.is_kinematic() || is_backed)
    }
}

impl Contact {
    /// Takes back the other body's move into the one that holds, and says whether there was any.
    fn hold(&mut self, a: &mut Body, b: &mut Body, a_holds: bool, margin: f32) -> bool {
        let (impact_speed, deepest, mut is_held) = (self.impact_speed, self.deepest, false);
        self.each_point(|point| {
            // What the sweep will stop needs no taking back.
            let approach = point.approach(a, b);
            let closing =
                point.closing(a.shift, b.shift) + if approach > impact_speed { 0.0 } else { approach * SUBSTEP };
            let excess = closing - point.gap - deepest;
            let most = if a.is_fixed() || b.is_fixed() { excess } else { margin };
            let (body, outward) = if a_holds { (&mut *b, point.direction) } else { (&mut *a, -point.direction) };
            if excess > 0.0 && body.is_dynamic() {
                body.shift.linear += outward * min(excess, most);
                // A ball backs nothing: it rolls out.
                (body.backing, is_held) = (if body.reach > 0.0 { outward } else { Vec2::ZERO }, true);
            }
        });
        is_held
    }
}
