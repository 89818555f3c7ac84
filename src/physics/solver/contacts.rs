//! A contact as a constraint: speculative non-penetration at one or two points, and Coulomb friction.

use super::row::Row;
use super::state::{State, share_impact};
use super::touch::Touch;
use crate::math::{Vec2, clamp, max, min, sqrt};
use crate::physics::body::Body;
use crate::physics::collision::contact::{Course, Moment, Scene};
use crate::physics::collision::pairs::Collider;
use crate::physics::features::Feature;
use crate::physics::geometry::manifold::Manifold;
use crate::physics::geometry::motion::Motion;
use crate::physics::list::List;
use crate::physics::settings::{SUBSTEP, Settings};
use crate::physics::world::{Slot, World};
use core::mem::{replace, swap};

/// Overlap beyond this is corrected at an even pace, so that bodies made inside others ease out.
pub const MAX_CORRECTED_M: f32 = 0.05;
/// A wall lets a body sink by this many slops: more than it does at rest, and too little to snag on a seam.
const SUNK_SLOPS: f32 = 2.0;
pub const HIT_TOUCHES: f32 = 0.5;
/// Nothing bounces that is slower than a fall of this many seconds, so that piles come to rest.
const BOUNCE_FALL_SECONDS: f32 = 0.1;
/// The share of that threshold left for a hit square to gravity, such as a roll into a wall.
const SIDEWAYS_BOUNCE_SHARE: f32 = 0.2;
/// The threshold without gravity.
const MIN_BOUNCE_SPEED_M: f32 = 0.005;
/// A bounce that keeps nothing raises its contact's threshold by this share of its speed, and by this many times itself.
/// So a second bounce is hardly hindered, and a long run of them soon ends.
const RAISE_SHARE: f32 = 0.125;
const RAISE_GROWTH: f32 = 4.0;
/// The most that a perfectly elastic bounce raises a contact's threshold by.
const MAX_ELASTIC_RAISE_M: f32 = 0.05;
/// The share of a raised threshold that is left after a step.
const RAISED_THRESHOLD_KEPT: f32 = 0.8;
/// Surfaces that slip slower than this still have their static friction.
const STICK_SPEED_M: f32 = 0.02;
/// Surfaces that part faster than this, divided by the number of passes, start afresh from no impulse.
/// The fewer the passes, the longer that takes to build up again, and a deep pile would sag meanwhile.
const PARTING_SPEED_M: f32 = 1.0;
/// Two points that act as one, as on a body that cannot turn, would otherwise divide by zero.
const MIN_INDEPENDENCE: f32 = 1e-3;
/// A point that is left to the sweep may approach this many times as fast: no limit, and yet a finite number.
const UNCHECKED_SPEEDS: f32 = 100.0;

/// The part that a contact takes in the present solve.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    /// No impact has reached it.
    #[default]
    Unreached,
    /// An impact has reached it, but passes it by.
    Aside,
    /// It is being solved with all other slow contacts.
    Rests,
    /// It takes part in an impact.
    Struck,
}

#[derive(Clone, Copy, Default)]
pub struct ContactPoint {
    pub row: Row,
    /// What the gap would be had the bodies not moved in this step. From that it is estimated, between measures.
    base_gap: f32,
}

