//! Draws the table, in its own frame: rails, cloth, pockets, balls, the cue and its lines.

use super::{GOLD, WARNING, player_color};
use crate::games::arcade::{draw_ball, draw_shadow};
use crate::games::pool::figure::QUARTER_TURN;
use crate::games::pool::geometry::*;
use crate::games::pool::layout::TABLE_SIZE;
use crate::games::pool::table::{CUE_BALL, NINE};
use crate::games::pool::{Phase, Pool, preview};
use crate::prelude::*;

pub const IVORY: Color = Color(0xfff8e8);
const BLACK: Color = Color::BLACK;
/// By number. The nine is white, with a stripe in the one's colour.
const COLORS: [Color; 10] = [
    IVORY,
    Color(0xffc21a),
    Color(0x1f5fe0),
    Color(0xff2c2c),
    Color(0x8a3cd0),
    Color(0xff8a1a),
    Color(0x0c7a34),
    Color(0x6b3618),
    Color(0x1c1c24),
    IVORY,
];
const WOOD: Color = Color(0x6b3618);
const DARK_WOOD: Color = Color(0x3a1a0c);

/// `angle` is how the table is turned on the screen, which balls undo to stay upright.
pub fn draw(pool: &Pool, canvas: &Canvas, angle: f32) {
    draw_table(canvas);
    let is_aiming = pool.phase == Phase::Aiming;
    if is_aiming && !pool.is_computers_turn() {
        draw_preview(pool, canvas);
    }
    // All the shadows go down first, so that none falls on a ball.
    for &is_shadow in &[true, false] {
        for (number, figure) in pool.figures.iter().enumerate().filter(|(_, figure)| figure.depth < 1.0) {
            canvas.transformed(figure.position - figure.moved * canvas.lag(), -angle, 1.0, || {
                if is_shadow {
                    draw_shadow(canvas, Vec2::ZERO, BALL_RADIUS);
                } else {
                    draw_numbered_ball(canvas, number, figure.spot.rotate(Vec2::from_angle(angle)));
                    canvas.circle(Vec2::ZERO, BALL_RADIUS + 0.2, BLACK.alpha(figure.depth));
                }
            });
        }
    }
    if is_aiming {
        canvas.ring(pool.table.target(), 7.0, 0.7, GOLD);
        if pool.hand_limit().is_some() {
            canvas.ring(pool.table.cue_ball(), 11.0, 1.5, player_color(pool));
        }
        draw_cue(pool, canvas);
    }
}

/// The pockets are holes in the frame and the bed, and the cushions and rails stop at their edges.
fn draw_table(canvas: &Canvas) {
    canvas.rounded_rect(Vec2::ZERO, TABLE_SIZE, 14.0, Color(0x8c8478));
    let cloth = Gradient::radial(Vec2::ZERO, 230.0, Color(0x1fa070), Color(0x0a4a38));
    canvas.rounded_rect(Vec2::ZERO, (HALF + vec2(7.0, 7.0)) * 2.0, 14.0, cloth);
    canvas.line(HEAD_SPOT - vec2(0.0, HALF.y), HEAD_SPOT + vec2(0.0, HALF.y), 0.4, IVORY.alpha(0.2));
    for &pocket in &POCKETS {
        canvas.circle(pocket, POCKET_RADIUS + 1.0, Gradient::radial(pocket, 20.0, BLACK, Color(0x1c1c24)));
    }
    for &[from, to] in &CUSHIONS {
        canvas.line(from, to, 2.0 * CUSHION_RADIUS + 2.0, BLACK.alpha(0.2));
        canvas.line(from, to, 2.0 * CUSHION_RADIUS, Color(0x1c9468));
        canvas.line(from, to, 2.0 * CUSHION_RADIUS - 1.5, Color(0x0f7050));
        canvas.transformed((from + to) / 2.0, (to - from).angle(), 1.0, || {
            let wood = Gradient::linear(vec2(0.0, -12.0), vec2(0.0, 2.0), DARK_WOOD, Color(0xa05c2e));
            canvas.rounded_rect(vec2(0.0, -4.5), vec2(150.0, 11.0), 1.0, wood);
            for &place in &[-1.0, 0.0, 1.0] {
                canvas.circle(vec2(place * HALF.y / 2.0, -4.5), 1.1, IVORY);
            }
        });
    }
}

/// Draws a ball at the origin, with its spot rolled `spot` away from the top.
pub fn draw_numbered_ball(canvas: &Canvas, number: usize, spot: Vec2) {
    // The spot shrinks as it turns away, and so never leaves the ball's outline.
    let (at, facing) = (spot * 0.6, 1.0 - spot.dot(spot) / (QUARTER_TURN * QUARTER_TURN));
    draw_ball(canvas, Vec2::ZERO, BALL_RADIUS, COLORS[number], || {
        if number == NINE {
            canvas.line(vec2(-1.4, 0.0), vec2(1.4, 0.0), 7.2, COLORS[1]);
        }
        if number == CUE_BALL {
            canvas.circle(at, facing, COLORS[3]);
        } else {
            canvas.circle(at, 2.9 * facing, IVORY);
            canvas.text(number, at, 5.5, BLACK.alpha(3.0 * facing - 2.0));
        }
    });
}

fn draw_preview(pool: &Pool, canvas: &Canvas) {
    let ghost = preview::trace(&pool.table, &pool.stroke(), |line| {
        let color = match line.number {
            CUE_BALL => IVORY,
            number if number == pool.table.lowest() => GOLD,
            _ => WARNING,
        };
        canvas.line(line.from, line.to, 0.7, color);
    });
    if let Some(ghost) = ghost {
        canvas.ring(ghost.position, BALL_RADIUS, 0.7, if ghost.is_foul { WARNING } else { IVORY });
    }
}

/// The harder the shot, the further back the cue is drawn. Its butt has the player's colour.
fn draw_cue(pool: &Pool, canvas: &Canvas) {
    let shot = pool.stroke();
    canvas.transformed(pool.figures[CUE_BALL].position, shot.direction.angle(), 1.0, || {
        let along = |distance: f32| vec2(-BALL_RADIUS - 2.0 - 25.0 * shot.power - distance, 0.0);
        canvas.line(along(0.0), along(2.0), 2.0, Color(0x5ab8ff));
        canvas.line(along(2.0), along(90.0), 2.3, Gradient::linear(along(0.0), along(90.0), IVORY, Color(0xa05c2e)));
        canvas.line(along(85.0), along(150.0), 3.4, WOOD);
        canvas.line(along(95.0), along(130.0), 3.4, player_color(pool));
    });
}
