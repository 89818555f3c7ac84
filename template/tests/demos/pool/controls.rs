//! Aiming, power, spin and the ball in hand, by each device, and what a clumsy hand must not do.

use super::*;
use bonk13::games::pool::controls::SPIN_REACH;

const WIDE: &Layout = &Layout::WIDE;
const OPEN_TABLE: [(usize, Vec2); 2] = [(CUE_BALL, Vec2::ZERO), (NINE, FOOT_SPOT)];

fn using(device: Device, balls: &[(usize, Vec2)]) -> Match {
    let mut game = playing(balls);
    game.use_device(device);
    game
}

fn assert_aims(game: &Match, direction: Vec2) {
    assert!(degrees_between(game.game.shot.direction, direction) < 0.01, "{:?}", game.game.shot);
}

fn assert_has_shot(game: &Match, power: f32) {
    assert_eq!(game.game.phase, Phase::Rolling);
    assert!((game.game.shot.power - power).abs() < 0.01, "{:?}", game.game.shot);
}

fn hold(game: &mut Match, keys: &[Key], seconds: f32) {
    keys.iter().for_each(|&key| game.key(key, true));
    game.wait(seconds);
    keys.iter().for_each(|&key| game.key(key, false));
    game.step();
}

#[test]
fn a_mouse_aims_by_pointing_and_its_pull_keeps_that_aim() {
    for window in WINDOWS {
        let (mut game, layout, spot) =
            (using(Device::Mouse, &OPEN_TABLE), Layout::for_window(window), vec2(30.0, -40.0));
        game.resize(window);
        slide(&mut game, 0, &[layout.table, on_screen(layout, spot)], false);
        assert_aims(&game, spot);
        drag(&mut game, 0, on_screen(layout, spot), on_screen(layout, spot) + EAST * (SLACK + FULL_PULL / 2.0));
        assert_aims(&game, spot);
        assert_has_shot(&game, 0.5);
    }
}

#[test]
fn a_finger_aims_by_dragging_and_finely_on_the_wheel_and_neither_shoots() {
    for window in WINDOWS {
        let (mut game, layout, spot) =
            (using(Device::Touch, &OPEN_TABLE), Layout::for_window(window), vec2(30.0, -40.0));
        game.resize(window);
        drag(&mut game, 0, on_screen(layout, -spot), on_screen(layout, spot));
        assert_aims(&game, spot);
        drag(&mut game, 0, layout.wheel, layout.wheel + SOUTH * 10.0);
        assert!((0.1..0.5).contains(&degrees_between(game.game.shot.direction, spot)));
        assert_eq!(game.game.phase, Phase::Aiming);
    }
}

#[test]
fn the_gauge_gives_full_power_on_screen_with_the_cue_ball_on_any_rail() {
    for window in WINDOWS {
        for rail in
            [vec2(-CLOTH_REACH.x, 0.0), vec2(CLOTH_REACH.x, 0.0), vec2(50.0, CLOTH_REACH.y), vec2(50.0, -CLOTH_REACH.y)]
        {
            let (mut game, layout) =
                (using(Device::Touch, &[(CUE_BALL, rail), (NINE, FOOT_SPOT)]), Layout::for_window(window));
            game.resize(window);
            let [top, end] = gauge_pull(layout, 1.0);
            assert!(top.y > 0.0 && end.y < 2.0 * layout.centre.y);
            drag(&mut game, 0, top, end);
            assert_has_shot(&game, 1.0);
        }
    }
}

#[test]
fn a_cancelled_pull_plays_no_shot_and_keeps_the_aim() {
    type Cancel = fn(&mut Match, &mut Vec2);
    let cancels: [Cancel; 5] = [
        |_, pointer| pointer.y -= FULL_PULL / 2.0 + 5.0,
        |game, _| game.right_button(true),
        |game, _| game.tap_key(Key::ESCAPE),
        |game, _| game.lose_focus(),
        |game, _| game.resize(vec2(390.0, 664.0)),
    ];
    for (device, start) in [(Device::Mouse, on_screen(WIDE, ASIDE)), (Device::Touch, gauge_pull(WIDE, 0.0)[0])] {
        for cancel in cancels {
            let mut game = using(device, &OPEN_TABLE);
            slide(&mut game, 0, &[start], false);
            let (shot, mut pointer) = (game.game.shot, start + SOUTH * (SLACK + FULL_PULL / 2.0));
            slide(&mut game, 0, &[start, pointer], true);
            assert!(shows(&mut game, "to cancel"));
            cancel(&mut game, &mut pointer);
            game.step();
            // A hand trembles as it lets go.
            slide(&mut game, 0, &[pointer, pointer + EAST * 3.0], false);
            if game.game.shell.is_paused {
                tap_button(&mut game, "Resume");
            }
            game.wait(0.5);
            assert_eq!((game.game.phase, game.game.stroke()), (Phase::Aiming, shot));
        }
    }
}

#[test]
fn a_brush_anywhere_plays_no_shot() {
    for device in [Device::Touch, Device::Mouse] {
        let (mut game, mut random) = (using(device, &OPEN_TABLE), Random::new(1));
        for index in 0..200 {
            let from =
                if index % 4 == 0 { WIDE.gauge } else { vec2(random.range(0.0, 700.0), random.range(70.0, 424.0)) };
            drag(&mut game, 0, from, from + Vec2::from_angle(random.range(0.0, TAU)) * 17.0);
            assert_eq!(game.game.phase, Phase::Aiming);
        }
    }
}

