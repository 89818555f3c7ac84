//! The games. Each builds to its own zip; `src/lib.rs` lists them.
#![forbid(unsafe_code)]
#![allow(missing_docs)]

pub mod arcade;
pub mod pinball;
pub mod pool;
pub mod starter;
