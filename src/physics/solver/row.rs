//! One row of the constraint Jacobian: a direction in which two bodies push on each other.
//! Contacts and joints are made of these.

use super::state::State;
use crate::math::{Vec2, vec2};
use crate::physics::geometry::lanes::Lanes;
use crate::physics::geometry::motion::Motion;

#[derive(Clone, Copy, Default)]
pub struct Row {
    /// The direction in which `a` pushes `b`, then the torque on `a` and on `b` for each unit of impulse.
    pub jacobian: Lanes,
    /// The effective mass: the impulse that changes the approach speed by 1.
    pub mass: f32,
    /// The impulse so far in this substep, which is the next one's first guess.
    pub impulse: f32,
    /// The approach speed that the solver aims for.
    pub allowed: f32,
}

/// Swaps the last two lanes. A body's motion has its angular part in the third, and a row has that of `b` in the fourth.
#[inline(always)]
fn for_b(lanes: Lanes) -> Lanes {
    lanes.shuffled::<0, 1, 3, 2>()
}

impl Row {
    #[inline(always)]
    pub fn direction(&self) -> Vec2 {
        vec2(self.jacobian.get::<0>(), self.jacobian.get::<1>())
    }

    #[inline(always)]
    pub fn arm_a(&self) -> f32 {
        self.jacobian.get::<2>()
    }

    #[inline(always)]
    pub fn arm_b(&self) -> f32 {
        self.jacobian.get::<3>()
    }

    /// Aims it along `direction`, through points given from each body's position.
    #[inline(never)]
    pub fn aim(&mut self, a: &State, b: &State, on_a: Vec2, on_b: Vec2, direction: Vec2) {
        self.set(Lanes::new(direction.x, direction.y, on_a.cross(direction), on_b.cross(direction)), a, b);
    }

    /// Gives it a direction alone, for bodies that are too far apart to have a point of contact.
    #[inline(always)]
    pub fn face(&mut self, direction: Vec2) {
        self.jacobian = Lanes::new(direction.x, direction.y, 0.0, 0.0);
    }

    /// Aims it at the bodies' turning against each other.
    pub fn aim_around(&mut self, a: &State, b: &State) {
        self.set(Lanes::new(0.0, 0.0, 1.0, 1.0), a, b);
    }

    /// Gram-Schmidt: blends in as much of another row as leaves that one undisturbed, so that one pass solves both.
    pub fn orthogonalise(&mut self, other: &Self, a: &State, b: &State) {
        self.set(self.jacobian - other.jacobian * (self.coupling(other, a, b) * other.mass), a, b);
    }

    #[inline(always)]
    fn set(&mut self, jacobian: Lanes, a: &State, b: &State) {
        self.jacobian = jacobian;
        let give = self.coupling(self, a, b);
        self.mass = if give > 0.0 { 1.0 / give } else { 0.0 };
    }

    /// How much a unit impulse here slows the approach on another row.
    #[inline(always)]
    pub fn coupling(&self, other: &Self, a: &State, b: &State) -> f32 {
        (self.jacobian * (a.mobility.0 + for_b(b.mobility.0))).dot(other.jacobian)
    }

    /// How much nearer two displacements bring the bodies, or how fast two velocities do.
    #[cfg_attr(debug_assertions, inline(always))]
    #[cfg_attr(not(debug_assertions), inline(never))]
    pub fn closing(&self, a: Motion, b: Motion) -> f32 {
        self.jacobian.dot(a.0 - for_b(b.0))
    }

    /// The further impulse that would bring the approach to what is allowed.
    #[inline(always)]
    pub fn shortfall(&self, a: &State, b: &State) -> f32 {
        (self.closing(a.velocity, b.velocity) - self.allowed) * self.mass
    }

    /// Each body's mobility has a 0 in the lane of the other's torque.
    #[inline(always)]
    pub fn apply(&self, impulse: f32, a: &mut State, b: &mut State) {
        let push = self.jacobian * impulse;
        a.velocity -= Motion(push) * a.mobility;
        b.velocity += Motion(for_b(push)) * b.mobility;
    }

    /// Applies whatever brings this substep's impulse to `total`, and returns how much that was.
    #[inline(always)]
    pub fn settle_on(&mut self, total: f32, a: &mut State, b: &mut State) -> f32 {
        let change = total - self.impulse;
        self.apply(change, a, b);
        self.impulse = total;
        change.abs()
    }

    /// Position correction: moves the bodies apart by `distance`, the lighter one more, without changing their speed.
    #[inline(always)]
    pub fn push_apart(&self, distance: f32, a: &mut State, b: &mut State) {
        let push = self.jacobian * (distance * self.mass);
        a.shift -= Motion(push) * a.mobility;
        b.shift += Motion(for_b(push)) * b.mobility;
    }
}
