//! Draws the table from the floor up: artwork, lamps, pieces, flippers, balls and the ramp.

use super::lamps::{self, blink, draw_lamp};
use crate::games::arcade::draw_ball;
use crate::games::pinball::Pinball;
use crate::games::pinball::ball::Place;
use crate::games::pinball::palette::*;
use crate::games::pinball::table::*;
use crate::prelude::*;

const STEEL: Color = Color(0xdde6ff);
const RAMP_FLOOR: Color = Color(0x90_50124a);
const METER_LENGTH: f32 = 100.0;

pub fn draw(game: &Pinball, canvas: &Canvas) {
    draw_artwork(canvas);
    lamps::draw(game, canvas);
    for index in 0..PIECES.len() {
        draw_piece(game, canvas, index);
    }
    draw_flippers_and_plunger(game, canvas);
    game.sparks.draw(canvas);
    draw_balls(game, canvas, false);
    draw_ramp(game, canvas);
    draw_balls(game, canvas, true);
    game.popup.draw(canvas);
}

/// The floor, among stars that reach to the edges of the window.
fn draw_artwork(canvas: &Canvas) {
    let floor = Gradient::radial(vec2(7.0, 0.0), 400.0, Color(0x341a78), SKY);
    canvas.rounded_rect(vec2(7.0, 254.0), vec2(198.0, 500.0), 99.0, floor);
    let mut random = Random::new(1);
    for _ in 0..150 {
        let at = vec2(random.range(-270.0, 730.0), random.range(-60.0, 440.0));
        canvas.circle(at, random.range(0.2, 0.9), WHITE.alpha(0.5));
    }
}

fn draw_piece(game: &Pinball, canvas: &Canvas, index: usize) {
    let (rules, part, path, flash) = (&game.rules, PIECES[index].part, PIECES[index].path(), game.flashes[index]);
    let (color, at, points, lamp) = (color_of(part), path.start(), path.points(), 1 << (index % 3));
    match part {
        Part::Wall | Part::Gate | Part::Sling => {
            canvas.path(points, 8.0 + 8.0 * flash, color.alpha(0.1 + 0.5 * flash));
            canvas.path(points, 4.0, color.alpha(0.5));
            canvas.path(points, 1.4, WHITE.alpha(0.7 + flash));
        }
        Part::Bumper => {
            canvas.glow(at, 26.0, color.alpha(0.5));
            canvas.circle(at, part.radius(), color);
            draw_lamp(canvas, at, part.radius() - 2.0, color, 2.0 * flash);
            draw_ball(canvas, at, 7.0 + 3.0 * flash, color, || {});
        }
        Part::Target => canvas.path(points, 4.0, color.alpha(if rules.targets & lamp == 0 { 1.0 } else { 0.15 })),
        Part::Lane if rules.skill_lane == lamp => draw_lamp(canvas, at, 4.5, AMBER, blink(game, true)),
        Part::Lane => draw_lamp(canvas, at, 4.5, color, f32::from(rules.lanes & lamp != 0)),
        Part::Lock => {
            draw_lamp(canvas, at, 8.0, color, 0.4 + flash + blink(game, rules.is_lock_lit()));
            canvas.circle(at, 6.8, NIGHT);
        }
        Part::Inlane | Part::Outlane => draw_lamp(canvas, at, 2.5, color, flash),
        _ => {}
    }
}

fn draw_flippers_and_plunger(game: &Pinball, canvas: &Canvas) {
    let (machine, world) = (&game.machine, &game.machine.world);
    for &id in &machine.flippers {
        let (pivot, angle) = world[id].pose_before(canvas.lag());
        let color = if game.rules.is_tilted { VIOLET } else { WHITE };
        canvas.transformed(pivot, angle, 1.0, || {
            canvas.path(world[id].shape().points(), 2.0 * FLIPPER_TIP_RADIUS, color);
            canvas.circle(Vec2::ZERO, FLIPPER_BASE_RADIUS, color);
            canvas.circle(Vec2::ZERO, 2.5, PINK);
        });
    }
    let tip = PLUNGER + vec2(0.0, 13.0 + 12.0 * machine.pull);
    canvas.line(tip, vec2(tip.x, 396.0), 3.0, VIOLET);
    canvas.circle(tip, 4.0, PINK);
    let mark = |pull: f32| vec2(tip.x, 352.0 - METER_LENGTH * pull);
    canvas.line(mark(0.0), mark(1.0), 7.0, NIGHT);
    let (least, most) = SKILL_PULLS;
    canvas.rounded_rect(mark((least + most) / 2.0), vec2(9.0, METER_LENGTH * (most - least)), 1.0, AMBER);
    canvas.line(mark(0.0), mark(machine.pull), 4.0, PINK);
}

fn draw_balls(game: &Pinball, canvas: &Canvas, raised: bool) {
    for ball in &game.machine.balls {
        if ball.place == Place::Trough || (ball.place == Place::Ramp) != raised {
            continue;
        }
        let body = &game.machine.world[ball.id];
        let (at, travel) = (body.pose_before(canvas.lag()).0, body.position - body.pose_before(1.0).0);
        let radius = if raised { 1.2 * BALL_RADIUS } else { BALL_RADIUS };
        // Ever longer and thinner strokes add up to a streak that tapers and fades.
        for steps in 1..5 {
            canvas.line(at, at - travel * steps as f32, 2.0 * (radius - 0.7 * steps as f32), CYAN.alpha(0.1));
        }
        draw_ball(canvas, at, radius, STEEL, || {});
    }
}

fn draw_ramp(game: &Pinball, canvas: &Canvas) {
    canvas.path(Path::new(RAMP, 0.0).points(), 2.0 * RAMP_HALF_WIDTH, RAMP_FLOOR);
    let rails = [Path::new(RAMP, -RAMP_HALF_WIDTH), Path::new(RAMP, RAMP_HALF_WIDTH)];
    for index in 0..SEGMENTS {
        // In multiball, light runs along the rungs.
        let wave = if game.rules.is_multiball() { sin(index as f32 - game.seconds * 14.0) } else { 0.0 };
        canvas.line(rails[0].points()[index], rails[1].points()[index], 0.8, PINK.alpha(0.35 + 0.6 * wave));
    }
    for rail in &rails {
        canvas.path(rail.points(), 2.0, PINK);
        canvas.path(rail.points(), 0.6, WHITE);
    }
}
