//! Immediate drawing in the game's own units: verbs, with the paint last.
//!
//! The game's area is centred and scaled to fit. The canvas covers the whole window, so whatever
//! is drawn outside the area shows where there is room. Lines have round ends and corners.

mod color;
mod groups;
mod image;
mod paint;
mod shapes;
mod sprite;
mod text;

pub use color::Color;
pub use groups::Blend;
pub use image::Image;
#[doc(hidden)]
pub use image::Sheet;
pub use paint::{Clip, Fill, Gradient, Outline, Paint};
pub use text::{Align, Font, Text, Thousands};

use super::host;
use crate::math::Vec2;
use web_sys::CanvasRenderingContext2d;

/// The screen, for one frame.
#[derive(Clone, Copy)]
pub struct Canvas<'frame> {
    context: &'frame host::Context,
    lag: f32,
}

impl<'frame> Canvas<'frame> {
    /// Clears the screen and fits an area of `size` to it.
    #[allow(dead_code, reason = "only the exports of the shipped game call it")]
    pub(crate) fn fitted(context: &'frame host::Context, size: Vec2, lag: f32) -> Self {
        host::fit(size.x, size.y);
        Self { context, lag }
    }

    /// The browser's own context, for all that web-sys offers beyond these verbs.
    pub fn context(&self) -> &CanvasRenderingContext2d {
        let context: &dyn core::any::Any = self.context;
        context.downcast_ref().expect("`canvas.context()` needs a browser, so this game cannot be drawn by a `Player`")
    }

    /// How far this frame lies before the latest update, from 0 to 1 step. Drawing things that far back along their
    /// path makes motion smooth on fast screens.
    pub fn lag(&self) -> f32 {
        self.lag
    }

    /// This canvas without [`lag`](Self::lag), for a world that is paused rather than stepping.
    pub fn frozen(&self) -> Self {
        Self { lag: 0.0, ..*self }
    }
}
