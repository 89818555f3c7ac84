//! Scores, the way to multiball, the ball save and tilt.

use super::*;
use Part::{Bumper, Lock, Orbit, Ramp, Target};
use bonk13::games::pinball::{news, rules::MAX_MULTIPLIER};

#[test]
fn three_balls_make_a_game_and_the_best_score_is_kept() {
    let mut table = started(1);
    for ball in 1..=3 {
        assert!(shows(&mut table, &format!("BALL {ball}")));
        assert_eq!(shoot(&mut table, Bumper, 0), 100);
        lose_ball(&mut table);
        finish_break(&mut table);
    }
    assert!(balls(&table).is_empty() && shows(&mut table, "GAME OVER") && shows(&mut table, "YOUR BEST"));

    table.tap_key(Key::SPACE);
    assert!(table.game.rules.is_over(), "a press meant for another ball does not hide the score");
    table.wait(0.5);
    table.tap_key(Key::SPACE);
    assert_eq!((table.game.rules.ball, table.game.rules.score), (1, 0));
    table.reload();
    table.step();
    assert_eq!(table.game.best, 300);
}

#[test]
fn a_record_from_another_tab_is_neither_lost_nor_claimed() {
    let mut table = started(1);
    shoot(&mut table, Bumper, 0);
    table.store("best", 233_270.0);
    shoot(&mut table, Bumper, 0);
    finish_game(&mut table);
    assert_eq!(table.stored("best"), Some(233_270.0));
    assert!(shows(&mut table, "BEST 233,270") && !shows(&mut table, "YOUR BEST"));
}

#[test]
fn an_early_drain_is_saved_once_and_launched_for_the_player() {
    let mut table = started(1);
    table.wait(30.0);
    drain(&mut table);
    assert!(shows(&mut table, "BALL SAVED"));
    table.wait(2.5);
    assert!(has_ball_in(&table, Place::Field));
    drain(&mut table);
    finish_break(&mut table);
    assert_eq!(table.game.rules.ball, 2);
}

#[test]
fn the_save_lasts_ten_seconds_on_the_field() {
    for (seconds, is_saved) in [(9.5, true), (10.5, false)] {
        let mut table = started(1);
        cradle(&mut table, LEFT);
        table.wait(seconds - 3.0);
        drain(&mut table);
        assert_eq!(shows(&mut table, "BALL SAVED"), is_saved);
    }
}

#[test]
fn a_target_falls_once_and_an_unlit_lock_gives_the_ball_back() {
    let mut table = started(1);
    assert_eq!(shoot(&mut table, Target, 0), 500);
    throw(&mut table, vec2(-14.0, 184.0), vec2(40.0, -200.0));
    table.wait(0.3);
    assert_eq!(table.game.rules.score, 500 * table.game.rules.targets.count_ones());
    assert_eq!(shoot(&mut table, Lock, 0), 1000);
    table.wait(1.2);
    assert!(has_ball_in(&table, Place::Field) && !table.game.rules.is_locked);
}

#[test]
fn the_lit_lock_keeps_a_ball_even_past_a_drain_and_another_is_served() {
    let mut table = with_ball_locked();
    assert!(table.game.awaits_launch() && table.game.rules.ball == 1 && balls(&table).len() == 1);
    lose_ball(&mut table);
    finish_break(&mut table);
    assert!(table.game.rules.ball == 2 && shows(&mut table, "LOCK for MULTIBALL"));
}

#[test]
fn a_second_lock_starts_multiball_in_which_the_ramp_and_the_lock_pay_jackpots_in_turn() {
    let mut table = in_multiball();
    assert_eq!(balls(&table).len(), 3);
    let rules = &mut table.game.rules;
    for (part, points) in [(Lock, 1000), (Ramp, 20_000), (Ramp, 1000), (Orbit, 2000), (Lock, 40_000), (Ramp, 40_000)] {
        let before = rules.score;
        rules.shoot(part, 0);
        assert_eq!(rules.score - before, points, "{part:?}");
    }
}

#[test]
fn a_jackpot_shows_its_own_points_whatever_else_is_hit() {
    let mut table = in_multiball();
    for part in [Ramp, Bumper, Orbit, Ramp] {
        table.game.rules.shoot(part, 0);
    }
    assert_eq!(table.game.rules.news, Some(&news::JACKPOT));
    table.wait(1.2);
    assert!(shows(&mut table, "+20,000"));
}

#[test]
fn multiball_saves_every_early_drain_and_ends_with_one_ball_left() {
    let mut table = in_multiball();
    for _ in 0..2 {
        drain(&mut table);
        assert_eq!(table.game.rules.balls_in_play, 3);
    }
    wait_until(&mut table, |game| game.rules.balls_due == 0);
    for _ in 0..2 {
        lose_ball(&mut table);
    }
    let rules = &table.game.rules;
    assert_eq!((rules.ball, rules.targets, rules.goal(), balls(&table).len()), (1, 0, Target, 1));
}

#[test]
fn each_orbit_raises_the_multiplier_for_this_ball_and_a_slingshot_lowers_it() {
    let mut table = started(1);
    for (number, multiplier) in [2, 3, 4, MAX_MULTIPLIER, MAX_MULTIPLIER].into_iter().enumerate() {
        assert_eq!(shoot(&mut table, Orbit, number % 2), 1000 * multiplier);
    }
    throw(&mut table, vec2(-30.0, 258.0), vec2(-200.0, 0.0));
    table.wait(0.15);
    assert_eq!(table.game.rules.multiplier, MAX_MULTIPLIER - 1);
    lose_ball(&mut table);
    finish_break(&mut table);
    assert_eq!(shoot(&mut table, Ramp, 0), 1000);
}

#[test]
fn three_quick_nudges_tilt_and_then_nothing_is_asked_for_scored_or_promised() {
    let mut table = with_lock_lit();
    tilt(&mut table);
    let score = table.game.rules.score;
    assert_eq!(shoot(&mut table, Lock, 0), 0);
    table.key(Key::LEFT, true);
    while table.game.rules.ball == 1 {
        let frame = table.draw();
        assert!(
            frame.find("TILT").is_some() && ["LOCK ", "Hit", "BONUS"].iter().all(|words| frame.find(words).is_none())
        );
        assert!(table.game.machine.world[table.game.machine.flippers[LEFT]].angle > 0.0);
        table.wait(0.2);
    }
    assert!(table.game.rules.score == score && !table.game.rules.is_locked && shows(&mut table, "LOCK a ball"));
}

#[test]
fn nudges_with_a_pause_between_only_warn() {
    let mut table = started(1);
    cradle(&mut table, LEFT);
    for _ in 0..3 {
        table.tap_key(Key::UP);
        table.tap_key(Key::UP);
        assert!(shows(&mut table, "CAREFUL"));
        table.wait(4.0);
        cradle(&mut table, LEFT);
    }
    assert!(!table.game.rules.is_tilted);
}

#[test]
fn a_ball_on_the_plunger_or_in_the_lock_feels_no_nudge() {
    let ejected = [0, 5].map(|nudges| {
        let mut table = started(1);
        (0..nudges).for_each(|_| table.tap_key(Key::UP));
        assert!(table.game.awaits_launch());
        shoot(&mut table, Lock, 0);
        (0..nudges).for_each(|_| table.tap_key(Key::UP));
        wait_until(&mut table, |game| game.machine.ball_in(Place::Field).is_some());
        assert!(!table.game.rules.is_tilted);
        ball(&table).velocity
    });
    assert_eq!(ejected[0], ejected[1]);
}
