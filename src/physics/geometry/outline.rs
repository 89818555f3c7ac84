//! A convex piece in a pose, and its support function.

use super::motion::Motion;
use super::shape::{MAX_POINTS, Piece};
use crate::math::{Vec2, max};
use crate::physics::{features::Feature, list::List};

/// A piece's core, moved and turned, with the radius around it.
#[repr(C)]
pub struct Outline {
    pub radius: f32,
    pub points: List<Vec2, MAX_POINTS>,
}

impl Outline {
    #[inline(always)]
    pub fn empty() -> Self {
        Self { radius: 0.0, points: List::new() }
    }

    #[inline(always)]
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        let mut outline = Self { radius, points: List::new() };
        outline.points.push(centre);
        outline
    }

    /// Fills an empty outline. Returning one instead would copy it, which is slow in wasm.
    pub fn place(&mut self, piece: Piece, pose: Motion) {
        self.radius = piece.radius();
        // Turning is slow, and does nothing to a circle at the centre.
        let turn = match piece.points() {
            [Vec2 { x: 0.0, y: 0.0 }] => Vec2::ZERO,
            _ => Vec2::from_angle(pose.angular()),
        };
        for point in piece.points() {
            self.points.push(pose.linear() + point.rotate(turn));
        }
    }

    /// For the second outline of a pair: whether it is more than a circle.
    #[inline(always)]
    pub fn has_edges(&self) -> bool {
        edges_may_meet() && self.points.len() > 1
    }
}

/// Whether the second outline of any pair may be more than a circle.
/// That one is a dynamic body's, unless a sensor has met a kinematic body.
#[inline(always)]
pub fn edges_may_meet() -> bool {
    Feature::Edges.is_on() || Feature::Sensors.is_on() && Feature::Kinematics.is_on()
}

/// How far some points extend along a unit direction.
#[inline(always)]
pub fn support(points: &[Vec2], direction: Vec2) -> f32 {
    let mut extent = f32::MIN;
    for point in points {
        extent = max(point.dot(direction), extent);
    }
    extent
}
