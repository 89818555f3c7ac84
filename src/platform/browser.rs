//! Bindings to the modules in `js/`. `headless.rs` has the same functions for native tests.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "platform/js/screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = windowWidth)]
    pub fn window_width() -> f32;
    #[wasm_bindgen(js_name = windowHeight)]
    pub fn window_height() -> f32;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
}

#[wasm_bindgen(raw_module = "platform/js/loop.js")]
extern "C" {
    #[wasm_bindgen(js_name = randomSeed)]
    pub fn random_seed() -> u32;
}

#[wasm_bindgen(raw_module = "platform/js/keys.js")]
extern "C" {
    #[wasm_bindgen(js_name = keyState)]
    pub fn key_state(code: &str) -> u8;
}

#[wasm_bindgen(raw_module = "platform/js/focus.js")]
extern "C" {
    #[wasm_bindgen(js_name = lostFocus)]
    pub fn lost_focus() -> bool;
}

#[wasm_bindgen(raw_module = "platform/js/pointers.js")]
extern "C" {
    #[wasm_bindgen(js_name = pointerState)]
    pub fn pointer_state(slot: u8) -> u8;
    #[wasm_bindgen(js_name = pointerX)]
    pub fn pointer_x(slot: u8) -> f32;
    #[wasm_bindgen(js_name = pointerY)]
    pub fn pointer_y(slot: u8) -> f32;
}

#[wasm_bindgen(raw_module = "platform/js/gamepad.js")]
extern "C" {
    #[wasm_bindgen(js_name = padState)]
    pub fn pad_state(button: u8) -> u8;
    #[wasm_bindgen(js_name = padAxis)]
    pub fn pad_axis(axis: u8) -> f32;
}

#[wasm_bindgen(raw_module = "platform/js/sound.js")]
extern "C" {
    pub fn tone(wave: u8, pitch: f32, slide: f32, seconds: f32, volume: f32);
    #[wasm_bindgen(js_name = setMuted)]
    pub fn set_muted(muted: bool);
}

#[wasm_bindgen(raw_module = "platform/js/music.js")]
extern "C" {
    pub fn jingle(notes: &str, beat: f32, wave: u8, slide: f32, seconds: f32, volume: f32);
    pub fn tune(notes: &str, beat: f32, wave: u8, slide: f32, seconds: f32, volume: f32);
}

#[wasm_bindgen(raw_module = "platform/js/storage.js")]
extern "C" {
    pub fn load(key: &str) -> f64;
    pub fn save(key: &str, value: f64);
}

#[wasm_bindgen(raw_module = "platform/js/dev.js")]
extern "C" {
    pub fn log(line: &str);
    #[wasm_bindgen(js_name = showProblem)]
    pub fn show_problem(text: &str);
    #[wasm_bindgen(js_name = overlayIsOn)]
    pub fn overlay_is_on() -> bool;
}
