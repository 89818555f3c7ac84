//! The lamps in the floor.

use super::palette::*;
use crate::games::pinball::path::{Corner, point};
use crate::games::pinball::rules::{MAX_MULTIPLIER, Rules};
use crate::games::pinball::table::Part;
use crate::prelude::*;

pub const LABEL_SIZE: f32 = 6.5;
const SAVE_LAMP: Vec2 = vec2(0.0, 292.0);
/// The lamp blinks for the last of the ball save.
const HURRY_SECONDS: f32 = 3.0;
const ARROW: [Vec2; 5] = [vec2(0.0, -7.0), vec2(6.0, 6.0), vec2(0.0, 3.0), vec2(-6.0, 6.0), vec2(0.0, -7.0)];

/// It points along the line from a flipper to a shot, whose name is printed under it.
pub struct Arrow {
    pub name: &'static str,
    pub color: Color,
    part: Part,
    /// x, y, and its lean in tenths of a radian.
    pose: Corner,
}

pub static ARROWS: [Arrow; 5] = [
    Arrow { name: "TARGETS", color: AMBER, part: Part::Target, pose: (-3, 182, 2) },
    Arrow { name: "LOCK", color: LIME, part: Part::Lock, pose: (34, 182, 3) },
    Arrow { name: "RAMP", color: PINK, part: Part::Ramp, pose: (-36, 178, -3) },
    Arrow { name: "ORBIT", color: CYAN, part: Part::Orbit, pose: (-50, 212, -5) },
    Arrow { name: "ORBIT", color: CYAN, part: Part::Orbit, pose: (46, 212, 5) },
];

impl Arrow {
    /// Runs `draw` with the origin on the arrow, and its tip upwards.
    pub fn draw(&self, canvas: &Canvas, draw: impl FnOnce()) {
        canvas.transformed(point(self.pose), 0.1 * f32::from(self.pose.2), 1.0, draw);
    }
}

pub fn draw(rules: &Rules, canvas: &Canvas, seconds: f32) {
    let blink = 0.7 + 0.3 * sin(seconds * 11.0);
    for arrow in &ARROWS {
        let light = if arrow.part == rules.goal() { blink } else { 0.0 };
        arrow.draw(canvas, || {
            canvas.glow(Vec2::ZERO, 26.0, arrow.color.alpha(0.8 * light));
            canvas.path(&ARROW, 1.6, arrow.color.alpha(0.5 + light));
            canvas.polygon(&ARROW, arrow.color.alpha(0.2 + light));
            canvas.glow(Vec2::ZERO, 5.0, Color::WHITE.alpha(0.8 * light));
        });
    }
    for multiplier in 2..MAX_MULTIPLIER + 1 {
        let at = vec2(15.0 * multiplier as f32 - 52.5, 279.0);
        let is_lit = rules.multiplier >= multiplier;
        canvas.circle(at, 6.0, if is_lit { CYAN } else { NIGHT });
        canvas.text(("x", Thousands(multiplier)), at, LABEL_SIZE, if is_lit { NIGHT } else { CYAN.alpha(0.6) });
    }
    let light = if rules.save_seconds > HURRY_SECONDS { 1.0 } else { blink * f32::from(rules.save_seconds > 0.0) };
    canvas.glow(SAVE_LAMP, 18.0, PINK.alpha(light));
    canvas.text("SAVE", SAVE_LAMP, LABEL_SIZE, STEEL.alpha(0.3 + light));
}
