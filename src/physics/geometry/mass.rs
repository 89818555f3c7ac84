//! A shape's area, centroid and inertia: closed forms for each piece, joined by the parallel axis theorem.

use super::shape::{Piece, Shape};
use crate::math::{PI, Vec2};
use crate::physics::features::Feature;

/// At a density of 1.
pub struct Mass {
    pub area: f32,
    pub centre: Vec2,
    /// About the centre.
    pub inertia: f32,
}

impl Mass {
    pub fn of(shape: &Shape) -> Self {
        let mut whole = Self::of_piece(shape.piece(0));
        if Feature::Compounds.is_on() {
            shape.pieces().skip(1).for_each(|piece| whole.add(Self::of_piece(piece)));
        }
        whole
    }

    fn add(&mut self, other: Self) {
        let offset = other.centre - self.centre;
        let share = other.area / (self.area + other.area);
        self.inertia += other.inertia + self.area * share * offset.dot(offset);
        self.centre += offset * share;
        self.area += other.area;
    }

    #[inline(always)]
    fn of_piece(piece: Piece) -> Self {
        let radius = piece.radius();
        let disc = PI * radius * radius;
        let disc_inertia = disc * radius * radius / 2.0;
        match *piece.points() {
            [from, to] if Feature::Edges.is_on() && Feature::Capsules.is_on() => {
                // A rectangle between the two halves of a disc.
                let length = (to - from).length();
                let rect = 2.0 * radius * length;
                let halves_inertia = disc_inertia + disc * length * length / 4.0;
                let rect_inertia = rect * (radius * radius + length * length / 12.0);
                Self { area: disc + rect, centre: (from + to) / 2.0, inertia: halves_inertia + rect_inertia }
            }
            [first, _, _, ..] if Feature::Edges.is_on() => Self::of_polygon(first, piece.points()),
            _ => {
                Self { area: disc, centre: piece.points().first().copied().unwrap_or_default(), inertia: disc_inertia }
            }
        }
    }

    /// A fan of triangles with sides p and q, measured about the first corner.
    fn of_polygon(first: Vec2, corners: &[Vec2]) -> Self {
        let mut area = 0.0;
        let mut moment = Vec2::ZERO;
        let mut inertia = 0.0;
        let mut p = Vec2::ZERO;
        for &corner in corners {
            let q = corner - first;
            let triangle = p.cross(q) / 2.0;
            area += triangle;
            moment += (p + q) * (triangle / 3.0);
            inertia += triangle * (p.dot(p) + q.dot(q) + p.dot(q)) / 6.0;
            p = q;
        }
        let centre = moment / area;
        Self { area, centre: first + centre, inertia: inertia - area * centre.dot(centre) }
    }
}
