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
    table.wait(0.7);
    table
}

fn place(table: &mut Table, window: Vec2, share: Vec2) -> Vec2 {
    table.draw().to_game(vec2(share.x * window.x, share.y * window.y))
}

fn flippers_up(table: &Table) -> [bool; 2] {
    let machine = &table.game.machine;
    [machine.world[machine.flippers[0]].angle < 0.0, machine.world[machine.flippers[1]].angle > 0.0]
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
        let press = |table: &mut Table, controls: &[Control]| controls.iter().for_each(|&it| _ = hold(table, it, 0.25));
        press(&mut table, &[launch]);
        table.wait(1.0);
        assert!(!table.game.is_demo && is_on_plunger(&table), "one press starts, and no more");
        hold(&mut table, launch, 1.0);
        table.wait(1.0);
        assert!(has_ball_in(&table, Place::Field));
        assert!(hold(&mut table, left, 0.1)[0] && hold(&mut table, right, 0.1)[1]);

        press(&mut table, &[pause, next, launch, pause]);
        wait_until(&mut table, |game| game.countdown == 0);
        let heard = table.sounds_heard();
        press(&mut table, &[nudge; 3]);
        assert!(table.game.rules.is_tilted && table.sounds_heard() == heard, "muted");

        press(&mut table, &[pause, next, next, launch, next, launch]);
        table.wait(0.5);
        assert!(!table.game.rules.is_tilted && table.game.awaits_launch());
        table.reload();
        assert!(table.game.shell.is_muted);
    }
}

#[test]
fn every_usual_pair_of_keys_flips() {
    let mut table = started(1);
    for pair in [["ShiftLeft", "ShiftRight"], ["KeyZ", "Slash"], ["KeyA", "KeyD"]] {
        for (side, key) in pair.into_iter().enumerate() {
            assert_eq!(hold(&mut table, Control::Key(Key(key)), 0.2), [side == LEFT, side == RIGHT], "{key}");
        }
    }
}

#[test]
fn space_held_from_the_title_or_through_the_count_pulls_the_plunger() {
    let mut paused = started(1);
    paused.tap_key(Key::ESCAPE);
    paused.wait(0.5);
    for mut table in [Table::new(1), paused] {
        table.key(Key::SPACE, true);
        table.wait(3.0);
        assert_eq!(table.game.pull, 1.0);
        table.key(Key::SPACE, false);
        table.wait(1.0);
        assert!(has_ball_in(&table, Place::Field));
    }
}

#[test]
fn the_briefest_tap_launches_a_ball_that_has_only_just_landed() {
    for wait in 0..4 {
        let mut table = Table::new(1);
        table.tap_key(Key::SPACE);
        wait_until(&mut table, |game| game.machine.ball_in(Place::Shooter).unwrap().position.y > PLUNGER.y - 6.0);
        table.wait(wait as f32 * STEP);
        plunge(&mut table, STEP);
        let was_launched = ball(&table).velocity.y < -100.0;
        table.wait(2.0);
        assert!(has_ball_in(&table, Place::Field) == was_launched && (was_launched || wait < 3), "{wait}");
    }
}

#[test]
fn four_brief_taps_of_space_launch_once_and_keep_the_save() {
    let mut table = started(1);
    for _ in 0..4 {
        plunge(&mut table, 0.05);
        table.wait(0.4);
    }
    assert!(has_ball_in(&table, Place::Field) && table.game.rules.save_seconds > 9.0);
}

#[test]
fn touch_has_every_control() {
    for window in WINDOWS {
        let mut table = on_phone(window);
        let launch = place_of_button(&mut table, "Hold to launch");
        table.pointer(0, launch, true);
        table.wait(1.0);
        table.pointer(0, launch, false);
        table.wait(1.0);
        assert!(has_ball_in(&table, Place::Field));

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
        table.wait(0.7);
        assert!(table.game.shell.is_muted && !table.game.rules.is_tilted && table.game.awaits_launch());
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
    let (rest, launch) = (place(&mut table, WINDOWS[1], THUMBS[0]), place_of_button(&mut table, "Hold to launch"));
    table.pointer(0, rest, true);
    table.step();
    table.pointer(1, launch + vec2(30.0, 0.0), true);
    table.wait(1.0);
    assert_eq!(flippers_up(&table), [true, false]);
    table.pointer(1, launch, false);
    table.step();
    assert!(ball(&table).velocity.y < -500.0);
}

#[test]
fn taps_and_a_shifting_thumb_never_nudge() {
    for window in WINDOWS {
        let mut table = on_phone(window);
        cradle(&mut table, LEFT);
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
        let launch = place_of_button(&mut table, "Hold to launch");
        table.pointer(0, launch, true);
        table.wait(0.8);
        interrupt(&mut table);
        table.step();
        table.pointer(0, launch, false);
        tap_button(&mut table, "Resume");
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
    for count in ["READY 3", "READY 2", "READY 1"] {
        assert!(table.draw().texts().any(|line| line.text == count), "{count}");
        table.wait(if count == "READY 1" { 0.3 } else { 0.6 });
    }
    table.key(Key::LEFT, true);
    table.wait(3.0);
    assert!(table.game.countdown == 0 && (ball(&table).position - at).length() < 0.1);
}

#[test]
fn the_table_plays_itself_in_silence_behind_the_title_and_sets_no_record() {
    let mut table = Table::new(1);
    let reaches_multiball = (0..1200).any(|_| {
        table.wait(1.0);
        table.game.rules.is_multiball()
    });
    assert!(table.game.is_demo && reaches_multiball && table.game.rules.score > 10_000);
    assert_eq!((table.game.best, table.sounds_heard()), (0, 0));
}