impl ContactPoint {
    /// The gap between the surfaces once the bodies have moved so; negative if they overlap.
    #[inline(always)]
    pub fn gap(&self, a: Motion, b: Motion) -> f32 {
        self.base_gap - self.row.closing(a, b)
    }
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Contact {
    pub role: Role,
    /// Whether they meet along an edge, so that both points count.
    has_two_points: bool,
    /// Whether they were touching when last looked at.
    pub is_closed: bool,
    pub is_sensor: bool,
    /// Whether the game has been told that they touch.
    pub is_touching: bool,
    /// The bodies' joint travel at which to measure again.
    pub remeasure_at: f32,
    /// Approaches faster than this are impacts, and are swept. Slower ones are solved as resting contacts.
    pub impact_speed: f32,
    /// Seconds into the substep of the next impact.
    pub impact_time: f32,
    /// The friction that can hold them, and that which drags once it cannot.
    static_friction: f32,
    drag: f32,
    pub friction: Row,
    pub points: [ContactPoint; 2],

    /// The least that they have overlapped since they met or were placed. A wall allows no more.
    pub allowed_depth: f32,
    /// The least `impact_speed`, which each bounce raises, to end an inelastic collapse.
    pub raised_threshold: f32,
    restitution: f32,
    /// The resting impulses, while an impact uses the rows; otherwise zero.
    spare_impulses: [f32; 3],
    /// As last measured: the gap, and where in the world they meet.
    pub gap: f32,
    pub point: Vec2,
    pub touch: Touch,
}

/// The bodies `time` seconds into a substep, as seen from a point near them.
struct Snapshot<'a, const N: usize> {
    slots: &'a List<Slot, N>,
    origin: Vec2,
    time: f32,
}

impl<const N: usize> Moment for Snapshot<'_, N> {
    #[inline(always)]
    fn body(&self, collider: Collider) -> &Body {
        &self.slots.of(collider).body
    }

    #[inline(always)]
    fn pose(&self, collider: Collider) -> Motion {
        self.slots.of(collider).state.pose_from(self.origin, self.time)
    }
}

impl<const N: usize> World<N> {
    /// Measures the pairs that have moved far enough for their estimates to be stale, and lists the solid ones.
    pub(super) fn update_contacts(&mut self) {
        let mut index = 0;
        while let Some((pair, a, b)) = self.pair_at(index) {
            if a.travel + b.travel >= pair.contact.remeasure_at {
                self.measure(index, 0.0);
            }
            index += 1;
        }
        self.list_solid_pairs();
    }

    #[inline(never)]
    pub(super) fn list_solid_pairs(&mut self) {
        self.solid.clear();
        for (index, pair) in self.pairs.list.iter().enumerate() {
            if pair.is_solid {
                self.solid.push(index as u32);
            }
        }
    }

    /// Finds where a pair meets, `time` seconds into this substep, and aims its rows there.
    /// Returns the seconds before which it has no impact: zero if it has one then.
    pub(super) fn measure(&mut self, index: usize, time: f32) -> f32 {
        let Self { slots, pairs, settings, mass_ratio, .. } = self;
        let pair = &pairs.list[index];
        let (Slot { state: a, body: body_a, .. }, Slot { state: b, body: body_b, .. }) =
            (slots.of(pair.a), slots.of(pair.b));
        let scene = Scene { bodies: Snapshot { slots, origin: b.start.linear, time }, pairs, settings };
        let course = Course { velocities: [&a.path, &b.path], is_pressing: pair.contact.normal_impulse() > 0.0 };
        let mut manifold = Manifold::empty();
        let is_solid = scene.collide(pair, course, &mut manifold);
        let axis = &manifold.axis;

        let pair = &mut pairs.list[index];
        let was_solid = replace(&mut pair.is_solid, is_solid);
        let contact = &mut pair.contact;
        // Only the game can put a body so much deeper at once.
        let is_placed = !was_solid || -axis.gap > contact.allowed_depth + MAX_CORRECTED_M * settings.length_unit;
        let depth = if is_placed { -axis.gap } else { min(contact.allowed_depth, -axis.gap) };
        contact.allowed_depth = max(depth, SUNK_SLOPS * settings.slop * settings.length_unit);
        contact.gap = axis.gap;
        contact.points[0].row.direction = axis.normal;
        // A touch ends only at a clear gap, so that a trembling one is not reported over and over.
        contact.is_touching &= axis.gap < settings.seam();
        let mut leeway = axis.gap - settings.margin();
        let mut speed = 0.0;
        if leeway < 0.0 {
            speed = contact.aim(&manifold, a, b, time, settings);
            // A pair that is near but not solid may turn solid within a seam.
            leeway = if is_solid { settings.margin() } else { settings.seam() } / 2.0;
        }
        // The sweep measures somewhere along paths that the bodies may not follow.
        contact.remeasure_at = a.travel - a.path_extent + b.travel - b.path_extent + leeway;
        contact.mix_materials(body_a, body_b, settings);
        if contact.friction.shortfall(a, b).abs() <= STICK_SPEED_M * settings.length_unit * contact.friction.mass {
            // A pass that falls short of holding must not start a slide, so dragging waits for real slip.
            contact.drag = contact.static_friction;
        }
        if !is_solid {
            contact.forget_impulses();
        } else if Feature::Edges.is_on() && a.is_dynamic() && a.reach + b.reach > 0.0 {
            // A ball rolls out from under another, so only other shapes bear a load for long.
            *mass_ratio = max(*mass_ratio, max(a.inverse_mass / b.inverse_mass, b.inverse_mass / a.inverse_mass));
        }
        let hits = is_solid && speed > contact.impact_speed || contact.is_sensor() && axis.gap <= settings.touch();
        if hits { 0.0 } else { contact.time_to_close(a, b, settings) }
    }
}

