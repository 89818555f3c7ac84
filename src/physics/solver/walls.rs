//! Walls have the last word. However hard a body is pushed, and whatever the passes left unsolved, the part of its move
//! that would sink it into a wall is taken back.
//!
//! This is shock propagation (Guendelman, Bridson and Fedkiw, 2003), on positions: a body that a wall has held is then
//! a wall itself to whatever pushes it, and so on down a row.

use super::contacts::Contact;
use super::state::State;
use crate::math::{Vec2, max, min};
use crate::physics::collision::pairs::Pair;
use crate::physics::features::Feature;
use crate::physics::geometry::motion::Motion;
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
/// The passes stop only slow approaches. A moving wall that changes a body's speed by this many times the fastest of
/// those has jammed it at a thin angle, where its leverage has no bound.
const SQUEEZED_SPEEDS: f32 = 2.0;

impl<const N: usize> World<N> {
    pub(super) fn hold_walls(&mut self) {
        let settings = self.settings;
        self.each_mover(|state, _| {
            // However many push on a body, it must not jump past a wall that it is not yet near.
            state.shift = state.shift * min(settings.margin() / state.shift.extent(state.reach), 1.0);
        });

        // Until a wall has held something, no loose body can hold another.
        let mut has_support = false;
        for &most_give in &PASSES {
            let most = if most_give == Give::Held { settings.margin() } else { f32::MAX };
            let mut any_held = false;
            self.each_solid_pair(|Pair { has_wall, contact, .. }, a, b| {
                if !(*has_wall || has_support && most_give == Give::Held) {
                    return;
                }
                let most_change = SQUEEZED_SPEEDS * settings.fast_speed();
                if a.is_moving_wall() && contact.normal_impulse() * b.inverse_mass() > most_change {
                    b.limit_change(most_change);
                }
                let (give_a, give_b) = (a.give_towards(contact.normal()), b.give_towards(-contact.normal()));
                let is_held =
                    give_a != give_b && give_a.min(give_b) <= most_give && contact.hold(a, b, give_a < give_b, most);
                any_held |= is_held;
                has_support |= is_held;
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
    /// Takes back what the passes have changed its velocity by, beyond `most`.
    #[inline(always)]
    fn limit_change(&mut self, most: f32) {
        let change = self.velocity - self.path;
        self.velocity -= change * max(1.0 - most / change.linear().length(), 0.0);
    }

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
            let excess = min(most, unswept - point.gap(a.moved + a.shift, b.moved + b.shift) - allowed_depth);
            let (body, sign) = if a_holds { (&mut *b, 1.0) } else { (&mut *a, -1.0) };
            if excess > 0.0 && body.is_dynamic() {
                body.support = point.row.direction() * sign;
                body.shift += Motion::new(body.support, 0.0) * excess;
                is_held = true;
            }
        });
        is_held
    }
}
