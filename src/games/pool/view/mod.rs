//! Draws the game from its state: `felt` the table, `panels` what stands beside it, and this file the cards.

mod felt;
mod panels;

use super::layout::{FAR, Layout, TABLE_SCALE};
use super::{PLAYER_COLORS, Phase, Pool};
use crate::games::arcade::{INK, TEXT_SIZE};
use crate::prelude::*;

const GOLD: Color = Color(0xffcf70);
const CARD_LINES: Vec2 = vec2(0.0, -92.0);
const WARNING: Color = Color(0xff7a66);
const RULES: &str = "Hit the lowest ball first, or it is a foul.
Pot any ball to go again.
The nine wins the rack. First to three.";

pub fn draw(pool: &Pool, canvas: &Canvas) {
    let layout = Layout::current();
    let angle = layout.turn.y * PI / 2.0;
    let table = if pool.phase == Phase::Title { layout.centre } else { layout.table };
    canvas.transformed(table, angle, TABLE_SCALE, || {
        felt::draw(pool, canvas, angle);
        canvas.overlay(&pool.table.world);
    });
    if pool.card().is_some() || pool.shell.is_paused {
        draw_card(pool, canvas, layout);
    } else {
        panels::draw(pool, canvas, layout);
        pool.shell.draw(canvas, None, layout.centre, layout.pause, GOLD);
    }
}

/// The winner and the score, or else the rules and the controls, over a dimmed table.
fn draw_card(pool: &Pool, canvas: &Canvas, layout: &Layout) {
    let centre = layout.centre;
    canvas.circle(centre, FAR, Color::BLACK.alpha(0.5));
    pool.shell.draw(canvas, pool.card(), centre, layout.pause, GOLD);
    if pool.phase == Phase::RackWon {
        let prize = if pool.is_match_won() { "the match" } else { "the rack" };
        canvas.text((name(pool, pool.player), " wins\n", prize), centre - vec2(0.0, 128.0), 26.0, player_color(pool));
        canvas.transformed(centre - vec2(0.0, 25.0), 0.0, 1.5, || panels::draw_players(pool, canvas, Vec2::ZERO));
    } else {
        canvas.text(RULES, centre + CARD_LINES, TEXT_SIZE, GOLD);
        let lines = (("\n\n\n\n", how_to_shoot(pool), "\n"), how_to_spin(pool), "\nBall in hand: ", how_to_place(pool));
        canvas.text(lines, centre + CARD_LINES, TEXT_SIZE, INK);
    }
}

fn name(pool: &Pool, player: usize) -> &'static str {
    match player {
        0 => "Player 1",
        _ if pool.computer.is_some() => "Computer",
        _ => "Player 2",
    }
}

fn player_color(pool: &Pool) -> Color {
    PLAYER_COLORS[pool.player]
}

fn uses_pointer(pool: &Pool) -> bool {
    matches!(pool.device, Device::Mouse | Device::Touch)
}

fn how_to_shoot(pool: &Pool) -> &'static str {
    match pool.device {
        Device::Keys => "Left, right: aim\nUp, down: power\nSpace: shoot",
        Device::Mouse => "Point to aim\nPress and pull\nLet go to shoot",
        Device::Touch => "Drag to aim\nPull the gauge\nLet go to shoot",
        Device::Gamepad => "Left, right: aim\nUp, down: power\nA: shoot",
    }
}

fn how_to_spin(pool: &Pool) -> &'static str {
    if uses_pointer(pool) { "Big ball sets spin" } else { "Hold X for spin" }
}

fn how_to_place(pool: &Pool) -> &'static str {
    if uses_pointer(pool) { "Drag to place" } else { "Hold B to place" }
}
