//! A vector and an angle, taken together.

use super::lanes::Lanes;
use crate::math::{Vec2, vec2};
use core::ops::{Add, AddAssign, Mul, Sub, SubAssign};

/// A linear and an angular part: of a pose, a displacement, a velocity or a force.
/// Its lanes are x, y, the angle, and a 0 that a row relies on: never scale one by infinity.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion(pub Lanes);

impl Motion {
    pub const ZERO: Self = Self::new(Vec2::ZERO, 0.0);

    #[inline(always)]
    pub const fn new(linear: Vec2, angular: f32) -> Self {
        Self(Lanes::new(linear.x, linear.y, angular, 0.0))
    }

    #[inline(always)]
    pub fn linear(self) -> Vec2 {
        vec2(self.0.get::<0>(), self.0.get::<1>())
    }

    #[inline(always)]
    pub fn angular(self) -> f32 {
        self.0.get::<2>()
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.0.dot(self.0) == 0.0
    }

    /// The most that it moves any point within `reach` of the centre.
    #[inline(always)]
    pub fn extent(self, reach: f32) -> f32 {
        self.linear().length() + self.angular().abs() * reach
    }
}

impl Add for Motion {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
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
        Self(self.0 - other.0)
    }
}

impl SubAssign for Motion {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Mul<f32> for Motion {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor)
    }
}

/// Part by part.
impl Mul for Motion {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}
