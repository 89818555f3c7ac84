//! What lights up under the ball: the sun and its planets, the arrows, the multipliers and the save.

use crate::games::pinball::Pinball;
use crate::games::pinball::palette::*;
use crate::games::pinball::rules::MAX_MULTIPLIER;
use crate::games::pinball::table::{Part, point};
use crate::games::pinball::tour::{ARROWS, Arrow, TOUR};
use crate::prelude::*;

/// The least that can be read on a phone held sideways.
const LABEL_SIZE: f32 = 9.5;
const SUN_RADIUS: f32 = 28.0;
const SAVE_LAMP: Vec2 = vec2(0.0, 330.0);

pub fn draw(game: &Pinball, canvas: &Canvas) {
    let rules = &game.rules;
    draw_sun(game, canvas, vec2(0.0, 278.0), 1.0, INDIGO);
    for arrow in &ARROWS {
        draw_arrow(game, canvas, arrow);
    }
    for multiplier in 2..MAX_MULTIPLIER + 1 {
        let at = vec2(18.0 * multiplier as f32 - 63.0, 308.0);
        let is_lit = rules.multiplier >= multiplier;
        draw_lamp(canvas, at, 7.5, CYAN, f32::from(is_lit));
        canvas.text((multiplier, "x"), at, LABEL_SIZE, if is_lit { NIGHT } else { CYAN.alpha(0.6) });
    }
    let light = if rules.save_seconds > 3.0 { 1.0 } else { blink(game, rules.save_seconds > 0.0) };
    canvas.glow(SAVE_LAMP, 20.0, PINK.alpha(light));
    canvas.text("SAVE", SAVE_LAMP, LABEL_SIZE, WHITE.alpha(0.25 + light));
}

/// A setting sun under the planets of the tour. Bands of the `ground` cross it, and it flares in a supernova.
pub fn draw_sun(game: &Pinball, canvas: &Canvas, at: Vec2, scale: f32, ground: Color) {
    let planets = game.rules.planets;
    let flare = blink(game, planets == TOUR.len());
    canvas.transformed(at, 0.0, scale, || {
        let top = vec2(0.0, -SUN_RADIUS);
        canvas.circle(
            Vec2::ZERO,
            SUN_RADIUS,
            Gradient::radial(top, 2.0 * SUN_RADIUS, AMBER.alpha(0.7 + flare), PINK.alpha(flare)),
        );
        for band in 0..5 {
            let y = 6.0 * band as f32;
            canvas.line(vec2(-SUN_RADIUS, y - 6.0), vec2(SUN_RADIUS, y - 6.0), 0.8 + y / 9.0, ground);
        }
        canvas.glow(Vec2::ZERO, 44.0 + 50.0 * flare, PINK.alpha(0.35 + flare));
        for (index, &part) in TOUR.iter().enumerate() {
            let at = Vec2::from_angle(3.27 + 0.32 * index as f32) * 38.0;
            let is_next = index == planets && game.rules.balls_in_play == 1;
            draw_lamp(canvas, at, 4.0, color_of(part), f32::from(index < planets) + blink(game, is_next));
        }
    });
}

/// Chevrons that flash while their shot is wanted, above its name.
fn draw_arrow(game: &Pinball, canvas: &Canvas, arrow: &Arrow) {
    let (color, is_wanted) = (color_of(arrow.part), game.rules.wants(arrow.part));
    let light = blink(game, is_wanted);
    canvas.transformed(point(arrow.at), 0.1 * f32::from(arrow.lean), 1.0, || {
        canvas.glow(vec2(0.0, 4.0), 24.0, color.alpha(light));
        for &y in &[0.0, 5.0] {
            canvas.path(&[vec2(-4.0, y), vec2(0.0, y - 3.0), vec2(4.0, y)], 2.2, color.alpha(0.4 + light));
        }
        let name = if arrow.part == Part::Ramp && game.rules.is_multiball() { "JACKPOT" } else { arrow.name };
        // An orbit is too narrow for its name to lie across it.
        let is_orbit = matches!(arrow.part, Part::LeftOrbit | Part::RightOrbit);
        let (y, angle) = if is_orbit { (25.0, -PI / 2.0) } else { (13.0, 0.0) };
        canvas.transformed(vec2(0.0, y), angle, 1.0, || {
            canvas.text(name, Vec2::ZERO, LABEL_SIZE, if is_wanted { WHITE } else { color.alpha(0.75) });
        });
    });
}

/// How brightly a lamp that calls for a shot is blinking.
pub fn blink(game: &Pinball, is_on: bool) -> f32 {
    if is_on { 0.65 + 0.35 * sin(game.seconds * 11.0) } else { 0.0 }
}

pub fn draw_lamp(canvas: &Canvas, at: Vec2, radius: f32, color: Color, light: f32) {
    canvas.circle(at, radius + 0.7, color.alpha(0.7));
    canvas.circle(at, radius, INDIGO);
    canvas.circle(at, radius, color.alpha(light));
    canvas.glow(at, 3.0 * radius, color.alpha(0.6 * light));
    canvas.glow(at, radius, WHITE.alpha(light));
}
