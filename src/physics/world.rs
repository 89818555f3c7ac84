//! The world: room for a fixed number of bodies, and handles to them. It never allocates.

use super::*;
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

impl Settings {
    /// A corner that would be clipped by less than this is taken for a seam, and ignored.
    pub(super) fn seam(&self) -> f32 {
        3.0 * self.slop * self.length_unit
    }
}

/// Up to `N` bodies and `N` joints. Clone it to run a copy ahead.
/// `world[id]` is a body. For a stale handle it is a blank stand-in that affects nothing.
#[derive(Clone)]
#[repr(C)] // Small fields first: small offsets take fewer bytes.
pub struct World<const N: usize> {
    /// Gravity, scale and tolerances.
    pub settings: Settings,
    pub(super) missed_pairs: u32,
    pub(super) steps: u32,
    pub(super) is_edited: bool,     // Whether the game has ever borrowed a body to change it.
    pub(super) stamp: u8,           // 1 and 2 in turn, from step to step.
    pub(super) goes_forwards: bool, // The order in which this substep visits contacts and joints.
    pub(super) bodies: List<Body, N>, // A removed body leaves its slot vacant, for the next one added.
    /// Each slot's handle, kept apart so that it outlives `world[id] = another_body`.
    pub(super) ids: [BodyId; N],
    pub(super) boxes: List<Bounds, N>,
    pub(super) contacts: List<Contact, N, PAIRS_PER_BODY>,
    /// Which contacts push in this substep, so that the solver's passes skip the rest.
    pub(super) solid: List<usize, N, PAIRS_PER_BODY>,
    /// For two slots, the `stamp` of when they were last found near, or 0 if they have no contact.
    paired: [[u8; N]; N],
    pub(super) joints: List<Joint, N>,
    /// What a stale handle reads, and what it writes to.
    blank: Body,
    scrap: Body,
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
        let slot = self.bodies.iter().position(Body::is_vacant).unwrap_or(self.bodies.len());
        let id = self.ids.get_mut(slot).ok_or(Refusal::Full)?;
        // A handle is its slot, plus N for each time that the slot has been filled.
        id.0 = id.0.max(slot as u32).wrapping_add(N as u32);
        (body.id, body.travel, body.poses[0], body.poses[1]) = (*id, f32::MAX, body.pose(), body.pose());
        if slot == self.bodies.len() {
            // SAFETY: zero is a valid body, as `Body::new` says.
            unsafe { self.bodies.push_zeroed() };
            self.boxes.push(Bounds { slot, ..Default::default() });
        }
        self.bodies[slot] = body;
        Ok(body.id)
    }

    /// Removes a body, with its joints and its unread hits. A stale handle does nothing.
    pub fn remove(&mut self, id: BodyId) {
        let Some(slot) = self.slot(id) else { return };
        REMOVAL.turn_on();
        self.bodies[slot].kind = Kind::Vacant;
        for index in 0..self.contacts.len() {
            let Contact { a, b, .. } = self.contacts[index];
            if a == slot || b == slot {
                // No body pairs with itself, so the next step drops the contact.
                self.contacts[index].b = a;
                *self.stamp_of(a, b) = 0;
            }
        }
    }

    /// A body, unless it has been removed.
    pub fn get(&self, id: BodyId) -> Option<&Body> {
        self.slot(id).map(|slot| &self.bodies[slot])
    }

    /// A body to change, unless it has been removed.
    pub fn get_mut(&mut self, id: BodyId) -> Option<&mut Body> {
        self.note_edit();
        self.slot(id).map(|slot| &mut self.bodies[slot])
    }

    /// Every body, whether switched on or off.
    pub fn bodies(&self) -> impl Iterator<Item = &Body> {
        self.bodies.iter().filter(|body| !body.is_vacant())
    }

    /// Every body, to change.
    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.note_edit();
        self.bodies.iter_mut().filter(|body| !body.is_vacant())
    }

    /// How often a pair of bodies has found no room, and so has not collided. Raise `N` if ever.
    /// A dev build or a test also panics after the step in which that happens.
    pub fn missed_pairs(&self) -> u32 {
        self.missed_pairs
    }

    /// Warns if every dynamic body is too small for the tolerances, or every one too large.
    pub(super) fn check_scale(&self) {
        const USUAL_WIDTHS_M: [f32; 2] = [0.08, 12.0];
        let [low, high] = USUAL_WIDTHS_M.map(|width| width / 2.0 * self.settings.length_unit);
        let sizes = || self.bodies().filter(|body| body.is_dynamic()).map(Body::size);
        // With no bodies, both are true.
        ODD_SIZE.given_if(cfg!(debug_assertions) && sizes().all(|size| size < low) != sizes().all(|size| size > high));
    }

    fn note_edit(&mut self) {
        EDITS.turn_on();
        self.is_edited = true;
    }

    pub(super) fn slot(&self, id: BodyId) -> Option<usize> {
        let slot = id.0 as usize % N;
        (!self.bodies.get(slot)?.is_vacant() && self.ids[slot] == id).then_some(slot)
    }

    /// By their distance first, which keeps the neighbours of a pile together in memory.
    #[inline(never)]
    pub(super) fn stamp_of(&mut self, a: usize, b: usize) -> &mut u8 {
        &mut self.paired[b - a][a]
    }

    #[inline(always)]
    pub(super) fn each_body(&mut self, visit: impl FnMut(&mut Body)) {
        self.bodies.iter_mut().for_each(visit);
    }

    #[inline(always)]
    pub(super) fn each_contact(&mut self, mut visit: impl FnMut(&mut Contact, &mut Body, &mut Body)) {
        for contact in self.contacts.iter_mut() {
            // SAFETY: in a step a contact's slots differ, and no slot is ever dropped.
            let (a, b) = unsafe { self.bodies.two(contact.a, contact.b) };
            visit(contact, a, b);
        }
    }

    #[inline(always)]
    pub(super) fn each_solid(&mut self, mut visit: impl FnMut(&mut Contact, &mut Body, &mut Body)) {
        let solid = &*self.solid;
        for turn in 0..solid.len() {
            let place = if self.goes_forwards { turn } else { solid.len() - 1 - turn };
            // SAFETY: as above; and the list is of this substep, in which no contact is dropped.
            let contact = unsafe { self.contacts.get_unchecked_mut(*solid.get_unchecked(place)) };
            let (a, b) = unsafe { self.bodies.two(contact.a, contact.b) };
            visit(contact, a, b);
        }
    }
}

impl<const N: usize> Index<BodyId> for World<N> {
    type Output = Body;
    #[cfg_attr(debug_assertions, track_caller)]
    fn index(&self, id: BodyId) -> &Body {
        STALE_HANDLE.given_if(cfg!(debug_assertions) && self.slot(id).is_none());
        self.get(id).unwrap_or(&self.blank)
    }
}

impl<const N: usize> IndexMut<BodyId> for World<N> {
    #[cfg_attr(debug_assertions, track_caller)]
    fn index_mut(&mut self, id: BodyId) -> &mut Body {
        STALE_HANDLE.given_if(cfg!(debug_assertions) && self.slot(id).is_none());
        self.note_edit();
        self.slot(id).map_or(&mut self.scrap, |slot| &mut self.bodies[slot])
    }
}
