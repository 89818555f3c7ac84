//! Keyboard, touch and gamepad each play a whole game; and the menu.

use super::*;

const LEFT_THUMB: Vec2 = vec2(30.0, 420.0);
const RIGHT_THUMB: Vec2 = vec2(180.0, 420.0);

#[derive(Clone, Copy)]
enum Control {
    Key(Key),
    Finger(u8, Vec2),
    Pad(Pad),
}

/// Left, right, launch, nudge, pause, mute and restart.
fn devices() -> [[Control; 7]; 3] {
    let button = |x| Control::Finger(0, vec2(x, 10.0));
    let (left, right) = (Control::Finger(0, LEFT_THUMB), Control::Finger(1, RIGHT_THUMB));
    [
        [Key::LEFT, Key::RIGHT, Key::SPACE, Key::UP, Key("KeyP"), Key("KeyM"), Key("KeyR")].map(Control::Key),
        [left, right, right, Control::Finger(2, vec2(100.0, 120.0)), button(51.0), button(105.0), button(159.0)],
        [Pad::LeftBumper, Pad::RightBumper, Pad::A, Pad::X, Pad::Start, Pad::Back, Pad::Y].map(Control::Pad),
    ]
}

fn set(table: &mut Table, control: Control, down: bool) {
    match control {
        Control::Key(key) => table.key(key, down),
        Control::Finger(slot, at) => table.pointer(slot, at, down),
        Control::Pad(button) => table.pad(button, down),
    }
}

fn hold(table: &mut Table, control: Control, seconds: f32) {
    set(table, control, true);
    table.wait(seconds);
    set(table, control, false);
    table.step();
}

#[test]
fn every_device_has_every_control() {
    for [left, right, launch, nudge, pause, mute, restart] in devices() {
        let mut table = Table::new(1);
        hold(&mut table, launch, 0.5);
        table.wait(1.0);
        assert!(!table.game.is_demo && table.game.machine.is_loaded(), "one press starts, and no more");
        hold(&mut table, launch, 1.0);
        table.wait(1.0);
        assert!(ball(&table).position.x < LANE_X);

        set(&mut table, left, true);
        set(&mut table, right, true);
        table.wait(0.1);
        let machine = &table.game.machine;
        assert!(machine.world[machine.flippers[0]].angle < 0.0 && machine.world[machine.flippers[2]].angle > 0.0);
        set(&mut table, left, false);
        set(&mut table, right, false);
        table.step();

        hold(&mut table, pause, STEP);
        let at = ball(&table).position;
        table.wait(1.0);
        assert_eq!(ball(&table).position, at);
        hold(&mut table, pause, STEP);
        assert_ne!(ball(&table).position, at);

        hold(&mut table, mute, STEP);
        let heard = table.sounds_heard();
        (0..3).for_each(|_| hold(&mut table, nudge, STEP));
        assert!(table.game.rules.is_tilted);
        assert_eq!(table.sounds_heard(), heard);

        hold(&mut table, restart, STEP);
        assert!(!table.game.rules.is_tilted && table.game.machine.is_loaded());
        table.reload();
        assert!(table.game.menu.is_muted);
    }
}

#[test]
fn losing_focus_pauses_until_a_press() {
    let mut table = started(1);
    table.lose_focus();
    table.wait(1.0);
    assert!(table.game.menu.is_paused);
    table.tap_key(Key::SPACE);
    assert!(!table.game.menu.is_paused);
}

#[test]
fn the_table_plays_itself_in_silence_behind_the_title_and_sets_no_record() {
    let mut table = Table::new(1);
    let mut top_score = 0;
    for _ in 0..300 {
        table.wait(1.0);
        top_score = top_score.max(table.game.rules.score);
    }
    assert!(table.game.is_demo && top_score > 10_000, "{top_score}");
    assert_eq!((table.game.best, table.sounds_heard()), (0, 0));
}
