//! Where a shot will go: the ghost ball, and the lines on which both balls leave it.

use super::table::*;
use crate::prelude::*;

/// The cue ball's line is followed for this long, or this far, after its first knock.
const STEPS_SHOWN: usize = 40;
const LENGTH_SHOWN: f32 = 40.0;
/// Even the gentlest shot has arrived or stopped by now.
const MAX_STEPS: u32 = 300;

pub struct Preview {
    /// Where the cue ball will be as it first touches something.
    pub ghost: Vec2,
    /// The ball that it touches, and the direction in which that leaves.
    pub object: Option<(usize, Vec2)>,
    /// The cue ball's path from the ghost, which follow and draw bend.
    pub path: [Vec2; STEPS_SHOWN],
}

impl Preview {
    pub fn new(table: &Table, shot: Shot) -> Self {
        let (cast, distance) = table.sight(shot.direction);
        let ghost = table.position(CUE_BALL) + shot.direction * distance;
        let object = cast.map(|cast| (table.world[cast.body].tag as usize, -cast.normal));
        let mut preview = Self { ghost, object: object.filter(|object| object.0 <= NINE), path: [ghost; STEPS_SHOWN] };

        let (mut future, mut count) = (table.clone(), 1);
        future.strike(shot);
        for _ in 0..MAX_STEPS {
            future.step();
            if count > 1 || future.knocks != [0.0; 2] {
                let away = future.position(CUE_BALL) - ghost;
                if count == STEPS_SHOWN || future.balls[CUE_BALL].pocket.is_some() {
                    break;
                }
                preview.path[count..].fill(ghost + away.unit() * min(away.length(), LENGTH_SHOWN));
                count = if away.length() > LENGTH_SHOWN { STEPS_SHOWN } else { count + 1 };
            }
        }
        preview
    }
}
