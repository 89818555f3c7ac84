//! Contact events, read after the step.

use super::*;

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
pub struct Hits(usize);

impl Hits {
    /// The next hit between bodies that are both still in the world.
    pub fn next<const N: usize>(&mut self, world: &World<N>) -> Option<Hit> {
        loop {
            let contact = world.contacts.get(self.0)?;
            self.0 += 1;
            let Touch { is_new, point, normal, impulse, .. } = contact.touch;
            if is_new && contact.a != contact.b {
                let (a, b) = (world.ids[contact.a], world.ids[contact.b]);
                return Some(Hit { a, b, point, normal, impulse });
            }
        }
    }
}

impl<const N: usize> World<N> {
    /// Does a [`step`](World::step), and returns the way to read what hit what.
    pub fn step_with_hits(&mut self) -> Hits {
        self.step();
        Hits(0)
    }

    /// Every pair in contact after the last step, with the impulse of a whole step at its pressure then.
    /// It tells whether a hero stands on the ground, or what is still inside a sensor.
    pub fn touches(&self) -> impl Iterator<Item = Hit> {
        let is_touch = |contact: &&Contact| {
            let (a, b) = (&self.bodies[contact.a], &self.bodies[contact.b]);
            let near = if contact.touch.is_touching { self.settings.seam() } else { 0.0 };
            let is_near = |point: &Row| point.gap - point.closing(a.moved, b.moved) <= near;
            let [first, second] = &contact.points;
            let is_touch = if contact.is_solid {
                contact.normal_impulse() > 0.0 || is_near(first) || contact.has_two_points && is_near(second)
            } else {
                a.either_senses(b) && contact.touch.is_touching
            };
            is_touch && contact.a != contact.b && a.is_enabled() && b.is_enabled()
        };
        self.contacts.iter().filter(is_touch).map(|contact| Hit {
            a: self.ids[contact.a],
            b: self.ids[contact.b],
            point: contact.position,
            normal: contact.normal(),
            impulse: contact.normal_impulse() * SUBSTEPS as f32,
        })
    }
}

/// What a contact remembers in order to report each touch once.
#[derive(Clone, Copy)]
pub struct Touch {
    pub is_touching: bool,
    is_landing: bool,
    pub is_new: bool,
    point: Vec2,
    normal: Vec2,
    pub impulse: f32,
}

impl Contact {
    /// The solver spreads a landing over two substeps: one to close the gap, and one to stop.
    #[inline(always)]
    pub fn note_landing(&mut self, settings: &Settings) {
        if self.touch.is_landing {
            self.note_hit();
        } else if self.is_solid && !self.touch.is_touching {
            let mut is_landing = false;
            self.each_point(|point| is_landing |= point.impulse > 0.0 || point.gap <= TOUCH_M * settings.length_unit);
            self.touch.is_landing = is_landing;
            self.touch.impulse += self.normal_impulse();
        }
    }

    pub fn note_hit(&mut self) {
        self.touch.impulse += self.normal_impulse();
        (self.touch.point, self.touch.normal) = (self.position, self.normal());
        (self.touch.is_touching, self.touch.is_landing, self.touch.is_new) = (true, false, true);
    }
}
