//! What is drawn, in the three windows.

use super::*;
use crate::screens::assert_fits;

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

fn is_in_view(mark: &Mark, window: Vec2) -> bool {
    let (low, high) = (mark.centre - mark.size / 2.0, mark.centre + mark.size / 2.0);
    low.x >= 0.0 && low.y >= 0.0 && high.x <= window.x && high.y <= window.y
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
fn the_knob_the_spin_ball_and_the_pause_are_in_view_apart_and_large_enough_for_a_finger() {
    let mut game = started(1, "Easy");
    for window in WINDOWS {
        turn_to(&mut game, window);
        game.use_device(Device::Touch);
        game.step();
        let (frame, layout) = (game.draw(), Layout::for_window(window));
        let controls = [layout.knob, layout.spin, layout.pause].map(|centre| {
            let is_it = |mark: &&Mark| (frame.to_game(mark.centre) - centre).length() < 0.1;
            frame.shapes().find(is_it).expect("it is drawn where it is worked")
        });
        for (index, control) in controls.iter().enumerate() {
            assert!(min(control.size.x, control.size.y) > 43.99 && is_in_view(control, window));
            assert!(!controls[..index].iter().any(|other| overlap(control, other)));
        }
    }
}

#[test]
fn only_the_controls_of_the_device_in_use_are_shown_with_its_pause_key() {
    let signs = ["Space: shoot", "P: pause", "Drag to aim", "A: shoot", "Start"];
    let mut game = started(1, "Easy");
    for (device, shown) in DEVICES.into_iter().zip([0..2, 2..3, 2..3, 3..5]) {
        game.use_device(device);
        game.step();
        let frame = game.draw();
        let seen: Vec<&str> = signs.into_iter().filter(|&sign| frame.texts().any(|mark| mark.text == sign)).collect();
        assert_eq!(seen, signs[shown]);
    }
}

#[test]
fn from_any_rail_the_whole_cue_is_in_view_over_the_panels_and_under_the_news() {
    let mut game = after_respot();
    for window in WINDOWS {
        turn_to(&mut game, window);
        for turn in 0..24 {
            let outwards = Vec2::from_angle(turn as f32 * TAU / 24.0);
            game.game.table.move_cue_ball(outwards * 200.0);
            game.game.shot = Shot { direction: -outwards, power: 1.0, spin: 0.0 };
            game.wait(0.3);
            let marks = game.draw().marks;
            let tip = marks.iter().position(|mark| mark.color == CHALK).unwrap();
            let cue_length = marks[tip..].iter().take_while(|mark| mark.text.is_empty()).count();
            let (cue, news) = marks[tip..].split_at(cue_length);
            assert!(cue.len() > 2 && cue.iter().all(|part| is_in_view(part, window)), "{cue:?} in {window:?}");
            assert!(news[0].text.ends_with("fouled") && news.iter().all(|mark| !mark.text.is_empty()));
            let words: Vec<&Mark> = marks.iter().filter(|mark| mark.text.len() > 1).collect();
            for (index, word) in words.iter().enumerate() {
                assert!(!words[..index].iter().any(|other| overlap(word, other)), "{word:?} in {window:?}");
            }
        }
    }
}

#[test]
fn a_potted_ball_leaves_the_table_for_the_tray() {
    let mut game = after_shot(&[(CUE_BALL, BEHIND), (3, HANGING), (5, -ASIDE), (NINE, ASIDE)], SOUTH, 0.35);
    game.wait(1.0);
    let frame = game.draw();
    let is_in_tray = |number| (number_on_screen(&frame, number).unwrap() - WIDE.players).length() < 100.0;
    assert_eq!(["3", "5", "9"].map(is_in_tray), [true, false, false]);
}

#[test]
fn a_number_rolls_out_of_sight_and_round_again_and_ends_on_top() {
    let mut game = playing(&[(CUE_BALL, EAST * -60.0), (7, EAST * -30.0)]);
    game.game.shot = Shot { direction: EAST, power: 0.2, spin: 0.0 };
    game.tap_key(Key::SPACE);
    let mut sightings = Vec::new();
    while game.game.phase != Phase::Aiming {
        game.step();
        sightings.push(number_on_screen(&game.draw(), "7").is_some());
    }
    sightings.dedup();
    assert!(sightings.len() > 6, "{sightings:?}");
    game.wait(1.0);
    let ball = WIDE.to_screen(game.game.table.balls[7].position);
    assert!((number_on_screen(&game.draw(), "7").unwrap() - ball).length() < 0.5);
}
