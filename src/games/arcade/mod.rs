//! What pinball and pool share: the shell around play, with its cards and buttons.

mod card;
mod shell;

pub use card::{CARD_WIDTH, Card, TARGET_SIZE, TEXT_SIZE, draw_button, draw_panel, is_on_button};
pub use shell::{Request, Shell, is_wide, key_or_pad};

use crate::prelude::*;

/// The colour of plain text.
pub const INK: Color = Color(0xd5dcf0);
