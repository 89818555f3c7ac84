//! Draws the game from its state, from the bottom up: `felt` the table, `panels` what stands beside it, then the
//! `cue`, the `news` and the `cards`.

mod ball;
mod cards;
mod cue;
mod felt;
mod news;
mod panels;

use super::layout::{Layout, TABLE_SCALE};
use super::{PLAYER_COLORS, Phase, Pool};
use crate::prelude::*;

const IVORY: Color = Color(0xfff8e8);
const GOLD: Color = Color(0xffcf70);
const WARNING: Color = Color(0xff7a66);

pub fn draw(pool: &Pool, canvas: &Canvas) {
    let layout = Layout::current();
    let is_title = pool.phase == Phase::Title;
    canvas.transformed(if is_title { layout.centre } else { layout.table }, layout.angle, TABLE_SCALE, || {
        felt::draw(pool, canvas, layout);
    });
    if !is_title {
        panels::draw(pool, canvas, layout);
    }
    cards::draw(pool, canvas, layout);
    if pool.card().is_none() && !pool.shell.is_paused {
        panels::draw_label(canvas, news::instructions(pool).pause, layout.pause);
        cue::draw(pool, canvas, layout);
        news::draw(pool, canvas, layout.news);
    }
}

fn name(pool: &Pool, player: usize) -> &'static str {
    let names = if pool.score.computer().is_some() { ["You", "Computer"] } else { ["Player 1", "Player 2"] };
    names[player]
}

fn player_color(pool: &Pool) -> Color {
    PLAYER_COLORS[pool.player]
}
