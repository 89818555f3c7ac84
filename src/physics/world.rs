//! The world: room for a fixed number of bodies, and handles to them. It never allocates.

use super::body::{Body, BodyId, Kind};
use super::collision::pairs::{Bounds, Collider, PAIRS_PER_BODY, Pair, Pairs};
use super::features::Feature;
use super::geometry::motion::Motion;
use super::list::List;
use super::refusal::Refusal;
use super::settings::Settings;
use super::solver::{contacts::Contact, joints::Joint, state::State};
use super::warning::{ODD_SIZE, STALE_HANDLE};
use crate::math::Vec2;
use core::ops::{Index, IndexMut};

/// The room for one body.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Slot {
    /// Kept apart from the body, so that it outlives `world[id] = another_body`.
    pub id: BodyId,
    pub body: Body,
}

/// Up to `N` bodies and `N` joints. Clone it to run a copy ahead.
/// `world[id]` is a body. For a stale handle it is a blank stand-in that affects nothing.
#[derive(Clone)]
#[repr(C)] // Small fields first: small offsets take fewer bytes.
pub struct World<const N: usize> {
    /// Gravity, scale and tolerances.
    pub settings: Settings,
    pub(super) missed_pairs: u32,
    /// Seconds into the step at which this substep began.
    pub(super) clock: f32,
    /// The greatest between two dynamic bodies that have met in this step.
    pub(super) mass_ratio: f32,
    /// How many passes the last solve made after its first.
    pub(super) last_passes: f32,
    /// Whether even a slow body must be swept in this step: there is a bouncy body, a sensor, or a hard landing.
    pub(super) has_slow_impacts: bool,

    /// A removed body leaves its slot vacant, for the next one added.
    pub(super) slots: List<Slot, N>,
    /// The solver's copy of each slot's body. They lie close together, so that the passes find them in the cache.
    pub(super) states: List<State, N>,
    /// A box for each slot, in the order of the broad phase.
    pub(super) boxes: List<Bounds, N>,
    /// Copies of the boxes that the present search must find pairs for.
    pub(super) seekers: List<Bounds, N>,
    /// The slots of the bodies that are not fixed, so that a substep can skip a level of many walls.
    pub(super) movers: List<u32, N>,
    /// Which pairs push in this substep, so that the solver's passes skip the rest.
    pub(super) solid: List<u32, N, PAIRS_PER_BODY>,
    pub(super) pairs: Pairs<Contact, N>,
    pub(super) joints: List<Joint, N>,
    /// What a stale handle writes to.
    scrap: Option<Body>,
}

impl<const N: usize> World<N> {
    /// An empty world.
    #[inline(always)]
    pub fn new(gravity: Vec2) -> Self {
        const { assert!(N <= 1 << 16, "a world holds at most 65,536 bodies") };
        Self {
            settings: Settings::new(gravity),
            missed_pairs: 0,
            clock: 0.0,
            mass_ratio: 0.0,
            last_passes: 0.0,
            has_slow_impacts: false,
            slots: List::new(),
            states: List::new(),
            boxes: List::new(),
            seekers: List::new(),
            movers: List::new(),
            solid: List::new(),
            pairs: Pairs::new(),
            joints: List::new(),
            scrap: None,
        }
    }

    /// Adds a body, or says what is wrong with it.
    pub fn add(&mut self, mut body: Body) -> Result<BodyId, Refusal> {
        body.check()?;
        let place = self.slots.iter().position(|slot| slot.body.is_vacant()).unwrap_or(self.slots.len());
        if place == self.slots.len() {
            // These lists have room for N, so they fill up together.
            self.boxes.push(Bounds::new(place));
            self.states.push(State::default());
            self.slots.push(Slot { id: BodyId(place as u32), body });
        }
        let slot = self.slots.get_mut(place).ok_or(Refusal::Full)?;
        // A handle is its slot's place, plus N for each time that the slot has been filled.
        slot.id.0 = slot.id.0.wrapping_add(N as u32);
        body.id = slot.id;
        body.last_move = Motion::ZERO;
        slot.body = body;
        Ok(slot.id)
    }

