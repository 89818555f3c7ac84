//! The colours. Only the ball is pure white.

use crate::prelude::*;

pub const NIGHT: Color = Color(0x090718);
pub const FLOOR: Color = Color(0x181048);
pub const WINE: Color = Color(0x701048);
pub const VIOLET: Color = Color(0x9a84ff);
pub const CYAN: Color = Color(0x3de0ff);
pub const PINK: Color = Color(0xff3d9a);
pub const AMBER: Color = Color(0xffc23d);
pub const LIME: Color = Color(0x70f090);
pub const STEEL: Color = Color(0xb0b8e0);
