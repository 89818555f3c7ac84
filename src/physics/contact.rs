//! A pair of nearby bodies, and where they meet.

use super::*;

/// A solid contact is measured again once its bodies have moved this far. Between, gaps are estimated.
const REMEASURE_M: f32 = MARGIN_M / 2.0;
/// A wall lets a body sink by this share of a seam: more than it does at rest, and too little to snag.
const SEAM_SHARE_SUNK: f32 = 0.67;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Contact {
    /// The bodies' slots, with `a` the lower.
    pub a: usize,
    pub b: usize,
    pub clearance: f32,    // The bodies are at least this far apart.
    pub remeasure_at: f32, // The clearance at which to measure again.
    pub impact_speed: f32, // Approaches faster than this are swept and bounced; slower ones are solved.
    /// Seconds into the substep of the next impact, and the gap then.
    pub impact_time: f32,
    pub impact_gap: f32,
    pub deepest: f32, // The least that they have overlapped since they were placed. A wall allows no more.
    pub fatigue: f32, // The impact speed that its recent bounces have raised it to.
    pub is_solid: bool, // Whether the bodies are near, and may push on each other.
    pub has_two_points: bool, // Whether they meet along an edge, so that both points count.
    /// Whether one is on its way through the other, a one-way platform.
    is_passing: bool,
    pub touch: Touch,
    /// Where a curve meets a corner: the normal, scaled so that a path which passes at over 1 clears it.
    corner: Vec2,
    pub coupling: f32, // How a push at one point slows the other.
    /// The friction that can hold them, and that which drags once it cannot.
    pub static_friction: f32,
    pub drag: f32,
    pub friction: Row,
    pub points: [Row; 2],
    pub position: Vec2, // Where in the world they meet.
}

impl Contact {
    pub fn normal(&self) -> Vec2 {
        self.points[0].direction
    }

    pub fn normal_impulse(&self) -> f32 {
        self.points[0].impulse + self.points[1].impulse
    }

    #[inline(always)]
    pub fn each_point(&mut self, mut visit: impl FnMut(&mut Row)) {
        for point in &mut self.points {
            visit(point);
            if !(EDGES.is_on() && self.has_two_points) {
                break;
            }
        }
    }

    /// Follows the bodies' last move, and decides what the solver allows in this substep.
    #[inline(always)]
    pub fn update(&mut self, a: &mut Body, b: &mut Body, is_edited: bool, settings: &Settings) {
        self.note_landing(settings);
        self.clearance -= a.travel + b.travel;
        let is_stale = self.clearance <= self.remeasure_at;
        if is_stale {
            self.clearance = self.measure(a, b, 0.0, settings);
        }
        if !self.is_solid {
            return;
        }
        // Only a game that sets velocities can drive a body at a face, step after step.
        let (impact_speed, may_be_driven) = (self.impact_speed, is_edited && self.corner == Vec2::ZERO);
        self.each_point(|point| {
            if !is_stale {
                point.gap -= point.closing(a.moved, b.moved);
            }
            point.allowed = positive_part(point.gap) * (1.0 / SUBSTEP);
            let approach = point.closing(a.pace(), b.pace());
            if may_be_driven && approach > point.allowed + TOUCH_M / SUBSTEP * settings.length_unit {
                (a.driven_against, b.driven_against) = (point.direction, -point.direction);
            }
            if approach > impact_speed {
                // The solver leaves it to the sweep.
                (point.allowed, point.impulse) = (100.0 * approach, 0.0);
            }
        });
    }

