//! The colours, and which of them each part of the table has.

use super::table::Part;
use crate::prelude::*;

pub const NIGHT: Color = Color(0x090718);
pub const SKY: Color = Color(0x120d35);
pub const INDIGO: Color = Color(0x1c1450);
pub const VIOLET: Color = Color(0x9a84ff);
pub const CYAN: Color = Color(0x3de0ff);
pub const PINK: Color = Color(0xff3d9a);
pub const AMBER: Color = Color(0xffc23d);
pub const WHITE: Color = Color::WHITE;

#[inline(never)]
pub fn color_of(part: Part) -> Color {
    match part {
        Part::Bumper | Part::Sling | Part::Ramp | Part::Outlane => PINK,
        Part::Target | Part::Lock | Part::Gate => AMBER,
        Part::OrbitMouth | Part::LeftOrbit | Part::RightOrbit => VIOLET,
        _ => CYAN,
    }
}
