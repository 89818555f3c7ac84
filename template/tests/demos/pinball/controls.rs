//! Keyboard, touch and gamepad each play a whole game; and no stray press spoils one.

use super::*;
use crate::screens::{WINDOWS, place_of_button};

/// As shares of the window.
const THUMBS: [Vec2; 2] = [vec2(0.15, 0.9), vec2(0.85, 0.9)];

fn on_phone(window: Vec2) -> Table {
    let mut table = Table::new(1);
    table.resize(window);
    table.use_device(Device::Touch);
    tap_button(&mut table, "Play");
    table
}

fn place(table: &mut Table, window: Vec2, share: Vec2) -> Vec2 {
    table.draw().to_game(vec2(share.x * window.x, share.y * window.y))
}

fn flippers_up(table: &Table) -> [bool; 2] {
    let machine = &table.game.machine;
    [machine.world[machine.flippers[0]].angle < 0.0, machine.world[machine.flippers[2]].angle > 0.0]
}

fn is_on_plunger(table: &Table) -> bool {
    (ball(table).position - PLUNGER).length() < 1.0
}

#[derive(Clone, Copy)]
enum Control {
    Key(Key),
    Pad(Pad),
}

fn hold(table: &mut Table, control: Control, seconds: f32) -> [bool; 2] {
    let set = |table: &mut Table, down| match control {
        Control::Key(key) => table.key(key, down),
        Control::Pad(button) => table.pad(button, down),
    };
    set(table, true);
    table.wait(seconds);
    let flippers = flippers_up(table);
    set(table, false);
    table.step();
    flippers
}

#[test]
fn keys_and_a_gamepad_have_every_control() {
    let keys = [Key::LEFT, Key::RIGHT, Key::SPACE, Key::UP, Key::ESCAPE, Key::RIGHT].map(Control::Key);
    let pad = [Pad::LeftBumper, Pad::RightBumper, Pad::A, Pad::X, Pad::Start, Pad::Right].map(Control::Pad);
    for [left, right, launch, nudge, pause, next] in [keys, pad] {
        let mut table = Table::new(1);
        let press = |table: &mut Table, controls: &[Control]| controls.iter().for_each(|&it| _ = hold(table, it, STEP));
        hold(&mut table, launch, 0.5);
        table.wait(0.2);
        assert!(!table.game.is_demo && is_on_plunger(&table), "one press starts, and no more");
        hold(&mut table, launch, 1.0);
        table.wait(1.0);
        assert!(ball(&table).position.x < LANE_X);
        assert!(hold(&mut table, left, 0.1)[0] && hold(&mut table, right, 0.1)[1]);

        press(&mut table, &[pause, next, launch, pause]);
        wait_until(&mut table, |game| game.countdown == 0);
        let heard = table.sounds_heard();
        press(&mut table, &[nudge; 3]);
        assert!(table.game.rules.is_tilted && table.sounds_heard() == heard, "muted");

        press(&mut table, &[pause, next, next, launch, launch]);
        assert!(table.game.rules.is_tilted, "a double press does not restart");
        press(&mut table, &[pause, next, next, launch]);
        table.tap_key(Key::LEFT);
        press(&mut table, &[launch]);
        assert!(!table.game.rules.is_tilted && table.game.awaits_launch());
        table.reload();
        assert!(table.game.shell.is_muted);
    }
}

#[test]
fn touch_has_every_control() {
    for window in WINDOWS {
        let mut table = on_phone(window);
        let launch = place_of_button(&mut table, "LAUNCH");
        table.pointer(0, launch, true);
        table.wait(1.0);
        table.pointer(0, launch, false);
        table.wait(1.0);
        assert!(ball(&table).position.x < LANE_X);

        let thumbs = THUMBS.map(|share| place(&mut table, window, share));
        for (slot, up) in [(0, [true, false]), (1, [true, true])] {
            table.pointer(slot, thumbs[usize::from(slot)], true);
            table.wait(0.1);
            assert_eq!(flippers_up(&table), up);
        }
        for swipe in 1..=3 {
            assert!(!table.game.rules.is_tilted, "swipe {swipe}");
            for (rise, down) in [(0.0, true), (70.0, true), (150.0, true), (150.0, false)] {
                table.pointer(2, thumbs[1] - vec2(0.0, rise), down);
                table.step();
            }
        }
        assert!(table.game.rules.is_tilted);

        table.pointer(0, thumbs[0], false);
        table.step();
        for label in ["II", "Mute", "Restart", "Restart"] {
            tap_button(&mut table, label);
        }
        assert!(table.game.shell.is_muted && !table.game.rules.is_tilted && table.game.awaits_launch());
    }
}

