//! What shapes are filled with: a colour or a gradient.

use super::host::{use_color, use_linear_gradient, use_radial_gradient};
use crate::math::{Lerp, Vec2, clamp};

/// A colour, written as in CSS: `Color(0xff8800)` is orange. The top byte is its transparency.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color(pub u32);

impl Color {
    /// Pure white.
    pub const WHITE: Self = Self(0xffffff);
    /// Pure black.
    pub const BLACK: Self = Self(0);

    /// The same colour at an opacity from 0 (invisible) to 1 (solid).
    pub const fn alpha(self, opacity: f32) -> Self {
        Self(self.0 & 0xffffff | (clamp(255.5 - 255.0 * opacity, 0.0, 255.0) as u32) << 24)
    }
}

impl Lerp for Color {
    fn lerp(&self, to: Self, share: f32) -> Self {
        let (from, to) = (self.0.to_le_bytes(), to.0.to_le_bytes());
        let mix = |channel: usize| (f32::from(from[channel]).lerp(to[channel].into(), share) + 0.5) as u8;
        Self(u32::from_le_bytes(core::array::from_fn(mix)))
    }
}

/// Gradients from one colour to another. Use one wherever a colour goes.
pub struct Gradient;

impl Gradient {
    /// Runs from `first` at `from` to `last` at `to`.
    pub fn linear(from: Vec2, to: Vec2, first: Color, last: Color) -> impl Paint {
        Brush(move || use_linear_gradient(from.x, from.y, to.x, to.y, first.0 as i32, last.0 as i32))
    }

    /// Runs from `inner` at the centre to `outer` at `radius`.
    pub fn radial(centre: Vec2, radius: f32, inner: Color, outer: Color) -> impl Paint {
        Brush(move || use_radial_gradient(centre.x, centre.y, radius, inner.0 as i32, outer.0 as i32))
    }
}

/// A [`Color`] or a [`Gradient`].
pub trait Paint: Copy {
    /// Makes this the canvas's fill and stroke.
    #[doc(hidden)]
    fn select(self);
}

impl Paint for Color {
    fn select(self) {
        // Signed, which wasm-bindgen passes to JavaScript without glue.
        use_color(self.0 as i32);
    }
}

#[derive(Clone, Copy)]
struct Brush<F>(F);

impl<F: Fn() + Copy> Paint for Brush<F> {
    fn select(self) {
        self.0();
    }
}
