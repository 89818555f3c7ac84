//! Walls have the last word. However hard a body is pushed, and whatever the passes left unsolved, the part of its move
//! that would sink it into a wall is taken back.
//!
//! This is shock propagation (Guendelman, Bridson and Fedkiw, 2003), on positions: a body that a wall has held is then
//! a wall itself to whatever pushes it, and so on down a row.

use super::contacts::Contact;
use super::state::State;
use crate::math::{Vec2, min};
use crate::physics::features::Feature;
use crate::physics::settings::SUBSTEP;
use crate::physics::world::World;

/// How readily a body gives way. Of two, the one with less give holds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Give {
    #[default]
    Fixed,
    /// A kinematic body at rest, and one that moves.
    Still,
    Moving,
    /// A dynamic body that a wall has held, and any other.
    Held,
    Loose,
}

/// The most give with which a body holds, in each pass. Three are enough for a row of crates, or for a corner.
/// The firmest have the last word, so they win when a body is crushed against one.
const PASSES: [Give; 5] = [Give::Held, Give::Held, Give::Held, Give::Still, Give::Fixed];
/// The cosine of the widest angle at which a held body still passes its wall on.
const SUPPORTED_WITHIN: f32 = 0.7;

impl<const N: usize> World<N> {
    pub(super) fn hold_walls(&mut self) {
        let settings = self.settings;
        self.each_mover(|state, _| {
            // However many push on a body, it must not jump past a wall that it is not yet near.
            state.shift = state.shift * min(settings.margin() / state.shift.extent(state.reach), 1.0);
        });

        for &most_give in &PASSES {
            let most = if most_give == Give::Held { settings.margin() } else { f32::MAX };
            let mut any_held = false;
            self.each_solid(|contact, a, b| {
                let (give_a, give_b) = (a.give_towards(contact.normal()), b.give_towards(-contact.normal()));
                let is_held =
                    give_a != give_b && give_a.min(give_b) <= most_give && contact.hold(a, b, give_a < give_b, most);
                any_held |= is_held;
                if give_a.max(give_b) == Give::Held || is_held && a.is_moving_wall() {
                    // A crush has no solution, so its impulses would grow until they fired the body out.
                    contact.forget_impulses();
                }
            });
            if !any_held {
                break;
            }
        }
    }
}

impl State {
    #[inline(always)]
    fn give_towards(&self, outward: Vec2) -> Give {
        if self.is_dynamic() {
            if self.support.dot(outward) > SUPPORTED_WITHIN { Give::Held } else { Give::Loose }
        } else if Feature::Kinematics.is_on() {
            self.wall_give
        } else {
            Give::Fixed
        }
    }

    #[inline(always)]
    pub(super) fn is_moving_wall(&self) -> bool {
        Feature::Kinematics.is_on() && self.wall_give == Give::Moving
    }
}

impl Contact {
    /// Takes back up to `most` of the other body's move into the one that holds, and says whether there was any.
    fn hold(&mut self, a: &mut State, b: &mut State, a_holds: bool, most: f32) -> bool {
        let (impact_speed, allowed_depth) = (self.impact_speed, self.allowed_depth);
        let mut is_held = false;
        self.each_point(|point| {
            // What the sweep will stop needs no taking back.
            let approach = point.row.closing(a.velocity, b.velocity);
            let unswept = if approach > impact_speed { 0.0 } else { approach * SUBSTEP };
            let excess =
                min(most, point.row.closing(a.shift, b.shift) + unswept - point.gap(a.moved, b.moved) - allowed_depth);
            let (body, sign) = if a_holds { (&mut *b, 1.0) } else { (&mut *a, -1.0) };
            if excess > 0.0 && body.is_dynamic() {
                body.support = point.row.direction * sign;
                body.shift.linear += body.support * excess;
                is_held = true;
            }
        });
        is_held
    }
}
