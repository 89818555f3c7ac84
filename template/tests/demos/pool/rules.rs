//! Each rule, and the match, between two players.

use super::*;
use crate::screens::assert_fits;

/// The verdict, whose turn it is, and whether they have ball in hand.
fn state(game: &Match) -> (Verdict, usize, bool) {
    (game.game.verdict, game.game.player, game.game.table.lie == Lie::InHand)
}

#[test]
fn the_rack_is_a_tight_diamond_with_the_one_in_front_and_the_nine_in_the_middle() {
    let table = started(1, "2 players").game.table;
    let touching = |number: usize| {
        (1..=NINE)
            .filter(|&other| {
                (10.0..10.05).contains(&(table.balls[other].position - table.balls[number].position).length())
            })
            .count()
    };
    assert_eq!([touching(1), touching(NINE)], [2, 6]);
    assert!((table.balls[1].position - FOOT_SPOT).length() < 0.02);
}

#[test]
fn a_pot_keeps_the_turn_and_the_next_ball_is_on() {
    let game = after_shot(&[(CUE_BALL, BEHIND), (3, HANGING), (5, -ASIDE), (NINE, ASIDE)], SOUTH, 0.35);
    assert_eq!((state(&game), game.game.table.lowest()), ((Verdict::Pot, 0, false), 5));
}

#[test]
fn a_miss_passes_the_turn() {
    let game = after_shot(&[(CUE_BALL, BEHIND), (3, vec2(40.0, 30.0)), (NINE, ASIDE)], EAST, 0.25);
    assert_eq!(state(&game), (Verdict::Miss, 1, false));
}

#[test]
fn a_scratch_gives_ball_in_hand() {
    let game = after_shot(&[(CUE_BALL, BEHIND), (NINE, HEAD_SPOT)], SOUTH, 0.35);
    assert_eq!(state(&game), (Verdict::Foul(Foul::Scratch), 1, true));
    assert!(!game.game.table.balls[CUE_BALL].is_potted);
    assert!((game.game.table.cue_ball() - HEAD_SPOT).length() > 9.99);
}

#[test]
fn a_wrong_first_ball_gives_ball_in_hand_and_stays_down() {
    let game = after_shot(&[(CUE_BALL, BEHIND), (3, -ASIDE), (5, HANGING), (NINE, ASIDE)], SOUTH, 0.35);
    assert_eq!(state(&game), (Verdict::Foul(Foul::WrongBall), 1, true));
    assert!(game.game.table.balls[5].is_potted);
}

#[test]
fn no_contact_gives_ball_in_hand() {
    let game = after_shot(&[(CUE_BALL, BEHIND), (NINE, ASIDE)], EAST, 0.1);
    assert_eq!(state(&game), (Verdict::Foul(Foul::NoContact), 1, true));
}

#[test]
fn the_nine_wins_even_off_another_ball() {
    let game = after_shot(&[(CUE_BALL, vec2(0.0, 10.0)), (3, vec2(0.0, 45.0)), (NINE, HANGING)], SOUTH, 0.35);
    assert_eq!((game.game.phase, game.game.score.racks_won), (Phase::RackWon, [1, 0]));
}

#[test]
fn the_nine_is_respotted_after_a_foul_beside_a_ball_on_its_spot_and_announced() {
    let mut game = after_shot(&[(CUE_BALL, BEHIND), (3, FOOT_SPOT), (NINE, HANGING)], SOUTH, 0.35);
    assert_eq!(state(&game), (Verdict::Foul(Foul::WrongBall), 1, true));
    let distance = (game.game.table.balls[NINE].position - FOOT_SPOT).length();
    assert!((10.0..11.0).contains(&distance), "{distance}");
    assert!(shows(&mut game, "Nine re-spotted"));
}

#[test]
fn a_foul_names_who_made_it() {
    let mut game = playing(&[(CUE_BALL, BEHIND), (NINE, ASIDE)]);
    for words in ["Player 1 fouled", "Player 2 fouled"] {
        play(&mut game, Shot { direction: EAST, power: 0.0, spin: 0.0 });
        assert!(shows(&mut game, words) && shows(&mut game, "No ball hit") && !shows(&mut game, "re-spotted"));
    }
}

#[test]
fn the_break_alternates_whoever_wins_and_three_racks_take_the_match() {
    let mut game = started(1, "2 players");
    for (breaker, winner, racks_won) in [(0, 0, [1, 0]), (1, 0, [2, 0]), (0, 1, [2, 1]), (1, 0, [3, 1]), (0, 1, [0, 1])]
    {
        assert_eq!((game.game.player, game.game.table.lie, game.game.table.lowest()), (breaker, Lie::Break, 1));
        win_rack(&mut game, winner);
        assert_eq!(game.game.score.racks_won, racks_won);
        assert!(shows(&mut game, ["Player 1 won", "Player 2 won"][winner]));
        let is_match_won = racks_won[winner] == 3;
        assert_eq!(shows(&mut game, "the match"), is_match_won);
        if is_match_won {
            assert_fits(&mut game, &["Rematch", "New match"], |text| text.len() == 1);
        }
        game.wait(2.0);
        tap_button(&mut game, if is_match_won { "Rematch" } else { "Next rack" });
    }
}
