//! What a test sees of a frame. Places and sizes are in CSS pixels, from the window's top left.

use crate::math::Vec2;
use crate::platform::{Blend, Color};
use alloc::{string::String, vec::Vec};

/// A shape, an image or a line of text, as the upright box around it. An arc has its whole ring's, and a clip trims it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// Empty for a shape.
    pub text: String,
    /// The middle of the box.
    pub centre: Vec2,
    /// Upright text is as high as its font's size. Its width is an estimate, since fonts differ.
    pub size: Vec2,
    /// Of a gradient, the first colour, and of an image white. It is as transparent as `faded` makes it.
    pub color: Color,
    /// Whether this is the `Outline` of a filled shape or of a text.
    pub is_outline: bool,
    /// The mode in which it was `blended`.
    pub blend: Option<Blend>,
    /// A chosen font's style and families, with a space between.
    pub font: Option<String>,
    /// Which cell of an image this is. A whole image is cell 0.
    pub cell: Option<usize>,
}

/// All that one call of a game's `draw` drew.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// In the order drawn.
    pub marks: Vec<Mark>,
    /// The CSS pixels in one of the game's units.
    pub scale: f32,
    pub(super) origin: Vec2,
}

impl Frame {
    /// The lines of text. One that is both outlined and filled counts once.
    pub fn texts(&self) -> impl Iterator<Item = &Mark> {
        let is_filled = |text| self.marks.iter().any(|mark| mark.text == text && !mark.is_outline);
        self.marks
            .iter()
            .filter(move |mark| !(mark.text.is_empty() || mark.is_outline && is_filled(mark.text.as_str())))
    }

    /// All that is not text.
    pub fn shapes(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.text.is_empty())
    }

    /// The topmost line of text that contains `words`.
    pub fn find(&self, words: &str) -> Option<&Mark> {
        self.texts().filter(|mark| mark.text.contains(words)).last()
    }

    /// A place in the window, in the game's units: where to tap it.
    pub fn to_game(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }
}
