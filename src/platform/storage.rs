//! Numbers that outlive the page, such as a best score.
//!
//! Each is kept in `localStorage` as decimal text, under the game's `STORAGE_PREFIX` and its key.

use super::host;

/// The number saved under `key`; `None` if there is none, it is garbled, or storage is blocked.
pub fn load(key: &str) -> Option<f64> {
    Some(host::load(key)).filter(|value| value.is_finite())
}

/// Saves a number under `key`, unless storage is blocked or full.
pub fn save(key: &str, value: impl Into<f64>) {
    host::save(key, value.into());
}
