//! Why a world would not take a body or a joint.

use core::fmt;

/// What was wrong. The world is left as it was, and `unwrap` in a dev build prints the remedy.
#[derive(Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Refusal {
    /// A polygon has fewer than 3 points or more than [`MAX_POINTS`](super::MAX_POINTS).
    PointCount = 1,
    /// A polygon is concave or crosses itself, or has three points in a line.
    NotConvex,
    /// A compound has no pieces, or more than 8, or more than 32 points.
    PieceCount,
    /// Terrain has too few or too many points, or repeats one; or is dynamic, moved or part of a compound.
    Terrain,
    /// A radius, size or density is not above zero.
    Size,
    /// A number is NaN or infinite, or a friction, restitution or damping is negative.
    Number,
    /// The world has no room left.
    Full,
    /// A joint's ends are not two bodies of this world, at least one of them dynamic.
    JointEnds,
}

impl fmt::Debug for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::PointCount => "a polygon needs 3 to 12 points: split a larger one",
            Self::NotConvex => {
                "a polygon must be convex: list its corners in order, drop any that repeat or lie \
                 on an edge, and split it where it bends inwards"
            }
            Self::PieceCount => "a compound needs 1 to 8 pieces, of 32 points in all: weld two bodies for more",
            Self::Terrain => {
                "terrain needs 2 to 65,536 points, each unlike the last, on a fixed or kinematic body of its own: \
                 place that body, not the shape"
            }
            Self::Size => "a radius, size or density is zero, negative or not a number: make it positive",
            Self::Number => {
                "a number is NaN or infinite, or a friction, restitution or damping is negative: \
                 check what the body or joint was built from"
            }
            Self::Full => "the world is full: remove something, or raise the N of World<N>",
            Self::JointEnds => "a joint needs two bodies of this world: make one of them dynamic",
        })
    }
}
