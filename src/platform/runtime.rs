//! What a game is, and how the page runs one.
//!
//! `js/loop.js` calls the three functions that `ship!` exports: `start` once, `update` 60 times
//! for each second that passes, and `draw` once for each frame that the screen shows.

use super::{Canvas, Color, Input, host};
use crate::math::{Vec2, vec2};

/// A game: one type that holds all of its state.
pub trait Game {
    /// The page's title.
    const TITLE: &str;
    /// Goes before every stored key. All js13k entries share one storage, so make it your own.
    const STORAGE_PREFIX: &str;
    /// The colour of the page, and so of whatever is not drawn over.
    const BACKGROUND: Color;
    /// The area that is fitted to the window, in the game's own units. (0, 0) is its top left.
    const SIZE: Vec2;

    /// The game as the page opens.
    fn new() -> Self;

    /// Advances the game by one step of [`STEP`](crate::physics::STEP) seconds.
    fn update(&mut self, input: &Input);

    /// Draws the game on a cleared canvas.
    fn draw(&self, canvas: &Canvas);

    /// The area to fit for this frame. Override it to follow the [`window_size`].
    fn size(&self) -> Vec2 {
        Self::SIZE
    }
}

/// The size of the canvas on the page, in CSS pixels.
pub fn window_size() -> Vec2 {
    vec2(host::window_width(), host::window_height())
}

/// Lists the games by name, and exports the one that the build selects with `--cfg game="name"`.
macro_rules! ship {
    ($($name:literal => $game:ty),* $(,)?) => {$(
        #[cfg(game = $name)]
        #[allow(dead_code, reason = "the custom sections are read by the build")]
        // In a block, no Rust can name these functions, and so none can call one while another is running.
        const _: () = {
            use core::mem::MaybeUninit;
            use platform::{Canvas, Game, Input};
            use wasm_bindgen::prelude::wasm_bindgen;

            static mut GAME: MaybeUninit<$game> = MaybeUninit::uninit();

            // SAFETY, for all three: the page has one thread, calls `start` first, and never nests them.
            #[wasm_bindgen]
            pub fn start() {
                physics::send_warnings_to(&(platform::log_line as fn(core::fmt::Arguments)));
                unsafe { (&raw mut GAME).cast::<$game>().write(Game::new()) }
            }

            #[wasm_bindgen]
            pub fn update() {
                Game::update(unsafe { &mut *(&raw mut GAME).cast::<$game>() }, &Input(()));
            }

            #[wasm_bindgen]
            pub fn draw(context: &web_sys::CanvasRenderingContext2d, lag: f32) {
                let game: &$game = unsafe { &*(&raw const GAME).cast() };
                Game::draw(game, &Canvas::fitted(context, Game::size(game), lag));
            }

            // The build moves these custom sections out of the wasm and into the page.
            #[unsafe(link_section = "title")]
            static TITLE: [u8; <$game>::TITLE.len()] = *<$game>::TITLE.as_bytes().first_chunk().unwrap();
            #[unsafe(link_section = "storage-prefix")]
            static PREFIX: [u8; <$game>::STORAGE_PREFIX.len()] = *<$game>::STORAGE_PREFIX.as_bytes().first_chunk().unwrap();
            #[unsafe(link_section = "background")]
            static BACKGROUND: [u8; 4] = <$game>::BACKGROUND.0.to_be_bytes();
        };
    )*};
}
pub(crate) use ship;
