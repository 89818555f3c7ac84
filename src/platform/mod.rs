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
mod paint;
mod runtime;
mod sound;
mod storage;
mod text;

#[cfg(not(target_arch = "wasm32"))]
mod headless;
#[cfg(target_arch = "wasm32")]
mod heap;

pub use canvas::Canvas;
#[doc(hidden)]
pub use dev::log_line;
pub use float::Float;
#[cfg(not(target_arch = "wasm32"))]
pub use headless::{Player, frame};
pub use host::{prefers_reduced_motion, random_seed, set_muted};
pub use input::{Button, Device, Input, Key, Pad, Pointer, Stick};
pub use paint::{Color, Gradient, Paint};
pub(crate) use runtime::ship;
pub use runtime::{Game, window_size};
pub use sound::{Sound, Wave};
pub use storage::{load, save};
pub use text::{Align, Text, Thousands};
