//! Aiming, power, spin and the ball in hand, by each device, and what a clumsy hand must not do.

use super::*;
use bonk13::games::pool::controls::SPIN_REACH;

const OPEN_TABLE: [(usize, Vec2); 2] = [(CUE_BALL, Vec2::ZERO), (NINE, FOOT_SPOT)];
/// On the cue, as it lies behind the cue ball on that table.
const ON_CUE: Vec2 = vec2(-50.0, 0.0);

/// Runs `check` on a game from `begin`, by mouse and by touch in each window.
fn by_hand(begin: impl Fn() -> Match, check: impl Fn(&mut Match, &Layout)) {
    for window in WINDOWS {
        for device in [Device::Mouse, Device::Touch] {
            let mut game = begin();
            turn_to(&mut game, window);
            game.use_device(device);
            check(&mut game, Layout::for_window(window));
        }
    }
}

fn open_table() -> Match {
    playing(&OPEN_TABLE)
}

fn in_hand() -> Match {
    after_shot(&[(CUE_BALL, BEHIND), (NINE, ASIDE)], EAST, 0.1)
}

/// Presses on the first of some points of the table, and lets go on the last.
fn drag_on_table(game: &mut Match, layout: &Layout, points: &[Vec2]) {
    let places: Vec<Vec2> = points.iter().map(|&point| layout.to_screen(point)).collect();
    drag(game, 0, &places);
}

#[track_caller]
fn assert_aims(game: &Match, direction: Vec2) {
    assert_eq!(game.game.phase, Phase::Aiming);
    assert!(degrees_between(game.game.shot.direction, direction) < 0.01, "{:?}", game.game.shot);
}

#[track_caller]
fn assert_has_shot(game: &Match, direction: Vec2, power: f32) {
    let shot = game.game.shot;
    assert_eq!(game.game.phase, Phase::Striking);
    assert!(degrees_between(shot.direction, direction) < 0.01 && (shot.power - power).abs() < 0.01, "{shot:?}");
}

#[track_caller]
fn assert_lies_at(game: &Match, place: Vec2) {
    assert!((game.game.table.cue_ball() - place).length() < 0.01, "{:?}", game.game.table.cue_ball());
}

fn hold(game: &mut Match, keys: &[Key], seconds: f32) {
    keys.iter().for_each(|&key| game.key(key, true));
    game.wait(seconds);
    keys.iter().for_each(|&key| game.key(key, false));
    game.step();
}

#[test]
fn a_tap_points_the_cue_and_going_to_the_spin_ball_and_the_gauge_keeps_that_aim() {
    by_hand(open_table, |game, layout| {
        let spot = vec2(30.0, -40.0);
        game.tap(layout.to_screen(spot));
        assert_aims(game, spot);
        slide(game, 0, &[layout.to_screen(spot), layout.spin], false);
        game.tap(layout.spin - SOUTH * SPIN_REACH);
        slide(game, 0, &[layout.spin, layout.table, layout.knob], false);
        drag(game, 0, &gauge_pull(layout, 0.5));
        assert_has_shot(game, spot, 0.5);
        assert_eq!(game.game.shot.spin, 1.0);
    });
}

#[test]
fn the_cue_pivots_with_the_hand_that_holds_it_and_a_swing_never_ends_as_a_shot() {
    by_hand(open_table, |game, layout| {
        game.tap(layout.to_screen(ON_CUE));
        assert_aims(game, EAST);
        let (aside, far_back) = (vec2(-50.0, 30.0), vec2(-150.0, 90.0));
        drag_on_table(game, layout, &[ON_CUE, aside, far_back]);
        assert!(degrees_between(game.game.shot.direction, -aside) < 4.0, "{:?}", game.game.shot);
        assert_eq!(game.game.phase, Phase::Aiming);
    });
}

