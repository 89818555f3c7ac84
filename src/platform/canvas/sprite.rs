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
        // Rows may be made afresh in each frame, so a sprite is known by its contents and not by its address.
        let (mut hash, mut columns) = (0u64, 0);
        let mut mix = |number: u32| hash = hash.wrapping_mul(HASH_FACTOR).wrapping_add(number.into());
        for row in rows {
            row.bytes().for_each(|byte| mix(byte.into()));
            mix(0);
            columns = columns.max(row.len());
        }
        palette.iter().for_each(|color| mix(color.0));
        if columns > 0 {
            if host::lacks_bitmap(hash as i32, (hash >> 32) as i32, columns as i32, rows.len() as i32) {
                put_pixels(rows, palette);
            }
            host::draw_sprite(corner.x, corner.y, columns as f32 * pixel, rows.len() as f32 * pixel);
        }
    }
}

fn put_pixels(rows: &[&str], palette: &[Color]) {
    for (y, row) in rows.iter().enumerate() {
        // A character's first byte is enough, and `chars` would ship a decoder.
        for (x, byte) in row.bytes().filter(|byte| !(0x80..0xc0).contains(byte)).enumerate() {
            if let Some(color) = char::from(byte).to_digit(10).and_then(|digit| palette.get(digit as usize)) {
                host::put_pixel(x as i32, y as i32, color.0 as i32);
            }
        }
    }
}
