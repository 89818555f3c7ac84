//! The verbs that change all that a closure draws. They nest in any order.

use super::{Canvas, host};
use crate::math::{Vec2, clamp};

/// How what is drawn mixes with what lies under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blend {
    /// Adds the light of both, for fire and sparks.
    Add,
    /// Darkens, for shadows and tints.
    Multiply,
    /// Lightens, more gently than `Add`.
    Screen,
    /// Darkens what is dark and lightens what is light.
    Overlay,
    /// Takes the darker from the lighter, so white inverts.
    Difference,
    /// Cuts a hole, through to what is behind the layer, or to the page.
    Erase,
}

impl Canvas<'_> {
    /// Runs `draw` with the origin moved to `origin`, then turned by `angle` and scaled.
    pub fn transformed(&self, origin: Vec2, angle: f32, scale: f32, draw: impl FnOnce()) {
        self.context.save();
        host::transform(origin.x, origin.y, angle, scale);
        draw();
        self.context.restore();
    }

    /// As [`transformed`](Self::transformed), with a scale for each axis. A negative one flips it.
    pub fn stretched(&self, origin: Vec2, angle: f32, scale: Vec2, draw: impl FnOnce()) {
        self.transformed(origin, angle, 1.0, || {
            host::stretch(scale.x, scale.y);
            draw();
        });
    }

    /// Runs `draw` at an opacity from 0 to 1. Each shape fades by itself; a [`layer`](Self::layer) fades as a whole.
    pub fn faded(&self, opacity: f32, draw: impl FnOnce()) {
        self.context.save();
        host::fade(clamp(opacity, 0.0, 1.0));
        draw();
        self.context.restore();
    }

    /// Runs `draw` with another way of mixing colours.
    #[inline(always)]
    pub fn blended(&self, blend: Blend, draw: impl FnOnce()) {
        self.context.save();
        host::blend(blend.name());
        draw();
        self.context.restore();
    }

    /// Keeps what `draw` draws in a box as a picture, and places that in later frames without running it. It runs again
    /// when `version` or the box changes, or when the picture would no longer be sharp. Each needs its own `slot`.
    #[inline(always)]
    pub fn layer(&self, slot: u8, version: u32, centre: Vec2, size: Vec2, draw: impl FnOnce()) {
        let corner = centre - size / 2.0;
        if size.x > 0.0 && size.y > 0.0 && (corner.x + corner.y).is_finite() {
            if host::begin_layer(slot, version as i32, corner.x, corner.y, size.x, size.y) {
                draw();
            }
            host::place_layer(slot);
        }
    }
}

impl Blend {
    /// The canvas's name for it.
    #[inline(always)]
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Add => "lighter",
            Self::Multiply => "multiply",
            Self::Screen => "screen",
            Self::Overlay => "overlay",
            Self::Difference => "difference",
            Self::Erase => "destination-out",
        }
    }
}
