//! The only code that knows the browser: the loop, canvas, input, sound and storage.
//!
//! Each part reaches the page through `host`. In wasm that binds the small modules in `js/`;
//! natively it calls on `headless/`, which lets tests play a game. The build drops every binding,
//! and every module of `js/`, that the game does not call.

mod canvas;
mod dev;
mod float;
mod host;
mod input;
mod runtime;
mod sound;
mod storage;

#[cfg(not(target_arch = "wasm32"))]
mod headless;
#[cfg(target_arch = "wasm32")]
mod heap;

pub use canvas::*;
#[doc(hidden)]
pub use dev::log_line;
pub use float::Float;
#[cfg(not(target_arch = "wasm32"))]
pub use headless::{Player, frame};
pub use host::{prefers_reduced_motion, random_seed, set_muted};
pub use input::{Button, Device, Input, Key, Pad, Pointer, Stick};
pub(crate) use runtime::ship;
pub use runtime::{Game, window_size};
pub use sound::{Sound, Wave};
pub use storage::{Bytes, Storable, load, load_bytes, load_text, save};
