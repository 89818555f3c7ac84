//! Words and numbers on the canvas, without `core::fmt`: the browser joins the pieces.

use super::host::{append_number, append_rounded, append_str, append_thousands, draw_text};
use super::{Canvas, Paint};
use crate::math::Vec2;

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
        text.append();
        paint.select();
        draw_text(at.x, at.y, size, align as u8);
    }
}

/// A `&str`, a number, or a tuple of two to four of these. Floats show up to two decimals.
pub trait Text {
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
