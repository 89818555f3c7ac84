//! What surrounds play: the pause button, the pause card with its mute and restart, and the
//! working of a game's own cards, by pointer, keys or gamepad.

use super::{Card, TARGET_SIZE, draw_button, is_on_button};
use crate::prelude::*;

const PAUSED: Card = Card { heading: "PAUSED", buttons: &["Resume", "Mute", "Restart"] };
const PAUSED_MUTED: Card = Card { heading: "PAUSED", buttons: &["Resume", "Unmute", "Restart"] };
/// "Resume" takes the place and the focus that "Restart" had, so a double press loses nothing.
const CONFIRM: Card = Card { heading: "START AGAIN?", buttons: &["Restart", "Resume"] };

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
}

impl Shell {
    /// A shell with the last visit's mute.
    pub fn load() -> Self {
        Self { is_muted: load("muted") == Some(1.0), ..Self::default() }
    }

    /// Works the game's `own` card or, if it shows none, the pause. Cards are centred on `centre`.
    pub fn update(&mut self, input: &Input, own: Option<&Card>, centre: Vec2, pause_button: Vec2) -> Request {
        let mut toggles_pause = (key_or_pad(input, Key("KeyP"), Pad::Start) | input.key(Key::ESCAPE)).pressed();
        let mut toggles_mute = key_or_pad(input, Key("KeyM"), Pad::Back).pressed();
        let mut request = Request::Wait;
        if let Some(card) = self.card(own) {
            if self.choose(input, card, centre) {
                match (self.asks_to_restart, self.focus) {
                    _ if own.is_some() => request = Request::Choose,
                    (false, 1) => toggles_mute = true,
                    (false, 2) => (self.asks_to_restart, self.focus) = (true, 1),
                    (true, 0) => (request, toggles_pause) = (Request::Restart, true),
                    _ => toggles_pause = true,
                }
            }
        } else {
            toggles_pause |= input.lost_focus() || is_button_tapped(input, pause_button, TARGET_SIZE);
            (self.focus, self.asks_to_restart) = (0, false);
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

/// A key and a gamepad button, as one.
pub fn key_or_pad(input: &Input, key: Key, pad: Pad) -> Button {
    input.key(key) | input.pad(pad)
}

fn is_button_tapped(input: &Input, centre: Vec2, width: f32) -> bool {
    input.pointers().any(|pointer| pointer.button.pressed() && is_on_button(pointer.position, centre, width))
}
