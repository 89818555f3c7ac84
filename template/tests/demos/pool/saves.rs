//! What a reload keeps.

use super::*;
use bonk13::games::pool::score::Score;

const RIVALS: [&str; 4] = ["Easy", "Medium", "Hard", "2 players"];

#[test]
fn a_reload_keeps_the_rival_the_racks_and_whose_break_it_is_until_the_match_is_won() {
    for (rival, button) in RIVALS.into_iter().enumerate() {
        let mut game = started(1, button);
        let scores = [([0, 0], 0, 0), ([1, 0], 1, 1), ([1, 1], 0, 1), ([1, 2], 1, 0), ([2, 2], 0, 1)];
        for (racks_won, breaker, winner) in scores {
            game.reload();
            let pool = &game.game;
            assert_eq!((pool.phase, pool.score, pool.player), (Phase::Aiming, Score { rival, racks_won }, breaker));
            win_rack(&mut game, winner);
        }
        game.reload();
        assert_eq!(game.game.phase, Phase::Title);
    }
}

#[test]
fn a_restart_forgets_the_match_and_keeps_the_mute() {
    let mut game = started(1, "Hard");
    game.tap_key(Key("KeyM"));
    assert_eq!(game.stored("match"), Some(300.0));
    for button in ["II", "Restart", "Restart"] {
        tap_button(&mut game, button);
    }
    game.reload();
    assert_eq!((game.game.phase, game.game.shell.is_muted), (Phase::Title, true));
}

#[test]
fn the_documented_digits_open_and_any_other_number_starts_afresh() {
    let mut game = Match::new(1);
    game.store("match", 221.0);
    game.reload();
    assert_eq!(game.game.score, Score { rival: 1, racks_won: [2, 1] });
    for garbage in [0.0, 21.0, 130.0, 104.0, 199.0, 500.0, 1221.0, 221.5, -221.0, 4294967517.0, 1e300, f64::NAN] {
        game.store("match", garbage);
        game.reload();
        assert_eq!(game.game.phase, Phase::Title, "{garbage}");
    }
}