#[test]
fn a_resting_thumb_neither_blocks_nor_spoils_a_shot() {
    for thumb in [vec2(2.0, 200.0), on_screen(WIDE, vec2(-170.0, 90.0)), WIDE.gauge] {
        let (mut game, spot) = (using(Device::Touch, &OPEN_TABLE), vec2(30.0, -40.0));
        slide(&mut game, 0, &[thumb], true);
        drag(&mut game, 1, on_screen(WIDE, -spot), on_screen(WIDE, spot));
        let [top, end] = gauge_pull(WIDE, 0.7);
        slide(&mut game, 1, &[top, end], true);
        slide(&mut game, 0, &[thumb + vec2(3.0, 4.0)], true);
        slide(&mut game, 1, &[end], false);
        assert_aims(&game, spot);
        assert_has_shot(&game, 0.7);
    }
}

#[test]
fn spin_is_picked_anywhere_from_draw_to_follow_on_the_picture() {
    let mut game = using(Device::Touch, &OPEN_TABLE);
    for (height, spin) in [(-1.3, -1.0), (-0.4, -0.4), (0.0, 0.0), (0.65, 0.65), (1.3, 1.0)] {
        game.tap(WIDE.spin - SOUTH * (height * SPIN_REACH));
        assert!((game.game.shot.spin - spin).abs() < 0.01);
        assert_eq!(game.game.phase, Phase::Aiming);
    }
}

#[test]
fn the_ball_in_hand_moves_until_the_shot_and_only_to_free_cloth() {
    for device in [Device::Touch, Device::Mouse] {
        let mut game = after_shot(&[(CUE_BALL, BEHIND), (NINE, ASIDE)], EAST, 0.1);
        game.use_device(device);
        let before = game.game.table.cue_ball();
        game.tap(on_screen(WIDE, vec2(186.0, 100.0)));
        assert_eq!(game.game.table.cue_ball(), before);
        let corner = CLOTH_REACH;
        for (wanted, reached) in [(corner * 1.1, corner), (ASIDE + EAST * 6.0, corner), (BEHIND, BEHIND)] {
            let from = on_screen(WIDE, game.game.table.cue_ball());
            drag(&mut game, 0, from, on_screen(WIDE, wanted));
            assert!((game.game.table.cue_ball() - reached).length() < 0.01);
            assert_eq!(game.game.phase, Phase::Aiming);
        }
        let direction = (ASIDE - BEHIND).unit();
        play(&mut game, Shot { direction, power: 0.3, spin: 0.0 });
        let rest = game.game.table.cue_ball();
        hold(&mut game, &[Key("KeyB"), Key::DOWN], 0.5);
        assert_eq!((game.game.verdict, game.game.table.cue_ball()), (Verdict::Miss, rest));
    }
}

#[test]
fn on_the_break_the_ball_stays_behind_the_head_string() {
    let mut game = started(1, "2 players");
    let from = on_screen(WIDE, game.game.table.cue_ball());
    drag(&mut game, 0, from, on_screen(WIDE, vec2(40.0, 50.0)));
    assert!((game.game.table.cue_ball() - vec2(HEAD_SPOT.x, 50.0)).length() < 0.01);
    hold(&mut game, &[Key("KeyB"), Key::LEFT], 3.0);
    assert_eq!(game.game.table.cue_ball().x, -CLOTH_REACH.x);
}

#[test]
fn keys_and_gamepad_aim_finely_or_fast_set_power_and_spin_and_shoot() {
    type Press = fn(&mut Match, usize, bool);
    let keys: Press = |game, which, down| game.key([Key::RIGHT, Key::DOWN, Key("KeyX"), Key::SPACE][which], down);
    let pad: Press = |game, which, down| match which {
        0 | 1 => game.stick(Stick::Left, [EAST, SOUTH][which] * f32::from(down)),
        _ => game.pad([Pad::X, Pad::A][which - 2], down),
    };
    for press in [keys, pad] {
        let mut game = started(1, "2 players");
        let mut hold = |controls: &[usize], seconds: f32| {
            let before = game.game.shot.direction;
            controls.iter().for_each(|&which| press(&mut game, which, true));
            game.wait(seconds);
            controls.iter().for_each(|&which| press(&mut game, which, false));
            game.step();
            (degrees_between(before, game.game.shot.direction), game.game.shot, game.game.phase)
        };
        assert!((0.05..0.3).contains(&hold(&[0], 0.08).0));
        assert!(hold(&[0], 2.0).0 > 90.0);
        assert!(hold(&[1], 1.0).1.power < 0.5);
        assert!((-0.6..-0.4).contains(&hold(&[2, 1], 0.25).1.spin));
        assert_eq!(hold(&[3], 0.1).2, Phase::Rolling);
    }
}

#[test]
fn a_double_press_on_a_card_plays_no_shot() {
    for key in [Key::SPACE, Key::ENTER] {
        let mut game = Match::new(1);
        for _title_then_pause in 0..2 {
            game.tap_key(key);
            game.wait(0.3);
            game.tap_key(key);
            assert_eq!((game.game.phase, game.game.shell.is_paused), (Phase::Aiming, false));
            game.wait(2.0);
            game.tap_key(Key("KeyP"));
        }
    }
}

#[test]
fn a_pause_stops_the_balls_and_only_a_confirmed_restart_ends_the_match() {
    let mut game = started(1, "2 players");
    game.tap_key(Key::SPACE);
    game.tap_key(Key("KeyR"));
    tap_button(&mut game, "II");
    let at = game.game.table.cue_ball();
    game.wait(1.0);
    tap_button(&mut game, "Restart");
    assert_eq!((game.game.phase, game.game.table.cue_ball()), (Phase::Rolling, at));
    tap_button(&mut game, "Restart");
    assert_eq!(game.game.phase, Phase::Title);
    game.wait(1.0);
    game.tap_key(Key::SPACE);
    assert!(game.game.table.is_still() && game.game.is_break);
}
