//! What a native test hears of sounds with odd numbers. `release.test.mjs` holds a browser to the same count.

use bonk13::prelude::*;

#[path = "../fixtures/odd_sounds.rs"]
mod odd_sounds;

struct Noisy;

impl Game for Noisy {
    const TITLE: &str = "";
    const STORAGE_PREFIX: &str = "";
    const BACKGROUND: Color = Color::BLACK;
    const SIZE: Vec2 = vec2(1.0, 1.0);

    fn new() -> Self {
        Self
    }

    fn update(&mut self, _: &Input) {
        odd_sounds::play_all();
        odd_sounds::loop_all();
    }

    fn draw(&self, _: &Canvas) {}
}

#[test]
fn only_sounds_that_a_browser_can_play_are_heard() {
    let mut player = Player::<Noisy>::new(1);
    player.step();
    // Of each wave: 4 each for the length, pitch, slide and both; 8 volumes; 10 attacks and sustains; 6 beats.
    assert_eq!(player.sounds_heard(), 2 * (4 * 4 + 8 + 2 * 10 + 6));
}
