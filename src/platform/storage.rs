//! Numbers that outlive the page, such as a best score. Each is kept in `localStorage` as decimal text, under the
//! game's `STORAGE_PREFIX` and its key.

use super::host;

/// The number saved under `key`; `None` if there is none, it is garbled, or storage is blocked.
pub fn load(key: &str) -> Option<f64> {
    Some(host::load(key)).filter(|value| value.is_finite())
}

/// Saves a number under `key`, unless storage is blocked or full.
pub fn save<Kind>(key: &str, value: impl Storable<Kind>) {
    host::save(key, value.number());
}

/// What [`save`] takes: a `usize`, or whatever is `Into<f64>`. `Kind` only keeps the two apart.
pub trait Storable<Kind> {
    #[doc(hidden)]
    fn number(self) -> f64;
}

impl<T: Into<f64>> Storable<f64> for T {
    fn number(self) -> f64 {
        self.into()
    }
}

impl Storable<usize> for usize {
    fn number(self) -> f64 {
        self as f64
    }
}
