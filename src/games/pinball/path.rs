//! Turns a list of rounded corners into a smooth line, for the physics and the picture alike.

use crate::prelude::*;

/// x, y, and how far before and after the corner its rounding reaches.
pub type Corner = (i16, i16, i16);

/// A rounding gets a point for each this many units of its reach.
const UNITS_PER_POINT: i16 = 4;

pub fn point((x, y, _): Corner) -> Vec2 {
    vec2(x.into(), y.into())
}

pub struct Path {
    count: usize,
    points: [Vec2; 256],
}

impl Path {
    /// Goes once round the corners, `offset` units to their right; twice that at the first, which flares a track.
    pub fn new(corners: &[Corner], offset: f32) -> Self {
        let mut path = Self { count: 0, points: [Vec2::ZERO; 256] };
        for (index, &corner) in corners.iter().enumerate() {
            let (at, reach, steps) = (point(corner), f32::from(corner.2), 1 + corner.2 / UNITS_PER_POINT);
            let along = |turn: usize| (point(corners[(index + turn) % corners.len()]) - at).unit();
            let (arriving, leaving) = (-along(corners.len() - 1), along(1));
            let offset = if index == 0 { 2.0 * offset } else { offset };
            for step in 0..steps + 1 {
                // A quadratic Bézier curve, with the corner as its control point.
                let share = f32::from(step) / f32::from(steps);
                let (before, after) = (arriving * (1.0 - share), leaving * share);
                let aside = (before + after).unit().perp() * offset;
                path.points[path.count] = at + (after * share - before * (1.0 - share)) * reach + aside;
                path.count += 1;
            }
        }
        path.points[path.count] = path.points[0];
        path
    }

    /// As a loop, which ends where it began.
    pub fn closed(&self) -> &[Vec2] {
        &self.points[..self.count + 1]
    }

    /// From the first corner to the last, which must both be sharp.
    pub fn open(&self) -> &[Vec2] {
        &self.points[1..self.count - 1]
    }
}
