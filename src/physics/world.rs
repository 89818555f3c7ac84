//! The world: room for a fixed number of bodies, and handles to them. It never allocates.

use super::body::Kind;
use super::contact::Contact;
use super::joint::Joint;
use super::{Body, BodyId, Refusal};
use crate::math::Vec2;
use core::ops::{Index, IndexMut};

/// Room for pairs of nearby bodies. A dense pile needs about four for each body.
const PAIRS_PER_BODY: usize = 16;

/// What can be tuned. All of it may change between steps.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// In units a second squared; zero for a table seen from above.
    pub gravity: Vec2,
    /// How many units make a metre: the size of a typical moving body. 1 by default.
    pub length_unit: f32,
    /// The overlap that is left alone, in metres, so that resting bodies stay in touch. 0.001.
    pub slop: f32,
    /// The share of deeper overlap that each of a step's 8 substeps removes. 0.2.
    pub correction: f32,
}

/// Up to `N` bodies and `N` joints. Clone it to run a copy ahead.
///
/// `world[id]` is a body. For a stale handle it is a blank stand-in that affects nothing.
#[derive(Clone)]
#[repr(C)] // Small fields first: small offsets take fewer bytes.
pub struct World<const N: usize> {
    /// Gravity, scale and tolerances.
    pub settings: Settings,
    /// How many slots have ever held a body.
    pub(super) used: usize,
    pub(super) contact_count: usize,
    pub(super) joint_count: usize,
    pub(super) missed_pairs: u32,
    pub(super) bodies: [Body; N],
    /// The used slots, from left to right.
    pub(super) order: [usize; N],
    pub(super) contacts: [[Contact; PAIRS_PER_BODY]; N],
    pub(super) joints: [Joint; N],
    stand_in: Body,
}

impl<const N: usize> World<N> {
    /// An empty world.
    #[inline(always)]
    pub fn new(gravity: Vec2) -> Self {
        // SAFETY: a world is numbers, flags and enums, for all of which zero is a valid value.
        let mut world: Self = unsafe { core::mem::zeroed() };
        world.settings = Settings { gravity, length_unit: 1.0, slop: 0.001, correction: 0.2 };
        world
    }

    /// Adds a body, or says what is wrong with it.
    pub fn add(&mut self, mut body: Body) -> Result<BodyId, Refusal> {
        body.check()?;
        let slot = self.bodies.iter().position(|body| body.kind == Kind::Vacant);
        let slot = slot.ok_or(Refusal::Full)?;
        if slot == self.used {
            self.order[slot] = slot;
            self.bodies[slot].id.0 = slot as u32;
            self.used += 1;
        }
        // A handle is its slot plus N for each time the slot has been filled.
        body.id.0 = self.bodies[slot].id.0.wrapping_add(N as u32);
        body.poses = [body.pose(); 2];
        self.bodies[slot] = body;
        Ok(body.id)
    }

    /// Removes a body, with its joints and its unread hits. A stale handle does nothing.
    pub fn remove(&mut self, id: BodyId) {
        let Some(slot) = self.slot(id) else { return };
        self.bodies[slot].kind = Kind::Vacant;
        for contact in &mut self.contacts.as_flattened_mut()[..self.contact_count] {
            if contact.a == slot || contact.b == slot {
                // No body pairs with itself, so the next step drops the contact.
                (contact.a, contact.b) = (slot, slot);
            }
        }
    }

    /// A body, unless it has been removed.
    pub fn get(&self, id: BodyId) -> Option<&Body> {
        self.slot(id).map(|slot| &self.bodies[slot])
    }

    /// Every body.
    pub fn bodies(&self) -> impl Iterator<Item = &Body> {
        self.bodies.iter().filter(|body| body.kind != Kind::Vacant)
    }

    /// Every body, to change.
    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.bodies.iter_mut().filter(|body| body.kind != Kind::Vacant)
    }

    /// How often a pair of bodies has found no room, and so has not collided. Raise `N` if ever.
    ///
    /// A dev build or a test also panics after the step in which that happens.
    pub fn missed_pairs(&self) -> u32 {
        self.missed_pairs
    }

    pub(super) fn slot(&self, id: BodyId) -> Option<usize> {
        let slot = id.0 as usize % N;
        (self.bodies[slot].id == id && self.bodies[slot].kind != Kind::Vacant).then_some(slot)
    }

    pub(super) fn contacts(&self) -> &[Contact] {
        &self.contacts.as_flattened()[..self.contact_count]
    }

    #[inline(always)]
    pub(super) fn each_body(&mut self, mut visit: impl FnMut(&mut Body)) {
        for body in &mut self.bodies[..self.used] {
            visit(body);
        }
    }

    #[inline(always)]
    pub(super) fn each_contact(
        &mut self,
        mut visit: impl FnMut(&mut Contact, &mut Body, &mut Body),
    ) {
        for contact in &mut self.contacts.as_flattened_mut()[..self.contact_count] {
            let (a, b) = two(&mut self.bodies, contact.a, contact.b);
            visit(contact, a, b);
        }
    }
}

/// Two bodies at once, the first from the lower slot.
#[inline(always)]
pub(super) fn two(bodies: &mut [Body], low: usize, high: usize) -> (&mut Body, &mut Body) {
    let (below, rest) = bodies.split_at_mut(high);
    (&mut below[low], &mut rest[0])
}

impl<const N: usize> Index<BodyId> for World<N> {
    type Output = Body;
    fn index(&self, id: BodyId) -> &Body {
        self.get(id).unwrap_or(&self.stand_in)
    }
}

impl<const N: usize> IndexMut<BodyId> for World<N> {
    fn index_mut(&mut self, id: BodyId) -> &mut Body {
        match self.slot(id) {
            Some(slot) => &mut self.bodies[slot],
            None => &mut self.stand_in,
        }
    }
}
