//! Draws the screen: the table, the display beside it, and what the cards say.

mod artwork;
mod lamps;
mod palette;
mod playfield;
mod sky;

use super::layout::{LAUNCH_BUTTON_WIDTH, Layout, TABLE_SCALE};
use super::rules::{BALLS_PER_GAME, NEWS_SECONDS};
use super::table::Part;
use super::{Pinball, STEPS_PER_COUNT};
use crate::games::arcade::{INK, TEXT_SIZE, draw_button, draw_panel};
use crate::prelude::*;
use palette::*;

/// One text serves keys and fingers, since telling devices apart weighs 170 bytes.
const CONTROLS: &str = "Arrows or tap: flip\nHold Space: launch\nUp or swipe: nudge";

pub fn draw(game: &Pinball, canvas: &Canvas) {
    let (layout, card) = (Layout::current(), game.card());
    // For a player who prefers less motion, the clock of all that only decorates stands still.
    let seconds = if prefers_reduced_motion() { 0.0 } else { game.steps as f32 * STEP };
    let origin = layout.table_origin(game.focus) + vec2(sin(seconds * 130.0) * game.shake, 0.0);
    canvas.transformed(origin, 0.0, TABLE_SCALE, || {
        playfield::draw(game, canvas, seconds);
        canvas.overlay(&game.machine.world);
    });
    canvas.transformed(layout.display, 0.0, layout.display_scale, || draw_display(game, canvas, layout));

    let centre = game.card_centre(layout);
    game.shell.draw(canvas, card, centre, layout.pause_button, PINK);
    if game.is_demo {
        draw_panel(canvas, layout.help, vec2(180.0, 84.0), VIOLET);
        draw_lines(canvas, CONTROLS, layout.help);
    } else if card.is_some() {
        draw_headline(canvas, "", Some(game.rules.score), centre - vec2(0.0, 20.0), 46.0);
        if game.rules.score == game.best {
            canvas.text("YOUR BEST!", centre + vec2(0.0, 28.0), 22.0, CYAN);
        }
    } else if game.shell.is_paused {
        draw_lines(canvas, if game.shell.asks_to_restart { "\nThis game will be lost" } else { CONTROLS }, centre);
    } else if game.awaits_launch() {
        draw_button(canvas, "Hold to launch", layout.launch_button, LAUNCH_BUTTON_WIDTH, PINK.alpha(0.85));
    }
}

fn draw_display(game: &Pinball, canvas: &Canvas, layout: &Layout) {
    let rules = &game.rules;
    draw_panel(canvas, Vec2::ZERO, layout.display_size, VIOLET);
    let (words, number) = match rules.news {
        _ if game.is_demo => ("NEON ORBIT", None),
        _ if game.countdown > 0 && !game.shell.is_paused => ("READY ", Some(game.countdown.div_ceil(STEPS_PER_COUNT))),
        Some(_) if rules.news_points > 0 && rules.news_seconds < NEWS_SECONDS / 2.0 => ("+", Some(rules.news_points)),
        Some(news) => (news.text, None),
        None => ("", Some(rules.score)),
    };
    draw_headline(canvas, words, number, layout.headline, if number.is_some() { 28.0 } else { 22.0 });
    let hint = match rules.goal() {
        Part::Target => "Hit the TARGETS",
        Part::Lock if rules.is_multiball() => "LOCK for JACKPOT",
        Part::Lock if rules.is_locked => "LOCK for MULTIBALL",
        Part::Lock => "LOCK a ball",
        Part::Ramp => "RAMP for JACKPOT",
        _ if rules.is_tilted => "TILT",
        _ => "",
    };
    canvas.text(hint, layout.hint, TEXT_SIZE + 1.0, CYAN);
    canvas.text(("BALL ", Thousands(rules.ball.min(BALLS_PER_GAME))), layout.corner, 12.0, VIOLET);
    canvas.text(("\nBEST ", Thousands(game.best)), layout.corner, 12.0, VIOLET);
}

/// Three lines, with the second at `at`.
fn draw_lines(canvas: &Canvas, lines: &str, at: Vec2) {
    canvas.text(lines, at - vec2(0.0, 1.75 * TEXT_SIZE), TEXT_SIZE, INK);
}

/// Amber letters over a pink shadow.
fn draw_headline(canvas: &Canvas, words: &str, number: Option<u32>, at: Vec2, size: f32) {
    for &(drop, color) in &[(2.0, PINK), (0.0, AMBER)] {
        let at = at + vec2(0.0, drop);
        match number {
            Some(number) => canvas.text((words, Thousands(number)), at, size, color),
            None => canvas.text(words, at, size, color),
        }
    }
}
