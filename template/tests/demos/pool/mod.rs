//! Nine-ball: the cloth against closed forms, the table, the rules, the controls and the computer.

mod controls;
mod opponent;
mod physics;
mod rules;

use bonk13::games::pool::cloth::{Cloth, GRAVITY, METRE};
use bonk13::games::pool::rules::{Foul, Verdict};
use bonk13::games::pool::{Phase, Pool, table::*, view::Layout};
use bonk13::prelude::*;

type Match = Player<Pool>;

fn started(seed: u32, has_two_players: bool) -> Match {
    let mut game = Match::new(seed);
    game.tap_key(if has_two_players { Key::RIGHT } else { Key::LEFT });
    game.tap_key(Key::SPACE);
    game
}

/// Leaves only these balls on the table.
fn lay_out(table: &mut Table, balls: &[(usize, Vec2)]) {
    (0..=NINE).for_each(|number| table.pot(number, POCKETS[0]));
    balls.iter().for_each(|&(number, at)| table.place(number, at));
}

fn velocity(table: &Table, number: usize) -> Vec2 {
    table.world[table.balls[number].id].velocity
}

fn degrees_between(a: Vec2, b: Vec2) -> f32 {
    a.cross(b).atan2(a.dot(b)).to_degrees().abs()
}

/// Where a point of the table is on a wide screen.
fn on_screen(at: Vec2) -> Vec2 {
    Layout::WIDE.centre + at
}

/// Drags back from the middle of the table and lets go.
fn drag_shot(game: &mut Match, direction: Vec2, power: f32) {
    for (pull, down) in [(0.0, true), (10.01 + 85.0 * power, true), (10.01 + 85.0 * power, false)] {
        game.pointer(0, on_screen(direction * -pull), down);
        game.step();
    }
}

fn finish_shot(game: &mut Match) {
    for _ in 0..30 * 60 {
        if game.game.phase != Phase::Rolling {
            return;
        }
        game.step();
    }
    panic!("the balls never stop");
}
