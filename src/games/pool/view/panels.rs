//! Draws what stands beside the table: the players, the tray, the power gauge and the spin ball.

use super::{GOLD, ball, cue, name, news, player_color};
use crate::games::arcade::{INK, TEXT_SIZE};
use crate::games::pool::controls::{FULL_PULL, SLACK, SPIN_REACH};
use crate::games::pool::layout::{Layout, TABLE_SCALE};
use crate::games::pool::table::{CUE_BALL, NINE};
use crate::games::pool::{PLAYER_COLORS, Pool};
use crate::prelude::*;

const WELL: Color = Color(0x0b0a14);
const WELL_WIDTH: f32 = 48.0;
const TRAY: Color = Color(0x3c3442);
const PLATE_SIZE: Vec2 = vec2(140.0, 26.0);
const PLATE_SPACING: f32 = 29.0;

pub fn draw(pool: &Pool, canvas: &Canvas, layout: &Layout) {
    draw_players(pool, canvas, layout.players);
    draw_gauge(pool, canvas, layout.knob);
    draw_spin(pool, canvas, layout.spin);
}

/// Each player's racks, lit for the one at the table, above the tray of potted balls.
fn draw_players(pool: &Pool, canvas: &Canvas, mut at: Vec2) {
    for (player, &color) in PLAYER_COLORS.iter().enumerate() {
        let (face, ink) = if player == pool.player { (color, WELL) } else { (WELL, color) };
        canvas.rounded_rect(at, PLATE_SIZE, 10.0, face);
        canvas.text(name(pool, player), at - vec2(18.0, 0.0), 15.0, ink);
        canvas.text(pool.score.racks_won[player], at + vec2(52.0, 0.0), 18.0, ink);
        at.y += PLATE_SPACING;
    }
    canvas.rounded_rect(at, PLATE_SIZE, 10.0, TRAY);
    for number in 1..=NINE {
        let place = at + vec2(15.0 * (number as f32 - 5.0), 0.0);
        canvas.circle(place, 3.0, WELL);
        if pool.figures[number].depth >= 1.0 {
            ball::draw(canvas, number, place, 0.0, TABLE_SCALE, Vec2::ZERO);
        }
    }
}

/// It fills downwards to the power that the lines on the table show, and its knob goes back with the cue.
fn draw_gauge(pool: &Pool, canvas: &Canvas, top: Vec2) {
    let level = |power: f32| top + vec2(0.0, SLACK + FULL_PULL * power);
    draw_label(canvas, "Power", top);
    canvas.line(top, level(1.0), WELL_WIDTH, WELL);
    canvas.line(top, level(pool.stroke().power), 14.0, GOLD);
    canvas.transformed(top + vec2(0.0, cue::pulled(pool)), 0.0, 1.0, || {
        canvas.circle(Vec2::ZERO, 22.0, player_color(pool));
        for &x in &[-7.0, 7.0] {
            canvas.line(vec2(x, -3.0), vec2(0.0, 4.0), 3.0, WELL);
        }
    });
}

/// The cue ball as the player faces it, with a dot where the cue will strike.
fn draw_spin(pool: &Pool, canvas: &Canvas, centre: Vec2) {
    draw_label(canvas, news::instructions(pool).spin, centre);
    ball::draw(canvas, CUE_BALL, centre, 0.0, 4.8, vec2(0.0, pool.shot.spin * -SPIN_REACH / 2.9));
}

/// Names a control, above it.
pub fn draw_label(canvas: &Canvas, label: &str, control: Vec2) {
    canvas.text(label, control - vec2(0.0, WELL_WIDTH / 2.0 + 12.0), TEXT_SIZE, INK);
}
