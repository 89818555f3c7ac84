//! How far apart two outlines are, by the separating axis theorem.

use super::outline::{Outline, support};
use crate::math::Vec2;

/// What an axis stands on. A face's number turns its outward normal into one from `a` to `b`.
#[derive(Clone, Copy, PartialEq)]
#[repr(i32)]
pub enum Basis {
    FaceOfA = 1,
    FaceOfB = -1,
    /// It runs from a corner of one core to a corner of the other.
    Corners = 0,
}

/// An axis, and how far apart two outlines are along it.
#[derive(Clone, Copy)]
pub struct Separation {
    /// From the first to the second.
    pub normal: Vec2,
    /// Negative if they overlap, and never more than their true distance.
    pub gap: f32,
    pub basis: Basis,
}

impl Separation {
    /// The axis on which they are furthest apart, or overlap least.
    /// A later axis must win by `tolerance`, so that ties do not flicker.
    #[inline(never)]
    pub fn between(a: &Outline, b: &Outline, tolerance: f32) -> Self {
        let mut best = Self { normal: Vec2::ZERO, gap: f32::MIN, basis: Basis::Corners };
        let mut side = Basis::FaceOfA;
        loop {
            let mut face = 0;
            while let Some(axis) = Self::of_face(a, b, side, face) {
                if axis.gap > best.gap + tolerance {
                    best = axis;
                }
                face += 1;
            }
            if side == Basis::FaceOfB || !b.has_edges() {
                break;
            }
            side = Basis::FaceOfB;
        }
        let radii = a.radius + b.radius;
        if radii > 0.0 {
            // A round outline can also touch between its faces.
            let normal = between_nearest_corners(a, b).unit();
            let gap = -support(&b.points, -normal) - support(&a.points, normal) - radii;
            if gap > best.gap + tolerance {
                best = Self { normal, gap, basis: Basis::Corners };
            }
        }
        best
    }

    /// The axis of one of a side's faces, if it has so many. A circle has none.
    #[inline(always)]
    pub fn of_face(a: &Outline, b: &Outline, side: Basis, face: usize) -> Option<Self> {
        let (own, other) = if side == Basis::FaceOfA { (a, b) } else { (b, a) };
        let count = own.points.len();
        let corner = *own.points.get(face).filter(|_| count > 1)?;
        let previous = if face == 0 { count } else { face } - 1;
        let edge = *own.points.get(previous)? - corner;
        let outward = edge.perp() / edge.length();
        let gap = -support(&other.points, -outward) - corner.dot(outward) - (a.radius + b.radius);
        Some(Self { normal: outward * side.sign(), gap, basis: side })
    }
}

impl Basis {
    #[inline(always)]
    pub fn sign(self) -> f32 {
        self as i32 as f32
    }
}

fn between_nearest_corners(a: &Outline, b: &Outline) -> Vec2 {
    let mut nearest = Vec2::ZERO;
    let mut shortest = f32::MAX;
    for &on_a in a.points.iter() {
        for &on_b in b.points.iter() {
            let between = on_b - on_a;
            if between.dot(between) < shortest {
                nearest = between;
                shortest = between.dot(between);
            }
        }
    }
    nearest
}
