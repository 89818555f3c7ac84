use super::*;

#[test]
fn a_drag_sets_direction_and_power_on_a_wide_screen_and_an_upright_one() {
    for (window, layout) in [(vec2(1280.0, 720.0), Layout::WIDE), (vec2(390.0, 844.0), Layout::UPRIGHT)] {
        let mut game = started(1, true);
        game.resize(window);
        let direction = vec2(0.6, -0.8);
        for pull in [0.0, 52.5] {
            game.pointer(0, layout.centre - direction.rotate(layout.turn) * pull, true);
            game.step();
        }
        assert!(degrees_between(game.game.shot.direction, direction) < 0.01);
        assert!((game.game.shot.power - 0.5).abs() < 0.01);
    }
}

#[test]
fn a_drag_is_cancelled_by_going_back_by_escape_or_by_losing_focus() {
    let cancels: [fn(&mut Match); 3] =
        [|game| game.pointer(0, on_screen(vec2(3.0, 0.0)), true), |game| game.tap_key(Key::ESCAPE), Match::lose_focus];
    for (index, cancel) in cancels.into_iter().enumerate() {
        let mut game = started(1, true);
        for pull in [0.0, -60.0] {
            game.pointer(0, on_screen(vec2(pull, 0.0)), true);
            game.step();
        }
        cancel(&mut game);
        game.step();
        game.pointer(0, on_screen(vec2(if index == 0 { 3.0 } else { -60.0 }, 0.0)), false);
        game.wait(0.5);
        assert_eq!(game.game.phase, Phase::Aiming);
    }
}

#[test]
fn keys_and_gamepad_aim_finely_or_fast_set_power_and_spin_and_shoot() {
    type Press = fn(&mut Match, usize, bool);
    let keys: Press = |game, which, down| game.key([Key::RIGHT, Key::DOWN, Key("KeyS"), Key::SPACE][which], down);
    let pad: Press = |game, which, down| match which {
        0 | 1 => game.stick(Stick::Left, [vec2(1.0, 0.0), vec2(0.0, 1.0)][which] * f32::from(down)),
        _ => game.pad([Pad::X, Pad::A][which - 2], down),
    };
    for press in [keys, pad] {
        let mut game = started(1, true);
        let mut hold = |which: usize, seconds: f32| {
            let before = game.game.shot.direction;
            press(&mut game, which, true);
            game.wait(seconds);
            press(&mut game, which, false);
            game.step();
            (degrees_between(before, game.game.shot.direction), game.game.shot, game.game.phase)
        };
        assert!((0.05..0.3).contains(&hold(0, 0.08).0));
        assert!(hold(0, 2.0).0 > 90.0);
        assert!(hold(1, 1.0).1.power < 0.5);
        assert_eq!([(); 3].map(|()| hold(2, 0.1).1.spin), [1.0, -1.0, 0.0]);
        assert_eq!(hold(3, 0.1).2, Phase::Rolling);
    }
}

#[test]
fn the_buttons_choose_two_players_and_the_spin_and_take_no_shot() {
    let mut game = Match::new(1);
    game.tap(Layout::WIDE.players + vec2(54.0, 0.0));
    game.tap(Layout::WIDE.spin - vec2(54.0, 0.0));
    assert_eq!((game.game.has_two_players, game.game.shot.spin, game.game.phase), (true, -1.0, Phase::Aiming));
}

#[test]
fn a_pause_stops_the_balls_and_a_restart_goes_to_the_title() {
    let mut game = started(1, true);
    game.tap_key(Key::SPACE);
    game.tap_key(Key("KeyP"));
    let at = game.game.table.position(CUE_BALL);
    game.wait(1.0);
    assert_eq!(game.game.table.position(CUE_BALL), at);
    game.tap_key(Key("KeyR"));
    assert_eq!(game.game.phase, Phase::Title);
    game.tap_key(Key::SPACE);
    assert!(game.game.table.is_still());
}