#[test]
fn a_drag_on_the_cloth_turns_the_cue_with_no_jump_and_more_finely_when_it_is_slow() {
    by_hand(open_table, |game, layout| {
        let (from, to) = (vec2(-20.0, 70.0), vec2(-60.0, 70.0));
        drag_on_table(game, layout, &[from, to]);
        let brisk = degrees_between(game.game.shot.direction, EAST);
        assert!((0.8..1.01).contains(&(brisk / degrees_between(from, to))), "{brisk}");
        assert!(game.game.shot.direction.y > 0.0);

        game.game.shot.direction = EAST;
        let start = layout.to_screen(vec2(100.0, 0.0));
        let creep: Vec<Vec2> = (0..30).map(|step| start + layout.turn.perp() * (0.5 * step as f32)).collect();
        drag(game, 0, &creep);
        assert!((0.1..1.0).contains(&degrees_between(game.game.shot.direction, EAST)), "{:?}", game.game.shot);
    });
}

#[test]
fn a_pull_on_the_cue_or_its_ball_shoots_where_it_was_aimed_however_it_wavers() {
    for grip in [Vec2::ZERO, vec2(-25.0, 12.0)] {
        by_hand(open_table, |game, layout| {
            let end = vec2(-(SLACK + FULL_PULL / 2.0) / TABLE_SCALE, 25.0);
            drag_on_table(game, layout, &[grip, grip + vec2(-4.0, 4.0), grip + vec2(-30.0, -8.0), grip + end]);
            assert_has_shot(game, EAST, 0.5);
        });
    }
}

#[test]
fn at_the_break_a_pull_on_the_ball_breaks_as_hard_as_it_can_by_the_edge_of_the_screen() {
    by_hand(
        || started(1, "2 players"),
        |game, layout| {
            let (ball, aim) = (game.game.table.cue_ball(), game.game.shot.direction);
            let (from, back) = (layout.to_screen(ball), -aim.rotate(layout.turn));
            drag(game, 0, &[from, from + back * layout.room(from, back)]);
            assert_has_shot(game, aim, 1.0);
            assert_lies_at(game, ball);
        },
    );
}

#[test]
fn at_the_break_the_ball_slides_sideways_stays_behind_the_head_string_and_keeps_its_aim_on_the_one() {
    by_hand(
        || started(1, "2 players"),
        |game, layout| {
            let ball = game.game.table.cue_ball();
            drag_on_table(game, layout, &[ball, ball + SOUTH * 20.0, vec2(40.0, 50.0)]);
            assert_lies_at(game, vec2(HEAD_SPOT.x, 50.0));
            assert_aims(game, game.game.table.target() - vec2(HEAD_SPOT.x, 50.0));
        },
    );
    let mut game = started(1, "2 players");
    hold(&mut game, &[Key("KeyB"), Key::LEFT], 3.0);
    assert_eq!(game.game.table.cue_ball().x, -CLOTH_REACH.x);
}

#[test]
fn the_gauge_gives_full_power_on_screen_with_the_cue_ball_on_any_rail() {
    for rail in [-EAST * CLOTH_REACH.x, EAST * CLOTH_REACH.x, vec2(50.0, CLOTH_REACH.y), vec2(50.0, -CLOTH_REACH.y)] {
        by_hand(
            || playing(&[(CUE_BALL, rail), (NINE, FOOT_SPOT)]),
            |game, layout| {
                let pull = gauge_pull(layout, 1.0);
                assert!(pull[1].y < 2.0 * layout.centre.y);
                drag(game, 0, &pull);
                assert_has_shot(game, FOOT_SPOT - rail, 1.0);
            },
        );
    }
}

#[test]
fn a_cancelled_pull_plays_no_shot_and_keeps_the_aim() {
    /// Each is given the way back to where the pull began, and returns where the hand goes next.
    type Cancel = fn(&mut Match, Vec2) -> Vec2;
    let cancels: [Cancel; 7] = [
        |_, back| back,
        |_, back| back + back.unit() * 60.0,
        |_, back| back * 3.0,
        |_, back| back.perp() * 1.2,
        |game, _| (game.tap_key(Key::ESCAPE), Vec2::ZERO).1,
        |game, _| (game.lose_focus(), Vec2::ZERO).1,
        |game, _| (game.resize(vec2(1200.0, 720.0)), Vec2::ZERO).1,
    ];
    for (start, way) in [(WIDE.to_screen(ON_CUE), -EAST), (WIDE.table, -EAST), (WIDE.knob, SOUTH)] {
        for cancel in cancels {
            let mut game = open_table();
            let (shot, end) = (game.game.shot, start + way * (SLACK + FULL_PULL / 2.0));
            slide(&mut game, 0, &[start, end], true);
            assert_eq!(game.game.stroke().power, 0.5);
            let retreat = cancel(&mut game, start - end);
            if retreat != Vec2::ZERO {
                slide(&mut game, 0, &[end, end + retreat], true);
            }
            game.step();
            // A hand trembles as it lets go.
            slide(&mut game, 0, &[end + retreat, end + retreat + EAST * 3.0], false);
            if game.game.shell.is_paused {
                tap_button(&mut game, "Resume");
            }
            game.wait(0.5);
            assert_eq!((game.game.phase, game.game.stroke()), (Phase::Aiming, shot));
        }
    }
}

