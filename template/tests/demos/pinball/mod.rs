//! Pinball, played on the real table.

mod bots;
mod controls;
mod feel;
mod rules;
mod screen;
mod soak;

use crate::screens::{shows, tap_button};
use bonk13::games::pinball::{Pinball, ball::Place, table::*, tour::TOUR};
use bonk13::prelude::*;

type Table = Player<Pinball>;
const FLIPPER_KEYS: [Key; 2] = [Key::LEFT, Key::RIGHT];

/// A new game, with its first ball on the plunger.
fn started(seed: u32) -> Table {
    let mut table = Table::new(seed);
    table.tap_key(Key::SPACE);
    table.wait(0.5);
    table
}

/// The balls that are out of the trough and the lock.
fn balls(table: &Table) -> Vec<Body> {
    let machine = &table.game.machine;
    let rolling = machine.balls.iter().filter(|ball| !matches!(ball.place, Place::Trough | Place::Lock));
    rolling.map(|ball| machine.world[ball.id]).collect()
}

fn ball(table: &Table) -> Body {
    balls(table)[0]
}

/// Sets up a scene by moving a ball, which is served first if need be.
fn put_ball(table: &mut Table, index: usize, position: Vec2, velocity: Vec2) {
    let machine = &mut table.game.machine;
    machine.balls[index].place = Place::Field;
    let body = &mut machine.world[machine.balls[index].id];
    (body.position, body.velocity) = (position, velocity);
}

/// Moves the first ball that is in play.
fn throw(table: &mut Table, position: Vec2, velocity: Vec2) {
    let id = ball(table).id();
    let index = table.game.machine.balls.iter().position(|ball| ball.id == id).unwrap();
    put_ball(table, index, position, velocity);
}

fn place_of(part: Part, number: usize) -> Vec2 {
    PIECES.iter().filter(|piece| piece.part == part).nth(number).unwrap().path().start()
}

/// Makes a shot at a part, the `number`th of its kind, and returns what that scores.
fn shoot(table: &mut Table, part: Part, number: usize) -> u32 {
    let (from, velocity) = match part {
        Part::Lane => (place_of(part, number) - vec2(0.0, 14.0), vec2(0.0, 100.0)),
        Part::Ramp => (point(RAMP[0]) + vec2(2.0, 8.0), vec2(-180.0, -680.0)),
        Part::LeftOrbit => (vec2(-83.0, 130.0), vec2(0.0, -500.0)),
        Part::RightOrbit => (vec2(83.0, 130.0), vec2(0.0, -500.0)),
        _ => (place_of(part, number) + vec2(3.0, 20.0), vec2(0.0, -200.0)),
    };
    throw(table, from, velocity);
    let before = table.game.rules.score;
    assert_eq!(first_part_hit(table), Some(part));
    table.game.rules.score - before
}

/// The first part that scores within 2.5 seconds.
fn first_part_hit(table: &mut Table) -> Option<Part> {
    first_piece_hit(table).map(|index| PIECES[index].part)
}

fn first_piece_hit(table: &mut Table) -> Option<usize> {
    (0..150).find_map(|_| {
        table.step();
        table.game.flashes.iter().position(|&flash| flash > 0.85)
    })
}

fn drain(table: &mut Table) {
    throw(table, vec2(0.0, 390.0), vec2(0.0, 300.0));
    table.wait(0.1);
}

/// Drains a ball that is not saved.
fn lose_ball(table: &mut Table) {
    table.game.rules.save_seconds = 0.0;
    drain(table);
}

/// Waits out the break after a ball.
fn finish_break(table: &mut Table) {
    wait_until(table, |game| game.machine.is_loaded() || game.rules.is_over());
}

fn finish_game(table: &mut Table) {
    while !table.game.rules.is_over() {
        lose_ball(table);
        finish_break(table);
    }
}

/// Returns how many seconds that took, which must be under a minute.
fn wait_until(table: &mut Table, is_done: impl Fn(&Pinball) -> bool) -> f32 {
    let steps = (0..3600).find(|_| {
        table.step();
        is_done(&table.game)
    });
    steps.expect("it happens within a minute") as f32 * STEP
}

fn with_ball_locked() -> Table {
    let mut table = started(1);
    for target in 0..3 {
        shoot(&mut table, Part::Target, target);
    }
    shoot(&mut table, Part::Lock, 0);
    table.wait(2.0);
    table
}

fn in_multiball() -> Table {
    let mut table = with_ball_locked();
    shoot(&mut table, Part::Lock, 0);
    table.wait(1.1);
    table
}

/// Launches with the plunger pulled this far, out of 1.
fn plunge(table: &mut Table, pull: f32) {
    table.key(Key::SPACE, true);
    wait_until(table, |game| game.machine.pull >= pull);
    table.key(Key::SPACE, false);
    table.step();
}

/// How many steps after letting a cradled ball go a flip can send it up the table.
const FLIP_TIMINGS: std::ops::Range<u32> = 19..37;

/// Lets the ball roll down the end of an inlane onto a held flipper, until it lies still.
fn cradle(table: &mut Table, side: usize) {
    table.key(FLIPPER_KEYS[side], true);
    throw(table, vec2([-45.0, 45.0][side], 333.0), Vec2::ZERO);
    table.wait(4.0);
}

/// Lets a held flipper drop, and flips `steps` later.
fn flip_after(table: &mut Table, side: usize, steps: u32) {
    table.key(FLIPPER_KEYS[side], false);
    table.wait(steps as f32 * STEP);
    table.key(FLIPPER_KEYS[side], true);
    table.wait(5.0 * STEP);
    table.key(FLIPPER_KEYS[side], false);
}
