//! Pictures from PNG files. `tools/image/` decodes them as the game compiles, so they are there at its first frame.

use super::{Canvas, Color, host};
use crate::math::Vec2;

/// As in `tools/image/encode.rs`: pixels are stored down bands of this many lines.
const BAND_LINES: u32 = 8;

/// The [`Image`](crate::platform::Image) in a PNG, whose path starts at this file's folder:
/// `const HERO: Image = image!("hero.png");`.
#[macro_export]
macro_rules! image {
    ($path:literal) => {{
        #[allow(clippy::all, reason = "the build script writes it")]
        mod decoded {
            include!(concat!(env!("OUT_DIR"), "/images.rs"));
        }
        static SHEET: $crate::platform::Sheet =
            $crate::platform::Sheet::new(decoded::pixels(include_bytes!($path)).expect(concat!(
                $path,
                " was not decoded. Its name must end in .png; if it does, save src/lib.rs again."
            )));
        $crate::platform::Image::whole(&SHEET)
    }};
}

/// The pixels of a file: a palette and an index for each or, with no indices, what each adds to the one before.
#[doc(hidden)]
#[derive(Debug)]
pub struct Sheet {
    columns: u32,
    lines: u32,
    colors: &'static [u32],
    indices: &'static [u8],
}

impl Sheet {
    pub const fn new((columns, lines, colors, indices): (u32, u32, &'static [u32], &'static [u8])) -> Self {
        Self { columns, lines, colors, indices }
    }
}

/// A picture that [`image!`] has read, or one cell of it.
#[derive(Clone, Copy, Debug)]
pub struct Image {
    sheet: &'static Sheet,
    columns: u32,
    lines: u32,
    cell: u32,
    is_smooth: bool,
}

impl Image {
    #[doc(hidden)]
    pub const fn whole(sheet: &'static Sheet) -> Self {
        Self { sheet, columns: sheet.columns, lines: sheet.lines, cell: 0, is_smooth: false }
    }

    /// Cuts the file into cells of so many pixels across and down, and gives the first.
    pub const fn cells(self, columns: u32, lines: u32) -> Self {
        let fits = columns > 0 && columns <= self.sheet.columns && lines > 0 && lines <= self.sheet.lines;
        assert!(fits, "a cell must be at least one pixel, and no larger than its image");
        Self { columns, lines, cell: 0, ..self }
    }

    /// Another cell, counted from 0 along each row. After the last comes the first again.
    pub const fn cell(self, index: usize) -> Self {
        let count = (self.sheet.columns / self.columns) * (self.sheet.lines / self.lines);
        Self { cell: (index % count as usize) as u32, ..self }
    }

    /// Blends neighbouring pixels when it is scaled, instead of showing them as squares.
    pub const fn smooth(self) -> Self {
        Self { is_smooth: true, ..self }
    }

    /// Its width and height in pixels.
    pub const fn size(self) -> Vec2 {
        Vec2 { x: self.columns as f32, y: self.lines as f32 }
    }

    /// Visits each pixel with its x and y, in no promised order. So a level can be a picture.
    pub fn each_pixel(self, mut visit: impl FnMut(u32, u32, Color)) {
        let (sheet, cells_across) = (self.sheet, self.sheet.columns / self.columns);
        let (left, top) = (self.cell % cells_across * self.columns, self.cell / cells_across * self.lines);
        let mut color = 0u32;
        for place in 0..sheet.colors.len().max(sheet.indices.len()) {
            color = match sheet.indices.get(place) {
                Some(&index) => sheet.colors[usize::from(index)],
                None => color.wrapping_add(sheet.colors[place]),
            };
            let (strip, depth) = (place as u32 / BAND_LINES, place as u32 % BAND_LINES);
            let x = (strip % sheet.columns).wrapping_sub(left);
            let y = (strip / sheet.columns * BAND_LINES + depth).wrapping_sub(top);
            if x < self.columns && y < self.lines {
                visit(x, y, Color(color));
            }
        }
    }
}

impl Canvas<'_> {
    /// Draws an image over a box that is turned by `angle`. A negative width or height flips it. Upright ones meet
    /// with no seam, as [`tile`](Self::tile)s do.
    pub fn image(&self, image: Image, centre: Vec2, size: Vec2, angle: f32) {
        let address = core::ptr::from_ref(image.sheet) as i32;
        if host::lacks_bitmap(address, image.cell as i32, image.columns as i32, image.lines as i32) {
            image.each_pixel(|x, y, color| host::put_pixel(x as i32, y as i32, color.0 as i32));
        }
        host::draw_image(centre.x, centre.y, size.x, size.y, angle, image.is_smooth.into());
    }
}
