//! Walls have the last word. However hard a body is pushed, and whatever the solver left unsolved,
//! the part of its move that would sink it into a wall is taken back.
//!
//! A body that a wall has held is then a wall itself to whatever pushes it, and so on down a row.

use super::*;

/// Enough for a row of crates, or for a body driven into the corner of two walls.
const MAX_PASSES: u32 = 4;
/// The cosine of the widest angle at which a held body still passes its wall on.
const BACKED_WITHIN: f32 = 0.7;

impl<const N: usize> World<N> {
    pub(super) fn hold_walls(&mut self) {
        for passes_left in (0..MAX_PASSES).rev() {
            // Only fixed bodies hold in the last pass, so they win when a body is crushed against one.
            let (is_last, mut any_held) = (passes_left == 0, false);
            let most = if is_last { f32::MAX } else { MARGIN_M * self.settings.length_unit };
            self.each_solid(|contact, a, b| {
                let a_holds = a.holds(contact.normal(), is_last);
                if a_holds != b.holds(-contact.normal(), is_last) && contact.is_solid {
                    any_held |= contact.hold(a, b, a_holds, most);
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
    fn holds(&self, outward: Vec2, is_last: bool) -> bool {
        self.is_fixed() || !is_last && (self.is_kinematic() || self.backing.dot(outward) > BACKED_WITHIN)
    }
}

impl Contact {
    /// Takes back up to `most` of the other body's move into the one that holds, and says whether there was any.
    fn hold(&mut self, a: &mut Body, b: &mut Body, a_holds: bool, most: f32) -> bool {
        let (impact_speed, deepest, mut is_held) = (self.impact_speed, self.deepest, false);
        self.each_point(|point| {
            // What the sweep will stop needs no taking back.
            let approach = point.approach(a, b);
            let closing =
                point.closing(a.shift, b.shift) + if approach > impact_speed { 0.0 } else { approach * SUBSTEP };
            let excess = min(most, closing - point.gap - deepest);
            let (body, sign) = if a_holds { (&mut *b, 1.0) } else { (&mut *a, -1.0) };
            if excess > 0.0 && body.is_dynamic() {
                (body.backing, is_held) = (point.direction * sign, true);
                body.shift.linear += body.backing * excess;
            }
        });
        if is_held && (a.is_kinematic() || b.is_kinematic()) {
            // A crush has no solution, so its impulses would grow until they fired the body out.
            self.forget_impulses();
        }
        is_held
    }
}