    /// Finds where the bodies meet, `time` seconds into this substep, and returns their gap.
    pub fn measure(&mut self, a: &Body, b: &Body, time: f32, settings: &Settings) -> f32 {
        // Measuring from `a` keeps all the precision far from the world's origin.
        let (move_a, move_b) = (a.motion_by(time), b.motion_by(time));
        let offset = (b.position - a.position) + (move_b.linear - move_a.linear);
        let (mut core_a, mut core_b) = (Outline(List::new()), Outline(List::new()));
        core_a.place(&a.shape, Vec2::ZERO, a.angle + move_a.angular);
        core_b.place(&b.shape, offset, b.angle + move_b.angular);
        let radii = a.shape.radius() + b.shape.radius();
        let axis = Axis::between(&core_a, &core_b, radii > 0.0, TOUCH_M * settings.length_unit);
        let (normal, gap) = (axis.normal, axis.gap - radii);
        let (margin, seam) = (MARGIN_M * settings.length_unit, settings.seam());
        let is_corner = axis.between_corners && a.reach + b.reach > 0.0;
        self.corner = normal * if is_corner { axis.gap / max(radii - seam, radii / 2.0) } else { 0.0 };
        let deepest = if self.clearance <= f32::MIN { -gap } else { min(self.deepest, -gap) };
        (self.deepest, self.points[0].direction) = (max(deepest, seam * SEAM_SHARE_SUNK), normal);

        (self.is_solid, self.remeasure_at) = (false, margin);
        let is_passing = self.passes_one_way(a, b, gap, settings);
        if gap < margin {
            let edges = [core_a.edge_facing(normal, normal.perp()), core_b.edge_facing(-normal, normal.perp())];
            let shared_width = self.place_points(a, b, &edges, offset);
            self.position += a.position + move_a.linear;
            self.is_solid = !(self.is_seam(a, b, &edges, shared_width, seam) || is_passing || a.either_senses(b));
            self.remeasure_at = gap - if self.is_solid { REMEASURE_M * settings.length_unit } else { seam / 2.0 };
        }
        if !self.is_solid {
            self.forget_impulses();
        }
        self.choose_responses(a, b, settings);
        // A touch ends only at a clear gap, so that a trembling one is not reported over and over.
        self.touch.is_touching &= gap < seam;
        gap
    }

    /// Aims the rows at the ends of the stretch that the facing edges share, and returns its width.
    fn place_points(&mut self, a: &Body, b: &Body, [edge_a, edge_b]: &[Edge; 2], offset: Vec2) -> f32 {
        let (low, high) = (max(edge_a.low, edge_b.low), min(edge_a.high, edge_b.high));
        let (normal, tangent, mut end, mut smallest_gap) = (self.normal(), self.normal().perp(), low, f32::MAX);
        self.has_two_points = EDGES.is_on() && high > low;
        for point in &mut self.points {
            let on_a = edge_a.clip(tangent, end) + normal * a.shape.radius();
            let on_b = edge_b.clip(tangent, end) - normal * b.shape.radius();
            point.gap = (on_b - on_a).dot(normal);
            point.aim(a, b, on_a, on_b - offset, normal);
            if point.gap < smallest_gap {
                (smallest_gap, self.position) = (point.gap, on_a);
                self.friction.aim(a, b, on_a, on_b - offset, tangent);
            }
            if !self.has_two_points {
                self.points[1].impulse = 0.0;
                return high - low;
            }
            end = high;
        }
        self.coupling = self.points[0].coupling(&self.points[1], a, b);
        high - low
    }

    /// A body on one tile has sunk by the slop, and must not trip on the next tile's corner.
    fn is_seam(&self, a: &Body, b: &Body, edges: &[Edge; 2], shared_width: f32, seam: f32) -> bool {
        if EDGES.is_on() && a.shape.radius() + b.shape.radius() == 0.0 {
            return shared_width < min(seam, min(edges[0].high - edges[0].low, edges[1].high - edges[1].low) / 2.0);
        }
        let course = a.velocity - b.velocity;
        self.points[0].impulse == 0.0 && course.cross(self.corner).abs() > course.length()
            || self.slides_past_corner(a, b)
    }

    /// Whether a face that one is driven against will turn it onto a course that clears the corner.
    pub fn slides_past_corner(&self, a: &Body, b: &Body) -> bool {
        let face = if a.is_dynamic() { a.driven_against } else { -b.driven_against };
        EDITS.is_on() && face.dot(self.corner) > 1.0
    }

    /// A body that enters a one-way platform by an open side is let through until it is clear.
    fn passes_one_way(&mut self, a: &Body, b: &Body, gap: f32, settings: &Settings) -> bool {
        if ONE_WAYS.is_on() {
            let is_leaving = (a.velocity - b.velocity).dot(self.normal()) < 0.0;
            self.is_passing &= gap < if is_leaving { MARGIN_M * settings.length_unit } else { -settings.seam() };
            self.is_passing |= a.is_open_towards(self.normal()) || b.is_open_towards(-self.normal());
        }
        ONE_WAYS.is_on() && self.is_passing
    }

    pub fn forget_impulses(&mut self) {
        (self.friction.impulse, self.points[0].impulse, self.points[1].impulse) = (0.0, 0.0, 0.0);
    }
}
