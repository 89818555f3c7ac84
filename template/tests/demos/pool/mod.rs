//! Nine-ball: the cloth against closed forms, the referee, the preview, the controls, the computer and the screen.

mod controls;
mod moments;
mod opponent;
mod physics;
mod preview;
mod referee;
mod rules;
mod saves;
mod screen;

use crate::screens::{WINDOWS, overlap, shows, tap_button};
use bonk13::games::pool::cloth::{Cloth, METRE};
use bonk13::games::pool::controls::{FULL_PULL, SLACK};
use bonk13::games::pool::layout::{Layout, TABLE_SCALE};
use bonk13::games::pool::rules::{Foul, Verdict};
use bonk13::games::pool::{Phase, Pool, geometry::*, table::*};
use bonk13::prelude::frame::{Frame, Mark};
use bonk13::prelude::*;

type Match = Player<Pool>;

const WIDE: &Layout = &Layout::WIDE;
const IVORY: Color = Color(0xfff8e8);
const FIRST_PLAYER: Color = Color(0x5ab8ff);
const CHALK: Color = Color(0x3a8ae0);
const EAST: Vec2 = vec2(1.0, 0.0);
const SOUTH: Vec2 = vec2(0.0, 1.0);
/// In front of a side pocket, with the cue ball behind it.
const HANGING: Vec2 = vec2(0.0, 70.0);
const BEHIND: Vec2 = vec2(0.0, 30.0);
const ASIDE: Vec2 = vec2(-120.0, -40.0);

/// A match at its first break, begun by the title's `button`.
fn started(seed: u32, button: &str) -> Match {
    let mut game = Match::new(seed);
    tap_button(&mut game, button);
    game.wait(1.0);
    game
}

/// Two players, after the break, with only these balls left.
fn playing(balls: &[(usize, Vec2)]) -> Match {
    let mut game = started(1, "2 players");
    game.game.table = table_with(Cloth::POOL, balls);
    game.game.shot = Shot { direction: game.game.table.towards_target(), power: 0.4, spin: 0.0 };
    game.wait(1.0);
    game
}

/// The same, once the first player has played a shot.
fn after_shot(balls: &[(usize, Vec2)], direction: Vec2, power: f32) -> Match {
    let mut game = playing(balls);
    play(&mut game, Shot { direction, power, spin: 0.0 });
    game
}

/// Plays a shot to its end.
fn play(game: &mut Match, shot: Shot) {
    game.wait(1.0);
    game.game.shot = shot;
    game.key(Key::SPACE, true);
    game.step();
    game.key(Key::SPACE, false);
    assert_eq!(game.game.phase, Phase::Striking);
    finish_shot(game);
}

fn finish_shot(game: &mut Match) {
    step_until(game, |pool| !matches!(pool.phase, Phase::Striking | Phase::Rolling));
}

/// Has `winner` pot the nine, in place of the break.
fn win_rack(game: &mut Match, winner: usize) {
    game.game.table = table_with(Cloth::POOL, &[(CUE_BALL, BEHIND), (NINE, HANGING)]);
    game.game.shot = Shot { direction: SOUTH, power: 0.35, spin: -0.5 };
    (game.game.player, game.game.phase) = (winner, Phase::Striking);
    finish_shot(game);
}

fn step_until(game: &mut Match, is_done: impl Fn(&Pool) -> bool) {
    for _ in 0..30 * 60 {
        if is_done(&game.game) {
            return;
        }
        game.step();
    }
    panic!("the game is stuck in {:?}", game.game.phase);
}

/// A table with only these balls on it.
fn table_with(cloth: Cloth, balls: &[(usize, Vec2)]) -> Table {
    let mut table = Table::new(cloth);
    for ball in &mut table.balls {
        (ball.position, ball.is_potted) = (POCKETS[0], true);
    }
    balls.iter().for_each(|&(number, at)| table.balls[number].place(at));
    table
}

fn tick_until(table: &mut Table, is_done: impl Fn(&Table) -> bool) {
    for _ in 0..5000 {
        if is_done(table) {
            return;
        }
        table.tick();
    }
    panic!("it never happens");
}

/// A seeded shot into a knot of three balls that often touch each other, a cushion or a pocket's jaws.
fn awkward_shot(seed: u32) -> (Table, Shot) {
    let (mut table, mut random) = (table_with(Cloth::POOL, &[]), Random::new(seed));
    let anywhere = |random: &mut Random| vec2(random.range(-200.0, 200.0), random.range(-110.0, 110.0));
    let mut last = anywhere(&mut random);
    for number in [[2, 5, NINE, CUE_BALL], [5, NINE, 2, CUE_BALL]][random.below(2)] {
        let near = last;
        while table.balls[number].is_potted {
            let distance = [10.0, random.range(10.0, 25.0), random.range(25.0, 200.0)]
                [random.below(2 + usize::from(number == CUE_BALL))];
            let wanted = near + Vec2::from_angle(random.range(0.0, TAU)) * distance;
            last = vec2(wanted.x.clamp(-CLOTH_REACH.x, CLOTH_REACH.x), wanted.y.clamp(-CLOTH_REACH.y, CLOTH_REACH.y));
            if table.is_clear(number, last, last) {
                table.balls[number].place(last);
            }
        }
    }
    let aim = table.target() + Vec2::from_angle(random.range(0.0, TAU)) * random.range(0.0, 18.0);
    let direction = (aim - table.cue_ball()).unit();
    (table, Shot { direction, power: random.range(0.0, 1.0), spin: random.range(-1.0, 1.0) })
}

fn degrees_between(a: Vec2, b: Vec2) -> f32 {
    a.cross(b).atan2(a.dot(b)).to_degrees().abs()
}

/// Resizes the window, and resumes if that paused the game.
fn turn_to(game: &mut Match, window: Vec2) {
    game.resize(window);
    game.step();
    if game.game.shell.is_paused {
        game.tap_key(Key::ESCAPE);
        game.wait(0.5);
    }
}

/// Takes a pointer through `places` at a brisk pace, held `down` or hovering.
fn slide(game: &mut Match, slot: u8, places: &[Vec2], down: bool) {
    let mut last = places[0];
    for &place in places {
        let steps = ((place - last).length() / 5.0).ceil().max(1.0);
        for step in 1..=steps as u32 {
            game.pointer(slot, place.lerp(last, 1.0 - step as f32 / steps), down);
            game.step();
        }
        last = place;
    }
}

/// Presses on the first place, and lets go on the last.
fn drag(game: &mut Match, slot: u8, places: &[Vec2]) {
    slide(game, slot, places, true);
    slide(game, slot, &places[places.len() - 1..], false);
}

/// The gauge's knob, and where a pull from there has this power.
fn gauge_pull(layout: &Layout, power: f32) -> [Vec2; 2] {
    [layout.knob, layout.knob + SOUTH * (SLACK + FULL_PULL * power)]
}

/// Where the cue's tip is on the screen, if the cue is out.
fn cue_tip(frame: &Frame) -> Option<Vec2> {
    frame.shapes().find(|mark| mark.color == CHALK).map(|mark| frame.to_game(mark.centre))
}
