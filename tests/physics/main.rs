//! The physics against closed forms and laws, as a net under any change that you make to it.

mod laws;
mod method;
mod scene;
mod switches;

use {bonk13::prelude::*, scene::*};
