//! The physics against closed forms, as a net under any change that you make to it.

mod method;
mod scene;

use {bonk13::prelude::*, scene::*};
