//! Dusk Sling: fling birds, cut ropes, and pop every slime. `make examples` builds it.
//! It spends its bytes on its looks, and so has no sound and no keys; `cave_dash.rs` shows those.
//!
//! This file has the scenes. `plans` lists the levels, `level` and `rope` play one, and `view` draws it all.

mod level;
mod plans;
mod rope;
mod view;

use crate::prelude::*;
use level::Level;
use plans::LEVEL_COUNT;

const WIDTH: f32 = 40.0;
const HEIGHT: f32 = 22.5;
const MIDDLE: Vec2 = vec2(WIDTH / 2.0, HEIGHT / 2.0);

// The scenes that come after the levels.
const SELECT: usize = LEVEL_COUNT;
const TITLE: usize = LEVEL_COUNT + 1;

/// The corner buttons, from the right: restart, and the list of levels.
const BUTTONS: [&str; 2] = ["↻", "≡"];

pub struct Sling {
    /// The scene on show: a level from 0, then the list of levels, then the title.
    pub scene: usize,
    /// The best by level.
    pub stars: [u8; LEVEL_COUNT],
    pub level: Level,
    /// The scene that a fade leads to.
    next: usize,
    /// How far the fade has come: from -1, through darkness at 0, to 1.
    fade: f32,
    seconds: f32,
}

impl Game for Sling {
    const TITLE: &str = "Dusk Sling";
    const STORAGE_PREFIX: &str = "dusk-sling.";
    const BACKGROUND: Color = Color(0x241a4a);
    const SIZE: Vec2 = vec2(WIDTH, HEIGHT);

    fn new() -> Self {
        Self {
            scene: TITLE,
            stars: core::array::from_fn(|level| load(numeral(level)).unwrap_or(0.0) as u8),
            level: Level::new(TITLE),
            next: TITLE,
            fade: 0.0,
            seconds: 0.0,
        }
    }

    fn update(&mut self, input: &Input) {
        self.seconds += STEP;
        self.level.step();
        let is_leaving = self.fade < 0.0;
        self.fade += STEP * 4.0;
        if !is_leaving {
            self.control(input.pointer());
        } else if self.fade >= 0.0 {
            (self.scene, self.level) = (self.next, Level::new(self.next));
        }
    }

    fn draw(&self, canvas: &Canvas) {
        view::draw(self, canvas);
    }
}

impl Sling {
    fn control(&mut self, pointer: Pointer) {
        let goes_on = pointer.button.pressed();
        let tapped = |centre: Vec2, radius| goes_on && (pointer.position - centre).length() < radius;
        let used = |button| tapped(button_centre(button), 1.3);
        if self.scene == SELECT {
            for level in 0..LEVEL_COUNT {
                if tapped(tile_centre(level), 2.4) {
                    self.go(level);
                }
            }
        } else if self.scene == TITLE {
            if goes_on {
                self.go(SELECT);
            }
        } else if used(0) {
            self.go(self.scene);
        } else if used(1) {
            self.go(SELECT);
        } else if self.level.is_won() {
            self.celebrate();
            if self.level.shows_win() && goes_on {
                self.go(self.scene + 1);
            }
        } else if self.level.is_spent() && goes_on {
            self.go(self.scene);
        } else {
            self.level.control(pointer);
        }
    }

    fn celebrate(&mut self) {
        if self.level.seconds_won == 0.0 {
            let best = &mut self.stars[self.scene];
            *best = self.level.stars().max(*best);
            save(numeral(self.scene), *best);
        }
        self.level.seconds_won += STEP;
    }

    fn go(&mut self, scene: usize) {
        (self.next, self.fade) = (scene, -1.0);
    }
}

fn button_centre(button: usize) -> Vec2 {
    vec2(WIDTH - 1.6 - 2.6 * button as f32, 1.6)
}

fn tile_centre(level: usize) -> Vec2 {
    vec2(10.5 + (level % 4) as f32 * 5.0, 8.5 + (level / 4) as f32 * 5.5)
}

/// A level's number, which is also its key in storage.
fn numeral(level: usize) -> &'static str {
    &"12345678"[level..=level]
}
