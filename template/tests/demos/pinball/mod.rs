//! Pinball, played on the real table.

mod controls;
mod feel;
mod rules;
mod soak;

use bonk13::games::pinball::{Pinball, ball::Place, rules::News, table::*};
use bonk13::prelude::*;

type Table = Player<Pinball>;
const FLIPPER_KEYS: [Key; 2] = [Key::LEFT, Key::RIGHT];

fn started(seed: u32) -> Table {
    let mut table = Table::new(seed);
    table.tap_key(Key::SPACE);
    table
}

fn balls(table: &Table) -> Vec<Body> {
    table.game.machine.balls_in_play().copied().collect()
}

fn ball(table: &Table) -> Body {
    balls(table)[0]
}

/// Sets up a scene by moving a ball, which is served first if need be.
fn put_ball(table: &mut Table, index: usize, position: Vec2, velocity: Vec2) {
    let machine = &mut table.game.machine;
    machine.balls[index].place = Place::Field;
    let body = &mut machine.world[machine.balls[index].id];
    (body.position, body.velocity) = (position, velocity);
}

fn plunge(table: &mut Table, seconds: f32) {
    table.key(Key::SPACE, true);
    table.wait(seconds);
    table.key(Key::SPACE, false);
    table.step();
}

/// How many steps after letting a cradled ball go a flip can send it up the table.
const FLIP_TIMINGS: std::ops::Range<u32> = 19..37;

/// Lets the ball roll down the end of an inlane onto a held flipper, until it lies still.
fn cradle(table: &mut Table, side: usize) {
    table.key(FLIPPER_KEYS[side], true);
    put_ball(table, 0, vec2([-45.0, 45.0][side], 333.0), Vec2::ZERO);
    table.wait(4.0);
}

/// Lets a held flipper drop, and flips `steps` later.
fn flip_after(table: &mut Table, side: usize, steps: u32) {
    table.key(FLIPPER_KEYS[side], false);
    table.wait(steps as f32 * STEP);
    table.key(FLIPPER_KEYS[side], true);
    table.wait(5.0 * STEP);
    table.key(FLIPPER_KEYS[side], false);
}

/// The index of the first piece that the ball sets off within 2.5 seconds.
fn first_piece_hit(table: &mut Table) -> Option<usize> {
    (0..150).find_map(|_| {
        table.step();
        table.game.flashes.iter().position(|&flash| flash > 0.85)
    })
}

/// The news of this very step.
fn fresh_news(table: &Table) -> Option<News> {
    let (news, age) = table.game.news;
    (age < 1.5 * STEP).then_some(news)
}

/// Plays with the keys: launches at any strength and, if it `flips`, flips at falling balls.
struct Bot {
    random: Random,
    flips: bool,
    pull_steps: usize,
    /// How near to the middle it lets a ball roll before it flips.
    reach: f32,
    hold_steps: [u32; 2],
}

impl Bot {
    fn new(seed: u32, flips: bool) -> Self {
        Self { random: Random::new(seed), flips, pull_steps: 0, reach: 22.0, hold_steps: [0; 2] }
    }

    fn play(&mut self, table: &mut Table) {
        let is_ready = |ball: &Body| ball.position.x > LANE_X && ball.velocity.length() < 5.0;
        if self.pull_steps == 0 && balls(table).iter().any(is_ready) {
            self.pull_steps = 2 + self.random.below(50);
        }
        self.pull_steps = self.pull_steps.saturating_sub(1);
        table.key(Key::SPACE, self.pull_steps > 0);

        for ball in balls(table) {
            let at = ball.position + ball.velocity * STEP;
            let surface_y = FLIPPER_PIVOT.y + (-FLIPPER_PIVOT.x - at.x.abs()) * 0.5 - 14.0;
            let side = usize::from(at.x > 0.0);
            if self.flips && at.x.abs() < self.reach && at.y > surface_y && self.hold_steps[side] == 0 {
                self.hold_steps[side] = 16;
                self.reach = self.random.range(12.0, 27.0);
            }
        }
        for (key, steps) in FLIPPER_KEYS.into_iter().zip(&mut self.hold_steps) {
            *steps = steps.saturating_sub(1);
            table.key(key, *steps > 6);
        }
        table.step();
    }
}
