//! Draws the cabinet: the display, the news over the table, and what the cards say.

mod lamps;
mod playfield;

use super::layout::{LAUNCH_BUTTON_WIDTH, Layout};
use super::palette::*;
use super::tour::ARROWS;
use super::{Pinball, STEPS_PER_COUNT};
use crate::games::arcade::{CARD_WIDTH, INK, TEXT_SIZE, draw_button, draw_panel};
use crate::prelude::*;

const GOAL: &str = "Shoot the flashing arrows to light planets";
const PRIZES: &str = "\n5 planets earn an EXTRA BALL\n5 more with one ball start a SUPERNOVA";
const RULES: &str = "Drop the TARGETS to light the LOCK\n\
    Shoot the LOCK twice for MULTIBALL\n\
    Light the LANES to multiply";
/// The middle of the news, on the table.
const BANNER: Vec2 = vec2(7.0, 130.0);

pub fn draw(game: &Pinball, canvas: &Canvas) {
    let (layout, card) = (Layout::current(), game.card());
    let (controls, launch) = match game.controls.device {
        Device::Touch => ("Tap left or right to flip\nHold LAUNCH and let go\nSwipe up to nudge", "LAUNCH"),
        Device::Gamepad => ("LB and RB to flip\nHold A and let go to launch\nX to nudge", "Hold A"),
        _ => ("Left and Right arrows to flip\nHold Space and let go to launch\nUp arrow to nudge", "Hold Space"),
    };
    let shake = if prefers_reduced_motion() { 0.0 } else { game.shake };
    canvas.transformed(layout.table + Vec2::from_angle(game.seconds * 130.0) * shake, 0.0, layout.table_scale, || {
        playfield::draw(game, canvas);
        draw_banner(game, canvas);
        canvas.overlay(&game.machine.world);
    });
    if card.is_none() {
        draw_display(game, canvas, layout);
    }
    game.shell.draw(canvas, card, layout.card, layout.pause_button, PINK);
    if card.is_some() || game.shell.is_paused {
        fill_card(game, canvas, layout.card - vec2(0.0, 92.0), controls);
    } else if game.awaits_launch() {
        draw_button(canvas, launch, layout.launch_button, LAUNCH_BUTTON_WIDTH, PINK.alpha(0.85));
    }
}

/// Draws what stands between a card's heading and its buttons.
fn fill_card(game: &Pinball, canvas: &Canvas, top: Vec2, controls: &str) {
    let at = |y: f32| top + vec2(0.0, y);
    if game.is_demo {
        lamps::draw_sun(game, canvas, at(52.0), 1.4, NIGHT);
        canvas.text(GOAL, at(104.0), TEXT_SIZE, AMBER);
        canvas.text(controls, at(132.0), TEXT_SIZE, CYAN);
    } else if !game.shell.is_paused {
        lamps::draw_sun(game, canvas, at(52.0), 1.4, NIGHT);
        neon(canvas, Thousands(game.rules.score), at(116.0), 46.0, AMBER, 1.0);
        if game.is_record {
            canvas.text("NEW BEST!", at(166.0), 22.0, CYAN.alpha(0.3 + lamps::blink(game, true)));
        } else {
            canvas.text(("BEST ", Thousands(game.best)), at(166.0), 18.0, VIOLET);
        }
    } else if game.shell.asks_to_restart {
        canvas.text("This game will be lost", at(86.0), 18.0, INK);
    } else {
        canvas.text((GOAL, PRIZES), at(-2.0), TEXT_SIZE, AMBER);
        canvas.text(RULES, at(66.0), TEXT_SIZE, INK);
        canvas.text(controls, at(134.0), TEXT_SIZE, CYAN);
    }
}

fn draw_display(game: &Pinball, canvas: &Canvas, layout: &Layout) {
    let rules = &game.rules;
    draw_panel(canvas, layout.display, vec2(CARD_WIDTH, layout.display_height), VIOLET);
    let hint = layout.score + vec2(0.0, layout.score_size);
    // Beside the table there is room for more.
    if layout.display_height == 324.0 {
        if game.awaits_launch() {
            canvas.text(RULES, hint + vec2(0.0, 46.0), 12.0, INK.alpha(0.6));
        } else {
            lamps::draw_sun(game, canvas, hint + vec2(0.0, 112.0), 1.8, NIGHT);
        }
    }
    let ball = ("BALL ", rules.ball, "/", rules.last_ball());
    canvas.aligned_text((ball, "\nBEST ", Thousands(game.best)), layout.corner, 12.0, Align::Left, VIOLET);
    neon(canvas, Thousands(rules.score), layout.score, layout.score_size, AMBER, 1.0);
    if rules.is_multiball() {
        canvas.text(("JACKPOT ", Thousands(rules.jackpot * rules.multiplier)), hint, layout.hint_size, PINK);
    } else if game.awaits_launch() {
        canvas.text("Let go at the gold mark", hint, layout.hint_size, CYAN);
    } else if let Some(arrow) = ARROWS.iter().find(|arrow| rules.wants(arrow.part)) {
        canvas.text(("Shoot the ", arrow.name), hint, layout.hint_size, CYAN);
    }
}

/// The latest news, over the count of the bonus or of the steps back into play.
fn draw_banner(game: &Pinball, canvas: &Canvas) {
    let rules = &game.rules;
    let (news, number, light) = match game.countdown {
        _ if game.shell.is_paused => return,
        0 if rules.is_tilted && rules.balls_in_play > 0 => ("TILT", 0, 1.0),
        0 => (rules.news, rules.bonus, min(5.0 * rules.news_seconds, 1.0)),
        steps => ("READY", steps.div_ceil(STEPS_PER_COUNT), 1.0),
    };
    if light > 0.0 {
        let drop = if number > 0 { 17.0 } else { 0.0 };
        canvas.rounded_rect(BANNER + vec2(0.0, drop), vec2(196.0, 28.0 + 2.0 * drop), 14.0, NIGHT.alpha(0.65 * light));
        neon(canvas, news, BANNER, 18.0, PINK, light);
        if number > 0 {
            neon(canvas, Thousands(number), BANNER + vec2(0.0, 28.0), 28.0, AMBER, light);
        }
    }
}

/// White letters over a shadow of their own colour.
fn neon(canvas: &Canvas, text: impl Text + Copy, at: Vec2, size: f32, color: Color, light: f32) {
    canvas.text(text, at + vec2(0.0, size / 14.0), size, color.alpha(light));
    canvas.text(text, at, size, WHITE.alpha(light));
}