#[test]
fn a_finger_that_stays_down_while_the_phone_turns_does_nothing_afterwards() {
    for grip in [ON_CUE, ASIDE] {
        let mut game = open_table();
        game.use_device(Device::Touch);
        slide(&mut game, 0, &[WIDE.to_screen(grip)], true);
        turn_to(&mut game, WINDOWS[1]);
        // A browser goes on telling of its moves, as if it hovered.
        slide(&mut game, 0, &[vec2(60.0, 200.0), vec2(250.0, 500.0)], false);
        assert_aims(&game, EAST);
    }
}

#[test]
fn no_brush_shoots_nor_any_drag_that_begins_away_from_the_cue_and_the_knob() {
    by_hand(open_table, |game, layout| {
        let mut random = Random::new(1);
        for _ in 0..100 {
            game.game.shot.direction = EAST;
            let way = Vec2::from_angle(random.range(0.0, TAU));
            let cloth = layout.to_screen(vec2(random.range(-190.0, 190.0), random.range(20.0, 100.0)));
            let gauge = layout.knob + SOUTH * random.range(35.0, 200.0);
            let strokes = [
                (layout.to_screen(ON_CUE), way * 26.0),
                (layout.knob, way * 26.0),
                (gauge, SOUTH * random.range(20.0, 150.0)),
                (cloth, way * random.range(0.0, 300.0)),
            ];
            let (from, stroke) = strokes[random.below(strokes.len())];
            drag(game, 0, &[from, from + stroke]);
            assert_eq!(game.game.phase, Phase::Aiming);
        }
    });
}

#[test]
fn a_resting_thumb_neither_blocks_nor_spoils_a_shot() {
    for thumb in [vec2(2.0, 200.0), WIDE.to_screen(vec2(-170.0, 90.0)), WIDE.knob] {
        let (mut game, spot) = (open_table(), vec2(30.0, -40.0));
        game.use_device(Device::Touch);
        slide(&mut game, 0, &[thumb], true);
        drag(&mut game, 1, &[WIDE.to_screen(spot)]);
        let pull = gauge_pull(WIDE, 0.7);
        slide(&mut game, 1, &pull, true);
        slide(&mut game, 0, &[thumb, thumb + vec2(30.0, 40.0)], true);
        drag(&mut game, 2, &[WIDE.to_screen(ASIDE)]);
        slide(&mut game, 1, &pull[1..], false);
        assert_has_shot(&game, spot, 0.7);
    }
}

#[test]
fn spin_is_picked_anywhere_from_draw_to_follow_on_the_picture() {
    let mut game = open_table();
    for (height, spin) in [(-1.3, -1.0), (-0.4, -0.4), (0.0, 0.0), (0.65, 0.65), (1.3, 1.0)] {
        game.tap(WIDE.spin - SOUTH * (height * SPIN_REACH));
        assert!((game.game.shot.spin - spin).abs() < 0.01);
        assert_aims(&game, EAST);
    }
}

#[test]
fn with_ball_in_hand_a_drag_anywhere_on_the_cloth_places_it_and_then_the_cloth_aims() {
    let back = (BEHIND - ASIDE).unit();
    // The second would be a pull along the cue, if the cue were out.
    for [from, to] in [[vec2(-50.0, 60.0), vec2(80.0, -50.0)], [BEHIND + back * 30.0, BEHIND + back * 90.0]] {
        by_hand(in_hand, |game, layout| {
            assert!(shows(game, "Ball in hand"));
            drag_on_table(game, layout, &[from, to]);
            assert_lies_at(game, to);
            assert_aims(game, ASIDE - to);
            game.tap(layout.to_screen(-SOUTH * 70.0));
            assert_lies_at(game, to);
            assert_aims(game, -SOUTH * 70.0 - to);
        });
    }
}

