//! Shapes, as lists of convex pieces.
//!
//! Every piece is a convex core of points, grown by a radius: one point makes a circle, two a capsule, and more (with
//! no radius) a polygon. So one routine collides them all.

use crate::math::{TAU, Vec2, max, vec2};
use crate::physics::{features::Feature, list::List, refusal::Refusal};

/// The most corners that a polygon can have.
pub const MAX_POINTS: usize = 12;
const MAX_COMPOUND_PIECES: usize = 8;
const MAX_COMPOUND_POINTS: usize = 32;
/// A contact numbers its pieces in 16 bits.
const MAX_TERRAIN_POINTS: usize = 1 << 16;

/// A circle, a capsule, a convex polygon, a compound of those, or terrain; around its body's position.
/// Building one never fails: [`World::add`](crate::physics::World::add) refuses a body with a bad one.
#[derive(Clone, Copy, Debug)]
#[repr(C)] // Small fields first: small offsets take fewer bytes.
pub struct Shape {
    pub(in crate::physics) flaw: Option<Refusal>,
    radius: f32,
    /// Terrain borrows its points, so that it can be of any length. Empty for any other shape.
    terrain: &'static [Vec2],
    points: List<Vec2, MAX_COMPOUND_POINTS>,
    /// How a compound's points divide into pieces. Empty for any other shape.
    parts: List<Part, MAX_COMPOUND_PIECES>,
}

#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))] // Every body has room for these, so they go without padding.
struct Part {
    start: u8,
    end: u8,
    radius: f32,
}

/// One convex piece of a shape.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    points: &'a [Vec2],
    radius: f32,
}

impl<'a> Piece<'a> {
    /// The core: a circle's centre, a capsule's ends or a polygon's corners.
    #[inline(always)]
    pub fn points(&self) -> &'a [Vec2] {
        self.points
    }

    /// How far the surface lies outside the core; zero for a polygon.
    #[inline(always)]
    pub fn radius(&self) -> f32 {
        self.radius
    }
}

impl Shape {
    /// A circle.
    pub fn circle(radius: f32) -> Self {
        let mut shape = Self::empty(radius);
        shape.require(radius > 0.0, Refusal::Size);
        shape.points.push(Vec2::ZERO);
        shape
    }

    /// A line with round ends, `radius` thick on each side: a wall, a flipper or a pill.
    pub fn capsule(from: Vec2, to: Vec2, radius: f32) -> Self {
        Feature::Capsules.turn_on();
        let mut shape = Self::empty(radius);
        shape.require(radius > 0.0, Refusal::Size);
        shape.points.push(from);
        if from != to {
            shape.points.push(to);
        }
        shape
    }

    /// A rectangle of this width and height.
    pub fn rect(size: Vec2) -> Self {
        Feature::Polygons.turn_on();
        let mut shape = Self::empty(0.0);
        shape.require(size.x > 0.0 && size.y > 0.0, Refusal::Size);
        let mut corner = vec2(0.5, 0.5);
        for _ in 0..4 {
            shape.points.push(vec2(corner.x * size.x, corner.y * size.y));
            corner = corner.perp();
        }
        shape
    }

    /// A regular polygon whose corners lie `radius` from its centre.
    pub fn regular(sides: usize, radius: f32) -> Self {
        Feature::Polygons.turn_on();
        let mut shape = Self::empty(0.0);
        shape.require(radius > 0.0, Refusal::Size);
        if shape.require((3..=MAX_POINTS).contains(&sides), Refusal::PointCount) {
            for corner in 0..sides {
                shape.points.push(Vec2::from_angle(TAU * corner as f32 / sides as f32) * radius);
            }
        }
        shape
    }

    /// A convex polygon from its corners, in order, clockwise or not.
    pub fn polygon(corners: &[Vec2]) -> Self {
        Feature::Polygons.turn_on();
        let mut shape = Self::empty(0.0);
        let count = corners.len();
        if shape.require((3..=MAX_POINTS).contains(&count), Refusal::PointCount) {
            let winding = winding(corners);
            shape.require(winding.unsigned_abs() as usize == count * (count - 2), Refusal::NotConvex);
            for place in 0..count {
                shape.points.push(corners[if winding < 0 { count - 1 - place } else { place }]);
            }
        }
        shape
    }

    /// Several shapes as one solid, such as a cup or an L. Place each with [`Shape::at`] and [`Shape::turned`].
    /// It holds up to 8 pieces and 32 points. Where pieces overlap, their mass counts twice.
    pub fn compound(shapes: &[Shape]) -> Self {
        Feature::Compounds.turn_on();
        let mut whole = Self::empty(0.0);
        whole.require(!shapes.is_empty(), Refusal::PieceCount);
        for shape in shapes {
            whole.flaw = whole.flaw.or(shape.flaw);
            for Piece { points, radius } in shape.pieces() {
                let start = whole.points.len() as u8;
                let points_fit = points.iter().all(|&point| whole.points.push(point));
                let piece_fits = whole.parts.push(Part { start, end: whole.points.len() as u8, radius });
                whole.require(points_fit && piece_fits, Refusal::PieceCount);
                whole.radius = max(whole.radius, radius);
            }
            whole.require(!shape.is_terrain(), Refusal::Terrain);
        }
        whole
    }

