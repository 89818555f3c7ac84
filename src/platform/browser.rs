//! Bindings to the modules in `js/`. `headless/` has the same functions for native tests.

use wasm_bindgen::prelude::wasm_bindgen;
pub use web_sys::CanvasRenderingContext2d as Context;

pub fn web_context(context: &Context) -> &Context {
    context
}

// web-sys wraps calls that can throw in error handling, which these bindings do without.
#[wasm_bindgen(raw_module = "platform/js/canvas.js")]
extern "C" {
    pub fn circle(x: f32, y: f32, radius: f32);
    pub fn arc(x: f32, y: f32, radius: f32, from: f32, to: f32);
    #[wasm_bindgen(js_name = roundedRect)]
    pub fn rounded_rect(x: f32, y: f32, width: f32, height: f32, radius: f32);
    pub fn transform(x: f32, y: f32, angle: f32, scale: f32);
    pub fn stretch(x: f32, y: f32);
    #[wasm_bindgen(js_name = useColor)]
    pub fn use_color(color: i32);
    #[wasm_bindgen(js_name = useLinearGradient)]
    pub fn use_linear_gradient(x0: f32, y0: f32, x1: f32, y1: f32, first: i32, last: i32);
    #[wasm_bindgen(js_name = useRadialGradient)]
    pub fn use_radial_gradient(x: f32, y: f32, radius: f32, first: i32, last: i32);
}

#[wasm_bindgen(raw_module = "platform/js/text.js")]
extern "C" {
    #[wasm_bindgen(js_name = append)]
    pub fn append_str(piece: &str);
    #[wasm_bindgen(js_name = append)]
    pub fn append_number(piece: f64);
    #[wasm_bindgen(js_name = appendRounded)]
    pub fn append_rounded(piece: f64);
    #[wasm_bindgen(js_name = appendThousands)]
    pub fn append_thousands(piece: f64);
    #[wasm_bindgen(js_name = drawText)]
    pub fn draw_text(x: f32, y: f32, size: f32, align: u8);
}

#[wasm_bindgen(raw_module = "platform/js/device.js")]
extern "C" {
    #[wasm_bindgen(js_name = lastDevice)]
    pub fn last_device() -> u8;
}

#[wasm_bindgen(raw_module = "platform/js/right-button.js")]
extern "C" {
    #[wasm_bindgen(js_name = rightButtonState)]
    pub fn right_button_state() -> u8;
}

#[wasm_bindgen(raw_module = "platform/js/screen.js")]
extern "C" {
    pub fn fit(width: f32, height: f32);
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
