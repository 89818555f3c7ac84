//! Cradling, aiming and plunging. `cargo test --test demos shots -- --nocapture` prints what every flip makes.

use super::*;
use std::{ops::Range, sync::LazyLock};

/// Each with the flipper that it is laid out for.
pub const MAIN_SHOTS: [(usize, Part); 5] =
    [(LEFT, Part::Target), (LEFT, Part::Lock), (LEFT, Part::Orbit), (RIGHT, Part::Ramp), (RIGHT, Part::Orbit)];
/// How many steps after letting a cradled ball go a flip can send it up the table.
const TIMINGS: Range<i32> = 28..64;
const LEAST_WINDOW_STEPS: usize = 4;
/// The standard deviation of a person's timing.
const HUMAN_ERROR_SECONDS: f32 = 0.03;

#[derive(Debug)]
struct Flip {
    side: usize,
    timing: i32,
    /// From straight up, towards the other side.
    degrees: f32,
    /// Which of the `PIECES` it set off first.
    made: Option<usize>,
    /// Whether the ball then came to a flipper, left to itself.
    returns: bool,
}

static FLIPS: LazyLock<Vec<Flip>> =
    LazyLock::new(|| [LEFT, RIGHT].iter().flat_map(|&side| TIMINGS.map(move |timing| flip(side, timing))).collect());

fn flip(side: usize, timing: i32) -> Flip {
    let mut table = started(1);
    cradle(&mut table, side);
    for (is_held, steps) in [(false, timing), (true, 5)] {
        table.key(FLIPPER_KEYS[side], is_held);
        table.wait(steps as f32 * STEP);
    }
    table.key(FLIPPER_KEYS[side], false);
    let velocity = ball(&table).velocity;
    let degrees = (mirror(side) * velocity.x).atan2(-velocity.y).to_degrees();
    Flip { side, timing, degrees, made: first_shot_made(&mut table), returns: reaches_flipper(&mut table) }
}

/// Whether the ball lands on a flipper, and not just on its tip, before it drains.
fn reaches_flipper(table: &mut Table) -> bool {
    for _ in 0..1800 {
        table.step();
        let machine = &table.game.machine;
        let is_flipper = |touch: Hit| machine.flippers.contains(&touch.a) && touch.point.x.abs() > 12.0;
        if machine.world.touches().any(is_flipper) {
            return true;
        }
        if balls(table).is_empty() || has_ball_in(table, Place::Shooter) {
            break;
        }
    }
    false
}

/// The longest run of timings that make a shot.
fn window(side: usize, is_made: impl Fn(usize) -> bool) -> &'static [Flip] {
    FLIPS.split(|flip| flip.side != side || !flip.made.is_some_and(&is_made)).max_by_key(|run| run.len()).unwrap()
}

fn window_of(side: usize, part: Part) -> &'static [Flip] {
    window(side, |index| PIECES[index].0 == part)
}

pub fn best_timing(side: usize, part: Part) -> i32 {
    let window = window_of(side, part);
    window[window.len() / 2].timing
}

/// In steps. A sum of twelve even draws is close to a normal one.
pub fn human_error(random: &mut Random) -> i32 {
    let normal: f32 = (0..12).map(|_| random.range(-0.5, 0.5)).sum();
    (normal * HUMAN_ERROR_SECONDS / STEP).round() as i32
}

#[test]
fn each_main_shot_has_a_window_that_a_person_can_hit() {
    FLIPS.iter().for_each(|flip| println!("{flip:?} {:?}", flip.made.map(|index| PIECES[index].0)));
    let mut random = Random::new(1);
    for (side, part) in MAIN_SHOTS {
        let (window, best) = (window_of(side, part), best_timing(side, part));
        let tries = (0..1000).map(|_| best + human_error(&mut random));
        let made = tries.filter(|&timing| window.iter().any(|flip| flip.timing == timing)).count();
        println!("{part:?} from flipper {side}: {} frames, made {made} times in 1,000", window.len());
        assert!(window.len() >= LEAST_WINDOW_STEPS && made > 700, "{part:?} from flipper {side}");
    }
    for target in 0..TARGETS {
        assert!(window(LEFT, |index| index == target).len() >= LEAST_WINDOW_STEPS, "target {target}");
    }
}

#[test]
fn each_main_shot_returns_the_ball_to_a_flipper() {
    for (side, part) in MAIN_SHOTS {
        // Only the targets' window is wider than a tenth of a second each way. Its very ends graze the bank.
        let is_aimed = |flip: &&Flip| (flip.timing - best_timing(side, part)).abs() <= 6;
        let lost: Vec<_> = window_of(side, part).iter().filter(is_aimed).filter(|flip| !flip.returns).collect();
        assert!(lost.is_empty(), "{part:?}: {lost:?}");
    }
}

#[test]
fn a_later_flip_sends_the_ball_steadily_further_across() {
    for side in [LEFT, RIGHT] {
        let flips = FLIPS.iter().filter(|flip| flip.side == side);
        let degrees: Vec<f32> = flips.map(|flip| flip.degrees).take_while(|&degrees| degrees < 37.0).collect();
        assert!(degrees.windows(2).all(|pair| (0.0..3.5).contains(&(pair[1] - pair[0]))), "{degrees:?}");
        assert!(degrees[0] < 6.0 && degrees[degrees.len() - 1] > 33.0, "{degrees:?}");
    }
}

#[test]
fn a_held_flipper_catches_and_cradles_a_ball_from_the_ramp_the_lock_or_an_orbit() {
    for (part, number, side) in
        [(Part::Ramp, 0, RIGHT), (Part::Lock, 0, RIGHT), (Part::Orbit, 0, RIGHT), (Part::Orbit, 1, LEFT)]
    {
        let mut table = started(1);
        table.key(FLIPPER_KEYS[side], true);
        shoot(&mut table, part, number);
        table.wait(7.0);
        let cradled = ball(&table).position;
        let pivot = vec2(mirror(side) * FLIPPER_PIVOT.x, FLIPPER_PIVOT.y);
        assert!((cradled - pivot).length() < 3.0 * BALL_RADIUS, "{part:?} {number}: {cradled:?}");
        table.wait(2.0);
        assert!((ball(&table).position - cradled).length() < 0.1);
    }
}

#[test]
fn a_ball_too_slow_for_the_ramp_rolls_back_onto_the_field() {
    let mut table = started(1);
    throw(&mut table, point(corners_of(Part::RampTrack, 0)[0]), vec2(-80.0, -220.0));
    wait_until(&mut table, |game| game.machine.ball_in(Place::Ramp).is_some());
    wait_until(&mut table, |game| game.machine.ball_in(Place::Field).is_some());
    assert!(ball(&table).position.x < 0.0 && table.game.rules.score == 0);
}

#[test]
fn every_launch_reaches_the_field_the_gentle_by_the_bumpers_and_the_hard_by_the_orbit() {
    for steps in [1, 2, 5, 10, 20, 30, 45, 60] {
        let mut table = started(1);
        plunge(&mut table, steps as f32 * STEP);
        table.wait(1.5);
        assert!(has_ball_in(&table, Place::Field), "{steps}");
        let returns = reaches_flipper(&mut table);
        let score = table.game.rules.score;
        assert!((steps > 2 || score >= 100) && (steps < 45 || score == 0 && returns), "{steps}: {score}");
    }
}