impl Contact {
    #[inline(always)]
    pub fn normal(&self) -> Vec2 {
        self.points[0].row.direction
    }

    #[inline(always)]
    pub fn normal_impulse(&self) -> f32 {
        self.points[0].row.impulse + if Feature::Edges.is_on() { self.points[1].row.impulse } else { 0.0 }
    }

    #[inline(always)]
    pub fn has_two_points(&self) -> bool {
        Feature::Edges.is_on() && self.has_two_points
    }

    #[inline(always)]
    pub fn is_sensor(&self) -> bool {
        Feature::Sensors.is_on() && self.is_sensor
    }

    #[inline(always)]
    pub fn is_bouncy(&self) -> bool {
        self.restitution() > 0.0
    }

    #[inline(always)]
    fn restitution(&self) -> f32 {
        if Feature::Bounces.is_on() { self.restitution } else { 0.0 }
    }

    #[inline(always)]
    pub fn points(&self) -> &[ContactPoint] {
        &self.points[..1 + usize::from(self.has_two_points())]
    }

    #[inline(always)]
    pub fn each_point(&mut self, mut visit: impl FnMut(&mut ContactPoint)) {
        let has_two_points = self.has_two_points();
        for point in &mut self.points {
            visit(point);
            if !has_two_points {
                break;
            }
        }
    }

    pub fn forget_impulses(&mut self) {
        self.friction.impulse = 0.0;
        self.points[0].row.impulse = 0.0;
        self.points[1].row.impulse = 0.0;
    }

    /// The game may have changed anything about the bodies, so each step measures afresh.
    pub fn begin_step(&mut self) {
        self.remeasure_at = 0.0;
        if Feature::Bounces.is_on() {
            self.raised_threshold *= RAISED_THRESHOLD_KEPT;
        }
        self.touch.begin_step(self.is_touching);
    }

    /// The manifold is given from where `b` began the step. Returns the fastest approach of a point that touches.
    #[inline(always)]
    fn aim(&mut self, manifold: &Manifold, a: &State, b: &State, time: f32, settings: &Settings) -> f32 {
        let normal = self.normal();
        let (moved_a, moved_b) = (a.moved_by(time), b.moved_by(time));
        let centre_a = a.start.linear - b.start.linear + moved_a.linear;
        let centre_b = moved_b.linear;
        self.has_two_points = manifold.has_two_points();
        if !self.has_two_points() {
            self.points[1].row.impulse = 0.0;
        }
        let mut speed = 0.0;
        for (point, place) in self.points.iter_mut().zip(manifold.points.iter()) {
            point.row.aim(a, b, place.on_a - centre_a, place.on_b - centre_b, normal);
            point.base_gap = place.gap + point.row.closing(moved_a, moved_b);
            if place.gap <= 1.1 * HIT_TOUCHES * settings.touch() {
                speed = max(point.row.closing(a.path, b.path), speed);
            }
            if !Feature::Edges.is_on() {
                break;
            }
        }
        let deepest = manifold.deepest();
        self.friction.aim(a, b, deepest.on_a - centre_a, deepest.on_b - centre_b, normal.perp());
        self.point = b.start.linear + deepest.on_a;
        speed
    }