    /// Removes a body, with its joints and its unread hits. A stale handle does nothing.
    pub fn remove(&mut self, id: BodyId) {
        if let Some(body) = self.get_mut(id) {
            Feature::Removal.turn_on();
            body.kind = Kind::Vacant;
            self.pairs.remove_body(Self::place_of(id));
        }
    }

    /// A body, unless it has been removed.
    pub fn get(&self, id: BodyId) -> Option<&Body> {
        self.slot(id).map(|slot| &slot.body)
    }

    /// A body to change, unless it has been removed.
    pub fn get_mut(&mut self, id: BodyId) -> Option<&mut Body> {
        self.slot(id)?;
        Some(&mut self.slots.at(Self::place_of(id)).body)
    }

    /// Every body, whether switched on or off.
    pub fn bodies(&self) -> impl Iterator<Item = &Body> {
        self.slots.iter().map(|slot| &slot.body).filter(|body| !body.is_vacant())
    }

    /// Every body, to change.
    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.slots.iter_mut().map(|slot| &mut slot.body).filter(|body| !body.is_vacant())
    }

    /// How often a pair of bodies has found no room, and so has not collided. Raise `N` if ever.
    /// A dev build or a test also panics after the step in which that happens.
    pub fn missed_pairs(&self) -> u32 {
        self.missed_pairs
    }

    /// Warns if every dynamic body is too small for the tolerances, or every one too large.
    pub(super) fn warn_of_odd_sizes(&self) {
        const USUAL_WIDTHS_M: [f32; 2] = [0.08, 12.0];
        let [low, high] = USUAL_WIDTHS_M.map(|width| width / 2.0 * self.settings.length_unit);
        let sizes = || self.bodies().filter(|body| body.is_dynamic()).map(Body::size);
        // With no bodies, both are true.
        ODD_SIZE.given_if(cfg!(debug_assertions) && sizes().all(|size| size < low) != sizes().all(|size| size > high));
    }

    /// Where in the list a handle's slot is.
    #[inline(always)]
    pub(super) fn place_of(id: BodyId) -> usize {
        id.0 as usize % N
    }

    pub(super) fn slot(&self, id: BodyId) -> Option<&Slot> {
        self.slots.get(Self::place_of(id)).filter(|slot| slot.id == id && !slot.body.is_vacant())
    }
}

/// What a world keeps one of for each slot, at the same place in its list.
pub trait PerSlot: Copy {}
impl PerSlot for Slot {}
impl PerSlot for State {}

impl<T: PerSlot, const N: usize> List<T, N> {
    /// The slot of a piece in a pair. Checking the index in every loop would cost bytes and time.
    #[inline(always)]
    pub fn of(&self, collider: Collider) -> &T {
        // SAFETY: `find_pairs` makes colliders only of slots that exist, and no slot is ever dropped.
        unsafe { self.get_unchecked(collider.slot()) }
    }

    /// The slot of a box, of a mover, or of a handle that has been looked up.
    #[inline(always)]
    pub fn at(&mut self, slot: usize) -> &mut T {
        // SAFETY: those are made only for slots that exist.
        unsafe { self.one(slot) }
    }

    /// Both slots of a pair.
    #[inline(always)]
    pub fn of_pair(&mut self, pair: &Pair<Contact>) -> (&mut T, &mut T) {
        // SAFETY: as above, and it pairs only different slots.
        unsafe { self.two(pair.a.slot(), pair.b.slot()) }
    }
}

impl<const N: usize> Index<BodyId> for World<N> {
    type Output = Body;
    #[cfg_attr(debug_assertions, track_caller)]
    fn index(&self, id: BodyId) -> &Body {
        STALE_HANDLE.given_if(cfg!(debug_assertions) && self.slot(id).is_none());
        self.get(id).unwrap_or(&Body::VACANT)
    }
}

impl<const N: usize> IndexMut<BodyId> for World<N> {
    #[cfg_attr(debug_assertions, track_caller)]
    fn index_mut(&mut self, id: BodyId) -> &mut Body {
        STALE_HANDLE.given_if(cfg!(debug_assertions) && self.slot(id).is_none());
        match self.slot(id) {
            Some(_) => &mut self.slots.at(Self::place_of(id)).body,
            None => self.scrap.insert(Body::VACANT),
        }
    }
}
