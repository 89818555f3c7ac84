//! Draws the table, in its own frame: rails, cloth, pockets, balls, the cue and its lines.

use super::{GOLD, WARNING};
use crate::games::arcade::{draw_ball, draw_shadow};
use crate::games::pool::controls::SLACK_DRAG;
use crate::games::pool::preview::Preview;
use crate::games::pool::table::*;
use crate::games::pool::{Phase, Pool};
use crate::prelude::*;

const IVORY: Color = Color(0xfff8e8);
/// By number. The nine is white, with a stripe in the one's colour.
pub const COLORS: [Color; 10] = [
    IVORY,
    Color(0xffc21a),
    Color(0x1f5fe0),
    Color(0xe82c2c),
    Color(0x8a3cd0),
    Color(0xff7a1a),
    Color(0x0c7a34),
    Color(0x9a2c2c),
    Color(0x1c1c24),
    IVORY,
];
const WOOD: Color = Color(0x6b3618);
const DARK_WOOD: Color = Color(0x3a1a0c);
const RUBBER: Color = Color(0x0f7050);
/// How far a number strays from its ball's middle, and the speed at which it strays half as far.
const NUMBER_SWING: f32 = 2.3;
const SLOW_ROLL: f32 = 15.0;
const BLACK: Color = Color::BLACK;

/// `angle` is how the table is turned on the screen, which balls undo to stay upright.
pub fn draw(pool: &Pool, canvas: &Canvas, angle: f32) {
    draw_table(canvas);
    let is_in_hand = pool.phase == Phase::Placing && !pool.is_computers_turn();
    // All the shadows go down first, so that none falls on a ball.
    for &is_shadow in &[true, false] {
        for (number, ball) in pool.table.balls.iter().enumerate().rev() {
            let (mut at, depth) = pool.drops[number];
            if number == CUE_BALL && is_in_hand {
                at = pool.hand;
            } else if ball.pocket.is_none() {
                at = pool.table.world[ball.id].pose_before(canvas.lag()).0;
            }
            // A rolling ball's number swings to and fro across it, and comes to rest in the middle.
            let swing = sin(at.dot(ball.roll.unit()) / BALL_RADIUS) * NUMBER_SWING;
            let number_at = ball.roll.rotate(Vec2::from_angle(angle)) * (swing / (ball.roll.length() + SLOW_ROLL));
            canvas.transformed(at, -angle, max(1.0 - 0.4 * depth, 0.0), || {
                if is_shadow && depth == 0.0 {
                    draw_shadow(canvas, Vec2::ZERO, BALL_RADIUS);
                } else if depth < 1.0 {
                    draw_numbered_ball(canvas, number, number_at);
                    canvas.circle(Vec2::ZERO, BALL_RADIUS + 0.2, BLACK.alpha(depth));
                }
            });
        }
    }
    pool.sparks.draw(canvas);

    let pulse = BALL_RADIUS + 2.5 + 0.7 * sin(5.0 * pool.seconds);
    if matches!(pool.phase, Phase::Placing | Phase::Aiming) {
        canvas.ring(pool.table.position(pool.ball_on), pulse, 0.7, GOLD);
    }
    if is_in_hand {
        canvas.ring(pool.hand, pulse, 1.2, if pool.table.is_free(pool.hand, CUE_BALL) { IVORY } else { WARNING });
    }
    if pool.phase == Phase::Aiming {
        if !pool.is_computers_turn() {
            draw_preview(pool, canvas);
        }
        draw_cue(canvas, pool.table.position(CUE_BALL), pool.shot);
    }
}

