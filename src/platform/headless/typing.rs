//! `js/text.js`, without a browser: joins a text's pieces, and estimates its size.

use super::{frame::Mark, pen::Pen};
use crate::math::{Vec2, max, vec2};
use std::{format, string::String, string::ToString, vec::Vec};

// As in `js/text.js`.
const FONT_PX: f32 = 20.0;
const LINE_SPACING: f32 = 1.75;
/// That of an average bold letter, in sizes of the font.
const LETTER_WIDTH: f32 = 0.6;

/// The next text to be drawn.
#[derive(Default)]
pub struct Typed {
    pub text: String,
    pub fonts: Vec<String>,
    pub outline_px: f32,
}

/// A number as JavaScript writes it.
pub fn number_text(number: f64) -> String {
    match number.abs() {
        0.0 => "0".into(),
        f64::INFINITY => number.to_string().replace("inf", "Infinity"),
        1e21.. => format!("{number:e}").replace('e', "e+"),
        ..1e-6 => format!("{number:e}"),
        _ => number.to_string(),
    }
}

fn width(line: &str) -> f32 {
    line.chars().count() as f32 * LETTER_WIDTH
}

impl Typed {
    pub fn append(&mut self, number: f64) {
        self.text += &number_text(number);
    }

    pub fn append_rounded(&mut self, number: f64) {
        self.append(if number.fract() == 0.0 { number } else { (number * 100.0).round() / 100.0 });
    }

    pub fn append_thousands(&mut self, number: f64) {
        let start = self.text.len();
        self.append(number);
        (start + 1..self.text.len()).rev().skip(2).step_by(3).for_each(|index| self.text.insert(index, ','));
    }

    pub fn push_font(&mut self, style: &str, families: &str) {
        self.fonts.push(format!("{style} {families}").trim().into());
    }

    pub fn measure(&mut self) -> f32 {
        core::mem::take(&mut self.text).split('\n').map(width).fold(0.0, max)
    }
}

impl Pen {
    pub fn draw_text(&mut self, at: Vec2, size: f32, align: u8) {
        let (text, outline_px) = (core::mem::take(&mut self.typed.text), self.typed.outline_px);
        let font = self.typed.fonts.last().cloned();
        for (row, line) in text.split('\n').enumerate().filter(|(_, line)| !line.is_empty()) {
            let corner = vec2(-width(line) * f32::from(align) / 2.0, row as f32 * LINE_SPACING - 0.5);
            self.path.clear();
            self.trace_box(at + corner * size, vec2(width(line), 1.0) * size);
            let mark = Mark { text: line.into(), font: font.clone(), is_outline: outline_px > 0.0, ..Mark::default() };
            self.mark(outline_px * size / FONT_PX, mark);
        }
    }
}
