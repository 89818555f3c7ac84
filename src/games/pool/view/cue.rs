//! Draws the cue, over the table and all that stands beside it.

use super::player_color;
use crate::games::pool::controls::{FULL_PULL, SLACK};
use crate::games::pool::geometry::BALL_RADIUS;
use crate::games::pool::layout::{Layout, TABLE_SCALE};
use crate::games::pool::table::Lie;
use crate::games::pool::{CARD_GUARD_STEPS, Phase, Pool, STRIKE_STEPS};
use crate::prelude::*;

const CHALK: Color = Color(0x3a8ae0);
const ASH: Color = Color(0xf4e2c0);
const MAPLE: Color = Color(0xc98a4e);
/// In the table's units: the cue's length, and how far from the ball its tip is at rest and at full power.
const LENGTH: f32 = 130.0;
const LEAST_GAP: f32 = 4.0;
const MOST_GAP: f32 = 40.0;
/// It stays for this long where it struck.
const FOLLOW_THROUGH_STEPS: u32 = 20;

/// Whether the cue is out to be aimed. It is not while a pointer has yet to set the ball down.
pub fn is_aimed(pool: &Pool) -> bool {
    let is_placing = pool.table.lie == Lie::InHand && waits_for_hand(pool);
    pool.phase == Phase::Aiming && pool.steps_since_card > CARD_GUARD_STEPS && !is_placing
}

/// How far back the cue and the gauge's knob are, in the gauge's units.
pub fn pulled(pool: &Pool) -> f32 {
    let at_power = SLACK + FULL_PULL * pool.shot.power;
    match pool.phase {
        Phase::Aiming if waits_for_hand(pool) => pool.controls.hand.pulled,
        Phase::Aiming => at_power,
        Phase::Striking => at_power * (1.0 - pool.steps_in_phase as f32 / STRIKE_STEPS as f32),
        _ => 0.0,
    }
}

pub fn draw(pool: &Pool, canvas: &Canvas, layout: &Layout) {
    let rest = match pool.phase {
        Phase::Striking => 0.0,
        Phase::Rolling if pool.steps_in_phase < FOLLOW_THROUGH_STEPS => -BALL_RADIUS,
        _ if is_aimed(pool) => LEAST_GAP,
        _ => return,
    };
    let gap = rest + (MOST_GAP - LEAST_GAP) * pulled(pool) / (SLACK + FULL_PULL);
    let (ball, back) = (layout.to_screen(pool.cue_at), -pool.shot.direction.rotate(layout.turn));
    // Where the screen ends too soon the butt is raised, as it is by a wall. It then looks shorter.
    let level = min((layout.room(ball, back) / TABLE_SCALE - BALL_RADIUS) / (gap + LENGTH), 1.0);
    let along = |distance: f32| vec2(BALL_RADIUS + (gap + distance) * level, 0.0);
    canvas.transformed(ball, back.angle(), TABLE_SCALE, || {
        canvas.line(along(0.0), along(2.0), 2.0, CHALK);
        canvas.line(along(3.0), along(80.0), 2.3, ASH);
        canvas.line(along(70.0), along(LENGTH), 3.6, MAPLE);
        canvas.line(along(90.0), along(120.0), 3.6, player_color(pool));
    });
}

fn waits_for_hand(pool: &Pool) -> bool {
    pool.controls.uses_pointer() && !pool.is_computers_turn()
}
