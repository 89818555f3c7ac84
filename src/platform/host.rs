//! Every call from Rust to the page, each with its stand-in for native tests.
//!
//! In wasm, a line below binds the export of the same name in a module of `js/`. Natively it is
//! the expression after its `=`, on the `machine` of `headless/`.

#[cfg(target_arch = "wasm32")]
pub use web_sys::CanvasRenderingContext2d as Context;
#[cfg(not(target_arch = "wasm32"))]
pub use {super::headless::Context, crate::math::Vec2, crate::math::vec2};

macro_rules! calls {
    ($machine:ident; $($module:tt { $($(#[$doc:meta])* fn $name:ident $inputs:tt $(-> $output:ty)? = $native:expr;)* })*) => {$(
        #[cfg(target_arch = "wasm32")]
        #[wasm_bindgen::prelude::wasm_bindgen(raw_module = $module)]
        extern "C" {
            $($(#[$doc])* pub fn $name $inputs $(-> $output)?;)*
        }
        $(
            #[cfg(not(target_arch = "wasm32"))]
            #[allow(unused_variables, dead_code, reason = "a stand-in keeps only what a test can ask about")]
            $(#[$doc])* pub fn $name $inputs $(-> $output)? {
                super::headless::recorded(stringify!($name), super::headless::with(|$machine| $native))
            }
        )*
    )*};
}

calls! { machine;
    "platform/js/screen.js" {
        fn window_width() -> f32 = machine.window.x;
        fn window_height() -> f32 = machine.window.y;
        /// Whether the player has asked their system for less motion, such as screen shake.
        fn prefers_reduced_motion() -> bool = false;
        fn fit(width: f32, height: f32) = machine.pen.fit(vec2(width, height), machine.window);
        fn transform(x: f32, y: f32, angle: f32, scale: f32) =
            machine.pen.transform(vec2(x, y), angle, vec2(scale, scale));
    }
    // web-sys wraps calls that can throw in error handling, which these do without.
    "platform/js/canvas.js" {
        fn stretch(x: f32, y: f32) = machine.pen.transform(Vec2::ZERO, 0.0, vec2(x, y));
        fn fade(opacity: f32) = machine.pen.state.opacity *= opacity;
        fn blend(name: &str) = machine.pen.blend(name);
        fn circle(x: f32, y: f32, radius: f32) = machine.pen.trace_ellipse(vec2(x, y), vec2(radius, radius));
        fn arc(x: f32, y: f32, radius: f32, from: f32, to: f32) = machine.pen.trace_arc(vec2(x, y), radius, [from, to]);
        fn ellipse(x: f32, y: f32, across: f32, down: f32) = machine.pen.trace_ellipse(vec2(x, y), vec2(across, down));
        fn rounded_rect(x: f32, y: f32, width: f32, height: f32, radius: f32) =
            if radius.is_finite() { machine.pen.trace_box(vec2(x, y), vec2(width, height)) };
        fn stroke(width: f32) = machine.pen.stroke(width);
        fn add_point(x: f32, y: f32) = machine.pen.points.push(vec2(x, y));
        fn move_to_piece(radius: f32) = ();
        fn trace_piece(radius: f32) = machine.pen.trace_piece(radius);
        fn trace_curve(is_closed: u8) = machine.pen.trace_curve(is_closed == 1);
        fn tile(x: f32, y: f32, width: f32, height: f32) = machine.pen.fill_box(vec2(x, y), vec2(width, height));
        fn use_color(color: i32) = machine.pen.color = Some(color);
        fn use_linear_gradient(x0: f32, y0: f32, x1: f32, y1: f32, first: i32, last: i32) =
            machine.pen.use_gradient(vec2(x0, y0), vec2(x1 - x0, y1 - y0).length(), first);
        fn use_radial_gradient(x: f32, y: f32, radius: f32, first: i32, last: i32) =
            machine.pen.use_gradient(vec2(x, y), radius, first);
    }
    "platform/js/layer.js" {
        fn begin_layer(slot: u8, version: i32, x: f32, y: f32, width: f32, height: f32) -> bool =
            machine.pen.begin_layer(slot, (version, vec2(x, y), vec2(width, height)));
        fn place_layer(slot: u8) = machine.pen.place_layer(slot);
    }
    "platform/js/bitmap.js" {
        fn lacks_bitmap(name: i32, part: i32, columns: i32, lines: i32) -> bool =
            machine.pen.begin_bitmap(part, vec2(columns as f32, lines as f32));
        fn put_pixel(x: i32, y: i32, color: i32) = machine.pen.pixels.push((vec2(x as f32, y as f32), color));
        fn draw_sprite(x: f32, y: f32, width: f32, height: f32) =
            machine.pen.draw_sprite(vec2(x, y), vec2(width, height));
        fn draw_image(x: f32, y: f32, width: f32, height: f32, angle: f32, is_smooth: u8) =
            machine.pen.draw_image(vec2(x, y), vec2(width, height), angle);
    }
    "platform/js/text.js" {
        fn append_str(piece: &str) = machine.pen.typed.text += piece;
        fn append_number(piece: f64) = machine.pen.typed.append(piece);
        fn append_rounded(piece: f64) = machine.pen.typed.append_rounded(piece);
        fn append_thousands(piece: f64) = machine.pen.typed.append_thousands(piece);
        fn push_font(style: &str, families: &str) = machine.pen.typed.push_font(style, families);
        fn pop_font() = _ = machine.pen.typed.fonts.pop();
        fn outline_text(width_px: f32) = machine.pen.typed.outline_px = width_px;
        fn measure_text() -> f32 = machine.pen.typed.measure();
        fn draw_text(x: f32, y: f32, size: f32, align: u8) = machine.pen.draw_text(vec2(x, y), size, align);
    }
    "platform/js/loop.js" {
        /// A seed for `Random`: fresh in a browser, the player's own in a test.
        fn random_seed() -> u32 = machine.seed;
    }
    "platform/js/keys.js" { fn key_state(code: &str) -> u8 = machine.keys.get(code).copied().unwrap_or(0); }
    "platform/js/focus.js" { fn lost_focus() -> bool = machine.lost_focus; }
    "platform/js/device.js" { fn last_device() -> u8 = machine.device as u8; }
    "platform/js/right-button.js" { fn right_button_state() -> u8 = machine.right_button; }
    "platform/js/pointers.js" {
        fn pointer_state(slot: u8) -> u8 = machine.pointers[slot as usize].1;
        fn pointer_x(slot: u8) -> f32 = machine.pointers[slot as usize].0.x;
        fn pointer_y(slot: u8) -> f32 = machine.pointers[slot as usize].0.y;
    }
    "platform/js/gamepad.js" {
        fn pad_state(button: u8) -> u8 = machine.pad[button as usize];
        fn pad_axis(axis: u8) -> f32 = machine.axes[axis as usize];
    }
    "platform/js/sound.js" {
        fn tone(wave: u8, pitch: f32, slide: f32, seconds: f32, volume: f32) = machine.hear();
        fn allow_noise() = ();
        fn set_envelope(attack: f32, sustain: f32) = ();
        /// Silences all sounds from now on, or brings them back.
        fn set_muted(muted: bool) = machine.muted = muted;
    }
    "platform/js/music.js" {
        fn jingle(notes: &str, beat: f32, wave: u8, slide: f32, seconds: f32, volume: f32) = machine.hear();
        // A tune follows the speakers' clock, and a test has no speakers.
        fn tune(notes: &str, beat: f32, wave: u8, slide: f32, seconds: f32, volume: f32) = ();
    }
    "platform/js/storage.js" {
        fn load(key: &str) -> f64 = machine.storage.number(key).unwrap_or(f64::NAN);
        fn load_text(key: &str) -> i32 = machine.storage.load_text(key);
        fn load_bytes(key: &str) -> i32 = machine.storage.load_bytes(key);
        fn loaded_byte(index: i32) -> u8 = machine.storage.loaded[index as usize];
        fn save(key: &str, value: f64) = machine.storage.save_number(key, value);
        fn save_text(key: &str, text: &str) = machine.storage.save_text(key, text);
        fn append_byte(byte: u8) = machine.storage.unsaved.push(byte);
        fn save_bytes(key: &str) = machine.storage.save_bytes(key);
    }
    "platform/js/math.js" {
        fn sin(angle: f64) -> f64 = angle.sin();
        fn cos(angle: f64) -> f64 = angle.cos();
        fn tan(angle: f64) -> f64 = angle.tan();
        fn asin(sine: f64) -> f64 = sine.asin();
        fn acos(cosine: f64) -> f64 = cosine.acos();
        fn atan2(y: f64, x: f64) -> f64 = y.atan2(x);
        fn hypot(x: f64, y: f64) -> f64 = x.hypot(y);
        fn pow(base: f64, exponent: f64) -> f64 = base.powf(exponent);
        fn exp(exponent: f64) -> f64 = exponent.exp();
        fn ln(value: f64) -> f64 = value.ln();
        fn remainder(value: f32, divisor: f32) -> f32 = value % divisor;
    }
    "platform/js/dev.js" {
        fn log(line: &str) = std::println!("{line}");
        fn warn_once(line: &str) = if machine.warnings.insert(line.into()) { std::println!("{line}") };
        fn show_problem(text: &str) = ();
        fn overlay_is_on() -> bool = false;
        fn add_camera_clue(x: f32, y: f32, weight: f32) = ();
        fn enter_camera(length_unit: f32) = ();
    }
}
