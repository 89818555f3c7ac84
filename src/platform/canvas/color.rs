//! Colours, by their channels or by hue.

use crate::math::{Lerp, clamp, min};

/// A colour, written as in CSS: `Color(0xff8800)` is orange. The top byte is its transparency.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color(pub u32);

impl Color {
    /// Pure white.
    pub const WHITE: Self = Self(0xffffff);
    /// Pure black.
    pub const BLACK: Self = Self(0);

    /// As in CSS: a hue in degrees (0 is red, 120 green and 240 blue), and a saturation and a lightness from 0 to 1.
    pub const fn hsl(degrees: f32, saturation: f32, lightness: f32) -> Self {
        let lightness = clamp(lightness, 0.0, 1.0);
        let swing = clamp(saturation, 0.0, 1.0) * min(lightness, 1.0 - lightness);
        let (mut rgb, mut primary) = (0, 0.0);
        while primary < 360.0 {
            // A channel is full within a sixth of a turn of its own hue, and empty beyond a third.
            let turns = (degrees - primary) / 360.0;
            let from_opposite = ((turns - turns as i32 as f32).abs() - 0.5).abs();
            let level = lightness + swing * clamp(12.0 * from_opposite - 3.0, -1.0, 1.0);
            rgb = rgb << 8 | (255.0 * level + 0.5) as u32;
            primary += 120.0;
        }
        Self(rgb)
    }

    /// The same colour at an opacity from 0 (invisible) to 1 (solid).
    pub const fn alpha(self, opacity: f32) -> Self {
        Self(self.0 & 0xffffff | (clamp(255.5 - 255.0 * opacity, 0.0, 255.0) as u32) << 24)
    }
}

impl Lerp for Color {
    fn lerp(self, to: Self, share: f32) -> Self {
        let (from, to) = (self.0.to_le_bytes(), to.0.to_le_bytes());
        let mix = |channel: usize| (f32::from(from[channel]).lerp(to[channel].into(), share) + 0.5) as u8;
        Self(u32::from_le_bytes(core::array::from_fn(mix)))
    }
}