#[test]
fn no_key_and_no_double_tap_destroys_a_game() {
    let mut table = on_phone(WINDOWS[1]);
    shoot(&mut table, Part::Bumper, 0);
    for is_paused in [false, true] {
        for key in ["KeyR", "KeyY", "Enter", "Space"] {
            table.game.shell.is_paused = is_paused;
            table.tap_key(Key(key));
        }
        for cell in 0..40 * 60 {
            table.game.shell.is_paused = false;
            table.step();
            table.game.shell.is_paused = is_paused;
            let at = vec2((cell % 40) as f32 * 9.5, (cell / 40) as f32 * 11.0);
            table.game.countdown = 99;
            (0..2).for_each(|_| table.tap(at));
            assert!(table.game.rules.score > 0, "{at:?}");
        }
    }
}

#[test]
fn flipping_on_launches_no_ball_and_hides_no_final_score() {
    for window in WINDOWS {
        let mut table = on_phone(window);
        let rests =
            [0.4, 0.55, 0.65, 0.9].map(|y| [0.03, 0.2, 0.8, 0.97].map(|x| place(&mut table, window, vec2(x, y))));
        let flip_on = |table: &mut Table| {
            for &thumb in rests.as_flattened() {
                table.tap(thumb);
                table.wait(0.25);
            }
        };
        for next_ball in 2..=3 {
            lose_ball(&mut table);
            flip_on(&mut table);
            assert!(table.game.rules.ball == next_ball && is_on_plunger(&table), "neither launched nor nudged");
        }
        lose_ball(&mut table);
        flip_on(&mut table);
        flip_on(&mut table);
        assert!(shows(&mut table, "GAME OVER"), "{window:?}");
        tap_button(&mut table, "Play again");
        assert_eq!(table.game.rules.ball, 1);
    }
}

#[test]
fn a_launch_by_touch_flips_nothing_and_works_beside_a_resting_thumb() {
    let mut table = on_phone(WINDOWS[1]);
    let (rest, launch) = (place(&mut table, WINDOWS[1], THUMBS[0]), place_of_button(&mut table, "LAUNCH"));
    table.pointer(0, rest, true);
    table.step();
    let skill_lane = table.game.rules.skill_lane;
    table.pointer(1, launch + vec2(30.0, 0.0), true);
    table.wait(1.0);
    assert_eq!((flippers_up(&table), table.game.rules.skill_lane), ([true, false], skill_lane));
    table.pointer(1, launch, false);
    table.step();
    assert!(ball(&table).velocity.y < -500.0);
}

#[test]
fn taps_and_a_shifting_thumb_never_nudge() {
    for window in WINDOWS {
        let mut table = on_phone(window);
        for row in 3..20 {
            for x in [0.02, 0.98] {
                let thumb = place(&mut table, window, vec2(x, row as f32 / 20.0));
                for (rise, down) in [(0.0, true), (25.0, true), (25.0, false)] {
                    table.pointer(0, thumb - vec2(0.0, rise), down);
                    table.step();
                    assert!(ball(&table).velocity.y > -10.0 && !table.game.shell.is_paused, "{thumb:?}");
                }
            }
        }
    }
}

#[test]
fn an_interrupted_pull_does_not_fire() {
    let interruptions: [fn(&mut Table); 3] =
        [|table| table.tap_key(Key("KeyP")), Table::lose_focus, |table| table.resize(WINDOWS[2])];
    for interrupt in interruptions {
        let mut table = on_phone(WINDOWS[1]);
        let launch = place_of_button(&mut table, "LAUNCH");
        table.pointer(0, launch, true);
        table.wait(0.8);
        interrupt(&mut table);
        table.step();
        table.pointer(0, launch, false);
        if table.game.shell.is_paused {
            table.tap_key(Key::SPACE);
        }
        for _ in 0..180 {
            table.step();
            assert!(is_on_plunger(&table));
        }
    }
}

#[test]
fn a_count_after_a_pause_gives_time_to_take_hold_of_a_cradled_ball() {
    let mut table = started(1);
    cradle(&mut table, 0);
    let at = ball(&table).position;
    table.lose_focus();
    table.wait(1.0);
    tap_button(&mut table, "Resume");
    for count in ["3", "2", "1"] {
        assert!(table.draw().texts().any(|line| line.text == count), "{count}");
        table.wait(if count == "1" { 0.3 } else { 0.6 });
    }
    table.key(Key::LEFT, true);
    table.wait(3.0);
    assert!(table.game.countdown == 0 && (ball(&table).position - at).length() < 0.1);
}

#[test]
fn the_table_plays_itself_in_silence_behind_the_title_and_sets_no_record() {
    let mut table = Table::new(1);
    let (mut top_score, mut shows_multiball) = (0, false);
    for _ in 0..600 {
        table.wait(1.0);
        top_score = top_score.max(table.game.rules.score);
        shows_multiball |= shows(&mut table, "JACKPOT");
    }
    assert!(table.game.is_demo && top_score > 10_000 && shows_multiball, "{top_score}");
    assert_eq!((table.game.best, table.sounds_heard()), (0, 0));
}
