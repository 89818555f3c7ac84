//! What shapes are painted with. Each kind is a type of its own, so a game ships only those that it uses.

use super::{Canvas, Color, host};
use crate::math::Vec2;

/// A [`Color`], a [`Gradient`], an [`Outline`], or a pair of paints, of which the second goes over the first.
pub trait Paint: Copy {
    /// Selects each colour in turn and calls `apply`, with the width if it is an outline's. Lengths are multiplied by
    /// `scale`, for text, which is drawn in units of its own.
    #[doc(hidden)]
    fn coats(self, scale: f32, apply: impl Fn(Option<f32>));
}

impl Paint for Color {
    #[inline(always)]
    fn coats(self, _: f32, apply: impl Fn(Option<f32>)) {
        // Signed, which wasm-bindgen passes to JavaScript without glue.
        host::use_color(self.0 as i32);
        apply(None);
    }
}

impl<Under: Paint, Over: Paint> Paint for (Under, Over) {
    #[inline(always)]
    fn coats(self, scale: f32, apply: impl Fn(Option<f32>)) {
        self.0.coats(scale, &apply);
        self.1.coats(scale, apply);
    }
}

/// Paints only the edge, with a line of this width centred on it: `Outline(0.1, Color::BLACK)`. What is itself a line
/// grows by that width. Either way, `(Outline(0.1, ink), fill)` is an outlined shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline<P>(pub f32, pub P);

impl<P: Paint> Paint for Outline<P> {
    #[inline(always)]
    fn coats(self, scale: f32, apply: impl Fn(Option<f32>)) {
        self.1.coats(scale, |more| apply(Some(more.map_or(self.0 * scale, |more| more + self.0 * scale))));
    }
}

/// Gradients from one colour to another. Use one wherever a colour goes.
pub struct Gradient;

impl Gradient {
    /// Runs from `first` at `from` to `last` at `to`.
    pub fn linear(from: Vec2, to: Vec2, first: Color, last: Color) -> impl Paint {
        Brush(move |scale: f32| {
            let (from, to) = (from * scale, to * scale);
            host::use_linear_gradient(from.x, from.y, to.x, to.y, first.0 as i32, last.0 as i32);
        })
    }

    /// Runs from `inner` at the centre to `outer` at `radius`.
    pub fn radial(centre: Vec2, radius: f32, inner: Color, outer: Color) -> impl Paint {
        Brush(move |scale: f32| {
            let centre = centre * scale;
            host::use_radial_gradient(centre.x, centre.y, radius * scale, inner.0 as i32, outer.0 as i32);
        })
    }
}

#[derive(Clone, Copy)]
struct Brush<F>(F);

impl<F: Fn(f32) + Copy> Paint for Brush<F> {
    #[inline(always)]
    fn coats(self, scale: f32, apply: impl Fn(Option<f32>)) {
        self.0(scale);
        apply(None);
    }
}

/// What a shape with an inside takes: any [`Paint`], or a [`Clip`].
pub trait Fill {
    /// Covers a shape, whose edge `trace` makes the canvas's path, and which `fill` fills with the selected colour.
    #[doc(hidden)]
    fn cover(self, canvas: &Canvas, trace: impl Fn(), fill: impl Fn());
}

impl<P: Paint> Fill for P {
    #[inline(always)]
    fn cover(self, canvas: &Canvas, trace: impl Fn(), fill: impl Fn()) {
        self.coats(1.0, |outline| match outline {
            None => fill(),
            Some(width) => {
                trace();
                canvas.context.close_path();
                host::stroke(width);
            }
        });
    }
}

/// Fills a shape with whatever the closure draws, and hides the rest: `canvas.circle(at, 2.0, Clip(|| ...))`.
pub struct Clip<F>(pub F);

impl<F: FnOnce()> Fill for Clip<F> {
    #[inline(always)]
    fn cover(self, canvas: &Canvas, trace: impl Fn(), _: impl Fn()) {
        canvas.context.save();
        trace();
        canvas.context.clip();
        self.0();
        canvas.context.restore();
    }
}
