//! Lays pixels out for the packer, which makes less of them than the best PNG would be. `Sheet` reads them back.

use crate::decode::Picture;
use miniz_oxide::deflate::compress_to_vec;

/// As in src/platform/canvas/image.rs. Pixels run down bands of this many lines, so that both the one above and the one
/// to the left are among the last eight bytes, from which the packer predicts.
const BAND_LINES: u32 = 8;

/// A palette and an index for each pixel or, with no indices, what each pixel adds to the one before.
pub struct Stored {
    pub colors: Vec<u32>,
    pub indices: Vec<u8>,
}

pub fn smallest(picture: &Picture) -> Stored {
    let pixels = in_bands(picture);
    let steps = pixels.iter().scan(0, |last, &color| Some(color.wrapping_sub(std::mem::replace(last, color))));
    let by_steps = Stored { colors: steps.collect(), indices: Vec::new() };
    by_palette(&pixels).filter(|by_palette| weight(by_palette) <= weight(&by_steps)).unwrap_or(by_steps)
}

/// The last band is filled up with copies of the last line.
fn in_bands(&Picture { columns, lines, ref pixels }: &Picture) -> Vec<u32> {
    let pixel = |index: u32| {
        let (strip, depth) = (index / BAND_LINES, index % BAND_LINES);
        let (x, y) = (strip % columns, strip / columns * BAND_LINES + depth);
        pixels[(y.min(lines - 1) * columns + x) as usize]
    };
    (0..columns * lines.next_multiple_of(BAND_LINES)).map(pixel).collect()
}

/// `None` for more colours than a byte can tell apart.
fn by_palette(pixels: &[u32]) -> Option<Stored> {
    let mut colors = Vec::new();
    let indices = pixels.iter().map(|color| {
        let index = colors.iter().position(|known| known == color).unwrap_or(colors.len());
        if index == colors.len() {
            colors.push(*color);
        }
        u8::try_from(index).ok()
    });
    let indices = indices.collect::<Option<_>>()?;
    Some(Stored { colors, indices })
}

/// Deflate stands in for the packer, which runs only later.
fn weight(Stored { colors, indices }: &Stored) -> usize {
    let bytes: Vec<u8> = colors.iter().flat_map(|color| color.to_le_bytes()).chain(indices.iter().copied()).collect();
    compress_to_vec(&bytes, 6).len()
}
