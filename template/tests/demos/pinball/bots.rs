//! Players of different skills, who see the table and use the keys.

use super::*;
use std::sync::LazyLock;

/// A flip takes this many steps, in the last few of which the flipper falls back.
const FLIP_STEPS: u32 = 16;
const FALL_STEPS: u32 = 6;
/// How far off a good player's judgement of a rolling ball is: about what it covers in a step.
const AIM_ERROR: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Only launches.
    Idle,
    /// Works both flippers as fast as it can, without looking.
    Mashes,
    /// Flips at each falling ball, at no shot in particular.
    Flails,
    /// Times each flip for the flashing shot.
    Aims,
}

struct Flip {
    side: usize,
    /// How far the ball was from the middle.
    reach: f32,
    made: Part,
}

/// What each flip from a cradle makes: all that a bot knows of aiming.
static PRACTICE: LazyLock<Vec<Flip>> = LazyLock::new(|| {
    let practise = |side, steps| {
        let mut table = started(1);
        cradle(&mut table, side);
        table.key(FLIPPER_KEYS[side], false);
        table.wait(steps as f32 * STEP);
        let reach = ball(&table).position.x.abs();
        flip_after(&mut table, side, 0);
        first_part_hit(&mut table).map(|made| Flip { side, reach, made })
    };
    (0..2).flat_map(|side| FLIP_TIMINGS.filter_map(move |steps| practise(side, steps))).collect()
});

pub struct Bot {
    style: Style,
    random: Random,
    pull_steps: usize,
    /// For each flipper: how near to the middle it lets a ball roll, and what is left of a flip.
    reach: [f32; 2],
    flip_steps: [u32; 2],
}

impl Bot {
    pub fn new(seed: u32, style: Style) -> Self {
        Self { style, random: Random::new(seed), pull_steps: 0, reach: [22.0; 2], flip_steps: [0; 2] }
    }

    pub fn play(&mut self, table: &mut Table) {
        if self.pull_steps == 0 && table.game.awaits_launch() {
            self.pull_steps = 3 + self.random.below(80);
        }
        self.pull_steps = self.pull_steps.saturating_sub(1);
        table.key(Key::SPACE, self.pull_steps > 0);

        let balls = balls(table);
        for (side, key) in FLIPPER_KEYS.into_iter().enumerate() {
            if self.style == Style::Aims && balls.iter().any(|ball| (290.0..310.0).contains(&ball.position.y)) {
                self.reach[side] = self.aim(table, side);
            }
            if self.flip_steps[side] == 0 && self.wants_to_flip(&balls, side) {
                self.flip_steps[side] = FLIP_STEPS;
                self.reach[side] = self.random.range(12.0, 27.0);
            }
            self.flip_steps[side] = self.flip_steps[side].saturating_sub(1);
            table.key(key, self.flip_steps[side] > FALL_STEPS);
        }
        table.step();
    }

    fn wants_to_flip(&mut self, balls: &[Body], side: usize) -> bool {
        let is_due = |ball: &Body| {
            let at = ball.position + ball.velocity * (STEP / 2.0);
            let surface_y = FLIPPER_PIVOT.y + (-FLIPPER_PIVOT.x - at.x.abs()) * 0.5 - 14.0;
            usize::from(at.x > 0.0) == side && at.x.abs() < self.reach[side] && at.y > surface_y
        };
        match self.style {
            Style::Idle => false,
            Style::Mashes => self.random.below(3) == 0,
            Style::Flails | Style::Aims => balls.iter().any(is_due),
        }
    }

    /// The reach for the flashing shot or, if this flipper cannot make that, for a safe one.
    fn aim(&mut self, table: &Table, side: usize) -> f32 {
        let rules = &table.game.rules;
        let wants_top = rules.wants(Part::Lane) || rules.wants(Part::Bumper);
        let reaches = |accept: &dyn Fn(Part) -> bool| -> Vec<f32> {
            PRACTICE.iter().filter(|flip| flip.side == side && accept(flip.made)).map(|flip| flip.reach).collect()
        };
        let mut choices = reaches(&|part| rules.wants(part) || wants_top && part == Part::LeftOrbit);
        if choices.is_empty() {
            choices = reaches(&|part| TOUR.contains(&part) && part != Part::Target);
        }
        choices[self.random.below(choices.len())] + self.random.range(-AIM_ERROR, AIM_ERROR)
    }
}
