//! The table, as data. Move a number here and the physics, the rules and the picture all follow.
//!
//! A ball is 10 units wide. x = 0 lies between the flippers, and y runs down from the top of the cabinet.

use super::path::Corner;
use crate::prelude::*;
use Part::*;

pub const BALL_RADIUS: f32 = 5.0;
/// In units a second squared: as for a real ball, 27 mm wide, that rolls down a slope of 6.5°.
pub const GRAVITY: f32 = 300.0;
/// How far a solid reaches beyond its outline, and a track's rails from its middle.
pub const WALL_RADIUS: f32 = 2.0;
pub const TRACK_HALF_WIDTH: f32 = 7.5;

/// Where a ball waits to be launched.
pub const PLUNGER: Vec2 = vec2(106.0, 318.0);

/// The left flipper's pivot; the right one mirrors it.
pub const FLIPPER_PIVOT: Vec2 = vec2(-36.0, 312.0);
pub const FLIPPER_LENGTH: f32 = 29.0;
pub const FLIPPER_BASE_RADIUS: f32 = 5.0;
pub const FLIPPER_TIP_RADIUS: f32 = 2.5;

/// What a piece of the table does.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Part {
    // Solids, given by their outlines.
    Target,
    Sling,
    Wall,
    Guide,
    Cabinet,
    /// Round, so given as a centre and a radius.
    Bumper,
    // Tracks above the field, given by their middles.
    RampTrack,
    ShooterTrack,
    // Switches that a ball rolls over, each a centre and a radius.
    Orbit,
    Lock,
    Drain,
    /// Where a ball climbs onto the ramp, where a weak one rolls back off it, and the hole at its end.
    RampFoot,
    RampMouth,
    Ramp,
    /// Where the shooter lane joins the field.
    Gate,
}

impl Part {
    pub fn is_switch(self) -> bool {
        self >= Orbit
    }
}

/// The targets come first, so that their indices number their lamps.
pub const TARGETS: usize = 3;
/// Which of the `PIECES` are the lock and the cabinet.
pub const LOCK: usize = 3;
pub const CABINET: usize = 4;

#[rustfmt::skip]
pub static PIECES: [(Part, &[Corner]); 23] = [
    (Target, &[(-11, 163, 0), (-3, 165, 0)]),
    (Target, &[(-3, 165, 0), (5, 167, 0)]),
    (Target, &[(5, 167, 0), (13, 169, 0)]),
    (Lock, &[(43, 153, 10)]),
    // From the drain, up the left side and over the arch; then back round the outside. The two bulges send a ball
    // from an orbit into an inlane.
    (Cabinet, &[
        (-20, 352, 0), (-93, 308, 16), (-93, 230, 10), (-82, 215, 3), (-95, 150, 30),
        (-95, 63, 39), (-39, 8, 39), (39, 8, 39), (95, 63, 39),
        (95, 150, 30), (82, 215, 3), (93, 230, 10), (93, 308, 16), (20, 352, 0),
        (116, 352, 8), (116, 2, 60), (-102, 2, 60), (-102, 352, 8),
    ]),
    // The island: the left orbit's guide, the bumpers' floor, the lock's pocket, the targets' back and the ramp's foot.
    (Wall, &[
        (-63, 161, 2), (-73, 130, 20), (-73, 68, 32), (-40, 34, 4), (-36, 38, 2), (-54, 66, 20), (-48, 108, 16),
        (70, 134, 4), (66, 166, 2), (55, 141, 10), (32, 141, 10), (15, 167, 2),
        (-14, 156, 2), (-33, 135, 8), (-42, 118, 4), (-60, 122, 4), (-59, 142, 8),
    ]),
    // The right orbit's guide.
    (Wall, &[(68, 112, 4), (73, 68, 32), (40, 34, 4), (36, 38, 2), (54, 66, 20), (54, 106, 8)]),
    // The slingshots, and the guides between the inlanes and the outlanes.
    (Sling, &[(-56, 246, 3), (-39, 288, 3), (-58, 275, 5)]),
    (Sling, &[(56, 246, 3), (39, 288, 3), (58, 275, 5)]),
    (Guide, &[(-78, 244, 0), (-75, 283, 4), (-35, 309, 0), (-40, 315, 2), (-77, 292, 8)]),
    (Guide, &[(78, 244, 0), (75, 283, 4), (35, 309, 0), (40, 315, 2), (77, 292, 8)]),
    (Bumper, &[(-24, 70, 11)]),
    (Bumper, &[(24, 70, 11)]),
    (Bumper, &[(0, 93, 11)]),
    (ShooterTrack, &[(0, 20, 0), (62, 20, 30), (106, 66, 32), (106, 344, 0)]),
    (RampTrack, &[
        (-39, 160, 0), (-48, 134, 12), (-67, 90, 32), (-38, 42, 24), (0, 40, 12), (38, 42, 24), (67, 90, 32),
        (63, 180, 52), (67, 250, 0),
    ]),
    (Orbit, &[(-84, 90, 11)]),
    (Orbit, &[(84, 90, 11)]),
    (Drain, &[(0, 390, 40)]),
    (RampFoot, &[(-48, 134, 10)]),
    (RampMouth, &[(-40, 162, 15)]),
    (Ramp, &[(67, 250, 8)]),
    (Gate, &[(12, 20, 10)]),
];
