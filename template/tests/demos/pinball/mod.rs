//! Pinball, played on the real table.

mod bots;
mod controls;
mod rules;
mod screen;
mod shots;
mod soak;

use crate::screens::{shows, tap_button};
use bonk13::games::pinball::{
    Pinball,
    ball::Place,
    machine::mirror,
    path::{Corner, point},
    table::*,
};
use bonk13::prelude::*;

type Table = Player<Pinball>;
const FLIPPER_KEYS: [Key; 2] = [Key::LEFT, Key::RIGHT];
const LEFT: usize = 0;
const RIGHT: usize = 1;

/// A new game, with its first ball on the plunger.
fn started(seed: u32) -> Table {
    let mut table = Table::new(seed);
    table.tap_key(Key::SPACE);
    table.wait(0.7);
    table
}

/// The balls that are out of the trough.
fn balls(table: &Table) -> Vec<Body> {
    let machine = &table.game.machine;
    machine.balls.iter().filter(|ball| ball.place != Place::Trough).map(|ball| machine.world[ball.id]).collect()
}

fn ball(table: &Table) -> Body {
    balls(table)[0]
}

fn has_ball_in(table: &Table, place: Place) -> bool {
    table.game.machine.ball_in(place).is_some()
}

/// Sets up a scene, by moving the first ball that is out of the trough onto the field.
fn throw(table: &mut Table, position: Vec2, velocity: Vec2) {
    let machine = &mut table.game.machine;
    let ball = machine.balls.iter_mut().find(|ball| ball.place != Place::Trough).unwrap();
    (ball.place, ball.last_piece) = (Place::Field, 0);
    let body = &mut machine.world[ball.id];
    (body.position, body.velocity, body.spin) = (position, velocity, 0.0);
}

fn corners_of(part: Part, number: usize) -> &'static [Corner] {
    PIECES.iter().filter(|piece| piece.0 == part).nth(number).unwrap().1
}

/// Makes a shot at a part, the `number`th of its kind, and returns what that scores.
fn shoot(table: &mut Table, part: Part, number: usize) -> u32 {
    let corners = corners_of(part, number);
    let middle = point(corners[0]).lerp(point(corners[corners.len() - 1]), 0.5);
    let (from, velocity) = match part {
        Part::Ramp => (point(corners_of(Part::RampTrack, 0)[0]), vec2(-220.0, -600.0)),
        Part::Orbit => (middle + vec2(0.0, 40.0), vec2(0.0, -550.0)),
        Part::Bumper => (middle - vec2(0.0, 20.0), vec2(0.0, 100.0)),
        _ => (middle + vec2(-4.0, 20.0), vec2(40.0, -200.0)),
    };
    throw(table, from, velocity);
    let before = table.game.rules.score;
    assert_eq!(first_shot_made(table).map(|index| PIECES[index].0), Some(part));
    table.game.rules.score - before
}

/// Which of the `PIECES` is the first to be set off within three seconds, leaving aside those on the way to another.
fn first_shot_made(table: &mut Table) -> Option<usize> {
    (0..180).find_map(|_| {
        table.step();
        let is_made = |index: &usize| table.game.flashes[*index] > 0.85;
        (0..PIECES.len()).filter(is_made).find(|&index| !matches!(PIECES[index].0, Part::RampFoot | Part::Gate))
    })
}

fn drain(table: &mut Table) {
    throw(table, vec2(0.0, 345.0), vec2(0.0, 300.0));
    table.wait(0.1);
}

/// Drains a ball that is not saved.
fn lose_ball(table: &mut Table) {
    table.game.rules.save_seconds = 0.0;
    drain(table);
}

/// Waits for the next ball, or the end.
fn finish_break(table: &mut Table) {
    wait_until(table, |game| game.machine.is_loaded() || game.rules.is_over());
}

fn finish_game(table: &mut Table) {
    while !table.game.rules.is_over() {
        lose_ball(table);
        finish_break(table);
    }
}

/// It must happen within a minute.
fn wait_until(table: &mut Table, is_done: impl Fn(&Pinball) -> bool) {
    let happens = (0..3600).any(|_| {
        table.step();
        is_done(&table.game)
    });
    assert!(happens);
}

fn with_lock_lit() -> Table {
    let mut table = started(1);
    for target in 0..TARGETS {
        shoot(&mut table, Part::Target, target);
    }
    table
}

fn with_ball_locked() -> Table {
    let mut table = with_lock_lit();
    shoot(&mut table, Part::Lock, 0);
    table.wait(2.1);
    table
}

fn in_multiball() -> Table {
    let mut table = with_ball_locked();
    shoot(&mut table, Part::Lock, 0);
    table.wait(2.1);
    table
}

/// Holds the plunger for this long, and lets go.
fn plunge(table: &mut Table, seconds: f32) {
    table.key(Key::SPACE, true);
    table.wait(seconds);
    table.key(Key::SPACE, false);
    table.step();
}

/// Lets the ball roll down the end of an inlane onto a held flipper, until it lies still.
fn cradle(table: &mut Table, side: usize) {
    table.key(FLIPPER_KEYS[side], true);
    throw(table, vec2(-45.0 * mirror(side), 293.0), Vec2::ZERO);
    table.wait(3.0);
}

fn tilt(table: &mut Table) {
    throw(table, vec2(0.0, 220.0), Vec2::ZERO);
    (0..3).for_each(|_| table.tap_key(Key::UP));
}
