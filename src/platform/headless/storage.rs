//! `localStorage` and `js/storage.js`, without a browser.

use super::typing::number_text;
use std::{collections::BTreeMap, format, string::String, string::ToString, vec::Vec};

// As in `js/storage.js`.
const TEXT: u64 = 1;
const BYTES: u64 = 2;
const CHECKSUM_MODULUS: u64 = 999_999_937;

#[derive(Clone, Default)]
pub struct Storage {
    /// The very text that a browser would hold, by keys without the game's prefix.
    pub items: BTreeMap<String, String>,
    pub loaded: Vec<u8>,
    pub unsaved: Vec<u8>,
}

impl Storage {
    pub fn number(&self, key: &str) -> Option<f64> {
        self.items.get(key)?.trim().parse().ok()
    }

    pub fn load_text(&mut self, key: &str) -> i32 {
        self.hand_over(self.unseal(key, TEXT).map(Vec::from))
    }

    pub fn load_bytes(&mut self, key: &str) -> i32 {
        let parse = |body: &str| body.split_terminator(',').map(|byte| byte.parse().ok()).collect();
        self.hand_over(self.unseal(key, BYTES).and_then(parse))
    }

    pub fn save_number(&mut self, key: &str, number: f64) {
        self.items.insert(key.into(), number_text(number));
    }

    pub fn save_text(&mut self, key: &str, text: &str) {
        self.items.insert(key.into(), seal(text, TEXT));
    }

    pub fn save_bytes(&mut self, key: &str) {
        let bytes: Vec<_> = self.unsaved.drain(..).map(|byte| byte.to_string()).collect();
        self.items.insert(key.into(), seal(&bytes.join(","), BYTES));
    }

    fn unseal(&self, key: &str, kind: u64) -> Option<&str> {
        let stored = self.items.get(key)?;
        stored.split_once(':').map(|(_, body)| body).filter(|body| seal(body, kind) == *stored)
    }

    fn hand_over(&mut self, bytes: Option<Vec<u8>>) -> i32 {
        bytes.map_or(-1, |bytes| {
            self.loaded = bytes;
            self.loaded.len() as i32
        })
    }
}

fn seal(body: &str, kind: u64) -> String {
    let checksum = body.encode_utf16().fold(kind, |sum, unit| (sum * 31 + u64::from(unit)) % CHECKSUM_MODULUS);
    format!("{checksum}:{body}")
}