    /// Ground that runs through `points`, `radius` thick on each side, for a fixed or kinematic body.
    /// To close it, end on the first point. Keep the points in a `const`, or make a `Vec` once and `leak` it.
    pub fn terrain(points: &'static [Vec2], radius: f32) -> Self {
        Feature::Terrain.turn_on();
        let mut shape = Self { terrain: points, ..Self::empty(radius) };
        shape.require(radius > 0.0, Refusal::Size);
        let has_repeats = points.windows(2).any(|ends| ends[0] == ends[1]);
        if !shape.require((2..=MAX_TERRAIN_POINTS).contains(&points.len()) && !has_repeats, Refusal::Terrain) {
            shape.terrain = &[];
        }
        shape
    }

    /// Moves it by `offset` from its body's position.
    pub fn at(mut self, offset: Vec2) -> Self {
        self.require(!self.is_terrain(), Refusal::Terrain);
        self.translate(offset);
        self
    }

    /// Turns it by `angle` radians about its body's position.
    pub fn turned(mut self, angle: f32) -> Self {
        self.require(!self.is_terrain(), Refusal::Terrain);
        for point in self.points.iter_mut() {
            *point = point.rotate(Vec2::from_angle(angle));
        }
        self
    }

    /// A circle's centre, a capsule's ends or a polygon's corners; of a shape of several pieces, all of theirs.
    #[inline(always)]
    pub fn points(&self) -> &[Vec2] {
        if self.is_terrain() { self.terrain } else { &self.points }
    }

    /// How far the surface lies outside those points: zero for a polygon, and for a compound its pieces' largest.
    #[inline(always)]
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// Its convex pieces. Only a compound or terrain has more than one.
    #[inline(always)]
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        (0..self.piece_count()).map(|index| self.piece(index))
    }

    #[inline(always)]
    pub(in crate::physics) fn piece_count(&self) -> usize {
        if self.is_terrain() {
            self.terrain.len() - 1
        } else if self.is_compound() {
            self.parts.len()
        } else {
            1
        }
    }

    #[inline(always)]
    pub(in crate::physics) fn piece(&self, index: usize) -> Piece<'_> {
        if self.is_terrain() {
            Piece { points: &self.terrain[index..index + 2], radius: self.radius }
        } else if self.is_compound() {
            let Part { start, end, radius } = self.parts[index];
            Piece { points: &self.points[start.into()..end.into()], radius }
        } else {
            Piece { points: &self.points, radius: self.radius }
        }
    }

    #[inline(always)]
    pub(in crate::physics) fn is_terrain(&self) -> bool {
        Feature::Terrain.is_on() && !self.terrain.is_empty()
    }

    #[inline(always)]
    fn is_compound(&self) -> bool {
        Feature::Compounds.is_on() && !self.parts.is_empty()
    }

    pub(in crate::physics) fn translate(&mut self, offset: Vec2) {
        for point in self.points.iter_mut() {
            *point += offset;
        }
    }

    /// How far its points reach from (0, 0); NaN if one of them is.
    pub(in crate::physics) fn reach(&self) -> f32 {
        let mut reach = 0.0;
        for point in self.points() {
            if point.length() > reach || point.length().is_nan() {
                reach = point.length();
            }
        }
        reach
    }

    #[inline(always)]
    pub(in crate::physics) const fn empty(radius: f32) -> Self {
        Self { flaw: None, radius, terrain: &[], points: List::new(), parts: List::new() }
    }

    /// Notes a flaw unless all is well, and passes on whether it is.
    #[inline(always)]
    pub(in crate::physics) fn require(&mut self, is_well: bool, flaw: Refusal) -> bool {
        if !is_well {
            self.flaw = Some(flaw);
        }
        is_well
    }
}

/// Counts the corners that lie clearly on one side of each edge, less those on the other.
/// Only in a convex polygon are all on the same side.
fn winding(corners: &[Vec2]) -> i32 {
    /// Rounding can bend three points in a line by this much.
    const STRAIGHT_RADIANS: f32 = 1e-5;
    let count = corners.len();
    let mut winding = 0;
    for start in 0..count {
        let edge = corners[(start + 1) % count] - corners[start];
        for ahead in 2..count {
            let corner = corners[(start + ahead) % count] - corners[start];
            let turn = edge.cross(corner);
            let straight = STRAIGHT_RADIANS * edge.dot(corner).abs();
            winding += i32::from(turn > straight) - i32::from(turn < -straight);
        }
    }
    winding
}
