//! Draws what stands beside the table: the players, the tray, the news, and the controls.

use super::felt::{IVORY, draw_numbered_ball};
use super::*;
use crate::games::pool::controls::{FULL_PULL, SLACK, SPIN_REACH, WHEEL_TURN};
use crate::games::pool::layout::{FAR, GAUGE_SIZE, SPIN_SIZE, WHEEL_SIZE};
use crate::games::pool::rules::{Foul, Verdict};
use crate::games::pool::table::{CUE_BALL, NINE};

const PANEL: Color = Color(0x1a151e);
const WELL: Color = Color(0x0b0a14);
const TRAY: Color = Color(0x3c3442);
const PLATE_SIZE: Vec2 = vec2(140.0, 26.0);
const PLATE_SPACING: f32 = 29.0;
const RIB_SPACING: f32 = 10.0;

pub fn draw(pool: &Pool, canvas: &Canvas, layout: &Layout) {
    // The cue passes under the panels, and so never over a word.
    let edge = layout.words_edge;
    for &centre in &[vec2(edge.x - FAR, 0.0), vec2(0.0, edge.y - FAR), vec2(layout.controls_edge + FAR, 0.0)] {
        canvas.rounded_rect(centre, vec2(2.0 * FAR, 2.0 * FAR), 0.0, PANEL);
    }
    draw_players(pool, canvas, layout.players);
    if pool.phase == Phase::Aiming {
        draw_news(pool, canvas, layout.news);
    }
    draw_gauge(pool, canvas, layout.gauge);
    draw_spin(pool, canvas, layout.spin);
    if pool.device == Device::Touch {
        draw_wheel(pool, canvas, layout.wheel);
    }
}

/// Each player's racks, lit for the one at the table, above the tray of potted balls.
pub fn draw_players(pool: &Pool, canvas: &Canvas, mut at: Vec2) {
    for (player, &color) in PLAYER_COLORS.iter().enumerate() {
        let (face, ink) = if player == pool.player { (color, WELL) } else { (color.alpha(0.1), color) };
        canvas.rounded_rect(at, PLATE_SIZE, 10.0, face);
        canvas.text(name(pool, player), at - vec2(18.0, 0.0), 15.0, ink);
        canvas.text(pool.racks_won[player], at + vec2(52.0, 0.0), 18.0, ink);
        at.y += PLATE_SPACING;
    }
    canvas.rounded_rect(at, PLATE_SIZE, 10.0, TRAY);
    for number in 1..=NINE {
        canvas.transformed(at + vec2(15.0 * (number as f32 - 5.0), 0.0), 0.0, TABLE_SCALE, || {
            canvas.circle(Vec2::ZERO, 2.0, PANEL);
            if pool.figures[number].depth >= 1.0 {
                draw_numbered_ball(canvas, number, Vec2::ZERO);
            }
        });
    }
}

fn draw_news(pool: &Pool, canvas: &Canvas, at: Vec2) {
    let is_computer = pool.is_computers_turn();
    if pool.controls.pull > 0.0 {
        let way = if pool.device == Device::Mouse { "Right click" } else { "Slide back" };
        canvas.text(("Let go to shoot\n", way, "\nto cancel"), at, TEXT_SIZE, INK);
        return;
    }
    if let Verdict::Foul(foul) = pool.verdict {
        let reason = match foul {
            Foul::Scratch => " fouled\nCue ball potted",
            Foul::WrongBall => " fouled\nWrong ball first",
            Foul::NoContact => " fouled\nNo ball hit",
        };
        let sequel = if pool.table.outcome.has_potted(NINE) { "\nNine re-spotted" } else { "\nBall in hand" };
        canvas.text((name(pool, pool.player ^ 1), reason, sequel), at, TEXT_SIZE, WARNING);
    } else if !is_computer {
        canvas.text(how_to_shoot(pool), at, TEXT_SIZE, INK);
    }
    let advice = match pool.hand_limit() {
        _ if is_computer => "Thinking...",
        Some(_) => how_to_place(pool),
        None => how_to_spin(pool),
    };
    canvas.text(("\n\n\n", advice), at, TEXT_SIZE, player_color(pool));
}

/// A slot, with its name above it.
fn draw_well(canvas: &Canvas, label: &str, centre: Vec2, size: Vec2) {
    canvas.text(label, centre - vec2(0.0, size.y / 2.0 + 12.0), TEXT_SIZE, INK);
    canvas.rounded_rect(centre, size, 24.0, WELL);
}

/// It fills downwards with the power, and its knob goes with the pull.
fn draw_gauge(pool: &Pool, canvas: &Canvas, centre: Vec2) {
    draw_well(canvas, "Power", centre, GAUGE_SIZE);
    let top = centre - vec2(0.0, (SLACK + FULL_PULL) / 2.0);
    let level = |power: f32| top + vec2(0.0, (SLACK + FULL_PULL) * power);
    canvas.line(top, level(pool.stroke().power), 14.0, Gradient::linear(top, level(1.0), GOLD, Color(0xe82c2c)));
    if uses_pointer(pool) {
        canvas.transformed(level(pool.controls.pull), 0.0, 1.0, || {
            canvas.circle(Vec2::ZERO, 19.0, player_color(pool));
            canvas.path(&[vec2(-7.0, -3.0), vec2(0.0, 4.0), vec2(7.0, -3.0)], 3.0, WELL);
        });
    }
}

/// The cue ball as the player faces it, with a dot where the cue will strike.
fn draw_spin(pool: &Pool, canvas: &Canvas, centre: Vec2) {
    let label = match pool.shot.spin {
        0.2.. => "Follow",
        ..-0.2 => "Draw",
        _ => "Spin",
    };
    draw_well(canvas, label, centre, SPIN_SIZE);
    canvas.transformed(centre, 0.0, 4.6, || {
        draw_numbered_ball(canvas, CUE_BALL, vec2(0.0, pool.shot.spin * -SPIN_REACH / 2.8));
    });
}

/// Its ribs move with the aim, as far as the finger does.
fn draw_wheel(pool: &Pool, canvas: &Canvas, centre: Vec2) {
    draw_well(canvas, "Fine", centre, WHEEL_SIZE);
    let ribs_passed = pool.shot.direction.angle() / WHEEL_TURN / RIB_SPACING;
    for rib in -5..6 {
        let y = (rib as f32 + ribs_passed - round(ribs_passed)) * RIB_SPACING;
        canvas.rounded_rect(centre + vec2(0.0, y), vec2(28.0, 3.0), 1.0, IVORY.alpha(0.7 - y.abs() / 80.0));
    }
}
