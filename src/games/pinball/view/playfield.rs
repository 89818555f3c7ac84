//! Draws the table from the floor up: artwork, lamps, moving parts, the light show and, over all, the balls.

use super::palette::*;
use super::{artwork, lamps, sky};
use crate::games::pinball::Pinball;
use crate::games::pinball::ball::Place;
use crate::games::pinball::machine::mirror;
use crate::games::pinball::news::Show;
use crate::games::pinball::path::point;
use crate::games::pinball::table::*;
use crate::prelude::*;

pub fn draw(game: &Pinball, canvas: &Canvas, seconds: f32) {
    sky::draw(canvas, seconds, vec2(0.0, 0.01), VIOLET);
    artwork::draw(canvas);
    lamps::draw(&game.rules, canvas, seconds);
    draw_pieces(game, canvas);
    draw_flippers_and_plunger(game, canvas);
    if game.rules.show() != Show::None {
        let (motion, color) = match game.rules.show() {
            Show::Inwards => (vec2(-1.0, 0.0), LIME),
            Show::Round => (vec2(0.2, 1.5), CYAN),
            _ => (vec2(1.5, 0.0), AMBER),
        };
        sky::draw(canvas, seconds, motion, color.alpha(game.rules.news_seconds));
    }
    draw_balls(game, canvas);
}

fn draw_pieces(game: &Pinball, canvas: &Canvas) {
    for (index, &(part, corners)) in PIECES.iter().enumerate() {
        let at = point(corners[0]).lerp(point(corners[1 % corners.len()]), 0.5);
        if part == Part::Target {
            canvas.circle(at, 3.5, if game.rules.targets >> index & 1 == 0 { AMBER } else { NIGHT });
        } else if part == Part::Lock && game.rules.is_locked {
            canvas.circle(at, BALL_RADIUS, STEEL);
        }
        canvas.glow(at, 30.0, AMBER.alpha(game.flashes[index]));
    }
}

fn draw_flippers_and_plunger(game: &Pinball, canvas: &Canvas) {
    for (side, &id) in game.machine.flippers.iter().enumerate() {
        let (pivot, angle) = game.machine.world[id].pose_before(canvas.lag());
        let half_base = vec2(0.0, FLIPPER_BASE_RADIUS - FLIPPER_TIP_RADIUS);
        let tip = vec2(mirror(side) * FLIPPER_LENGTH, 0.0);
        let edges = [half_base, tip, -half_base, Vec2::ZERO, tip];
        canvas.transformed(pivot, angle, 1.0, || {
            for &(inset, color) in &[(0.0, PINK), (1.2, AMBER)] {
                canvas.path(&edges, 2.0 * (FLIPPER_TIP_RADIUS - inset), color);
                canvas.circle(Vec2::ZERO, FLIPPER_BASE_RADIUS - inset, color);
            }
            canvas.circle(Vec2::ZERO, 1.5, WINE);
        });
    }
    let tip = PLUNGER + vec2(0.0, 9.0 + 16.0 * game.pull);
    canvas.line(tip, vec2(tip.x, 348.0), 3.0, STEEL);
    canvas.circle(tip, 4.0, PINK);
}

fn draw_balls(game: &Pinball, canvas: &Canvas) {
    for ball in game.machine.balls.iter().filter(|ball| ball.place != Place::Trough) {
        // On the ramp it is nearer to the eye. Under the ramp it shows through the glass.
        let radius = if ball.place == Place::Ramp { 1.25 * BALL_RADIUS } else { BALL_RADIUS };
        let body = &game.machine.world[ball.id];
        let (at, travel) = (body.pose_before(canvas.lag()).0, body.velocity * STEP);
        // Ever longer and thinner strokes add up to a streak that tapers and fades.
        for steps in 1..5 {
            canvas.line(at, at - travel * steps as f32, 2.0 * (BALL_RADIUS - 0.7 * steps as f32), CYAN.alpha(0.14));
        }
        canvas.glow(at, 14.0, CYAN.alpha(0.5));
        canvas.circle(at, radius, Gradient::radial(at - vec2(1.5, 2.0), 10.0, Color::WHITE, STEEL));
    }
}
