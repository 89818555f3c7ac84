//! One step of the world, phase by phase: short substeps, each warm started from the last.

use super::contacts::Contact;
use super::joints::Joint;
use super::state::State;
use crate::physics::body::{Body, BodyId};
use crate::physics::collision::pairs::Pair;
use crate::physics::features::Feature;
use crate::physics::settings::{SUBSTEP, SUBSTEPS};
use crate::physics::world::{Slot, World};

impl<const N: usize> World<N> {
    /// Advances the world by [`STEP`](crate::physics::STEP) seconds.
    pub fn step(&mut self) {
        let missed_before = self.missed_pairs;
        self.begin_step();
        for _ in 0..SUBSTEPS {
            // 1. Find out which surfaces meet.
            self.update_contacts();
            // 2. Apply gravity and forces, and as a first guess the last substep's impulses.
            self.warm_start();
            // 3. Solve the joints and the slow contacts together. This is what holds a stack.
            self.solve_velocities(&mut 0);
            // 4. Take back any move that would sink a body into a wall.
            self.hold_walls();
            // 5. Follow the fast pairs to the moment they hit. This is what bounces, and stops tunnelling.
            self.sweep_impacts();
            // 6. Move.
            self.each_mover(|state, _| state.advance());
            self.clock += SUBSTEP;
        }
        self.end_step();

        let advice = "too many bodies are close together, so some did not collide: raise the N of World<N>";
        debug_assert!(self.missed_pairs == missed_before, "{advice}");
    }

    /// Reads the bodies as the game has left them, and finds those that are near each other.
    fn begin_step(&mut self) {
        self.warn_of_odd_sizes();
        self.clock = 0.0;
        self.mass_ratio = 0.0;
        self.has_slow_impacts = false;
        self.movers.clear();
        for (slot, Slot { id, body }) in self.slots.iter_mut().enumerate() {
            // The game may have assigned another body over it.
            body.id = *id;
            self.states.at(slot).load(body, &self.settings);
            if !body.is_fixed() {
                self.movers.push(slot as u32);
            }
            self.has_slow_impacts |= body.is_sensor() || Feature::Bounces.is_on() && body.restitution > 0.0;
        }
        self.find_pairs();
        self.pairs.prune(Contact::begin_step);
        if Feature::Joints.is_on() {
            self.find_joints_in_play();
        }
        self.each_joint(|joint, a, b| joint.begin_step(a, b));
    }

    fn warm_start(&mut self) {
        let (settings, last_passes) = (self.settings, self.last_passes);
        self.each_mover(State::accelerate);
        self.each_joint(|joint, a, b| joint.begin_solve(a, b, &settings));
        self.each_solid(|contact, a, b| contact.begin_rest(a, b, last_passes, &settings));
    }

    fn end_step(&mut self) {
        for (slot, Slot { body, .. }) in self.slots.iter_mut().enumerate() {
            self.states.at(slot).store(body);
        }
        self.each_joint(|joint, a, b| joint.end_step(a, b));
        self.merge_touches();
    }

    /// Visits each body that is not fixed.
    #[inline(always)]
    pub(super) fn each_mover(&mut self, mut visit: impl FnMut(&mut State, &Body)) {
        for &slot in self.movers.iter() {
            visit(self.states.at(slot as usize), &self.slots.at(slot as usize).body);
        }
    }

    /// The pair at a place in the list, and its two bodies.
    #[inline(always)]
    pub(super) fn pair_at(&mut self, index: usize) -> Option<(&mut Pair<Contact>, &mut State, &mut State)> {
        let pair = self.pairs.list.get_mut(index)?;
        let (a, b) = self.states.of_pair(pair);
        Some((pair, a, b))
    }

    #[inline(always)]
    pub(super) fn each_solid(&mut self, mut visit: impl FnMut(&mut Contact, &mut State, &mut State)) {
        self.each_solid_pair(|pair, a, b| visit(&mut pair.contact, a, b));
    }

    #[inline(always)]
    pub(super) fn each_solid_pair(&mut self, mut visit: impl FnMut(&mut Pair<Contact>, &mut State, &mut State)) {
        for &index in self.solid.iter() {
            // SAFETY: the list is of this substep, in which no pair is dropped.
            let pair = unsafe { self.pairs.list.one(index as usize) };
            let (a, b) = self.states.of_pair(pair);
            visit(pair, a, b);
        }
    }

    fn find_joints_in_play(&mut self) {
        for place in 0..self.joints.len() {
            let is_in_play = |end: &BodyId| self.slot(*end).is_some() && self.states[Self::place_of(*end)].is_in_play;
            self.joints[place].is_in_play = self.joints[place].ends.iter().all(is_in_play);
        }
    }

    #[inline(always)]
    pub(super) fn each_joint(&mut self, mut visit: impl FnMut(&mut Joint, &mut State, &mut State)) {
        if !Feature::Joints.is_on() {
            return;
        }
        for joint in self.joints.iter_mut().filter(|joint| joint.is_in_play) {
            let (a, b) = (Self::place_of(joint.ends[0]), Self::place_of(joint.ends[1]));
            // The pointer is as a fixed body at the world's origin.
            let mut pointer = State::default();
            let (a, b) = if joint.is_drag() {
                (&mut pointer, self.states.at(b))
            } else {
                // SAFETY: both slots were found as this step began, and only a drag joins a body to itself.
                unsafe { self.states.two(a, b) }
            };
            visit(joint, a, b);
        }
    }
}