fn draw_table(canvas: &Canvas) {
    let rail = HALF + vec2(13.0, 13.0);
    let frame = [rail, vec2(-rail.x, rail.y), -rail, vec2(rail.x, -rail.y), rail];
    canvas.rect(Vec2::ZERO, rail * 2.0, Gradient::radial(Vec2::ZERO, 220.0, Color(0x1fa070), Color(0x0a4a38)));
    for index in 0..POCKETS.len() {
        let cushion = cushion(index);
        canvas.path(&cushion, 7.0, BLACK.alpha(0.18));
        canvas.path(&cushion, 2.0 * CUSHION_RADIUS, Color(0x1c9468));
        canvas.path(&cushion, 2.0 * CUSHION_RADIUS - 1.4, RUBBER);
        canvas.polygon(&cushion, RUBBER);
    }
    canvas.path(&frame, 15.0, DARK_WOOD);
    canvas.path(&frame, 12.0, Gradient::linear(-rail, rail, Color(0xa05c2e), WOOD));
    canvas.path(&frame, 6.0, IVORY.alpha(0.05));
    for (index, &pocket) in POCKETS.iter().enumerate() {
        let outward = pocket.unit();
        canvas.circle(pocket + outward * 1.6, 10.6, Color(0xc9a566));
        canvas.circle(pocket, 10.8, Gradient::radial(pocket, 14.0, BLACK, Color(0x101418)));
        // Three diamonds lie between each two pockets.
        let cushion = cushion(index);
        let along = if index < 4 { vec2(1.0, 0.0) } else { vec2(0.0, 1.0) };
        let middle = (cushion[0] + cushion[3]) / 2.0;
        let outward = (middle - (cushion[1] + cushion[2]) / 2.0).unit();
        for &place in &[-1.0, 0.0, 1.0] {
            canvas.transformed(middle + outward * 3.5 + along * (place * HALF.y / 2.0), PI / 4.0, 1.0, || {
                canvas.rect(Vec2::ZERO, vec2(2.2, 2.2), IVORY);
            });
        }
    }
    canvas.circle(FOOT_SPOT, 1.0, IVORY.alpha(0.4));
    canvas.rect(HEAD_SPOT, vec2(0.4, 2.0 * HALF.y), IVORY.alpha(0.2));
}

/// Draws a ball at the origin.
pub fn draw_numbered_ball(canvas: &Canvas, number: usize, number_at: Vec2) {
    draw_ball(canvas, Vec2::ZERO, BALL_RADIUS, COLORS[number], || {
        if number == NINE {
            canvas.line(vec2(-2.4, 0.0), vec2(2.4, 0.0), 5.4, COLORS[1]);
        }
        if number != CUE_BALL {
            canvas.circle(number_at, 2.7, IVORY);
            canvas.text(number, number_at, 4.8, BLACK);
        }
    });
}

fn draw_preview(pool: &Pool, canvas: &Canvas) {
    let Preview { ghost, object, path } = Preview::new(&pool.table, pool.shot);
    let from = pool.table.position(CUE_BALL) + pool.shot.direction * BALL_RADIUS;
    canvas.line(from, ghost, 0.5, IVORY.alpha(0.5));
    canvas.path(&path, 0.7, IVORY);
    let is_foul = object.is_some_and(|object| object.0 != pool.ball_on);
    canvas.ring(ghost, BALL_RADIUS, 0.6, if is_foul { WARNING } else { IVORY });
    if let Some((_, direction)) = object {
        canvas.line(ghost + direction * 15.0, ghost + direction * 55.0, 0.7, if is_foul { WARNING } else { GOLD });
    }
    if let Some(start) = pool.controls.drag_start {
        // Letting go inside this ring cancels the shot.
        canvas.ring(start, SLACK_DRAG, 0.6, IVORY.alpha(0.4));
    }
}

/// The harder the shot, the further back the cue is drawn and the longer the stripe on its butt.
fn draw_cue(canvas: &Canvas, cue_ball: Vec2, shot: Shot) {
    let along = |distance: f32| cue_ball - shot.direction * (BALL_RADIUS + 2.0 + 30.0 * shot.power + distance);
    let shadow = vec2(2.0, 3.0);
    canvas.line(along(0.0) + shadow, along(150.0) + shadow, 3.0, BLACK.alpha(0.25));
    canvas.line(along(0.0), along(2.0), 2.0, Color(0x5aa0e8));
    canvas.line(along(2.0), along(90.0), 2.3, Gradient::linear(along(0.0), along(90.0), IVORY, Color(0xd09a50)));
    canvas.line(along(85.0), along(150.0), 3.4, DARK_WOOD);
    canvas.line(along(85.0), along(85.0 + 60.0 * shot.power), 1.4, WARNING);
}
