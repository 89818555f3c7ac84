//! Draws the table, in its own frame: rails, cloth, pockets, balls and the lines of a shot.

use super::{GOLD, IVORY, WARNING, ball, cue, player_color};
use crate::games::pool::geometry::*;
use crate::games::pool::layout::{Layout, TABLE_SIZE};
use crate::games::pool::table::{CUE_BALL, Lie};
use crate::games::pool::{Phase, Pool, preview};
use crate::prelude::*;

const BLACK: Color = Color::BLACK;
const SHADOW: Vec2 = vec2(1.0, 1.4);
const BRASS: Color = Color(0xc9a566);
const WOOD: Color = Color(0x7c421e);
const DARK_WOOD: Color = Color(0x3a1a0c);

/// Balls undo the turn of the table on the screen, to stay upright.
pub fn draw(pool: &Pool, canvas: &Canvas, layout: &Layout) {
    draw_table(canvas);
    if cue::is_aimed(pool) && !pool.is_computers_turn() {
        draw_preview(pool, canvas);
    }
    // All the shadows go down first, so that none falls on a ball.
    for figure in &pool.figures {
        let (at, fade) = (figure.position - figure.moved * canvas.lag(), 1.0 - figure.depth);
        canvas.circle(at + SHADOW, BALL_RADIUS * fade, BLACK.alpha(0.3));
        // A ripple spreads from the pocket that takes it.
        canvas.ring(at, 40.0 * figure.depth, 3.0, player_color(pool).alpha(fade));
    }
    for (number, figure) in pool.figures.iter().enumerate().filter(|(_, figure)| figure.depth < 1.0) {
        let (at, spot) = (figure.position - figure.moved * canvas.lag(), figure.spot.rotate(layout.turn));
        ball::draw(canvas, number, at, -layout.angle, 1.0 - figure.depth * figure.depth, spot);
    }
    if pool.phase == Phase::Aiming {
        canvas.ring(pool.table.target(), 7.0, 0.7, GOLD);
        if pool.table.lie != Lie::AtRest {
            canvas.ring(pool.cue_at, 11.0, 1.5, player_color(pool));
        }
    }
}

fn draw_table(canvas: &Canvas) {
    canvas.rounded_rect(Vec2::ZERO, TABLE_SIZE, 16.0, WOOD);
    let cloth = Gradient::radial(Vec2::ZERO, 230.0, Color(0x1fa070), Color(0x0a4a38));
    canvas.rounded_rect(Vec2::ZERO, (HALF + vec2(6.0, 6.0)) * 2.0, 0.0, cloth);
    canvas.line(HEAD_SPOT - vec2(0.0, HALF.y), HEAD_SPOT + vec2(0.0, HALF.y), 0.4, IVORY.alpha(0.2));
    for &[from, to] in &CUSHIONS {
        canvas.transformed((from + to) / 2.0, (to - from).angle(), 1.0, || draw_rail(canvas));
    }
    for &pocket in &POCKETS {
        // The iron lies a little further out, so the hole leaves a crescent of it.
        canvas.circle(vec2(1.01 * pocket.x, 1.024 * pocket.y), POCKET_RADIUS + 1.8, BRASS);
        canvas.circle(pocket, POCKET_RADIUS + 0.5, BLACK);
    }
}

/// Draws a cushion along x, and the wood that it is fixed to, towards -y.
fn draw_rail(canvas: &Canvas) {
    let end = vec2(CUSHION_LENGTH / 2.0, 0.0);
    canvas.line(-end, end, 2.0 * CUSHION_RADIUS + 2.5, BLACK.alpha(0.2));
    canvas.line(-end, end, 2.0 * CUSHION_RADIUS, Color(0x1c9468));
    canvas.line(-end, end, 2.0 * CUSHION_RADIUS - 1.5, Color(0x0f7050));
    canvas.rounded_rect(vec2(0.0, -4.0), vec2(CUSHION_LENGTH + 16.0, 10.0), 0.0, DARK_WOOD);
    canvas.rounded_rect(vec2(0.0, -5.5), vec2(CUSHION_LENGTH + 20.0, 10.0), 0.0, WOOD);
    for &place in &[-1.0, 0.0, 1.0] {
        canvas.circle(vec2(place * HALF.y / 2.0, -6.0), 1.2, IVORY);
    }
}

fn draw_preview(pool: &Pool, canvas: &Canvas) {
    let ghost = preview::trace(&pool.table, &pool.stroke(), |line| {
        let (width, color) = match line.number {
            CUE_BALL => (0.6, IVORY),
            number if number == pool.table.lowest() => (1.2, GOLD),
            _ => (1.2, WARNING),
        };
        canvas.line(line.from, line.to, width, color);
    });
    if let Some(ghost) = ghost {
        canvas.ring(ghost.position, BALL_RADIUS, 0.7, if ghost.is_foul { WARNING } else { IVORY });
    }
}
