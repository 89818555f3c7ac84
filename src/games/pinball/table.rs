//! The table, as data. Move a number here and the physics, the rules and the picture all follow.
//!
//! A ball is 10 units wide. x = 0 lies between the flippers, and y runs down from the top arch.

use crate::prelude::*;
use Part::*;

pub const BALL_RADIUS: f32 = 5.0;
/// In units a second squared: a little steeper than a real table's 6°.
pub const GRAVITY: f32 = 400.0;

/// The plunger's lane lies to the right of this.
pub const LANE_X: f32 = 92.0;
/// Across the top of that lane, from its inner wall to its outer.
pub const GATE_LINE: Curve = &[(92, 125), (105, 85)];
/// Where a ball waits to be launched.
pub const PLUNGER: Vec2 = vec2(99.0, 367.0);
/// The least and the most pull, out of 1, that drop the ball into the top lanes.
pub const SKILL_PULLS: (f32, f32) = (0.5, 0.75);

/// The left flipper's pivot; the right one mirrors it.
pub const FLIPPER_PIVOT: Vec2 = vec2(-36.0, 352.0);
pub const FLIPPER_LENGTH: f32 = 29.0;
pub const FLIPPER_BASE_RADIUS: f32 = 5.0;
pub const FLIPPER_TIP_RADIUS: f32 = 2.5;

/// The middle of the raised ramp, from its mouth to where it drops the ball into an inlane.
pub const RAMP: Curve = &[(-46, 205), (-76, 95), (-25, 130), (165, 85), (138, 235), (60, 232), (65, 280)];
pub const RAMP_HALF_WIDTH: f32 = 10.5;

/// One point is a circle, two a straight line, and more a Bézier curve from the first to the last.
pub type Curve = &'static [(i16, i16)];

/// What a piece of the table does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Wall,
    /// Lets a ball out of the plunger's lane, and not back in.
    Gate,
    Bumper,
    Sling,
    Target,
    // The rest are sensors.
    Lane,
    Inlane,
    Outlane,
    OrbitMouth,
    /// The top of an orbit, from where a ball cannot roll back.
    LeftOrbit,
    RightOrbit,
    Lock,
    RampMouth,
    /// The end of the ramp.
    Ramp,
    Drain,
}

const LAYOUT: &[(Part, Curve)] = &[
    // The drop targets and the top lanes come first, so that their indices number their lamps.
    (Target, &[(-22, 185), (-15, 183)]),
    (Target, &[(-8, 181), (-1, 179)]),
    (Target, &[(6, 177), (13, 175)]),
    (Lane, &[(-17, 50)]),
    (Lane, &[(7, 50)]),
    (Lane, &[(31, 50)]),
    // The outline: the arch, the sides, and the slopes into the drain.
    (Wall, &[(-92, 100), (-92, -26), (106, -26), (106, 100)]),
    (Wall, &[(-92, 100), (-92, 345)]),
    (Wall, &[(106, 100), (106, 396)]),
    (Wall, &[(92, 125), (92, 396)]),
    (Wall, &[(-92, 345), (-18, 394)]),
    (Wall, &[(92, 345), (18, 394)]),
    (Drain, &[(-92, 410), (92, 410)]),
    // The foot and the head of the plunger's lane.
    (Wall, &[(92, 374), (106, 374)]),
    (Gate, GATE_LINE),
    // The orbits, and the kinks that send a ball from them into an inlane.
    (Wall, &[(-73, 160), (-74, 75), (-68, 48), (-29, 38)]),
    (Wall, &[(73, 170), (74, 75), (72, 48), (43, 38)]),
    (OrbitMouth, &[(-83, 100)]),
    (OrbitMouth, &[(86, 100)]),
    (LeftOrbit, &[(-17, 10), (-17, 38)]),
    (RightOrbit, &[(31, 10), (31, 38)]),
    (Wall, &[(-92, 180), (-82, 232)]),
    (Wall, &[(-82, 232), (-92, 255)]),
    (Wall, &[(92, 180), (82, 232)]),
    (Wall, &[(82, 232), (92, 255)]),
    // The walls of the top lanes, and the bumpers under them.
    (Wall, &[(-29, 38), (-29, 58)]),
    (Wall, &[(-5, 38), (-5, 58)]),
    (Wall, &[(19, 38), (19, 58)]),
    (Wall, &[(43, 38), (43, 58)]),
    (Bumper, &[(-27, 84)]),
    (Bumper, &[(39, 84)]),
    (Bumper, &[(3, 104)]),
    // The wall behind the targets, the lock under its hood, and the two ends of the ramp.
    (Wall, &[(-26, 180), (16, 168)]),
    (Wall, &[(35, 190), (35, 160), (50, 160), (73, 140)]),
    (Lock, &[(50, 178)]),
    (RampMouth, &[(-49, 194)]),
    (Ramp, &[(65, 278)]),
    // The left slingshot, inlane and outlane.
    (Sling, &[(-55, 280), (-38, 324)]),
    (Wall, &[(-56, 278), (-56, 312)]),
    (Wall, &[(-56, 312), (-38, 324)]),
    (Wall, &[(-76, 278), (-73, 322), (-73, 322), (-35, 349)]),
    (Inlane, &[(-65, 296)]),
    (Outlane, &[(-84, 310)]),
    // The right ones.
    (Sling, &[(38, 324), (55, 280)]),
    (Wall, &[(56, 278), (56, 312)]),
    (Wall, &[(56, 312), (38, 324)]),
    (Wall, &[(76, 278), (73, 322), (73, 322), (35, 349)]),
    (Inlane, &[(65, 296)]),
    (Outlane, &[(84, 310)]),
];

