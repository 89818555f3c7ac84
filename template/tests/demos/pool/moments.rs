//! What must be seen and heard: the stroke, a foul, the last ball to drop, and the result.

use super::*;

/// Counts the steps for which `is_seen` holds until `is_over`.
fn steps_seen(game: &mut Match, is_seen: impl Fn(&Frame) -> bool, is_over: impl Fn(&Pool) -> bool) -> usize {
    let mut count = 0;
    while !is_over(&game.game) {
        count += usize::from(is_seen(&game.draw()));
        game.step();
    }
    count
}

#[test]
fn the_cue_is_seen_to_reach_the_ball_before_it_moves_or_sounds() {
    let mut game = playing(&[(CUE_BALL, Vec2::ZERO), (NINE, FOOT_SPOT)]);
    game.game.shot.power = 1.0;
    game.key(Key::SPACE, true);
    let (mut gaps, sounds) = (Vec::new(), game.sounds_heard());
    while game.game.table.is_still() {
        assert_eq!(game.sounds_heard(), sounds);
        game.step();
        gaps.push((cue_tip(&game.draw()).unwrap() - WIDE.table).length() / TABLE_SCALE - BALL_RADIUS);
    }
    assert!(game.sounds_heard() > sounds);
    assert!(gaps.len() > 4 && gaps.is_sorted_by(|a, b| a > b), "{gaps:?}");
    assert!(gaps[0] > 25.0 && gaps[gaps.len() - 1] < 1.0, "{gaps:?}");
    game.wait(0.2);
    assert!(cue_tip(&game.draw()).is_some());
    game.wait(0.3);
    assert_eq!(cue_tip(&game.draw()), None);
}

#[test]
fn a_fouls_reason_stays_for_over_four_seconds_against_the_quickest_computer() {
    let mut game = playing(&[(CUE_BALL, BEHIND), (NINE, ASIDE)]);
    game.game.score.rival = 0;
    play(&mut game, Shot { direction: EAST, power: 0.0, spin: 0.0 });
    let is_told = |frame: &Frame| frame.find("You fouled").and(frame.find("No ball hit")).is_some();
    assert!(steps_seen(&mut game, is_told, |pool| pool.table.lie == Lie::AtRest && pool.phase != Phase::Rolling) > 240);
}

#[test]
fn the_last_ball_to_move_is_seen_and_heard_to_drop_before_anything_else_happens() {
    for (number, nine, power, spin) in [(NINE, HANGING, 0.3, -0.5), (CUE_BALL, ASIDE, 0.3, 0.0)] {
        let mut game = playing(&[(CUE_BALL, BEHIND), (NINE, nine)]);
        game.game.shot = Shot { direction: SOUTH, power, spin };
        game.tap_key(Key::SPACE);
        let mut sounds_by_step = Vec::new();
        while !game.game.table.balls[number].is_potted {
            let before = game.sounds_heard();
            game.step();
            sounds_by_step.push(game.sounds_heard() - before);
        }
        assert!(sounds_by_step.pop() > sounds_by_step.pop(), "it drops in silence");
        // So that nothing else is left to wait for.
        game.game.table.balls[CUE_BALL].velocity = Vec2::ZERO;
        game.game.table.balls[CUE_BALL].roll = Vec2::ZERO;
        assert!(game.game.table.is_still());
        let is_sinking = |frame: &Frame| {
            frame.shapes().any(|mark| {
                let (at, width) = (WIDE.to_table(frame.to_game(mark.centre)), mark.size.x / frame.scale / TABLE_SCALE);
                mark.color == [IVORY, Color(0xffc21a)][number / NINE]
                    && (at - POCKETS[4]).length() < 5.0
                    && (2.0..9.9).contains(&width)
            })
        };
        assert!(steps_seen(&mut game, is_sinking, |pool| pool.phase != Phase::Rolling) > 20);
    }
}

#[test]
fn a_win_has_a_parade_and_a_loss_dims_the_table_and_each_has_a_jingle() {
    let [win, loss] = [0, 1].map(|winner| {
        let mut game = playing(&[(CUE_BALL, BEHIND), (NINE, HANGING)]);
        game.game.shot = Shot { direction: SOUTH, power: 0.35, spin: -0.5 };
        game.tap_key(Key::SPACE);
        (game.game.score.rival, game.game.player) = (0, winner);
        step_until(&mut game, |pool| pool.table.balls[NINE].is_potted);
        let sounds_before = game.sounds_heard();
        step_until(&mut game, |pool| pool.phase == Phase::RackWon);
        game.wait(3.0);
        assert_eq!(game.sounds_heard() - sounds_before, 1, "its jingle");
        let frame = game.draw();
        let heading = frame.find(["You won", "Computer won"][winner]).unwrap().color;
        let is_dimmed = frame.shapes().any(|mark| mark.size.x > WINDOWS[0].x);
        game.wait(0.2);
        (heading, is_dimmed, game.draw() != frame)
    });
    assert_ne!(win.0, loss.0);
    assert_eq!([(win.1, win.2), (loss.1, loss.2)], [(false, true), (true, false)]);
}

#[test]
fn each_instruction_goes_once_it_is_followed_and_the_pause_card_keeps_them() {
    let mut game = playing(&[(CUE_BALL, BEHIND), (NINE, ASIDE)]);
    let shown =
        |game: &mut Match| ["Drag to aim", "Pull the cue back", "Drag to place"].map(|words| shows(game, words));
    let shoot_softly = |game: &mut Match| {
        drag(game, 0, &gauge_pull(WIDE, 0.01));
        step_until(game, |pool| pool.phase == Phase::Aiming);
    };
    assert_eq!(shown(&mut game), [true, true, false]);
    game.tap(WIDE.to_screen(FOOT_SPOT));
    assert_eq!(shown(&mut game), [false, true, false]);
    shoot_softly(&mut game);
    assert_eq!(shown(&mut game), [false, false, true]);
    game.tap(WIDE.to_screen(FOOT_SPOT));
    shoot_softly(&mut game);
    assert_eq!(shown(&mut game), [false; 3]);
    game.game.verdict = Verdict::Miss;
    assert_eq!(shown(&mut game), [false; 3]);

    tap_button(&mut game, "II");
    assert_eq!(shown(&mut game), [true; 3]);
    game.tap_key(Key("KeyP"));
    assert!(shows(&mut game, "Space: shoot"), "another device has its own");
}

#[test]
fn the_title_shows_the_rack_and_says_which_rivals_are_the_computer() {
    for window in WINDOWS {
        let mut game = Match::new(1);
        game.resize(window);
        game.wait(1.0);
        let frame = game.draw();
        let nine = frame.marks.iter().position(|mark| mark.text == "9").unwrap();
        assert!(!frame.marks[nine..].iter().any(|mark| mark.size.x > 40.0 && overlap(mark, &frame.marks[nine])));
        let [caption, medium] = ["computer", "Medium"].map(|words| frame.to_game(frame.find(words).unwrap().centre));
        assert!((caption - medium).length() < 40.0);
    }
}
