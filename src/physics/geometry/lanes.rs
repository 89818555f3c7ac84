//! Four numbers that are worked on at once: by one SIMD instruction in wasm, and one by one elsewhere, to the same bits.

#[cfg(target_feature = "simd128")]
use core::arch::wasm32 as simd;
use core::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))] // Wasm does not need it aligned, and padding would make a world larger.
pub struct Lanes(simd::v128);

impl Lanes {
    #[inline(always)]
    pub const fn new(a: f32, b: f32, c: f32, d: f32) -> Self {
        Self(simd::f32x4(a, b, c, d))
    }

    #[inline(always)]
    pub fn get<const LANE: usize>(self) -> f32 {
        simd::f32x4_extract_lane::<LANE>(self.0)
    }

    /// The same numbers, taken from these lanes.
    #[inline(always)]
    pub fn shuffled<const A: usize, const B: usize, const C: usize, const D: usize>(self) -> Self {
        Self(simd::i32x4_shuffle::<A, B, C, D>(self.0, self.0))
    }

    /// By the sign bits, so -0 counts.
    #[inline(always)]
    pub fn has_negative(self) -> bool {
        simd::i32x4_bitmask(self.0) != 0
    }

    #[cfg_attr(debug_assertions, inline(always))]
    #[cfg_attr(not(debug_assertions), inline(never))]
    pub fn dot(self, other: Self) -> f32 {
        let products = self * other;
        (products.get::<0>() + products.get::<1>()) + (products.get::<2>() + products.get::<3>())
    }
}

impl Default for Lanes {
    #[inline(always)]
    fn default() -> Self {
        Self::new(0.0, 0.0, 0.0, 0.0)
    }
}

/// Gives lanes an operator, such as `+`, by the instruction for it.
macro_rules! operator {
    ($name:ident::$method:ident, $instruction:ident) => {
        impl $name for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(simd::$instruction(self.0, other.0))
            }
        }
    };
}
operator!(Add::add, f32x4_add);
operator!(Sub::sub, f32x4_sub);
operator!(Mul::mul, f32x4_mul);

impl Mul<f32> for Lanes {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self * Self::new(factor, factor, factor, factor)
    }
}

/// What those instructions do, for a target without them.
#[cfg(not(target_feature = "simd128"))]
mod simd {
    #[allow(non_camel_case_types, reason = "it is wasm's name")]
    pub type v128 = [f32; 4];

    #[inline(always)]
    pub const fn f32x4(a: f32, b: f32, c: f32, d: f32) -> v128 {
        [a, b, c, d]
    }

    #[inline(always)]
    pub fn f32x4_extract_lane<const LANE: usize>(a: v128) -> f32 {
        a[LANE]
    }

    #[inline(always)]
    pub fn i32x4_shuffle<const A: usize, const B: usize, const C: usize, const D: usize>(a: v128, _: v128) -> v128 {
        [a[A], a[B], a[C], a[D]]
    }

    #[inline(always)]
    pub fn i32x4_bitmask(a: v128) -> u8 {
        (0..4).map(|lane| u8::from(a[lane].is_sign_negative()) << lane).sum()
    }

    #[inline(always)]
    pub fn f32x4_add(a: v128, b: v128) -> v128 {
        [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]]
    }

    #[inline(always)]
    pub fn f32x4_sub(a: v128, b: v128) -> v128 {
        [a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]]
    }

    #[inline(always)]
    pub fn f32x4_mul(a: v128, b: v128) -> v128 {
        [a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]]
    }
}
