//! What outlives the page, such as a best score. Each value is kept in `localStorage`, under the game's
//! `STORAGE_PREFIX` and its key.
//!
//! A number is decimal text: `12.5`. Text has a checksum before it, `95776:Ann`, and so do bytes, `3529434:7,25`. The
//! sum starts at 1 for text and 2 for bytes, and for each UTF-16 unit after the colon becomes
//! `(sum * 31 + unit) % 999999937`. What players have stored must keep opening, so these formats never change.

use super::host;
use alloc::{string::String, vec::Vec};

/// Saves a number, text or bytes under `key`, unless storage is blocked or full.
pub fn save(key: &str, value: impl Storable) {
    value.store(key);
}

/// The number saved under `key`; `None` if there is none, it is garbled, or storage is blocked.
pub fn load(key: &str) -> Option<f64> {
    Some(host::load(key)).filter(|value| value.is_finite())
}

/// The text saved under `key`; `None` if there is none, it is garbled, or storage is blocked.
pub fn load_text(key: &str) -> Option<String> {
    // SAFETY: the page hands over what `TextEncoder` made, which is always UTF-8. Checking would cost 300 bytes.
    Vec::from_loaded(host::load_text(key)).map(|bytes| unsafe { String::from_utf8_unchecked(bytes) })
}

/// The bytes saved under `key`; `None` if there are none, they are garbled, or storage is blocked. An array needs no
/// allocator, and takes only its own length.
pub fn load_bytes<B: Bytes>(key: &str) -> Option<B> {
    B::from_loaded(host::load_bytes(key))
}

/// What [`save`] takes: a `bool`, a float, a `usize`, an integer of up to 32 bits, text or bytes.
pub trait Storable {
    #[doc(hidden)]
    fn store(&self, key: &str);
}

macro_rules! storable {
    ($($type:ty),*: |$value:ident, $key:ident| $store:expr) => {$(
        impl Storable for $type {
            #[inline(always)]
            fn store(&$value, $key: &str) { $store }
        }
    )*};
}
storable!(bool, u8, u16, u32, i8, i16, i32, f32: |self, key| host::save(key, (*self).into()));
storable!(f64: |self, key| host::save(key, *self));
storable!(usize: |self, key| host::save(key, *self as f64));
storable!(str, String: |self, key| host::save_text(key, self));
storable!([u8], Vec<u8>: |self, key| {
    self.iter().for_each(|&byte| host::append_byte(byte));
    host::save_bytes(key);
});

impl<const N: usize> Storable for [u8; N] {
    fn store(&self, key: &str) {
        self.as_slice().store(key);
    }
}

impl<T: Storable + ?Sized> Storable for &T {
    fn store(&self, key: &str) {
        T::store(self, key);
    }
}

/// What [`load_bytes`] gives: a `[u8; N]` or a `Vec<u8>`.
pub trait Bytes: Sized {
    /// Takes what the page has just loaded, whose `length` is negative if that failed.
    #[doc(hidden)]
    fn from_loaded(length: i32) -> Option<Self>;
}

impl<const N: usize> Bytes for [u8; N] {
    fn from_loaded(length: i32) -> Option<Self> {
        (length == N as i32).then(|| core::array::from_fn(|index| host::loaded_byte(index as i32)))
    }
}

impl Bytes for Vec<u8> {
    fn from_loaded(length: i32) -> Option<Self> {
        (length >= 0).then(|| (0..length).map(host::loaded_byte).collect())
    }
}
