//! What a native test sees of the gallery. canvas.test.mjs holds the browsers to the same.

use crate::gallery::{BLUE, Gallery, RED, cases};
use bonk13::prelude::{frame::Mark, *};

/// Ten pixels to a unit.
fn gallery() -> Player<Gallery> {
    let mut player = Player::<Gallery>::new(1);
    player.resize(vec2(1000.0, 500.0));
    player
}

fn boxed(mark: &Mark) -> [i32; 4] {
    [mark.centre.x, mark.centre.y, mark.size.x, mark.size.y].map(|pixels| round(pixels) as i32)
}

#[test]
fn a_mark_tells_its_cell_opacity_blend_clip_outline_and_font() {
    let frame = gallery().draw();
    let at = |x, y| frame.marks.iter().filter(move |mark| (mark.centre - vec2(x, y)).length() < 1.0);
    let [image, blended, clipped] =
        [(450.0, 50.0), (550.0, 50.0), (670.0, 50.0)].map(|(x, y)| at(x, y).next_back().unwrap());
    assert_eq!((image.cell, image.color, boxed(image)), (Some(1), Color::WHITE.alpha(0.25), [450, 50, 80, 80]));
    assert_eq!((blended.blend, blended.cell, clipped.blend), (Some(Blend::Add), None, None));
    assert_eq!(boxed(clipped), [670, 50, 40, 80]);
    let coats = |x, y| at(x, y).map(|mark| (mark.color, mark.is_outline, boxed(mark)[3])).collect::<Vec<_>>();
    assert_eq!(coats(750.0, 50.0), [(BLUE, true, 90), (RED, false, 80)]);
    assert_eq!(coats(450.0, 250.0), [(BLUE, true, 80), (RED, false, 50)]);
    assert_eq!(coats(250.0, 250.0), [(BLUE, true, 86)]);
    let texts: Vec<_> = frame.texts().map(|mark| (mark.text.as_str(), mark.font.as_deref())).collect();
    let (outer, inner) = (Some("monospace"), Some("italic serif"));
    let numbers = "é🎱 -7 0.33 1,002,030 NaN -Infinity 1e+30";
    assert_eq!(texts, [("█", outer), ("█", outer), ("inner", inner), ("30", outer), ("30", None), (numbers, None)]);
}

#[test]
fn a_layer_is_drawn_again_only_for_a_new_version_or_scale() {
    let mut player = gallery();
    let mut after = |key, value| {
        player.store(key, value);
        let frame = player.draw();
        (player.game.paintings.get(), frame.marks[0].color.0, boxed(&frame.marks[0]), boxed(&frame.marks[1]))
    };
    assert_eq!(after("version", 5.0), (1, 0, [200, 200, 100, 100], [245, 200, 110, 20]));
    assert_eq!(after("color", 7.0), (1, 0, [200, 200, 100, 100], [245, 200, 110, 20]));
    assert_eq!(after("shift", 10.0), (1, 0, [300, 200, 100, 100], [345, 200, 110, 20]));
    assert_eq!(after("version", 4.0), (2, 7, [300, 200, 100, 100], [345, 200, 110, 20]));
    assert_eq!(after("zoom", 1.0), (3, 7, [500, 400, 200, 200], [590, 400, 220, 40]));
}

/// Prints the box around each case's marks, for canvas.test.mjs.
#[test]
fn no_number_leaves_a_mark_that_could_not_be_seen() {
    let mut player = gallery();
    for (index, ((name, ordinary, _), numbers)) in cases().enumerate() {
        player.store("case", index as f64);
        let marks = player.draw().marks;
        assert!(numbers != ordinary || !marks.is_empty(), "{name} draws nothing");
        for Mark { centre, size, .. } in &marks {
            assert!(centre.length().is_finite() && size.length().is_finite(), "{name} {numbers:?}");
            assert!(size.x > 0.0 && size.y > 0.0, "{name} {numbers:?}");
        }
        println!("case {name} {numbers:?}: {:?}", marks.iter().map(boxed).collect::<Vec<_>>());
    }
}

fn saves(player: &mut Player<Gallery>) -> Vec<String> {
    player.draw().texts().map(|mark| mark.text.clone()).filter(|text| text.contains(" as ")).collect()
}

/// What players hold. It must open in every later release.
const STORED: [(&str, &str); 4] =
    [("number", "12.5"), ("text", "985726788:Zoë: \"🎱\"\n"), ("bytes", "937247933:0,7,255"), ("nothing", "2:")];

/// Prints what opens, for canvas.test.mjs.
#[test]
fn each_kind_of_value_is_stored_in_its_format_and_opens_as_that_kind_alone() {
    let mut player = gallery();
    assert_eq!(saves(&mut player), [""; 0]);
    player.tap_key(Key::SPACE);
    player.reload();
    for (key, text) in STORED {
        assert_eq!(player.stored_text(key), Some(text));
        println!("stored [{key:?}, {text:?}]");
    }
    let opened = [
        "number as a number: 12.5",
        r#"text as text: "Zoë: \"🎱\"\n""#,
        "bytes as a Vec: [0, 7, 255]",
        "bytes as 3 bytes: [0, 7, 255]",
        "nothing as a Vec: []",
    ];
    assert_eq!(saves(&mut player), opened);
    opened.iter().for_each(|line| println!("opens {line}"));
}

#[test]
fn text_or_bytes_with_any_letter_changed_or_lost_do_not_open() {
    for (key, text) in &STORED[1..3] {
        for (place, letter) in text.char_indices() {
            let (before, after) = (&text[..place], &text[place + letter.len_utf8()..]);
            for garbled in [format!("{before}{after}"), format!("{before}1{after}"), before.into()] {
                let mut player = gallery();
                player.store_text(key, &garbled);
                assert!(saves(&mut player).iter().all(|line| line.contains("as a number")), "{garbled}");
            }
        }
    }
}
