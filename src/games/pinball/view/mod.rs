//! Draws the cabinet: the display above the table, the panels beside it, and the cards over it.

mod playfield;

use super::Pinball;
use super::controls::HELP;
use super::rules::{BALLS_PER_GAME, News};
use crate::games::arcade::draw_controls;
use crate::prelude::*;
pub use playfield::color_of;

pub const NIGHT: Color = Color(0x090718);
const INDIGO: Color = Color(0x1c1450);
const VIOLET: Color = Color(0x7a5cff);
const CYAN: Color = Color(0x3de0ff);
const PINK: Color = Color(0xff3d9a);
const AMBER: Color = Color(0xffc23d);
const WHITE: Color = Color::WHITE;

/// Where the table's (0, 0) is on the screen.
pub const ORIGIN: Vec2 = vec2(98.0, 64.0);
pub const MENU: Vec2 = vec2(MIDDLE_X, 10.0);
pub const DISPLAY_BOTTOM_Y: f32 = 62.0;
const MIDDLE_X: f32 = Pinball::SIZE.x / 2.0;
/// How far from the middle the side panels are centred, and the window shape that they need.
const PANEL_OFFSET: f32 = 232.0;
const PANEL_ASPECT: f32 = 1.45;
const PROMPT: &str = "Press Space or tap";
const BANNER_SECONDS: f32 = 1.6;

pub fn draw(game: &Pinball, canvas: &Canvas) {
    canvas.glow(vec2(MIDDLE_X, 260.0), 460.0, INDIGO);
    let shake = if prefers_reduced_motion() { 0.0 } else { game.shake };
    canvas.transformed(ORIGIN + Vec2::from_angle(game.seconds * 130.0) * shake, 0.0, 1.0, || {
        playfield::draw(game, canvas);
        canvas.overlay(&game.machine.world);
    });
    draw_display(game, canvas);
    game.menu.draw(canvas, MENU);

    let has_panels = window_size().x > PANEL_ASPECT * window_size().y;
    if has_panels {
        draw_panels(canvas);
    }
    if game.is_demo || game.menu.is_paused || game.rules.is_over() {
        draw_card(game, canvas, !has_panels);
    } else {
        draw_banner(game, canvas);
    }
}

/// Bright letters in a haze of their own colour.
fn neon(canvas: &Canvas, text: impl Text + Copy, at: Vec2, size: f32, color: Color) {
    canvas.text(text, at + vec2(0.0, size / 14.0), size, color);
    canvas.text(text, at, size, WHITE);
}

fn draw_display(game: &Pinball, canvas: &Canvas) {
    let (rules, centre) = (&game.rules, vec2(MIDDLE_X, 42.0));
    canvas.rect(centre, vec2(202.0, 42.0), VIOLET);
    canvas.rect(centre, vec2(200.0, 40.0), NIGHT);
    canvas.text(rules.score, vec2(MIDDLE_X, 35.0), 19.0, AMBER);
    canvas.text("BALL", vec2(26.0, 30.0), 6.5, VIOLET);
    canvas.text((rules.ball.min(BALLS_PER_GAME), "/3"), vec2(26.0, 39.0), 8.0, WHITE);
    canvas.text("BEST", vec2(181.0, 30.0), 6.5, VIOLET);
    canvas.text(game.best, vec2(181.0, 39.0), 8.0, WHITE);
    canvas.text(hint(game), vec2(MIDDLE_X, 54.0), 9.0, CYAN);
}

/// What to do next.
fn hint(game: &Pinball) -> &'static str {
    let rules = &game.rules;
    if game.is_demo || rules.is_over() {
        PROMPT
    } else if rules.is_tilted {
        "TILT"
    } else if rules.is_multiball {
        "Shoot the ramp for jackpots"
    } else if game.machine.is_loaded() && !rules.launches_itself {
        "Hold and let go to launch"
    } else if rules.is_lock_lit() {
        "Shoot the saucer for multiball"
    } else {
        "Drop the targets to light the lock"
    }
}

fn draw_panels(canvas: &Canvas) {
    const GUIDE: &str = "Drop the targets to light the lock\n\
        Shoot the saucer for multiball\n\
        Shoot the ramp for jackpots\n\n\
        Light the top lanes to multiply\n\
        Chain orbits and ramps for combos";
    let (left, right) = (MIDDLE_X - PANEL_OFFSET, MIDDLE_X + PANEL_OFFSET);
    neon(canvas, "CONTROLS", vec2(left, 165.0), 20.0, CYAN);
    draw_controls(canvas, vec2(left, 200.0), &HELP, CYAN);
    neon(canvas, "RULES", vec2(right, 165.0), 20.0, PINK);
    canvas.text(GUIDE, vec2(right, 200.0), 9.0, WHITE.alpha(0.8));
}

/// The title, the pause or the final score, with the controls if no panel shows them.
fn draw_card(game: &Pinball, canvas: &Canvas, with_controls: bool) {
    let (top, height) = (170.0, if with_controls { 216.0 } else { 116.0 });
    let at = |y: f32| vec2(MIDDLE_X, top + y);
    canvas.rect(at(height / 2.0), vec2(202.0, height), NIGHT.alpha(0.92));
    canvas.rect(at(0.0), vec2(202.0, 1.0), PINK);
    canvas.rect(at(height), vec2(202.0, 1.0), PINK);
    if game.is_demo {
        neon(canvas, "NEON", at(29.0), 38.0, PINK);
        neon(canvas, "ORBIT", at(63.0), 38.0, CYAN);
    } else if game.menu.is_paused {
        neon(canvas, "PAUSED", at(46.0), 34.0, CYAN);
    } else {
        let is_best = game.rules.score == game.best;
        neon(canvas, if is_best { "NEW BEST!" } else { "GAME OVER" }, at(28.0), 26.0, PINK);
        canvas.text(game.rules.score, at(62.0), 28.0, AMBER);
    }
    canvas.text(PROMPT, at(97.0), 11.0, AMBER.alpha(0.8 + 0.2 * sin(game.seconds * 5.0)));
    if with_controls {
        draw_controls(canvas, at(122.0), &HELP, CYAN);
    }
}

/// The latest news, which pops up over the table and fades.
fn draw_banner(game: &Pinball, canvas: &Canvas) {
    let (news, age) = game.news;
    let text = match news {
        News::NextBall | News::GameOver => ["BALL 1", "BALL 2", "LAST BALL"][(game.rules.ball as usize - 1) % 3],
        News::BallSaved => "BALL SAVED",
        News::SkillShot => "SKILL SHOT",
        News::Multiplier => "MULTIPLIER UP",
        News::Combo => "COMBO",
        News::LockLit => "LOCK IS LIT",
        News::Multiball => "MULTIBALL",
        News::Jackpot => "JACKPOT",
        News::Danger => "CAREFUL",
        News::Tilt => "TILT",
    };
    let size = 16.0 * min(8.0 * min(age, BANNER_SECONDS - age), 1.0);
    if size > 0.0 {
        let at = vec2(MIDDLE_X, 200.0);
        canvas.rect(at, vec2(202.0, 1.5 * size), NIGHT.alpha(0.5));
        neon(canvas, text, at, size, PINK);
    }
}
