//! Each rule, in a two-player game played by dragging.

use super::*;

/// In front of a side pocket, with the cue ball behind it.
const HANGING: Vec2 = vec2(0.0, 70.0);
const BEHIND: Vec2 = vec2(0.0, 30.0);
const SOUTH: Vec2 = vec2(0.0, 1.0);
const ASIDE: Vec2 = vec2(-120.0, -40.0);

fn play(balls: &[(usize, Vec2)], direction: Vec2, power: f32) -> Match {
    let mut game = started(1, true);
    lay_out(&mut game.game.table, balls);
    game.game.ball_on = game.game.table.lowest();
    drag_shot(&mut game, direction, power);
    assert_eq!(game.game.phase, Phase::Rolling);
    finish_shot(&mut game);
    game
}

fn state(game: &Match) -> (Verdict, usize, Phase) {
    (game.game.verdict, game.game.player, game.game.phase)
}

#[test]
fn the_rack_is_a_tight_diamond_with_the_one_in_front_and_the_nine_in_the_middle() {
    let table = started(1, true).game.table;
    let touching = |number: usize| {
        (1..=NINE)
            .filter(|&other| (10.0..10.05).contains(&(table.position(other) - table.position(number)).length()))
            .count()
    };
    assert_eq!([touching(1), touching(NINE)], [2, 6]);
    assert!((table.position(1) - FOOT_SPOT).length() < 0.02);
}

#[test]
fn a_pot_keeps_the_turn_and_the_next_ball_is_on() {
    let game = play(&[(CUE_BALL, BEHIND), (3, HANGING), (5, -ASIDE), (NINE, ASIDE)], SOUTH, 0.35);
    assert_eq!((state(&game), game.game.ball_on), ((Verdict::Pot, 0, Phase::Aiming), 5));
}

#[test]
fn a_miss_passes_the_turn() {
    let game = play(&[(CUE_BALL, BEHIND), (3, vec2(40.0, 30.0)), (NINE, ASIDE)], vec2(1.0, 0.0), 0.25);
    assert_eq!(state(&game), (Verdict::Miss, 1, Phase::Aiming));
}

#[test]
fn a_scratch_gives_ball_in_hand() {
    let game = play(&[(CUE_BALL, BEHIND), (NINE, HEAD_SPOT)], SOUTH, 0.35);
    assert_eq!(state(&game), (Verdict::Foul(Foul::Scratch), 1, Phase::Placing));
    assert!(game.game.table.is_free(game.game.hand, CUE_BALL));
}

#[test]
fn a_wrong_first_ball_gives_ball_in_hand_and_stays_down() {
    let game = play(&[(CUE_BALL, BEHIND), (3, -ASIDE), (5, HANGING), (NINE, ASIDE)], SOUTH, 0.35);
    assert_eq!(state(&game), (Verdict::Foul(Foul::WrongBall), 1, Phase::Placing));
    assert!(game.game.table.balls[5].pocket.is_some());
}

#[test]
fn no_contact_gives_ball_in_hand() {
    let game = play(&[(CUE_BALL, BEHIND), (NINE, ASIDE)], vec2(1.0, 0.0), 0.1);
    assert_eq!(state(&game), (Verdict::Foul(Foul::NoContact), 1, Phase::Placing));
}

#[test]
fn of_two_balls_hit_in_one_step_the_first_counts() {
    for (near, far, is_foul) in [(3, 5, false), (5, 3, true)] {
        let balls = [(CUE_BALL, vec2(-15.0, 0.0)), (near, vec2(0.0, 9.5)), (far, vec2(12.0, -6.0)), (NINE, ASIDE)];
        let game = play(&balls, vec2(1.0, 0.0), 1.0);
        assert_eq!(game.game.table.outcome.first_hit != Some(3), is_foul);
    }
}

#[test]
fn the_nine_wins_even_off_another_ball() {
    let game = play(&[(CUE_BALL, vec2(0.0, 10.0)), (3, vec2(0.0, 45.0)), (NINE, HANGING)], SOUTH, 0.35);
    assert_eq!(state(&game), (Verdict::Win, 0, Phase::Title));
}

#[test]
fn the_nine_is_respotted_after_a_foul_beside_a_ball_on_its_spot() {
    let game = play(&[(CUE_BALL, BEHIND), (3, FOOT_SPOT), (NINE, HANGING)], SOUTH, 0.35);
    assert_eq!(state(&game), (Verdict::Foul(Foul::WrongBall), 1, Phase::Placing));
    let distance = (game.game.table.position(NINE) - FOOT_SPOT).length();
    assert!((10.0..11.0).contains(&distance), "{distance}");
}

#[test]
fn the_ball_in_hand_goes_down_only_where_it_is_legal() {
    let mut game = play(&[(CUE_BALL, BEHIND), (NINE, ASIDE)], vec2(1.0, 0.0), 0.1);
    game.tap(on_screen(ASIDE + vec2(6.0, 0.0)));
    assert_eq!(game.game.phase, Phase::Placing);
    game.tap(on_screen(vec2(190.0, 20.0)));
    assert_eq!(game.game.phase, Phase::Aiming);
    assert_eq!(game.game.table.position(CUE_BALL), vec2(HALF.x - BALL_RADIUS, 20.0));
}
