//! What hit what in the last step, and what is touching after it.

use super::body::BodyId;
use super::collision::pairs::Pair;
use super::settings::SUBSTEPS;
use super::solver::contacts::{Contact, ContactPoint};
use super::world::World;
use crate::math::{Vec2, vec2};

/// Two bodies began to touch or bounced, or one entered a sensor. At most one a pair in a step.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hit {
    /// The body that was added first, unless the other took a removed body's slot.
    pub a: BodyId,
    /// The other.
    pub b: BodyId,
    /// Where they met.
    pub point: Vec2,
    /// The unit direction from `a` to `b`.
    pub normal: Vec2,
    /// The momentum passed along the normal; zero for a sensor, or for bodies placed in contact.
    pub impulse: f32,
    /// How fast they were approaching along the normal just before. Zero in [`World::touches`].
    pub speed: f32,
    /// Seconds into the step. Zero in [`World::touches`].
    pub time: f32,
}

impl Hit {
    /// What `body` hit, if it took part.
    pub fn other(&self, body: BodyId) -> Option<BodyId> {
        if body == self.a { Some(self.b) } else { (body == self.b).then_some(self.a) }
    }

    /// The unit direction from `body`, which took part, to what it hit: downwards for the ground.
    pub fn normal_from(&self, body: BodyId) -> Vec2 {
        if body == self.a { self.normal } else { -self.normal }
    }
}

/// A place in the last step's hits. It borrows nothing, so the world can change as they are read.
#[must_use = "use `step` if the hits are not needed"]
pub struct Hits {
    /// The time and the place in the list of pairs that come next.
    from: (f32, usize),
}

impl Hits {
    /// The next hit between bodies that are both still in the world, in the order in which they happened.
    pub fn next<const N: usize>(&mut self, world: &World<N>) -> Option<Hit> {
        let mut next = (f32::MAX, usize::MAX);
        for (index, pair) in world.pairs.list.iter().enumerate() {
            let touch = &pair.contact.touch;
            if touch.is_hit && !pair.is_removed() && (touch.time, index) >= self.from && touch.time < next.0 {
                next = (touch.time, index);
            }
        }
        let pair = world.pairs.list.get(next.1)?;
        self.from = (next.0, next.1 + 1);
        let touch = &pair.contact.touch;
        Some(Hit { speed: touch.speed, time: touch.time, ..world.hit(pair, touch.point, touch.normal, touch.impulse) })
    }
}

impl<const N: usize> World<N> {
    /// Does a [`step`](World::step), and returns the way to read what hit what.
    pub fn step_with_hits(&mut self) -> Hits {
        self.step();
        Hits { from: (0.0, 0) }
    }

    /// Every two bodies in contact after the last step, with the impulse of a whole step at their pressure then.
    /// It tells whether a hero stands on the ground, or what is still inside a sensor.
    pub fn touches(&self) -> impl Iterator<Item = Hit> {
        self.touching_pairs().filter_map(|(index, pair)| {
            let mut impulse = pair.contact.normal_impulse();
            let (a, b) = (self.slots.of(pair.a), self.slots.of(pair.b));
            if a.body.has_pieces() || b.body.has_pieces() {
                // The piece that presses hardest speaks for all.
                for (place, other) in self.pairs.chain(pair.b.slot()) {
                    if place != index && other.a.slot() == pair.a.slot() && self.is_touching(other) {
                        if (other.contact.normal_impulse(), place) > (pair.contact.normal_impulse(), index) {
                            return None;
                        }
                        impulse += other.contact.normal_impulse();
                    }
                }
            }
            let point = pair.contact.deepest_point(self.states.of(pair.a).moved, self.states.of(pair.b).moved);
            Some(self.touch(pair, point, impulse))
        })
    }

    /// As [`World::touches`], but with one for each point of contact: two for a box on the floor.
    pub fn contact_points(&self) -> impl Iterator<Item = Hit> {
        self.touching_pairs().flat_map(move |(_, pair)| {
            pair.contact.points().iter().map(move |point| self.touch(pair, point, point.row.impulse))
        })
    }

    fn touching_pairs(&self) -> impl Iterator<Item = (usize, &Pair<Contact>)> {
        self.pairs.list.iter().enumerate().filter(|(_, pair)| self.is_touching(pair))
    }

    fn is_touching(&self, pair: &Pair<Contact>) -> bool {
        let (a, b) = (self.slots.of(pair.a), self.slots.of(pair.b));
        let contact = &pair.contact;
        if pair.is_removed() || !(a.body.is_enabled() && b.body.is_enabled()) {
            return false;
        }
        if !pair.is_solid {
            return contact.is_sensor() && contact.is_touching;
        }
        let near = if contact.is_touching { self.settings.seam() } else { 0.0 };
        let is_near =
            |point: &ContactPoint| point.gap(self.states.of(pair.a).moved, self.states.of(pair.b).moved) <= near;
        contact.normal_impulse() > 0.0 || contact.points().iter().any(is_near)
    }

    /// A point of contact that takes this impulse in each substep.
    fn touch(&self, pair: &Pair<Contact>, point: &ContactPoint, impulse: f32) -> Hit {
        let (normal, friction) = (pair.contact.normal(), &pair.contact.friction);
        // A row's arm is its distance from the centre, across its direction.
        let arm = vec2(friction.arm_b(), -point.row.arm_b()).rotate(normal);
        self.hit(pair, self.slots.of(pair.b).body.position + arm, normal, impulse * SUBSTEPS as f32)
    }

    /// A pair has its dynamic body second, and a hit its later one.
    fn hit(&self, pair: &Pair<Contact>, point: Vec2, normal: Vec2, impulse: f32) -> Hit {
        let (a, b) = (self.slots.of(pair.a).id, self.slots.of(pair.b).id);
        let (a, b, normal) = if pair.a.slot() < pair.b.slot() { (a, b, normal) } else { (b, a, -normal) };
        Hit { a, b, point, normal, impulse, speed: 0.0, time: 0.0 }
    }
}
