//! What the screen shows, read from the drawing calls.

use super::*;
use crate::screens::{WINDOWS, assert_fits_but_for, overlap};
use bonk13::games::pinball::path::Path;
use bonk13::prelude::frame::{Frame, Mark};

const SHOT_NAMES: [&str; 4] = ["TARGETS", "LOCK", "RAMP", "ORBIT"];

fn is_label(text: &str) -> bool {
    text == "SAVE" || (text.len() == 2 && text.starts_with('x')) || SHOT_NAMES.contains(&text)
}

/// The labels scroll with the table, in a short window.
fn assert_fits(table: &mut Table, buttons: &[&str]) {
    assert_fits_but_for(table, buttons, is_label, is_label);
}

fn label<'a>(frame: &'a Frame, name: &str) -> &'a Mark {
    frame.texts().find(|line| line.text == name).unwrap()
}

/// Where a point of the table is in the window, and the pixels in one of the table's units.
fn on_screen(frame: &Frame, at: Vec2) -> (Vec2, f32) {
    let save = label(frame, "SAVE");
    let scale = save.size.y / 6.5;
    (save.centre + (at - vec2(0.0, 292.0)) * scale, scale)
}

#[test]
fn every_card_and_play_itself_can_be_read_and_tapped_in_each_window() {
    let mut table = Table::new(1);
    let check = |table: &mut Table, heading: &str, buttons: &[&str]| {
        table.wait(0.7);
        assert_fits(table, buttons);
        let headings = ["NEON ORBIT", "PAUSED", "START AGAIN?", "GAME OVER"];
        assert!(headings.iter().all(|&each| shows(table, each) == (each == heading)), "{heading}");
    };
    table.store("best", 114_345_670.0);
    table.tap_key(Key("KeyM"));
    check(&mut table, "NEON ORBIT", &["Play"]);
    tap_button(&mut table, "Play");
    check(&mut table, "", &["II", "Hold to launch"]);
    tap_button(&mut table, "II");
    check(&mut table, "PAUSED", &["Resume", "Unmute", "Restart"]);
    tap_button(&mut table, "Restart");
    check(&mut table, "START AGAIN?", &["Restart", "Resume"]);
    tap_button(&mut table, "Restart");
    table.game.rules.score = 3_456_780;
    finish_game(&mut table);
    check(&mut table, "GAME OVER", &["Play again"]);
    assert!(shows(&mut table, "3,456,780"));
    assert_fits(&mut with_ball_locked(), &["II"]);
}

#[test]
fn the_title_and_the_pause_name_the_controls_and_play_does_not() {
    let mut paused = started(1);
    paused.tap_key(Key::ESCAPE);
    let helps = [Table::new(1), paused, started(1)].map(|mut table| shows(&mut table, "Hold Space"));
    assert_eq!(helps, [true, true, false]);
}

#[test]
fn the_hint_and_the_one_flashing_arrow_name_the_next_step() {
    let mut tilted = started(1);
    tilt(&mut tilted);
    let mut after_jackpot = in_multiball();
    after_jackpot.game.rules.shoot(Part::Ramp, 0);
    for (mut table, hint, flashing) in [
        (started(1), "Hit the TARGETS", vec!["TARGETS"]),
        (with_lock_lit(), "LOCK a ball", vec!["LOCK"]),
        (with_ball_locked(), "LOCK for MULTIBALL", vec!["LOCK"]),
        (in_multiball(), "RAMP for JACKPOT", vec!["RAMP"]),
        (after_jackpot, "LOCK for JACKPOT", vec!["LOCK"]),
        (tilted, "TILT", vec![]),
    ] {
        let frame = table.draw();
        let scale = on_screen(&frame, Vec2::ZERO).1;
        // A lit arrow glows in the colour of its name, which is 12 units from it.
        let glows = |name: &Mark, shape: &Mark| {
            ((shape.centre - name.centre).length() / scale - 12.0).abs() < 0.1
                && shape.color.alpha(1.0) == name.color
                && shape.size.x > 40.0 * scale
        };
        let names = frame.texts().filter(|name| is_label(&name.text) && frame.shapes().any(|shape| glows(name, shape)));
        assert_eq!(names.map(|name| name.text.as_str()).collect::<Vec<_>>(), flashing);
        assert!(frame.find(hint).is_some(), "{hint}");
    }
}

