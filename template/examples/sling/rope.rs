//! A rope that only pulls. A chain of pins, as in docs/recipes.md, would cost over a kilobyte more.

use crate::prelude::*;

/// How fast it takes up its stretch, in stretches a second.
const STIFFNESS: f32 = 30.0;
/// The share of the excess speed that it takes off its load in a step. More would shake a load that can turn.
const GRIP: f32 = 0.25;

#[derive(Clone, Copy, Default)]
pub struct Rope {
    pub peg: Vec2,
    /// Names nothing once the rope is cut.
    pub load: BodyId,
    /// Where it is tied, from the load's centre.
    pub knot: Vec2,
    pub length: f32,
}

impl Rope {
    /// Where it is tied in the world, for as long as it is.
    pub fn end<const N: usize>(&self, world: &World<N>) -> Option<Vec2> {
        world.get(self.load).map(|load| load.position + self.knot.rotate(Vec2::from_angle(load.angle)))
    }

    pub fn pull<const N: usize>(&self, world: &mut World<N>) {
        let Some(end) = self.end(world) else { return };
        let (load, along) = (&mut world[self.load], end - self.peg);
        let excess = load.velocity_at(end).dot(along.unit()) + (along.length() - self.length) * STIFFNESS;
        load.apply_impulse(along.unit() * (max(excess, 0.0) * load.mass() * -GRIP), end);
    }

    /// Whether the line between two points crosses it.
    pub fn is_crossed<const N: usize>(&self, world: &World<N>, from: Vec2, to: Vec2) -> bool {
        let parts = |a: Vec2, b: Vec2, c: Vec2, d: Vec2| (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0;
        self.end(world).is_some_and(|end| parts(from, to, self.peg, end) && parts(self.peg, end, from, to))
    }
}
