//! What is drawn, in the three windows.

use super::*;
use crate::screens::{assert_fits, overlap};
use bonk13::games::pool::layout::{GAUGE_SIZE, SPIN_SIZE, WHEEL_SIZE};
use bonk13::prelude::frame::{Frame, Mark};

const DEVICES: [Device; 4] = [Device::Keys, Device::Mouse, Device::Touch, Device::Gamepad];

fn assert_reads_well(game: &mut Match, buttons: &[&str]) {
    for device in DEVICES {
        game.use_device(device);
        game.step();
        assert_fits(game, buttons, |text| text.parse::<u8>().is_ok());
    }
}

/// Where the number on a ball is, if it can be seen.
fn number_on_screen(frame: &Frame, number: &str) -> Option<Vec2> {
    let is_shown = |mark: &&Mark| mark.text == number && mark.color != mark.color.alpha(0.0);
    frame.texts().find(is_shown).map(|mark| frame.to_game(mark.centre))
}

/// Second player to shoot, with the longest news that there is.
fn after_respot() -> Match {
    after_shot(&[(CUE_BALL, BEHIND), (3, FOOT_SPOT), (NINE, HANGING)], SOUTH, 0.35)
}

#[test]
fn every_card_and_every_moment_of_play_has_text_and_buttons_of_a_good_size() {
    assert_reads_well(&mut Match::new(1), &["Easy", "Medium", "Hard", "2 players"]);
    let mut game = started(1, "Hard");
    assert_reads_well(&mut game, &["II"]);
    game.tap_key(Key::ESCAPE);
    assert_reads_well(&mut game, &["Resume", "Mute", "Restart"]);
    assert_reads_well(&mut after_respot(), &["II"]);
    assert_reads_well(&mut after_shot(&[(CUE_BALL, BEHIND), (NINE, HANGING)], SOUTH, 0.35), &["Next rack"]);
}

#[test]
fn the_gauge_the_spin_and_the_wheel_are_in_view_apart_and_large_enough_for_a_finger() {
    let mut game = started(1, "Easy");
    for window in WINDOWS {
        game.resize(window);
        game.use_device(Device::Touch);
        game.step();
        let (frame, layout) = (game.draw(), Layout::for_window(window));
        let places = [
            (layout.gauge, GAUGE_SIZE),
            (layout.spin, SPIN_SIZE),
            (layout.wheel, WHEEL_SIZE),
            (layout.pause, vec2(44.0, 44.0)),
        ];
        let controls = places.map(|(centre, size)| {
            let is_it = |mark: &&Mark| {
                (frame.to_game(mark.centre) - centre).length() + (mark.size / frame.scale - size).length() < 0.1
            };
            frame.shapes().find(is_it).expect("it is drawn where it is worked")
        });
        for (index, control) in controls.iter().enumerate() {
            let far_corner = control.centre + control.size / 2.0;
            assert!(
                min(control.size.x, control.size.y) > 43.99 && far_corner.x <= window.x && far_corner.y <= window.y
            );
            assert!(!controls[..index].iter().any(|other| overlap(control, other)));
        }
    }
}

#[test]
fn only_the_controls_of_the_device_in_use_are_shown() {
    let signs = ["Space", "Point to aim", "Drag to aim", "A: shoot"];
    for mut game in [Match::new(1), started(1, "Easy")] {
        for (device, sign) in DEVICES.into_iter().zip(signs) {
            game.use_device(device);
            game.step();
            assert_eq!(signs.map(|words| shows(&mut game, words)), signs.map(|words| words == sign));
        }
    }
}

#[test]
fn no_word_lies_under_the_cue_a_line_or_another_word() {
    let mut game = after_respot();
    game.game.computer = Some(&bonk13::games::pool::opponent::STRENGTHS[0]);
    game.game.player = 0;
    game.use_device(Device::Touch);
    for window in WINDOWS {
        game.resize(window);
        for turn in 0..24 {
            let outwards = Vec2::from_angle(turn as f32 * TAU / 24.0);
            game.game.table.move_cue_ball(outwards * 200.0, CLOTH_REACH.x);
            game.game.shot.direction = -outwards;
            game.wait(0.3);
            let marks = game.draw().marks;
            let butt =
                marks.iter().position(|mark| mark.size.length() > 50.0 && mark.color == Color(0x5ab8ff)).unwrap();
            for (index, word) in marks.iter().enumerate().filter(|(_, mark)| mark.text.len() > 1) {
                let hides_cue = |mark: &Mark| {
                    let (apart, room) = (mark.centre - word.centre, (mark.size - word.size) / 2.0);
                    apart.x.abs() <= room.x && apart.y.abs() <= room.y && mark.color == mark.color.alpha(1.0)
                };
                assert!(marks[butt + 1..index].iter().any(hides_cue), "{word:?} has no backing in {window:?}");
                assert!(
                    !marks[index + 1..].iter().any(|later| overlap(word, later)),
                    "{word:?} is covered in {window:?}"
                );
            }
        }
    }
}

#[test]
fn a_potted_ball_leaves_the_table_for_the_tray() {
    let mut game = after_shot(&[(CUE_BALL, BEHIND), (3, HANGING), (5, -ASIDE), (NINE, ASIDE)], SOUTH, 0.35);
    game.wait(1.0);
    let frame = game.draw();
    let is_in_tray = |number| (number_on_screen(&frame, number).unwrap() - Layout::WIDE.players).length() < 100.0;
    assert_eq!(["3", "5", "9"].map(is_in_tray), [true, false, false]);
}

#[test]
fn a_number_rolls_out_of_sight_and_round_again_and_ends_on_top() {
    let mut game = playing(&[(CUE_BALL, EAST * -60.0), (7, EAST * -30.0)]);
    game.game.shot = Shot { direction: EAST, power: 0.2, spin: 0.0 };
    game.tap_key(Key::SPACE);
    let mut sightings = Vec::new();
    while game.game.phase == Phase::Rolling {
        game.step();
        sightings.push(number_on_screen(&game.draw(), "7").is_some());
    }
    sightings.dedup();
    assert!(sightings.len() > 6, "{sightings:?}");
    game.wait(1.0);
    let ball = on_screen(&Layout::WIDE, game.game.table.balls[7].position);
    assert!((number_on_screen(&game.draw(), "7").unwrap() - ball).length() < 0.5);
}
