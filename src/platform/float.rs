//! The methods of `f32` that `no_std` lacks, with the same results in wasm and natively.
//!
//! Natively `std` has methods of these names, and they win over any trait's. Its roots and
//! roundings are exact, but its trigonometry is the C library's, whose last bit varies. So both
//! sides work that out in `f64` and round it, as the compiler does for a constant.

use super::host;

unsafe extern "C" {
    safe fn floorf(value: f32) -> f32;
    safe fn ceilf(value: f32) -> f32;
    safe fn roundf(value: f32) -> f32;
}

/// Takes the place of the C library's. The compiler joins a sine and a cosine into one call.
#[cfg(not(target_arch = "wasm32"))]
#[rustfmt::skip]
mod c_library {
    #[unsafe(no_mangle)] extern "C" fn sinf(angle: f32) -> f32 { super::Float::sin(&angle) }
    #[unsafe(no_mangle)] extern "C" fn cosf(angle: f32) -> f32 { super::Float::cos(&angle) }
    #[unsafe(no_mangle)] extern "C" fn atan2f(y: f32, x: f32) -> f32 { super::Float::atan2(&y, x) }
    // Linux's joint call, and then that of macOS.
    #[unsafe(no_mangle)] extern "C" fn sincosf(angle: f32, sine: &mut f32, cosine: &mut f32) {
        (*sine, *cosine) = (sinf(angle), cosf(angle));
    }
    #[unsafe(no_mangle)] extern "C" fn __sincosf_stret(angle: f32) -> Pair { Pair(sinf(angle), cosf(angle)) }
    #[repr(C)] struct Pair(f32, f32);
}

/// As in `std`. They take `&self`, so that a game's own trait with these names comes first.
#[allow(missing_docs, reason = "each is described in `std`")]
#[rustfmt::skip]
pub trait Float: Copy + Into<f32> + Into<f64> {
    fn sin(&self) -> f32 { host::sin((*self).into()) as f32 }
    fn cos(&self) -> f32 { host::cos((*self).into()) as f32 }
    fn atan2(&self, x: f32) -> f32 { host::atan2((*self).into(), x.into()) as f32 }
    fn sqrt(&self) -> f32 { crate::math::sqrt((*self).into()) }
    fn floor(&self) -> f32 { floorf((*self).into()) }
    fn ceil(&self) -> f32 { ceilf((*self).into()) }
    fn round(&self) -> f32 { roundf((*self).into()) }
}

impl Float for f32 {}