    #[inline(always)]
    fn mix_materials(&mut self, a: &Body, b: &Body, settings: &Settings) {
        self.static_friction = sqrt(a.static_friction * b.static_friction);
        self.drag = sqrt(a.dynamic_friction * b.dynamic_friction);
        if Feature::Belts.is_on() {
            self.friction.allowed = -(a.surface_speed + b.surface_speed);
        }
        if Feature::Bounces.is_on() {
            self.restitution = min(a.restitution, b.restitution);
        }
        self.is_sensor = a.is_sensor() || b.is_sensor();

        // The solver sees only what is within the margin, so anything faster must be swept.
        self.impact_speed = settings.margin() / SUBSTEP;
        if self.is_sensor() {
            self.impact_speed = 0.0;
        } else if self.is_bouncy() {
            let gravity = settings.gravity * max(a.gravity_share().abs(), b.gravity_share().abs());
            let pull = max(gravity.dot(self.normal()).abs(), gravity.length() * SIDEWAYS_BOUNCE_SHARE);
            let threshold = pull * BOUNCE_FALL_SECONDS + MIN_BOUNCE_SPEED_M * settings.length_unit;
            self.impact_speed = clamp(threshold, self.raised_threshold, self.impact_speed);
        }
    }

    /// Sets how fast each point may approach. At rest, it also corrects a share of the overlap, and repeats the last
    /// substep's impulses.
    #[inline(never)]
    pub fn begin_solve(&mut self, role: Role, a: &mut State, b: &mut State, last_passes: f32, settings: &Settings) {
        let is_resting = role == Role::Rests;
        let time = max(a.last_impact, b.last_impact);
        let (mut moved_a, mut moved_b) = (a.moved, b.moved);
        if !is_resting {
            (moved_a, moved_b) = (a.moved_by(time), b.moved_by(time));
            self.swap_impulses();
        }
        let (impact_speed, restitution) = (self.impact_speed, self.restitution());
        let mut is_closed = false;
        let mut is_hitting = false;
        let mut fastest = 0.0;
        self.each_point(|point| {
            let gap = point.gap(moved_a, moved_b);
            let row = &mut point.row;
            let approach = row.closing(a.path, b.path);
            let is_open = gap > settings.touch();
            is_closed |= !is_open;
            row.allowed = gap * f32::from(is_open) * (1.0 / SUBSTEP);
            fastest = max(approach * f32::from(approach > row.allowed), fastest);
            if approach > impact_speed {
                is_hitting |= !is_open;
                row.impulse = 0.0;
                let is_left_to_the_sweep = is_resting || is_open;
                row.allowed = if is_left_to_the_sweep {
                    UNCHECKED_SPEEDS * approach
                } else {
                    -rebound(row, restitution, a, b, time)
                };
            } else if !is_resting {
                // Stopping a parting point dead, against a bounce elsewhere, would add energy.
                row.allowed += approach.abs();
            }
            if approach * last_passes < -PARTING_SPEED_M * settings.length_unit {
                // Repeating the impulse that has stopped a heavy body would throw it back.
                row.impulse = 0.0;
            }
            row.apply(row.impulse, a, b);
            let excess = -gap - settings.slop * settings.length_unit;
            if excess > 0.0 && is_resting {
                row.push_apart(settings.correction * min(excess, MAX_CORRECTED_M * settings.length_unit), a, b);
            }
        });
        self.friction.apply(self.friction.impulse, a, b);
        self.is_closed = is_closed;
        if !(is_resting && self.is_touching) {
            self.touch.expect(fastest);
        }
        // A bouncy pair that only touches waits for its own round, so that a blow travels down Newton's cradle.
        let stands_aside = self.is_bouncy() && !(is_resting || is_hitting);
        self.role = if stands_aside { Role::Aside } else { role };
        if self.role == Role::Struck {
            share_impact(a, b, time);
        }
        if self.is_bouncy() && self.role == Role::Struck {
            let elastic_raise = min(fastest / 4.0, MAX_ELASTIC_RAISE_M * settings.length_unit);
            self.raised_threshold +=
                (RAISE_SHARE * fastest + RAISE_GROWTH * self.raised_threshold) * (1.0 - restitution) + elastic_raise;
        }
    }