#[test]
fn the_ball_in_hand_can_be_picked_up_again_until_the_shot_and_goes_only_to_free_cloth() {
    let mut game = in_hand();
    for (wanted, reached) in [(CLOTH_REACH * 1.1, CLOTH_REACH), (ASIDE + EAST * 6.0, CLOTH_REACH), (BEHIND, BEHIND)] {
        let places = [game.game.table.cue_ball(), wanted].map(|point| WIDE.to_screen(point));
        for (place, down) in [(places[0], true), (places[1], true), (places[1], false)] {
            slide(&mut game, 0, &[place], down);
        }
        assert_lies_at(&game, reached);
        assert_eq!(game.game.phase, Phase::Aiming);
    }
    play(&mut game, Shot { direction: (ASIDE - BEHIND).unit(), power: 0.3, spin: 0.0 });
    let rest = game.game.table.cue_ball();
    hold(&mut game, &[Key("KeyB"), Key::DOWN], 0.5);
    drag_on_table(&mut game, WIDE, &[rest, rest + (rest - ASIDE).unit().perp() * 5.0]);
    assert_eq!((game.game.verdict, game.game.table.cue_ball()), (Verdict::Miss, rest));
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
        let mut game = open_table();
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
        assert!(hold(&[1], 0.5).1.power > 0.7);
        assert!((-0.6..-0.4).contains(&hold(&[2, 1], 0.25).1.spin));
        assert_eq!(hold(&[3], 0.2).2, Phase::Rolling);
    }
}

#[test]
fn the_gauges_knob_goes_the_way_of_the_arrow() {
    let mut game = open_table();
    let mut knob_after = |key| {
        hold(&mut game, &[key], 0.3);
        let frame = game.draw();
        let is_knob = |mark: &&Mark| mark.color == FIRST_PLAYER && mark.size.y > 43.0 * frame.scale;
        frame.shapes().find(is_knob).unwrap().centre.y
    };
    let heights = [Key::UP, Key::DOWN, Key::UP].map(&mut knob_after);
    assert!(heights[0] + 30.0 < heights[1] && heights[2] + 30.0 < heights[1], "{heights:?}");
}

#[test]
fn space_shoots_in_the_first_step_of_a_turn() {
    let mut game = in_hand();
    game.tap_key(Key::SPACE);
    assert_eq!(game.game.phase, Phase::Striking);
}

#[test]
fn a_double_press_on_a_card_neither_shoots_nor_aims_and_the_cue_shows_when_a_press_would() {
    type Press = fn(&mut Match);
    let presses: [Press; 3] =
        [|game| game.tap_key(Key::SPACE), |game| game.tap_key(Key::ENTER), |game| game.tap(vec2(225.0, 302.0))];
    for press in presses {
        let mut game = Match::new(1);
        for _title_then_pause in 0..2 {
            press(&mut game);
            game.wait(0.3);
            assert_eq!(cue_tip(&game.draw()), None);
            press(&mut game);
            assert!(!game.game.shell.is_paused);
            assert_aims(&game, game.game.table.towards_target());
            game.wait(0.1);
            assert!(cue_tip(&game.draw()).is_some());
            game.tap_key(Key("KeyP"));
            game.wait(0.5);
        }
    }
}

#[test]
fn a_pause_stops_the_balls_and_only_a_confirmed_restart_ends_the_match() {
    let mut game = started(1, "2 players");
    game.tap_key(Key::SPACE);
    tap_button(&mut game, "II");
    let at = game.game.table.cue_ball();
    game.wait(1.0);
    tap_button(&mut game, "Restart");
    assert_eq!((game.game.phase, game.game.table.cue_ball()), (Phase::Rolling, at));
    assert!(shows(&mut game, "This match will be lost"));
    tap_button(&mut game, "Restart");
    assert_eq!(game.game.phase, Phase::Title);
    game.wait(1.0);
    game.tap_key(Key::SPACE);
    assert!(game.game.table.is_still() && game.game.table.lie == Lie::Break);
}
