//! Draws the game from its state: `felt` the table, `panels` what stands beside it, and this file the cards.

mod felt;
mod panels;

use super::layout::{Layout, TABLE_SCALE};
use super::{Phase, Pool};
use crate::games::arcade::{CARD_LINES, INK, TEXT_SIZE};
use crate::prelude::*;

const GOLD: Color = Color(0xffcf70);
const WARNING: Color = Color(0xff7a66);
const PLAYER_COLORS: [Color; 2] = [Color(0x5ab8ff), Color(0xffa040)];
const RULES: &str =
    "Hit the lowest ball first.\nPot any ball to go again, and the nine to win.\nA foul gives away ball in hand.\n\n";

pub fn draw(pool: &Pool, canvas: &Canvas) {
    let layout = Layout::current();
    let angle = layout.turn.y * PI / 2.0;
    canvas.glow(layout.table, 600.0, Color(0x3a2c30));
    canvas.transformed(layout.table, angle, TABLE_SCALE, || {
        felt::draw(pool, canvas, angle);
        canvas.overlay(&pool.table.world);
    });
    let card = pool.card();
    let shows_card = card.is_some() || pool.shell.is_paused;
    if !shows_card {
        panels::draw(pool, canvas, layout);
    }
    pool.shell.draw(canvas, card, layout.centre, layout.pause, GOLD);
    if pool.phase == Phase::RackWon {
        canvas.text((name(pool, pool.player), " wins"), layout.centre - vec2(0.0, 110.0), 32.0, player_color(pool));
        canvas.transformed(layout.centre - vec2(0.0, 40.0), 0.0, 2.0, || {
            panels::draw_players(pool, canvas, Vec2::ZERO);
        });
    } else if shows_card {
        canvas.text(RULES, layout.centre + CARD_LINES, TEXT_SIZE, GOLD);
        let spin = if uses_pointer(pool) { "\nPick spin on the white ball" } else { "\nHold X for spin" };
        let lines = (("\n\n\n\n", how_to_shoot(pool)), spin, "\nBall in hand: ", how_to_place(pool));
        canvas.text(lines, layout.centre + CARD_LINES, TEXT_SIZE, INK);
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

fn how_to_place(pool: &Pool) -> &'static str {
    if uses_pointer(pool) { "Drag to place" } else { "Hold B to place" }
}
