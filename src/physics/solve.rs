//! The impulses and shifts that keep a contact's bodies apart.

use super::*;

/// Nothing bounces that is slower than a fall of this many seconds, so that piles come to rest.
const BOUNCE_FALL_SECONDS: f32 = 0.1;
/// The share of that threshold left for a hit square to gravity, such as a roll into a wall.
const SIDEWAYS_BOUNCE_SHARE: f32 = 0.2;
/// The threshold without gravity, in metres a second.
const MIN_BOUNCE_SPEED_M: f32 = 0.005;
/// Surfaces that slip slower than this, in metres a second, still have their static friction.
const STICK_SPEED_M: f32 = 0.02;
/// The share of a contact's fatigue that is left after a step.
const FATIGUE_KEPT: f32 = 0.8;
/// Two points that act as one, as on a body that cannot turn, would otherwise divide by zero.
const MIN_INDEPENDENCE: f32 = 1e-3;

impl Contact {
    pub fn begin_step(&mut self, a: &Body, b: &Body, settings: &Settings) {
        self.fatigue *= if BOUNCES.is_on() { FATIGUE_KEPT } else { 1.0 };
        self.choose_responses(a, b, settings);
        if core::mem::take(&mut self.touch.is_new) {
            self.touch.impulse = 0.0;
        }
    }

    /// Chooses between static and dynamic friction, and how fast an approach must be to be swept.
    pub fn choose_responses(&mut self, a: &Body, b: &Body, settings: &Settings) {
        let Settings { gravity, length_unit: unit, .. } = *settings;
        // A pass that falls short of holding must not start a slide, so dragging waits for real slip.
        let is_slipping = self.friction.approach(a, b).abs() > STICK_SPEED_M * unit;
        self.static_friction = sqrt(a.static_friction * b.static_friction);
        self.drag = if is_slipping { sqrt(a.dynamic_friction * b.dynamic_friction) } else { self.static_friction };

        // The solver only sees what is within the margin, so anything faster must be swept.
        self.impact_speed = MARGIN_M / SUBSTEP * unit;
        if a.either_senses(b) {
            self.impact_speed = 0.0;
        } else if BOUNCES.is_on() && a.restitution_with(b) > 0.0 {
            let pull = max(gravity.dot(self.normal()).abs(), gravity.length() * SIDEWAYS_BOUNCE_SHARE);
            let fall = pull * BOUNCE_FALL_SECONDS * max(a.gravity_share().abs(), b.gravity_share().abs());
            self.impact_speed = clamp(fall + MIN_BOUNCE_SPEED_M * unit, self.fatigue, self.impact_speed);
        }
    }

    /// Repeats the last substep's impulses, and removes a share of the overlap beyond the slop.
    #[inline(always)]
    pub fn warm_start(&mut self, a: &mut Body, b: &mut Body, settings: &Settings) {
        // Only now is it known which faces the bodies are driven against.
        if self.slides_past_corner(a, b) {
            (self.is_solid, self.remeasure_at) = (false, f32::MAX);
            return self.forget_impulses();
        }
        self.friction.apply(self.friction.impulse, a, b);
        self.each_point(|point| {
            point.apply(point.impulse, a, b);
            let excess = -point.gap - settings.slop * settings.length_unit;
            if excess > 0.0 {
                point.correct(-excess, a, b, settings);
            }
        });
    }

    /// One pass of the solver: brings the approach down to what is allowed, then rubs.
    #[inline(never)]
    pub fn solve(&mut self, a: &mut Body, b: &mut Body) {
        let [first, second] = &mut self.points;
        if EDGES.is_on() && self.has_two_points {
            // Solving both points at once keeps a box from rocking: work out what the first will
            // take, and give the second the rest.
            let (share_1, share_2) = (self.coupling * first.mass, self.coupling * second.mass);
            let (short_1, short_2) = (first.shortfall(a, b), second.shortfall(a, b));
            let independence = max(1.0 - share_1 * share_2, MIN_INDEPENDENCE);
            let total_1 = positive_part(first.impulse + (short_1 - share_1 * short_2) / independence);
            let total_2 = second.impulse + short_2 - share_2 * (total_1 - first.impulse);
            second.settle_on(positive_part(total_2), a, b);
        }
        first.settle_on(positive_part(first.impulse + first.shortfall(a, b)), a, b);

        // Coulomb: it holds if the static limit is enough, or else drags at the dynamic one.
        let pressure = first.impulse + second.impulse;
        let mut grip = self.friction.impulse + self.friction.shortfall(a, b);
        if grip.abs() > self.static_friction * pressure {
            grip = min(grip.abs(), self.drag * pressure).copysign(grip);
        }
        self.friction.settle_on(grip, a, b);
    }
}

/// The value, or 0 if it is negative. Without a branch, which a pile would often mispredict.
#[inline(always)]
pub fn positive_part(value: f32) -> f32 {
    (value + value.abs()) * 0.5
}
