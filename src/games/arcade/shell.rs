//! What surrounds play: the pause button, the pause card with its mute and restart, and the
//! working of a game's own cards, by pointer, keys or gamepad.

use super::{Card, TARGET_SIZE, TEXT_SIZE, draw_button, is_on_button};
use crate::prelude::*;

const PAUSED: Card = Card { heading: "PAUSED", buttons: &["Resume", "Mute", "Restart"], height: 260.0 };
const PAUSED_MUTED: Card = Card { buttons: &["Resume", "Unmute", "Restart"], ..PAUSED };
/// So short that its buttons lie where the pause card has none: no tap that was meant for that one can lose a game.
const CONFIRM: Card = Card { heading: "START AGAIN?", buttons: &["Resume", "Restart"], height: 160.0 };
/// A new card takes no press for this long, so that a double click or a late flip does not run through it.
const GUARD_SECONDS: f32 = 0.4;
/// From the pause button to the sign that the sound is off.
const MUTE_SIGN: Vec2 = vec2(0.0, 31.0);

/// What the game is to do in this step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// The input is the game's.
    Play,
    /// The input was the shell's.
    Wait,
    Restart,
    /// The button of the game's own card that has the `focus` was pressed.
    Choose,
}

#[derive(Default)]
pub struct Shell {
    pub is_paused: bool,
    /// For the game to pass to `set_muted`.
    pub is_muted: bool,
    /// The button that Space, Enter or A would press.
    pub focus: usize,
    /// Whether the pause card has given way to the question.
    pub asks_to_restart: bool,
    guard_seconds: f32,
    /// Whether the window was wider than high, a step ago.
    is_wide: bool,
}

impl Shell {
    /// A shell with the last visit's mute.
    pub fn load() -> Self {
        Self { is_muted: load("muted") == Some(1.0), is_wide: is_wide(), ..Self::default() }
    }

    /// Works the game's `own` card or, if it shows none, the pause. Cards are centred on `centre`.
    pub fn update(&mut self, input: &Input, own: Option<&Card>, centre: Vec2, pause_button: Vec2) -> Request {
        let mut toggles_pause = (key_or_pad(input, Key("KeyP"), Pad::Start) | input.key(Key::ESCAPE)).pressed();
        let mut toggles_mute = key_or_pad(input, Key("KeyM"), Pad::Back).pressed();
        let mut request = Request::Wait;
        let has_turned = core::mem::replace(&mut self.is_wide, is_wide()) != self.is_wide;
        self.guard_seconds -= STEP;
        if let Some(card) = self.card(own) {
            if self.choose(input, card, centre) {
                self.guard_seconds = GUARD_SECONDS;
                match (self.asks_to_restart, self.focus) {
                    _ if own.is_some() => request = Request::Choose,
                    (false, 1) => toggles_mute = true,
                    (false, 2) => (self.asks_to_restart, self.focus) = (true, 0),
                    (true, 1) => (request, toggles_pause) = (Request::Restart, true),
                    _ => toggles_pause = true,
                }
            }
        } else {
            toggles_pause |= input.lost_focus() || has_turned || is_button_tapped(input, pause_button, TARGET_SIZE);
            (self.focus, self.asks_to_restart, self.guard_seconds) = (0, false, GUARD_SECONDS);
            if !toggles_pause {
                request = Request::Play;
            }
        }
        self.is_paused ^= toggles_pause && own.is_none();
        if toggles_mute {
            self.is_muted = !self.is_muted;
            save("muted", u8::from(self.is_muted));
        }
        request
    }

    /// Draws the card, or else the pause button. Pass what `update` was given.
    pub fn draw(&self, canvas: &Canvas, own: Option<&Card>, centre: Vec2, pause_button: Vec2, accent: Color) {
        match self.card(own) {
            Some(card) => card.draw(canvas, centre, self.focus, accent),
            None => draw_button(canvas, "II", pause_button, TARGET_SIZE, accent.alpha(0.3)),
        }
        if self.is_muted {
            canvas.text("Muted", pause_button + MUTE_SIGN, TEXT_SIZE, accent);
        }
    }

    fn card<'a>(&self, own: Option<&'a Card>) -> Option<&'a Card> {
        match own {
            None if !self.is_paused => None,
            None if self.asks_to_restart => Some(&CONFIRM),
            None if self.is_muted => Some(&PAUSED_MUTED),
            None => Some(&PAUSED),
            own => own,
        }
    }

    /// Moves the focus, and says whether its button is pressed.
    fn choose(&mut self, input: &Input, card: &Card, centre: Vec2) -> bool {
        self.focus += usize::from(key_or_pad(input, Key::RIGHT, Pad::Right).pressed());
        self.focus -= usize::from(key_or_pad(input, Key::LEFT, Pad::Left).pressed() && self.focus > 0);
        self.focus = self.focus.min(card.buttons.len() - 1);
        if self.guard_seconds > 0.0 {
            return false;
        }
        for index in 0..card.buttons.len() {
            let (at, width) = card.button(centre, index);
            if is_button_tapped(input, at, width) {
                self.focus = index;
                return true;
            }
        }
        (key_or_pad(input, Key::SPACE, Pad::A) | input.key(Key::ENTER)).pressed()
    }
}

/// Whether the window is wider than it is high.
pub fn is_wide() -> bool {
    window_size().x > window_size().y
}

/// A key and a gamepad button, as one.
pub fn key_or_pad(input: &Input, key: Key, pad: Pad) -> Button {
    input.key(key) | input.pad(pad)
}

fn is_button_tapped(input: &Input, centre: Vec2, width: f32) -> bool {
    input.pointers().any(|pointer| pointer.button.pressed() && is_on_button(pointer.position, centre, width))
}
