//! The row of buttons and the table of controls that `games::arcade` offers beside the shell.

use crate::screens::{shows, tap_button};
use bonk13::games::arcade::*;
use bonk13::prelude::*;

const BAR: Vec2 = vec2(100.0, 20.0);

struct Host(Menu);

impl Game for Host {
    const TITLE: &str = "";
    const STORAGE_PREFIX: &str = "";
    const BACKGROUND: Color = Color::BLACK;
    const SIZE: Vec2 = vec2(200.0, 100.0);

    fn new() -> Self {
        let mut menu = Menu::default();
        menu.load();
        Self(menu)
    }

    fn update(&mut self, input: &Input) {
        self.0.update(input, BAR, is_tapped(input, BAR + BUTTON_SPACING.perp()));
    }

    fn draw(&self, canvas: &Canvas) {
        self.0.draw(canvas, BAR);
        draw_buttons(canvas, BAR + BUTTON_SPACING.perp(), &["GO"], 0);
        draw_controls(canvas, vec2(100.0, 40.0), &["JUMP", "Space", "Tap", "A"], INK);
    }
}

#[test]
fn it_pauses_mutes_and_restarts() {
    let mut player = Player::<Host>::new(1);
    tap_button(&mut player, "PAUSE");
    assert!(player.game.0.is_paused && shows(&mut player, "JUMP"));
    tap_button(&mut player, "GO");
    player.key(Key("KeyR"), true);
    player.step();
    assert!(!player.game.0.is_paused && player.game.0.restarts);
    tap_button(&mut player, "MUTE");
    player.reload();
    assert!(shows(&mut player, "UNMUTE"));
}
