//! Draws the title, the result of a rack, and the words on the shell's cards.

use super::{GOLD, ball, name, news};
use crate::games::arcade::{INK, TEXT_SIZE};
use crate::games::pool::layout::Layout;
use crate::games::pool::table::NINE;
use crate::games::pool::{Phase, Pool};
use crate::prelude::*;

const FIRST_RULE: &str = "Hit the lowest ball first.\n";
const OTHER_RULES: &str = "The nine wins the rack.\nFirst to three.";
/// The colour of a loss.
const ASH: Color = Color(0xb4aebe);
/// Beyond the edge of any window.
const FAR: f32 = 2000.0;
const HEADING: Vec2 = vec2(0.0, -60.0);
const HEADING_SIZE: f32 = 32.0;

pub fn draw(pool: &Pool, canvas: &Canvas, layout: &Layout) {
    let is_lost = pool.phase == Phase::RackWon && pool.is_computers_turn();
    if is_lost || pool.shell.is_paused {
        canvas.circle(layout.centre, FAR, Color::BLACK.alpha(0.6));
    }
    pool.shell.draw(canvas, pool.card(), layout.centre, layout.pause, GOLD);
    canvas.transformed(layout.centre, 0.0, 1.0, || match pool.phase {
        Phase::Title => {
            canvas.text("NINE-BALL", HEADING, HEADING_SIZE, GOLD);
            canvas.text((FIRST_RULE, OTHER_RULES), vec2(0.0, -26.0), TEXT_SIZE, Color::WHITE);
            canvas.text("Play the computer:", vec2(-44.0, 52.0), TEXT_SIZE, GOLD);
        }
        Phase::RackWon => {
            if !is_lost {
                draw_parade(canvas, pool.steps_in_phase as f32 * STEP);
            }
            let prize = if pool.score.is_final() { " won\nthe match" } else { " won\nthe rack" };
            canvas.text((name(pool, pool.player), prize), HEADING, HEADING_SIZE, if is_lost { ASH } else { GOLD });
        }
        _ if !pool.shell.is_paused => {}
        _ if pool.shell.asks_to_restart => canvas.text("This match will be lost.", Vec2::ZERO, TEXT_SIZE, INK),
        _ => {
            let told = news::instructions(pool);
            canvas.text((FIRST_RULE, told.aim, told.shoot, told.place), vec2(0.0, -58.0), TEXT_SIZE, INK);
        }
    });
}

/// The nine balls circle the winner's name.
fn draw_parade(canvas: &Canvas, seconds: f32) {
    for number in 1..=NINE {
        let at = Vec2::from_angle(seconds + number as f32 * (TAU / 9.0)) * 148.0;
        ball::draw(canvas, number, at, 0.0, 3.0, Vec2::ZERO);
    }
}
