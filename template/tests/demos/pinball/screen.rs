//! What the screen shows, read from the drawing calls.

use super::*;
use crate::screens::{WINDOWS, assert_fits, overlap};
use bonk13::games::pinball::tour::ARROWS;

fn is_label(text: &str) -> bool {
    ["SAVE", "JACKPOT"].contains(&text)
        || (text.len() == 2 && text.ends_with('x'))
        || ARROWS.iter().any(|arrow| arrow.name == text)
}

#[test]
fn every_card_and_play_itself_can_be_read_and_tapped_in_each_window() {
    for (device, launch) in [(Device::Keys, "Hold Space"), (Device::Touch, "LAUNCH"), (Device::Gamepad, "Hold A")] {
        let mut table = Table::new(1);
        let check = |table: &mut Table, heading: &str, buttons: &[&str]| {
            table.use_device(device);
            table.step();
            assert_fits(table, buttons, is_label);
            let headings = ["NEON ORBIT", "PAUSED", "START AGAIN?", "GAME OVER"];
            assert!(headings.iter().all(|&each| shows(table, each) == (each == heading)), "{heading}");
        };
        table.store("best", 12_345_670.0);
        check(&mut table, "NEON ORBIT", &["Play"]);
        tap_button(&mut table, "Play");
        check(&mut table, "", &["II", launch]);
        assert!(!shows(&mut table, "Mute") && !shows(&mut table, "Restart"));
        tap_button(&mut table, "II");
        check(&mut table, "PAUSED", &["Resume", "Mute", "Restart"]);
        tap_button(&mut table, "Restart");
        check(&mut table, "START AGAIN?", &["Restart", "Resume"]);
        tap_button(&mut table, "Restart");
        table.game.rules.score = 23_456_780;
        finish_game(&mut table);
        check(&mut table, "GAME OVER", &["Play again"]);
        assert!(shows(&mut table, "23,456,780"));
    }
    assert_fits(&mut in_multiball(), &["II"], is_label);
}

#[test]
fn the_title_and_the_pause_show_the_rules_and_only_the_controls_in_use() {
    let helps = [(Device::Keys, "Space"), (Device::Touch, "Swipe"), (Device::Gamepad, "LB")];
    let mut paused = started(1);
    paused.tap_key(Key::ESCAPE);
    for mut table in [Table::new(1), paused] {
        table.resize(WINDOWS[1]);
        for (device, _) in helps {
            table.use_device(device);
            table.step();
            assert!(shows(&mut table, "light planets") && (table.game.is_demo || shows(&mut table, "LOCK twice")));
            assert!(helps.iter().all(|&(other, help)| shows(&mut table, help) == (other == device)), "{device:?}");
        }
    }
}

#[test]
fn a_wide_window_gives_the_table_its_whole_height_and_the_display_a_place_beside_it() {
    for window in [WINDOWS[0], WINDOWS[2]] {
        let mut table = started(1);
        table.resize(window);
        let frame = table.draw();
        let [top, bottom, right, display] = ["LANES", "SAVE", "LOCK", "BALL 1/3"]
            .map(|words| frame.texts().find(|line| line.text == words).unwrap().centre);
        assert!(top.y < 0.1 * window.y && bottom.y > 0.8 * window.y && display.x > right.x + 0.1 * window.x);
    }
}

#[test]
fn no_arrow_or_label_is_under_the_ramp_or_another_label() {
    let ramp = Path::new(RAMP, 0.0);
    for arrow in &ARROWS {
        let is_clear = |on_ramp: &Vec2| (*on_ramp - point(arrow.at)).length() > RAMP_HALF_WIDTH + 4.0;
        assert!(ramp.points().iter().all(is_clear), "{}", arrow.name);
    }
    let frame = started(1).draw();
    let labels: Vec<_> = frame.texts().filter(|line| is_label(&line.text)).collect();
    assert_eq!(labels.iter().filter(|label| label.text == "ORBIT").count(), 2);
    for (index, label) in labels.iter().enumerate() {
        assert!(!labels[..index].iter().any(|other| overlap(label, other)), "{label:?}");
    }
}

#[test]
fn a_pop_up_is_drawn_over_the_ramp_and_the_ball_on_it() {
    let mut table = started(1);
    shoot(&mut table, Part::Ramp, 0);
    let marks = table.draw().marks;
    let index = marks.iter().position(|mark| mark.text == "2,000").unwrap();
    assert!(!marks[index + 1..].iter().any(|later| overlap(later, &marks[index])));
}