#[test]
fn the_table_is_in_the_middle_of_any_window_and_fills_its_height() {
    let mut table = started(1);
    for window in [WINDOWS[0], WINDOWS[1], WINDOWS[2], vec2(960.0, 940.0), vec2(1024.0, 768.0), vec2(3440.0, 1440.0)] {
        table.resize(window);
        let frame = table.draw();
        let ((top, scale), (bottom, _)) = (on_screen(&frame, vec2(7.0, 0.0)), on_screen(&frame, vec2(7.0, 354.0)));
        assert!((top.x - window.x / 2.0).abs() < 2.0 * scale && bottom.y - top.y > 0.85 * window.y, "{window:?}");
        assert!(2.0 * BALL_RADIUS * scale > 16.0, "{window:?}");
    }
}

#[test]
fn in_each_window_the_ball_stays_in_view_and_nothing_covers_it() {
    for window in WINDOWS {
        let (mut table, mut bot) = (started(1), bots::Bot::new(1, bots::Style::Flails));
        table.resize(window);
        table.step();
        table.game.shell.is_paused = false;
        for _ in 0..200 {
            (0..10).for_each(|_| bot.play(&mut table));
            let ([ball], frame) = (&balls(&table)[..], table.draw()) else { continue };
            let (at, scale) = on_screen(&frame, ball.position);
            assert!((0.0..window.y).contains(&at.y), "{at:?} in {window:?}");
            let is_ball = |mark: &Mark| mark.color == Color::WHITE && (mark.centre - at).length() < scale;
            let drawn = frame.marks.iter().rposition(is_ball).unwrap();
            assert!(!frame.marks[drawn + 1..].iter().any(|mark| overlap(mark, &frame.marks[drawn])));
        }
    }
}

#[test]
fn no_label_lies_over_a_part_or_another_label() {
    let mut table = started(1);
    FLIPPER_KEYS.into_iter().for_each(|key| table.key(key, true));
    table.wait(0.1);
    let frame = table.draw();
    let labels: Vec<_> = frame.texts().filter(|line| is_label(&line.text)).collect();
    assert_eq!(labels.len(), 10);
    for (index, label) in labels.iter().enumerate() {
        assert!(!labels[..index].iter().any(|other| overlap(label, other)), "{label:?}");
        for wall in table.game.machine.world.bodies().filter(|body| !body.is_dynamic()) {
            let place = |point: &Vec2| wall.position + point.rotate(Vec2::from_angle(wall.angle));
            let ends: Vec<Vec2> = wall.shape().points().iter().map(place).collect();
            for step in 0..=20 {
                let (at, scale) = on_screen(&frame, ends[0].lerp(ends[ends.len() - 1], step as f32 / 20.0));
                let (apart, reach) = (at - label.centre, wall.shape().radius() * scale);
                let gap = max(apart.x.abs() - label.size.x / 2.0, apart.y.abs() - label.size.y / 2.0);
                assert!(gap > reach, "{} is over {ends:?}", label.text);
            }
        }
    }
}

#[test]
fn the_ramp_and_its_shadow_keep_inside_the_field() {
    const SHADOW: f32 = 4.0;
    let ramp = Path::new(corners_of(Part::RampTrack, 0), 0.0);
    for track in [Part::Cabinet, Part::ShooterTrack] {
        let clearance = if track == Part::Cabinet { WALL_RADIUS } else { TRACK_HALF_WIDTH };
        for &other in Path::new(corners_of(track, 0), 0.0).open() {
            assert!(
                ramp.open().iter().all(|&on| (on - other).length() > TRACK_HALF_WIDTH + SHADOW + clearance),
                "{other:?}"
            );
        }
    }
}

#[test]
fn lock_multiball_and_jackpot_each_have_a_show_and_a_jingle_of_their_own() {
    let mut table = with_lock_lit();
    let (mut colors, mut jingles) = (Vec::new(), Vec::new());
    for part in [Part::Lock, Part::Lock, Part::Ramp] {
        table.wait(if part == Part::Lock { 2.1 } else { 0.0 });
        let (calm, heard) = (table.draw(), table.sounds_heard());
        shoot(&mut table, part, 0);
        let frame = table.draw();
        let count = |frame: &Frame, color| frame.shapes().filter(|shape| shape.color.alpha(1.0) == color).count();
        let mut all = frame.shapes().map(|shape| shape.color.alpha(1.0));
        colors.push(all.find(|&color| count(&frame, color) > count(&calm, color) + 100).unwrap());
        jingles.push(table.game.rules.news.unwrap().notes);
        assert!(table.sounds_heard() >= heard + 2);
    }
    for (first, second) in [(0, 1), (0, 2), (1, 2)] {
        assert!(colors[first] != colors[second] && jingles[first] != jingles[second]);
    }
}
