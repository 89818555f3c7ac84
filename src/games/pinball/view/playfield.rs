//! Draws the table from the floor up: artwork, lamps, pieces, flippers, balls and the ramp.

use super::{AMBER, CYAN, INDIGO, NIGHT, PINK, VIOLET, WHITE};
use crate::games::arcade::{draw_ball, draw_shadow};
use crate::games::pinball::Pinball;
use crate::games::pinball::ball::Place;
use crate::games::pinball::rules::MAX_MULTIPLIER;
use crate::games::pinball::table::*;
use crate::prelude::*;

const STEEL: Color = Color(0xdde6ff);
const SUN: Vec2 = vec2(0.0, 262.0);

pub fn color_of(part: Part) -> Color {
    match part {
        Part::Bumper | Part::Sling | Part::RampMouth | Part::RampEnd | Part::Outlane => PINK,
        Part::Target(_) | Part::Saucer | Part::Gate => AMBER,
        Part::Orbit => VIOLET,
        Part::Wall | Part::Lane(_) | Part::Inlane => CYAN,
    }
}

pub fn draw(game: &Pinball, canvas: &Canvas) {
    draw_artwork(canvas);
    draw_lamps(game, canvas);
    for (&(part, curve), &flash) in PIECES.iter().zip(&game.flashes) {
        draw_piece(game, canvas, part, &Path::new(curve, 0.0), flash);
    }
    draw_flippers_and_plunger(game, canvas);
    game.sparks.draw(canvas);
    game.popup.draw(canvas);
    draw_balls(game, canvas, false);
    draw_ramp(game, canvas);
    draw_balls(game, canvas, true);
}

/// A setting sun among stars.
fn draw_artwork(canvas: &Canvas) {
    let floor = Gradient::linear(Vec2::ZERO, vec2(0.0, 400.0), Color(0x2c1668), Color(0x120d35));
    canvas.polygon(Path::new(PIECES[0].1, 0.0).points(), floor);
    canvas.rect(vec2(7.0, 247.5), vec2(198.0, 296.0), floor);
    let mut random = Random::new(1);
    for _ in 0..50 {
        let at = vec2(random.range(-88.0, 88.0), random.range(50.0, 370.0));
        canvas.circle(at, random.range(0.2, 0.7), WHITE.alpha(0.5));
    }
    canvas.glow(SUN, 70.0, PINK.alpha(0.3));
    canvas.circle(
        SUN,
        30.0,
        Gradient::linear(SUN - vec2(0.0, 30.0), SUN + vec2(0.0, 30.0), AMBER.alpha(0.5), PINK.alpha(0.1)),
    );
    for band in 0..5 {
        canvas.rect(SUN + vec2(0.0, 6.0 * band as f32), vec2(62.0, 0.7 * (band + 1) as f32), Color(0x3a1450));
    }
}

/// How brightly a lamp that calls for a shot is blinking.
fn blink(game: &Pinball, is_on: bool) -> f32 {
    if is_on { 0.65 + 0.35 * sin(game.seconds * 11.0) } else { 0.0 }
}

fn draw_lamp(canvas: &Canvas, at: Vec2, radius: f32, color: Color, light: f32) {
    canvas.circle(at, radius + 0.6, color.alpha(0.6));
    canvas.circle(at, radius, INDIGO);
    canvas.circle(at, radius, color.alpha(light));
    canvas.glow(at, 3.0 * radius, color.alpha(0.6 * light));
    canvas.glow(at, radius, WHITE.alpha(light));
}

/// Chevrons that run up towards a shot while it is lit, above its name.
fn draw_arrow(game: &Pinball, canvas: &Canvas, at: Vec2, angle: f32, name: &str, color: Color, is_lit: bool) {
    canvas.transformed(at, angle, 1.0, || {
        canvas.glow(vec2(0.0, 6.0), 22.0, color.alpha(0.6 * blink(game, is_lit)));
        for &y in &[0.0, 5.0, 10.0] {
            let light = if is_lit { 0.7 + 0.5 * sin(game.seconds * 11.0 + y / 3.0) } else { 0.3 };
            canvas.path(&[vec2(-4.0, y + 3.0), vec2(0.0, y), vec2(4.0, y + 3.0)], 2.2, color.alpha(light));
        }
        canvas.text(name, vec2(0.0, 20.0), 6.0, if is_lit { WHITE } else { color.alpha(0.7) });
    });
}

fn draw_lamps(game: &Pinball, canvas: &Canvas) {
    let rules = &game.rules;
    let is_combo = rules.combo_seconds > 0.0 && !rules.is_multiball;
    let ramp = if rules.is_multiball { "JACKPOT" } else { "RAMP" };
    draw_arrow(game, canvas, vec2(-43.0, 215.0), -0.3, ramp, PINK, rules.is_multiball || is_combo);
    draw_arrow(game, canvas, vec2(44.0, 197.0), 0.35, "LOCK", AMBER, rules.is_lock_lit());
    for &side in &[-1.0, 1.0] {
        draw_arrow(game, canvas, vec2(side * 78.0, 176.0), side * 0.35, "", VIOLET, is_combo);
    }
    for multiplier in 2..MAX_MULTIPLIER + 1 {
        let at = SUN + Vec2::from_angle(3.25 - 0.48 * multiplier as f32) * 42.0;
        let is_lit = rules.multiplier >= multiplier;
        draw_lamp(canvas, at, 6.5, CYAN, f32::from(is_lit));
        canvas.text((multiplier, "x"), at, 7.0, if is_lit { NIGHT } else { CYAN });
    }
    let (at, is_saving) = (vec2(0.0, 324.0), rules.save_seconds > 0.0 && !rules.is_over());
    let light = if rules.save_seconds > 3.0 { f32::from(is_saving) } else { blink(game, is_saving) };
    draw_lamp(canvas, at, 9.0, PINK, light);
    canvas.text("SAVE", at, 5.5, if is_saving { NIGHT } else { PINK });
}

