//! Vectors, rotation, sorting and seeded random numbers.
//!
//! Everything here gives the same bits natively and in wasm, so a test sees what a player does.
//! On the canvas y points down, which makes positive angles turn clockwise.

pub use core::f32::consts::{PI, TAU};
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

// Stable `no_std` has no float methods for these; each compiles to one wasm instruction.
unsafe extern "C" {
    safe fn sqrtf(value: f32) -> f32;
    safe fn rintf(value: f32) -> f32;
    pub(crate) safe fn truncf(value: f32) -> f32;
}

/// The square root.
#[inline(always)]
pub fn sqrt(value: f32) -> f32 {
    sqrtf(value)
}

/// The nearest whole number; halves go away from zero, as in `f32::round`.
pub fn round(value: f32) -> f32 {
    // Adding a whole half would also carry the last number below 0.5 up to 1.
    truncf(value + 0.5f32.next_down().copysign(value))
}

/// The nearest whole number; halves go to the even one. It is one instruction, and so a few bytes less than [`round`].
#[inline(always)]
pub fn round_ties_even(value: f32) -> f32 {
    rintf(value)
}

/// The sine of an angle in radians.
pub fn sin(angle: f32) -> f32 {
    Vec2::from_angle(angle).y
}

/// The cosine of an angle in radians.
pub fn cos(angle: f32) -> f32 {
    Vec2::from_angle(angle).x
}

/// The smaller number. `f32::min` also sorts out NaN, which costs a call and bytes.
#[inline(always)]
pub const fn min(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The larger number.
#[inline(always)]
pub const fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// `value`, kept from `low` to `high`. `f32::clamp` can panic with a formatted float.
#[inline(always)]
pub const fn clamp(value: f32, low: f32, high: f32) -> f32 {
    min(max(value, low), high)
}

/// Puts items in the order of their keys, from the least, and keeps equal ones in their order. It suits a few hundred
/// items, or any number that are nearly in order already, and weighs a tenth of the library's sorts.
pub fn sort<T, Key: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> Key) {
    for end in 0..items.len() {
        let mut sorted = &mut items[..=end];
        while let [.., before, last] = sorted
            && key(last) < key(before)
        {
            core::mem::swap(before, last);
            sorted = sorted.split_last_mut().unwrap().1;
        }
    }
}

/// A point or a direction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// Rightwards.
    pub x: f32,
    /// Downwards on the canvas.
    pub y: f32,
}

/// Short for `Vec2 { x, y }`.
#[inline(always)]
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = vec2(0.0, 0.0);

    /// The unit vector (cos, sin) of an angle in radians.
    pub fn from_angle(angle: f32) -> Self {
        // Taylor series are short for small angles: take a quarter of it, then double twice.
        let quarter = (angle - TAU * round_ties_even(angle / TAU)) / 4.0;
        let square = quarter * quarter;
        let sine = quarter * (1.0 - square / 6.0 * (1.0 - square / 20.0 * (1.0 - square / 42.0)));
        let turn = vec2(sqrt(1.0 - sine * sine), sine);
        let half = turn.rotate(turn);
        half.rotate(half)
    }

    /// The angle from (1, 0) to this, from -π to π. That of zero is 0.
    pub fn angle(self) -> f32 {
        // From the nearest end of the x axis, each round turns by the sine of what is left.
        let target = self.unit();
        let start = if target.x < 0.0 { PI.copysign(target.y) } else { 0.0 };
        (0..4).fold(start, |angle, _| angle + Self::from_angle(angle).cross(target))
    }

    /// The dot product: how far `self` reaches along a unit vector.
    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product: positive when `other` lies a positive turn from `self`.
    #[inline(always)]
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// A positive quarter turn.
    #[inline(always)]
    pub fn perp(self) -> Self {
        vec2(-self.y, self.x)
    }

    /// Turned by `turn`, a unit vector such as [`Vec2::from_angle`] gives.
    #[inline(always)]
    pub fn rotate(self, turn: Self) -> Self {
        vec2(self.x * turn.x - self.y * turn.y, self.x * turn.y + self.y * turn.x)
    }

    /// Turned back by `turn`: the opposite of [`Vec2::rotate`].
    #[inline(always)]
    pub fn unrotate(self, turn: Self) -> Self {
        vec2(turn.dot(self), turn.cross(self))
    }

    /// The length.
    #[inline(always)]
    pub fn length(self) -> f32 {
        sqrt(self.dot(self))
    }

    /// The same direction at length 1. Zero has no direction, and gives (1, 0).
    #[inline(always)]
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 { self / length } else { vec2(1.0, 0.0) }
    }
}

/// Gives vectors an operator, such as `+`, and its form that assigns, such as `+=`.
macro_rules! operator {
    ($name:ident::$method:ident, $assign:ident::$in_place:ident: |$a:ident, $b:ident: $type:ty| $result:expr) => {
        impl $name<$type> for Vec2 {
            type Output = Self;
            #[inline(always)]
            fn $method($a, $b: $type) -> Self { $result }
        }
        impl $assign<$type> for Vec2 {
            #[inline(always)]
            fn $in_place(&mut self, other: $type) { *self = self.$method(other) }
        }
    };
}
operator!(Add::add, AddAssign::add_assign: |self, b: Vec2| vec2(self.x + b.x, self.y + b.y));
operator!(Sub::sub, SubAssign::sub_assign: |self, b: Vec2| vec2(self.x - b.x, self.y - b.y));
operator!(Mul::mul, MulAssign::mul_assign: |self, factor: f32| vec2(self.x * factor, self.y * factor));
operator!(Div::div, DivAssign::div_assign: |self, divisor: f32| vec2(self.x / divisor, self.y / divisor));

impl Neg for Vec2 {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        vec2(-self.x, -self.y)
    }
}

/// Numbers, vectors and colours, which can be blended.
pub trait Lerp {
    /// What lies `share` of the way from this to `to`: this at 0, and `to` at 1.
    fn lerp(self, to: Self, share: f32) -> Self;
}

macro_rules! blends_in_a_line {
    ($($type:ty),*) => {$(
        impl Lerp for $type {
            #[inline(always)]
            fn lerp(self, to: Self, share: f32) -> Self { self + (to - self) * share }
        }
    )*};
}
blends_in_a_line!(f32, Vec2);

/// Random numbers: the same seed always gives the same run of them.
#[derive(Clone, Debug, Default)]
pub struct Random(u32);

impl Random {
    /// Starts from `seed`; `random_seed()` gives a fresh one.
    pub const fn new(seed: u32) -> Self {
        Self(seed)
    }

    /// A number from `low` up to `high`.
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        // A counter, scrambled so that neighbouring seeds give unrelated runs.
        const GOLDEN_RATIO_BITS: u32 = 0x9e37_79b9;
        self.0 = self.0.wrapping_add(GOLDEN_RATIO_BITS);
        let bits = (0..3).fold(self.0, |bits, _| (bits ^ bits >> 16).wrapping_mul(GOLDEN_RATIO_BITS));
        low + (high - low) * ((bits >> 8) as f32 / (1 << 24) as f32)
    }

    /// A whole number from 0 to `count - 1`, such as an index.
    pub fn below(&mut self, count: usize) -> usize {
        self.range(0.0, count as f32) as usize
    }
}
