//! Reads a demo's screen from its drawing calls, and holds it to the sizes that eyes and fingers need.

use bonk13::prelude::{frame::Mark, *};

/// A laptop, and a phone either way up, in CSS pixels.
pub const WINDOWS: [Vec2; 3] = [vec2(1280.0, 720.0), vec2(390.0, 664.0), vec2(844.0, 340.0)];
const LEAST_TEXT_PX: f32 = 12.0;
const LEAST_LABEL_PX: f32 = 8.0;
const LEAST_TARGET_PX: f32 = 44.0;
const ROUNDING_PX: f32 = 0.01;

/// Whether some line on the screen contains `words`.
pub fn shows(player: &mut Player<impl Game>, words: &str) -> bool {
    player.draw().find(words).is_some()
}

/// The middle of the button that says `label`, in the game's units.
pub fn place_of_button(player: &mut Player<impl Game>, label: &str) -> Vec2 {
    let frame = player.draw();
    frame.to_game(face_of(&frame.marks, label).centre)
}

/// Takes a moment first, as a person does: a card that has only just appeared takes no press.
pub fn tap_button(player: &mut Player<impl Game>, label: &str) {
    player.wait(0.5);
    let place = place_of_button(player, label);
    player.tap(place);
}

/// In each window, every text is large enough and in view, and so is each of `buttons`, clear of
/// the others. A text that `is_label` stands on the table or a ball, and may be smaller.
pub fn assert_fits(player: &mut Player<impl Game>, buttons: &[&str], is_label: impl Fn(&str) -> bool) {
    assert_fits_but_for(player, buttons, is_label, |_| false);
}

/// The same, where a text that `scrolls` may be out of view.
pub fn assert_fits_but_for(
    player: &mut Player<impl Game>,
    buttons: &[&str],
    is_label: impl Fn(&str) -> bool,
    scrolls: impl Fn(&str) -> bool,
) {
    for window in WINDOWS {
        player.resize(window);
        let frame = player.draw();
        for text in frame.texts() {
            let least = if is_label(&text.text) { LEAST_LABEL_PX } else { LEAST_TEXT_PX };
            assert!(text.size.y > least - ROUNDING_PX, "too small in {window:?}: {text:?}");
            if !scrolls(&text.text) {
                assert_in_view(text, window);
            }
        }
        for (index, label) in buttons.iter().enumerate() {
            let face = face_of(&frame.marks, label);
            assert!(min(face.size.x, face.size.y) > LEAST_TARGET_PX - ROUNDING_PX, "{label} in {window:?}: {face:?}");
            assert_in_view(face, window);
            for other in &buttons[..index] {
                assert!(!overlap(face, face_of(&frame.marks, other)), "{label} touches {other} in {window:?}");
            }
        }
    }
}

pub fn overlap(a: &Mark, b: &Mark) -> bool {
    let (apart, reach) = (a.centre - b.centre, (a.size + b.size) / 2.0);
    apart.x.abs() < reach.x && apart.y.abs() < reach.y
}

/// A button's face is the shape that is drawn just before its label.
fn face_of<'a>(marks: &'a [Mark], label: &str) -> &'a Mark {
    let index = marks.iter().rposition(|mark| mark.text == label).unwrap_or_else(|| panic!("no button says {label}"));
    &marks[index - 1]
}

fn assert_in_view(mark: &Mark, window: Vec2) {
    let (low, high) = (mark.centre - mark.size / 2.0, mark.centre + mark.size / 2.0);
    assert!(low.x >= 0.0 && low.y >= 0.0 && high.x <= window.x && high.y <= window.y, "outside {window:?}: {mark:?}");
}