fn draw_piece(game: &Pinball, canvas: &Canvas, part: Part, path: &Path, flash: f32) {
    let (rules, color, at, points) = (&game.rules, color_of(part), path.start(), path.points());
    match part {
        Part::Wall | Part::Gate | Part::Sling => {
            canvas.path(points, 8.0 + 8.0 * flash, color.alpha(0.1 + 0.5 * flash));
            canvas.path(points, 4.0, color.alpha(0.5));
            canvas.path(points, 1.4, WHITE.alpha(0.7 + flash));
        }
        Part::Bumper => {
            let radius = part.radius() + 2.0 * flash;
            canvas.glow(at, 2.2 * radius, color.alpha(0.5 + flash));
            canvas.circle(at, radius, color);
            canvas.circle(at, radius - 2.0, INDIGO);
            draw_ball(canvas, at, 7.0, color, || {});
            canvas.circle(at, radius, WHITE.alpha(flash));
        }
        Part::Target(number) => {
            let is_up = rules.targets >> number & 1 == 0;
            canvas.path(points, 4.0, color.alpha(if is_up { 1.0 } else { 0.15 }));
            draw_lamp(canvas, at + vec2(6.0, 9.0), 3.0, color, blink(game, is_up));
        }
        Part::Lane(number) => {
            let is_skill_shot = rules.skill_lane >> number & 1 == 1;
            let light = if is_skill_shot { blink(game, true) } else { f32::from(rules.lanes >> number & 1) };
            draw_lamp(canvas, at, 4.5, if is_skill_shot { AMBER } else { color }, light);
        }
        Part::Saucer => {
            canvas.glow(at, 22.0, color.alpha(flash + blink(game, rules.is_lock_lit())));
            canvas.circle(at, 8.0, color);
            canvas.circle(at, 6.8, NIGHT);
        }
        Part::Inlane | Part::Outlane | Part::Orbit => draw_lamp(canvas, at, 2.5, color, flash),
        Part::RampMouth | Part::RampEnd => {}
    }
}

fn draw_flippers_and_plunger(game: &Pinball, canvas: &Canvas) {
    let (machine, world) = (&game.machine, &game.machine.world);
    for &id in &machine.flippers {
        let color = if game.rules.is_tilted { VIOLET } else { WHITE };
        canvas.body(&world[id], color);
        canvas.circle(world[id].position, FLIPPER_BASE_RADIUS, color);
        canvas.circle(world[id].position, 2.5, PINK);
    }
    let tip = world[machine.plunger].position;
    canvas.line(tip + vec2(0.0, 3.0), vec2(tip.x, 394.0), 3.0, VIOLET);
    canvas.body(&world[machine.plunger], AMBER);
    for level in 0..8 {
        let light = f32::from(machine.pull * 8.0 > level as f32);
        draw_lamp(canvas, vec2(tip.x, 345.0 - 12.0 * level as f32), 1.8, AMBER, light);
    }
}

fn draw_balls(game: &Pinball, canvas: &Canvas, raised: bool) {
    for ball in &game.machine.balls {
        if ball.place == Place::Trough || (ball.place == Place::Ramp) != raised {
            continue;
        }
        let at = game.machine.world[ball.id].pose_before(canvas.lag()).0;
        let radius = if raised { 1.2 * BALL_RADIUS } else { BALL_RADIUS };
        draw_shadow(canvas, at, radius);
        // Ever shorter and wider strokes add up to a streak that tapers and fades.
        let mut streak = ball.trail;
        streak[0] = at;
        for length in 2..streak.len() {
            canvas.path(&streak[..length], 2.0 * radius - length as f32, CYAN.alpha(0.1));
        }
        draw_ball(canvas, at, radius, STEEL, || {});
    }
}

fn draw_ramp(game: &Pinball, canvas: &Canvas) {
    let middle = Path::new(RAMP, 0.0);
    canvas.transformed(vec2(2.0, 4.0), 0.0, 1.0, || {
        canvas.path(middle.points(), 2.0 * RAMP_HALF_WIDTH, NIGHT.alpha(0.35));
    });
    canvas.path(middle.points(), 2.0 * RAMP_HALF_WIDTH, PINK.alpha(0.13));
    let rails = [Path::new(RAMP, -RAMP_HALF_WIDTH), Path::new(RAMP, RAMP_HALF_WIDTH)];
    for index in 0..SEGMENTS {
        // In multiball, light runs along the rungs.
        let wave = if game.rules.is_multiball { sin(index as f32 - game.seconds * 14.0) } else { 0.0 };
        canvas.line(rails[0].points()[index], rails[1].points()[index], 0.8, PINK.alpha(0.35 + 0.6 * wave));
    }
    for rail in &rails {
        canvas.path(rail.points(), 2.0, PINK);
        canvas.path(rail.points(), 0.6, WHITE);
    }
}
