//! The arcade's shell, round a game that only counts what it is asked to do.

use crate::screens::{WINDOWS, place_of_button, shows, tap_button};
use bonk13::games::arcade::{Card, Request, Shell};
use bonk13::prelude::*;

const CENTRE: Vec2 = vec2(200.0, 200.0);
const PAUSE_BUTTON: Vec2 = vec2(370.0, 30.0);
const OWN_CARD: Card = Card { heading: "ROUND OVER", buttons: &["Next"], height: 200.0 };

struct Counter {
    shell: Shell,
    /// How many cards of its own stand between it and play.
    cards: u32,
    restarts: u32,
}

impl Counter {
    fn card(&self) -> Option<&'static Card> {
        (self.cards > 0).then_some(&OWN_CARD)
    }
}

impl Game for Counter {
    const TITLE: &str = "Counter";
    const STORAGE_PREFIX: &str = "counter.";
    const BACKGROUND: Color = Color::BLACK;
    const SIZE: Vec2 = vec2(400.0, 400.0);

    fn new() -> Self {
        Self { shell: Shell::load(), cards: 0, restarts: 0 }
    }

    fn update(&mut self, input: &Input) {
        match self.shell.update(input, self.card(), CENTRE, PAUSE_BUTTON) {
            Request::Choose => self.cards -= 1,
            Request::Restart => self.restarts += 1,
            Request::Play | Request::Wait => {}
        }
    }

    fn draw(&self, canvas: &Canvas) {
        self.shell.draw(canvas, self.card(), CENTRE, PAUSE_BUTTON, Color::WHITE);
    }
}

fn paused() -> Player<Counter> {
    let mut player = Player::new(1);
    tap_button(&mut player, "II");
    player.wait(0.5);
    player
}

#[test]
fn after_a_mistaken_restart_no_tap_meant_for_the_pause_card_loses_the_game() {
    for label in ["Resume", "Mute", "Restart"] {
        for (x, y) in [(0.0, 0.0), (-55.0, -21.0), (55.0, -21.0), (-55.0, 21.0), (55.0, 21.0)] {
            let mut player = paused();
            let place = place_of_button(&mut player, label);
            tap_button(&mut player, "Restart");
            player.wait(1.0);
            player.tap(place + vec2(x, y));
            assert_eq!(player.game.restarts, 0, "{label}");
            tap_button(&mut player, "Restart");
            assert_eq!((player.game.restarts, player.game.shell.is_paused), (1, false));
        }
    }
}

#[test]
fn by_keys_a_restart_takes_a_move_between_its_two_presses() {
    let press = |keys: &[Key]| {
        let mut player = paused();
        for &key in [Key::RIGHT, Key::RIGHT, Key::SPACE].iter().chain(keys) {
            player.tap_key(key);
            player.wait(0.5);
        }
        (player.game.restarts, player.game.shell.is_paused)
    };
    assert_eq!([press(&[Key::SPACE]), press(&[Key::RIGHT, Key::ENTER])], [(0, false), (1, false)]);
}

#[test]
fn a_double_press_works_one_card_only() {
    let presses: [fn(&mut Player<Counter>); 2] = [
        |player| player.tap_key(Key::SPACE),
        |player| {
            let place = place_of_button(player, "Next");
            player.tap(place);
        },
    ];
    for press in presses {
        let mut player = Player::<Counter>::new(1);
        player.step();
        player.game.cards = 3;
        for (wait, cards_left) in [(0.1, 3), (0.5, 2), (0.3, 2), (0.2, 1)] {
            player.wait(wait);
            press(&mut player);
            assert_eq!(player.game.cards, cards_left);
        }
    }
}

#[test]
fn turning_the_phone_pauses_and_a_moving_address_bar_does_not() {
    let mut player = Player::<Counter>::new(1);
    for (window, pauses) in [(WINDOWS[2], false), (WINDOWS[1], true), (vec2(390.0, 720.0), false), (WINDOWS[2], true)] {
        player.resize(window);
        player.wait(0.1);
        assert_eq!(shows(&mut player, "PAUSED"), pauses, "{window:?}");
        player.game.shell.is_paused = false;
    }
}

#[test]
fn a_sign_shows_for_as_long_as_the_sound_is_off() {
    let mut player = Player::<Counter>::new(1);
    for is_muted in [true, false] {
        player.tap_key(Key("KeyM"));
        assert_eq!(shows(&mut player, "Muted"), is_muted);
        player.reload();
        player.game.cards = 1;
        assert_eq!(shows(&mut player, "Muted"), is_muted);
    }
}
