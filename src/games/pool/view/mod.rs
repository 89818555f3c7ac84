//! Draws what surrounds the table: whose turn it is, the buttons, and the title.

mod felt;

use super::controls::HELP;
use super::rules::{Foul, Verdict};
use super::{Phase, Pool};
use crate::games::arcade::{BUTTON_SPACING, INK, draw_buttons, draw_controls};
use crate::prelude::*;
pub use felt::COLORS;

pub const ROOM: Color = Color(0x100d12);
const GOLD: Color = Color(0xffcf70);
const WARNING: Color = Color(0xff7a66);

/// Where things are on the screen. The table lies along the window, whichever way that is.
pub struct Layout {
    pub centre: Vec2,
    /// The direction of the table's +x.
    pub turn: Vec2,
    /// The middle spin button, the middle menu button, and the title's first button.
    pub spin: Vec2,
    pub menu: Vec2,
    pub players: Vec2,
    status: Vec2,
}

impl Layout {
    pub const WIDE: Self = Self {
        centre: vec2(200.0, 137.0),
        turn: vec2(1.0, 0.0),
        spin: vec2(86.0, 259.0),
        menu: vec2(314.0, 259.0),
        players: vec2(173.0, 101.0),
        status: vec2(200.0, 10.0),
    };
    pub const UPRIGHT: Self = Self {
        centre: vec2(111.0, 240.0),
        turn: vec2(0.0, -1.0),
        spin: vec2(111.0, 447.0),
        menu: vec2(111.0, 469.0),
        players: vec2(84.0, 204.0),
        status: vec2(111.0, 20.0),
    };

    pub fn current() -> &'static Self {
        if window_size().y > window_size().x { &Self::UPRIGHT } else { &Self::WIDE }
    }
}

pub fn draw(pool: &Pool, canvas: &Canvas) {
    let layout = Layout::current();
    let angle = layout.turn.y * PI / 2.0;
    canvas.glow(layout.centre, 330.0, Color(0x3a2c30));
    canvas.transformed(layout.centre, angle, 1.0, || {
        felt::draw(pool, canvas, angle);
        canvas.overlay(&pool.table.world);
    });
    draw_buttons(canvas, layout.spin - BUTTON_SPACING, &["DRAW", "STUN", "FOLLOW"], (pool.shot.spin + 1.0) as usize);
    pool.menu.draw(canvas, layout.menu);
    if pool.phase != Phase::Title {
        draw_status(pool, canvas, layout.status);
    }
    if pool.phase == Phase::Title || pool.menu.is_paused {
        draw_card(pool, canvas, layout);
    }
}

fn name(pool: &Pool) -> &'static str {
    if pool.is_computers_turn() { "Computer" } else { ["Player 1", "Player 2"][pool.player] }
}

/// Whose turn it is and which ball is on; under that, the foul or what to do.
fn draw_status(pool: &Pool, canvas: &Canvas, at: Vec2) {
    canvas.aligned_text((name(pool), " is on the"), at + vec2(42.0, 0.0), 10.0, Align::Right, GOLD);
    canvas.transformed(at + vec2(53.0, 0.0), 0.0, 1.4, || felt::draw_numbered_ball(canvas, pool.ball_on, Vec2::ZERO));
    let foul = match pool.verdict {
        _ if pool.phase == Phase::Rolling => "",
        Verdict::Foul(Foul::Scratch) => "Foul: cue ball potted. ",
        Verdict::Foul(Foul::WrongBall) => "Foul: wrong ball first. ",
        Verdict::Foul(Foul::NoContact) => "Foul: no ball hit. ",
        _ => "",
    };
    let advice = match pool.phase {
        Phase::Rolling => "",
        _ if pool.is_computers_turn() => "Thinking...",
        Phase::Placing => "Place the cue ball",
        _ => "Drag back and let go",
    };
    canvas.text((foul, advice), at + vec2(0.0, 13.0), 7.5, if foul.is_empty() { INK } else { WARNING });
}

/// The title, the pause or the winner, above the controls.
fn draw_card(pool: &Pool, canvas: &Canvas, layout: &Layout) {
    let at = |y: f32| layout.centre + vec2(0.0, y);
    canvas.rect(at(6.0), vec2(208.0, 188.0), GOLD.alpha(0.6));
    canvas.rect(at(6.0), vec2(206.0, 186.0), ROOM);
    if pool.menu.is_paused {
        canvas.text("Paused", at(-52.0), 22.0, GOLD);
    } else {
        let heading = if pool.verdict == Verdict::Win { (name(pool), " wins") } else { (Pool::TITLE, "") };
        canvas.text(heading, at(-64.0), 22.0, GOLD);
        draw_buttons(canvas, layout.players, &["1 PLAYER", "2 PLAYERS"], pool.has_two_players.into());
    }
    draw_controls(canvas, at(-16.0), &HELP, GOLD);
}