/// A line of the layout with its curve in place, which packs smaller than a pointer to the curve.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Piece {
    pub part: Part,
    count: u8,
    points: [(i16, i16); 4],
}

pub static PIECES: [Piece; LAYOUT.len()] = {
    // The build would cut the data apart at each run of zeros, at a few bytes a cut.
    const UNUSED: (i16, i16) = (-1, -1);
    let mut pieces = [Piece { part: Wall, count: 0, points: [UNUSED; 4] }; LAYOUT.len()];
    let mut index = 0;
    while index < pieces.len() {
        let ((part, curve), piece) = (LAYOUT[index], &mut pieces[index]);
        (piece.part, piece.count) = (part, curve.len() as u8);
        piece.points.split_at_mut(curve.len()).0.copy_from_slice(curve);
        index += 1;
    }
    pieces
};

impl Piece {
    pub fn path(&self) -> Path {
        Path::new(&self.points[..self.count.into()], 0.0)
    }
}

impl Part {
    /// How far the piece reaches from its curve.
    pub fn radius(self) -> f32 {
        match self {
            Wall | Gate | Sling | Target => 2.0,
            Bumper => 12.0,
            _ => 4.0,
        }
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Wall | Gate | Sling | Target | Bumper)
    }
}

pub fn point((x, y): (i16, i16)) -> Vec2 {
    vec2(x.into(), y.into())
}

/// How many straight segments follow a curve.
pub const SEGMENTS: usize = 24;

/// A curve as a line of points.
pub struct Path {
    points: [Vec2; SEGMENTS + 1],
    count: usize,
}

impl Path {
    /// Follows a curve, `offset` units to one side of it.
    pub fn new(curve: &[(i16, i16)], offset: f32) -> Self {
        let segments = if curve.len() > 2 { SEGMENTS } else { 1 };
        let mut path = Self { points: [Vec2::ZERO; SEGMENTS + 1], count: segments + 1 };
        for index in 0..path.count {
            // De Casteljau: slide along each leg of the control points until one leg is left.
            let share = index as f32 / segments as f32;
            let (mut points, mut leg) = ([Vec2::ZERO; 8], Vec2::ZERO);
            for (place, &control) in curve.iter().enumerate() {
                points[place] = point(control);
                for earlier in (0..place).rev() {
                    leg = points[earlier + 1] - points[earlier];
                    points[earlier] += leg * share;
                }
            }
            path.points[index] = points[0] + leg.unit().perp() * offset;
        }
        path
    }

    pub fn points(&self) -> &[Vec2] {
        &self.points[..self.count]
    }

    pub fn start(&self) -> Vec2 {
        self.points[0]
    }
}
