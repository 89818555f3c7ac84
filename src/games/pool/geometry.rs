//! The table's measurements. (0, 0) is its centre, and the break runs towards +x.

use crate::prelude::*;

pub const BALL_RADIUS: f32 = 5.0;
/// From the centre to the cushions' noses: a seven-foot table.
pub const HALF: Vec2 = vec2(173.0, 87.0);
/// How far from the centre a ball's own centre can be set down.
pub const CLOTH_REACH: Vec2 = vec2(HALF.x - BALL_RADIUS, HALF.y - BALL_RADIUS);
pub const HEAD_SPOT: Vec2 = vec2(-HALF.x / 2.0, 0.0);
pub const FOOT_SPOT: Vec2 = vec2(HALF.x / 2.0, 0.0);

/// A ball drops once its centre is over the hole. Each hole reaches both of its jaws, so no ball
/// can slip out between them.
pub const POCKET_RADIUS: f32 = 10.5;
pub const POCKETS: [Vec2; 6] =
    [vec2(-176.0, -90.0), vec2(0.0, -97.0), vec2(176.0, -90.0), vec2(-176.0, 90.0), vec2(0.0, 97.0), vec2(176.0, 90.0)];

/// Each cushion is a capsule between two points, and its round ends are the jaws.
pub const CUSHION_RADIUS: f32 = 7.0;
pub const CUSHION_LENGTH: f32 = 136.0;
pub const CUSHIONS: [[Vec2; 2]; 6] = [
    [vec2(-154.0, -94.0), vec2(-18.0, -94.0)],
    [vec2(18.0, -94.0), vec2(154.0, -94.0)],
    [vec2(180.0, -68.0), vec2(180.0, 68.0)],
    [vec2(154.0, 94.0), vec2(18.0, 94.0)],
    [vec2(-18.0, 94.0), vec2(-154.0, 94.0)],
    [vec2(-180.0, 68.0), vec2(-180.0, -68.0)],
];

/// The shortest way from `point` to the line between `from` and `to`, which may be one place.
pub fn offset_to_line(point: Vec2, from: Vec2, to: Vec2) -> Vec2 {
    let along = (to - from).unit();
    from + along * clamp((point - from).dot(along), 0.0, (to - from).length()) - point
}
