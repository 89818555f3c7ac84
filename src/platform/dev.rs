//! Help for `make dev`: a log, an overlay and panic messages. A release holds none of it.

use super::{Canvas, Color, Outline, host};
use crate::math::Vec2;
use crate::physics::World;
use alloc::string::ToString;

const SOLID: Color = Color(0x40ff80);
const SENSOR: Color = Color(0xffd166);
const JOINT: Color = Color(0x5fa8ff);
const CONTACT: Color = Color(0xff4060);
const LINE_WIDTH_M: f32 = 0.03;
const NORMAL_LENGTH_M: f32 = 0.4;
/// Fixed bodies lie on round numbers, where anything may be drawn by chance.
const MOVING_CLUE_WEIGHT: f32 = 10.0;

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
    /// In `make dev`, lets the key left of `1` show the world's true shapes, sensors, joints and contacts. Call it last
    /// in `draw`: it finds the camera that the bodies were drawn through. A release leaves it out.
    #[inline(always)]
    pub fn overlay<const N: usize>(&self, world: &World<N>) {
        if cfg!(debug_assertions) && host::overlay_is_on() {
            self.transformed(Vec2::ZERO, 0.0, 1.0, || {
                self.enter_camera_of(world);
                self.draw_workings(world);
            });
        }
    }

    /// Tells the page where a game might draw each body, for it to find the transform under which this one did.
    fn enter_camera_of<const N: usize>(&self, world: &World<N>) {
        for body in world.bodies() {
            let (position, angle) = body.pose_before(self.lag());
            let corner = position + body.shape().points()[0].rotate(Vec2::from_angle(angle));
            let weight = if body.is_dynamic() { MOVING_CLUE_WEIGHT } else { 1.0 };
            for clue in [position, body.position, corner] {
                host::add_camera_clue(clue.x, clue.y, weight);
            }
        }
        host::enter_camera(world.settings.length_unit);
    }

    fn draw_workings<const N: usize>(&self, world: &World<N>) {
        let metre = world.settings.length_unit;
        let width = LINE_WIDTH_M * metre;
        for body in world.bodies().filter(|body| body.is_enabled()) {
            if body.is_sensor() {
                self.body(body, Outline(width, SENSOR));
            } else {
                self.body(body, (SOLID.alpha(0.3), Outline(width, SOLID)));
            }
        }
        for joint in world.joints() {
            self.path(&joint.ends, 2.0 * width, JOINT);
            for end in joint.ends {
                self.ring(end, 4.0 * width, width, JOINT);
            }
        }
        for touch in world.contact_points() {
            let tip = touch.point + touch.normal * NORMAL_LENGTH_M * metre;
            self.line(touch.point, tip, width, CONTACT);
            self.circle(touch.point, 3.0 * width, CONTACT);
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