    /// An impact starts from no impulse, and leaves the resting ones as they were.
    #[inline(never)]
    pub fn swap_impulses(&mut self) {
        swap(&mut self.points[0].row.impulse, &mut self.spare_impulses[0]);
        if Feature::Edges.is_on() {
            swap(&mut self.points[1].row.impulse, &mut self.spare_impulses[1]);
        }
        swap(&mut self.friction.impulse, &mut self.spare_impulses[2]);
    }

    /// Brings the approach down to what is allowed, and returns the impulse that this took.
    #[inline(always)]
    pub fn solve_normal(&mut self, a: &mut State, b: &mut State) -> f32 {
        let has_two_points = self.has_two_points();
        let [ContactPoint { row: first, .. }, ContactPoint { row: second, .. }] = &mut self.points;
        let mut change = 0.0;
        if has_two_points {
            // A block solver, which keeps a box from rocking: work out what the first point will take when both are
            // solved, and give the second the rest.
            let coupling = first.coupling(second, a, b);
            let (share_1, share_2) = (coupling * first.mass, coupling * second.mass);
            let (short_1, short_2) = (first.shortfall(a, b), second.shortfall(a, b));
            let independence = max(1.0 - share_1 * share_2, MIN_INDEPENDENCE);
            let total_1 = positive_part(first.impulse + (short_1 - share_1 * short_2) / independence);
            let total_2 = second.impulse + short_2 - share_2 * (total_1 - first.impulse);
            change = second.settle_on(positive_part(total_2), a, b);
        }
        change + first.settle_on(positive_part(first.impulse + first.shortfall(a, b)), a, b)
    }

    /// Coulomb friction: it holds if the static limit is enough, or else drags at the dynamic one.
    #[inline(always)]
    pub fn solve_friction(&mut self, a: &mut State, b: &mut State) -> f32 {
        let pressure = self.normal_impulse();
        let mut grip = self.friction.impulse + self.friction.shortfall(a, b);
        if grip.abs() > self.static_friction * pressure {
            grip = min(grip.abs(), self.drag * pressure).copysign(grip);
        }
        self.friction.settle_on(grip, a, b)
    }
}

/// Newton's law of restitution: the speed at which a point must part after a hit, `time` into the substep.
#[inline(always)]
fn rebound(row: &Row, restitution: f32, a: &State, b: &State, time: f32) -> f32 {
    if restitution == 0.0 {
        return 0.0;
    }
    // A substep moves at its midpoint's velocity, but a bounce must reflect that of its moment.
    let early = (a.acceleration.linear - b.acceleration.linear).dot(row.direction) * (0.5 - time / SUBSTEP);
    restitution * (row.closing(a.path, b.path) - early) - early
}

/// The value, or 0 if it is negative. Without a branch, which a pile would often mispredict.
#[inline(always)]
pub fn positive_part(value: f32) -> f32 {
    (value + value.abs()) * 0.5
}
