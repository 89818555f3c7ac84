//! The lengths of time and the tolerances that the whole engine shares.

use crate::math::Vec2;

/// The seconds that one step lasts, and one update of a game.
pub const STEP: f32 = 1.0 / 60.0;

/// Many short substeps hold a stack better than many solver passes do.
pub const SUBSTEPS: u32 = 8;
/// In seconds.
pub const SUBSTEP: f32 = STEP / SUBSTEPS as f32;

const MARGIN_M: f32 = 0.02;
const TOUCH_M: f32 = 0.0001;
const ROUNDING_M: f32 = TOUCH_M / 4.0;
const SEAM_SLOPS: f32 = 3.0;

/// What can be tuned. All of it may change between steps.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// In units a second squared; zero for a table seen from above.
    pub gravity: Vec2,
    /// How many units make a metre: the size of a typical moving body. 1 by default.
    pub length_unit: f32,
    /// The overlap that is left alone, in metres, so that resting bodies stay in touch. 0.001.
    pub slop: f32,
    /// The share of deeper overlap that each of a step's 8 substeps removes. 0.2.
    pub correction: f32,
}

impl Settings {
    pub(super) fn new(gravity: Vec2) -> Self {
        Self { gravity, length_unit: 1.0, slop: 0.001, correction: 0.2 }
    }

    /// Surfaces this close are a speculative contact: the solver lets them close the gap, and no more.
    #[inline(always)]
    pub(super) fn margin(&self) -> f32 {
        MARGIN_M * self.length_unit
    }

    /// The solver's passes see only what is within the margin, so a faster approach must be swept.
    #[inline(always)]
    pub(super) fn fast_speed(&self) -> f32 {
        self.margin() / SUBSTEP
    }

    /// Surfaces this close are touching.
    #[inline(always)]
    pub(super) fn touch(&self) -> f32 {
        TOUCH_M * self.length_unit
    }

    /// Lengths that differ by more than this do so by more than rounding.
    #[inline(always)]
    pub(super) fn rounding(&self) -> f32 {
        ROUNDING_M * self.length_unit
    }

    /// A crack this narrow, or a ridge this low, is only a seam: a resting body sinks by nearly as much.
    #[inline(always)]
    pub(super) fn seam(&self) -> f32 {
        SEAM_SLOPS * self.slop * self.length_unit
    }
}
