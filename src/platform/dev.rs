//! Help for `make dev`: a log, an overlay and panic messages. A release holds none of it.

use super::{Canvas, Color, host};
use crate::physics::World;
use alloc::string::ToString;

const SHAPE: Color = Color(0x40ff80);
const CONTACT: Color = Color(0xff4060);
const LINE_WIDTH_M: f32 = 0.03;
const NORMAL_LENGTH_M: f32 = 0.4;

/// Prints to the browser's console in `make dev`, and to the output of a test. It takes what `format!` does:
/// `log!("ball at {:?}", ball.position)`. A release leaves it out, arguments and all.
#[macro_export]
macro_rules! log {
    ($($format:tt)*) => {
        if cfg!(debug_assertions) {
            $crate::platform::log_line(format_args!($($format)*));
        }
    };
}

#[doc(hidden)]
pub fn log_line(line: core::fmt::Arguments) {
    host::log(&line.to_string());
}

impl Canvas<'_> {
    /// In `make dev`, lets the key left of `1` show the world's true shapes and its contacts. Call it last in `draw`. A
    /// release leaves it out.
    #[inline(always)]
    pub fn overlay<const N: usize>(&self, world: &World<N>) {
        if cfg!(debug_assertions) && host::overlay_is_on() {
            let metre = world.settings.length_unit;
            for body in world.bodies().filter(|body| body.is_enabled()) {
                self.body(body, SHAPE.alpha(0.4));
            }
            for touch in world.touches() {
                let tip = touch.point + touch.normal * NORMAL_LENGTH_M * metre;
                self.line(touch.point, tip, LINE_WIDTH_M * metre, CONTACT);
                self.circle(touch.point, 3.0 * LINE_WIDTH_M * metre, CONTACT);
            }
        }
    }
}

/// A release ignores the message, which lets the compiler drop all the code that would format it.
#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    if cfg!(debug_assertions) {
        host::show_problem(&info.to_string());
    }
    core::arch::wasm32::unreachable()
}
