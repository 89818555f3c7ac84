//! A vector and an angle, taken together.

use crate::math::Vec2;
use core::ops::{Add, AddAssign, Mul, Sub};

/// A linear and an angular part: of a pose, a displacement, a velocity or a force.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    pub linear: Vec2,
    pub angular: f32,
}

impl Motion {
    pub const ZERO: Self = Self { linear: Vec2::ZERO, angular: 0.0 };

    /// The most that it moves any point within `reach` of the centre.
    #[inline(always)]
    pub fn extent(self, reach: f32) -> f32 {
        self.linear.length() + self.angular.abs() * reach
    }
}

impl Add for Motion {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { linear: self.linear + other.linear, angular: self.angular + other.angular }
    }
}

impl AddAssign for Motion {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Motion {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { linear: self.linear - other.linear, angular: self.angular - other.angular }
    }
}

impl Mul<f32> for Motion {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self { linear: self.linear * factor, angular: self.angular * factor }
    }
}
