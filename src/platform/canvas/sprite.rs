//! Pictures made of text. The page keeps each as a bitmap, and asks for its pixels only when it has none.

use super::{Canvas, Color, host};
use crate::math::Vec2;

/// Odd, and with its bits well mixed: the golden ratio's.
const HASH_FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;

impl Canvas<'_> {
    /// Draws rows of text as square pixels of side `pixel`, with their top left at `corner`. The digit `0` takes the
    /// palette's first colour, and so on; anything else is clear. To flip, turn or scale it, draw it
    /// [`stretched`](Self::stretched).
    pub fn sprite(&self, rows: &[&str], corner: Vec2, pixel: f32, palette: &[Color]) {
        // Rows may be made afresh in each frame, so a sprite is known by its pixels and not by its address.
        let (mut hash, mut columns) = (HASH_FACTOR, 0);
        each_pixel(rows, palette, &mut |x, y, color| {
            hash = (hash.rotate_left(32) ^ u64::from(color.0)).wrapping_mul(HASH_FACTOR);
            hash = hash.wrapping_add((y << 16 | x) as u64);
            columns = columns.max(x + 1);
        });
        let lines = rows.len() as i32;
        if columns > 0 {
            if host::lacks_bitmap(hash as i32, (hash >> 32) as i32, columns, lines) {
                each_pixel(rows, palette, &mut |x, y, color| host::put_pixel(x, y, color.0 as i32));
            }
            host::draw_sprite(corner.x, corner.y, columns as f32 * pixel, lines as f32 * pixel);
        }
    }
}

/// Visits the pixels of a sprite that are not clear.
fn each_pixel(rows: &[&str], palette: &[Color], visit: &mut dyn FnMut(i32, i32, Color)) {
    for (y, row) in rows.iter().enumerate() {
        // A character's first byte is enough, and `chars` would ship a decoder.
        for (x, byte) in row.bytes().filter(|byte| !(0x80..0xc0).contains(byte)).enumerate() {
            if let Some(&color) = char::from(byte).to_digit(10).and_then(|digit| palette.get(digit as usize)) {
                visit(x as i32, y as i32, color);
            }
        }
    }
}
