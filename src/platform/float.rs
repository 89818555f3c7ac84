//! The methods of `f32` that `no_std` lacks, with the same results in wasm and natively.
//!
//! Natively `std` has methods of these names, and they win over any trait's. Its roots, roundings and remainders are
//! exact, but the rest come from the C library, whose last bit varies. So both sides work those out in `f64` and round
//! the result, as the compiler does for a constant.

use super::host;
use crate::math::{round, round_ties_even, sqrt, truncf};

unsafe extern "C" {
    safe fn floorf(value: f32) -> f32;
    safe fn ceilf(value: f32) -> f32;
}

/// Declares the trait and implements it for `f32`, from one list.
macro_rules! float_methods {
    ($(fn $name:ident $inputs:tt $body:block)*) => {
        /// As in `std`.
        pub trait Float {
            $(#[doc = concat!("As `f32::", stringify!($name), "`.")] fn $name $inputs -> f32;)*
        }
        impl Float for f32 {
            $(#[inline(always)] fn $name $inputs -> f32 $body)*
        }
    };
}

float_methods! {
    fn sin(self) { host::sin(self.into()) as f32 }
    fn cos(self) { host::cos(self.into()) as f32 }
    fn tan(self) { host::tan(self.into()) as f32 }
    fn asin(self) { host::asin(self.into()) as f32 }
    fn acos(self) { host::acos(self.into()) as f32 }
    fn atan(self) { Float::atan2(self, 1.0) }
    fn atan2(self, x: f32) { host::atan2(self.into(), x.into()) as f32 }
    fn hypot(self, other: f32) { host::hypot(self.into(), other.into()) as f32 }
    fn exp(self) { host::exp(self.into()) as f32 }
    fn ln(self) { host::ln(self.into()) as f32 }
    fn powf(self, exponent: f32) { host::pow(self.into(), exponent.into()) as f32 }
    fn powi(self, exponent: i32) { power_by_squaring(self, exponent) }
    fn sqrt(self) { sqrt(self) }
    fn floor(self) { floorf(self) }
    fn ceil(self) { ceilf(self) }
    fn trunc(self) { truncf(self) }
    fn fract(self) { self - truncf(self) }
    fn round(self) { round(self) }
    fn round_ties_even(self) { round_ties_even(self) }
    fn rem_euclid(self, divisor: f32) {
        let rest = host::remainder(self, divisor);
        if rest < 0.0 { rest + divisor.abs() } else { rest }
    }
}

/// Multiplies in the order that the compiler does natively, which decides the last bit.
fn power_by_squaring(mut base: f32, exponent: i32) -> f32 {
    let (mut power, mut bits) = (1.0, exponent.unsigned_abs());
    while bits > 0 {
        if bits & 1 == 1 {
            power *= base;
        }
        base *= base;
        bits >>= 1;
    }
    if exponent < 0 { 1.0 / power } else { power }
}

/// Takes the place of the C library's.
#[cfg(not(target_arch = "wasm32"))]
mod c_library {
    use core::hint::black_box;

    /// `black_box` keeps the compiler from making a body into a call of the very function that it defines.
    macro_rules! in_f64 {
        ($($name:ident($($input:ident),*) = $formula:expr;)*) => {$(
            #[unsafe(no_mangle)]
            extern "C" fn $name($($input: f32),*) -> f32 {
                $(let $input = black_box(f64::from($input));)*
                $formula as f32
            }
        )*};
    }
    in_f64! {
        sinf(angle) = angle.sin();
        cosf(angle) = angle.cos();
        tanf(angle) = angle.tan();
        asinf(sine) = sine.asin();
        acosf(cosine) = cosine.acos();
        atanf(slope) = slope.atan2(1.0);
        atan2f(y, x) = y.atan2(x);
        hypotf(x, y) = x.hypot(y);
        expf(exponent) = exponent.exp();
        logf(value) = value.ln();
        powf(base, exponent) = base.powf(exponent);
        // The compiler makes `powf` into these for a base of 2 or 10.
        exp2f(exponent) = black_box(2f64).powf(exponent);
        exp10f(exponent) = black_box(10f64).powf(exponent);
    }

    // It joins a sine and a cosine into one call: Linux's, and then that of macOS.
    #[unsafe(no_mangle)]
    extern "C" fn sincosf(angle: f32, sine: &mut f32, cosine: &mut f32) {
        Pair(*sine, *cosine) = __sincosf_stret(angle);
    }

    #[unsafe(no_mangle)]
    extern "C" fn __sincosf_stret(angle: f32) -> Pair {
        let angle = black_box(f64::from(angle));
        Pair(angle.sin() as f32, angle.cos() as f32)
    }

    #[repr(C)]
    struct Pair(f32, f32);
}
