//! Words and numbers on the canvas, without `core::fmt`: the browser joins the pieces.

use super::host::{self, append_number, append_rounded, append_str, append_thousands};
use super::{Canvas, Paint};
use crate::math::Vec2;

/// As in `js/text.js`, which sets all text at this size and scales it.
const FONT_PX: f32 = 20.0;

/// A style and a list of families, as in CSS: `Font("italic 900", "Georgia,serif")`. The style may be empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font(pub &'static str, pub &'static str);

/// Which part of a line of text lies at its position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each name is the part's own")]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Canvas<'_> {
    /// Draws text centred on `at`, `size` units high: `"GO"`, `score` or `("BALL ", 2)`. Each `\n` starts a line 1.75
    /// sizes further down.
    pub fn text(&self, text: impl Text, at: Vec2, size: f32, paint: impl Paint) {
        self.aligned_text(text, at, size, Align::Centre, paint);
    }

    /// Draws text that starts, is centred or ends at `at`.
    pub fn aligned_text(&self, text: impl Text, at: Vec2, size: f32, align: Align, paint: impl Paint) {
        let draw = || {
            text.append();
            host::draw_text(at.x, at.y, size, align as u8);
        };
        paint.coats(FONT_PX / size, |outline| match outline {
            None => draw(),
            Some(width_px) if width_px > 0.0 && width_px.is_finite() => {
                host::outline_text(width_px);
                draw();
                host::outline_text(0.0);
            }
            Some(_) => {}
        });
    }

    /// How wide a text's longest line would be, in the present font.
    pub fn text_width(&self, text: impl Text, size: f32) -> f32 {
        text.append();
        host::measure_text() * size
    }

    /// Runs `draw` with another font than the system's bold one.
    pub fn with_font(&self, font: Font, draw: impl FnOnce()) {
        host::push_font(font.0, font.1);
        draw();
        host::pop_font();
    }
}

/// A `&str`, a number, or a tuple of two to four of these. Floats show up to two decimals.
pub trait Text: Copy {
    /// Adds this to the line being drawn.
    #[doc(hidden)]
    fn append(self);
}

impl Text for &str {
    fn append(self) {
        append_str(self);
    }
}

/// A number shown with commas: `Thousands(233270)` is "233,270".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thousands(pub u32);

impl Text for Thousands {
    fn append(self) {
        append_thousands(self.0.into());
    }
}

macro_rules! numbers_are_text {
    ($append:ident: $($number:ty),*) => {$(
        impl Text for $number {
            fn append(self) { $append(self as f64) }
        }
    )*};
}
numbers_are_text!(append_number: u8, u16, u32, u64, usize, i8, i16, i32, i64);
numbers_are_text!(append_rounded: f32, f64);

macro_rules! tuple_is_text {
    ($($piece:ident $index:tt),*) => {
        impl<$($piece: Text),*> Text for ($($piece,)*) {
            fn append(self) { $(self.$index.append();)* }
        }
    };
}
tuple_is_text!(A 0, B 1);
tuple_is_text!(A 0, B 1, C 2);
tuple_is_text!(A 0, B 1, C 2, D 3);
