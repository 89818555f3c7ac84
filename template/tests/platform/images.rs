//! Each file in `images/` is the same picture as another, saved in another way, unless it says otherwise.

use bonk13::prelude::*;
use std::collections::BTreeMap;

fn pixels(image: Image) -> BTreeMap<(u32, u32), Color> {
    let mut pixels = BTreeMap::new();
    image.each_pixel(|x, y, color| assert_eq!(pixels.insert((x, y), color), None, "{x}, {y} came twice"));
    pixels
}

fn picture(columns: u32, lines: u32, color: impl Fn(u32, u32) -> u32) -> BTreeMap<(u32, u32), Color> {
    (0..columns).flat_map(|x| (0..lines).map(move |y| (x, y))).map(|(x, y)| ((x, y), Color(color(x, y)))).collect()
}

fn pattern(palette: &[u32], x: u32, y: u32) -> u32 {
    palette[(x + 2 * y + x * y) as usize % palette.len()]
}

const COLORS: [u32; 5] = [0xff0000, 0x0000ff, 0x123456, 0x7f_c89628, 0xff_000000];

macro_rules! named {
    ($($path:literal),*) => { [$(($path, image!($path))),*] };
}

#[test]
fn every_way_of_saving_a_picture_gives_the_same_pixels() {
    let colored = named!(
        "images/rgba.png",
        "images/indexed.png",
        "images/interlaced-16-bit.png",
        "images/srgb-profile.png",
        "images/linear-profile.png",
        "images/linear-gamma.png",
        "images/p3-profile.png"
    );
    for (name, image) in colored {
        assert_eq!(pixels(image), picture(6, 10, |x, y| pattern(&COLORS, x, y)), "{name}");
    }
    for (name, image) in named!("images/grey-2-bit.png", "images/grey-16-bit.png", "images/grey-profile.png") {
        assert_eq!(pixels(image), picture(6, 10, |x, y| pattern(&[0, 0x555555, 0xaaaaaa, 0xffffff], x, y)), "{name}");
    }
}

#[test]
fn more_colours_than_a_palette_holds_are_all_kept() {
    let wanted = picture(20, 20, |x, y| ((12 * x) << 16) + ((12 * y) << 8) + x + y);
    assert_eq!(pixels(image!("images/many-colours.png")), wanted);
}

#[test]
fn cells_count_along_rows_leave_out_what_is_over_and_wrap_round() {
    const SHEET: Image = image!("images/rgba.png").cells(3, 3);
    assert_eq!(SHEET.size(), vec2(3.0, 3.0));
    for (cell, left, top) in [(0, 0, 0), (1, 3, 0), (2, 0, 3), (5, 3, 6), (7, 3, 0)] {
        assert_eq!(pixels(SHEET.cell(cell)), picture(3, 3, |x, y| pattern(&COLORS, left + x, top + y)), "{cell}");
    }
}
