//! Players of different skills, who see the table and use the keys. Each flip is as early or late as a person's.

use super::shots::{MAIN_SHOTS, best_timing, human_error};
use super::*;
use bonk13::games::pinball::rules::MAX_MULTIPLIER;

/// A flip takes this many steps, in the last few of which the flipper falls back.
const FLIP_STEPS: i32 = 16;
const FALL_STEPS: i32 = 6;
/// A right flip this many steps too early for the ramp hits the targets, which pass the ball to the left.
const PASS_STEPS: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Only launches.
    Idle,
    /// Works both flippers as fast as it can, without looking.
    Mashes,
    /// Flips at each falling ball, at no shot in particular.
    Flails,
    /// Cradles the ball when it can, and then shoots orbits until the multiplier is full, and the flashing arrow.
    Aims,
}

#[derive(Clone, Copy, Default)]
struct Hand {
    /// How near to the middle it lets a ball roll.
    reach: f32,
    /// How many steps early its next flip at a moving ball will be. That is twice as hard to time as one from a cradle.
    error: i32,
    /// Counts down to 0 through the wait for a flip, the flip, and its fall.
    steps: i32,
    is_catching: bool,
}

pub struct Bot {
    style: Style,
    random: Random,
    pull_steps: usize,
    hands: [Hand; 2],
}

impl Bot {
    pub fn new(seed: u32, style: Style) -> Self {
        Self { style, random: Random::new(seed), pull_steps: 0, hands: [Hand { reach: 22.0, ..Hand::default() }; 2] }
    }

    pub fn play(&mut self, table: &mut Table) {
        if self.pull_steps == 0 && table.game.awaits_launch() {
            self.pull_steps = 3 + self.random.below(60);
        }
        self.pull_steps = self.pull_steps.saturating_sub(1);
        table.key(Key::SPACE, self.pull_steps > 0);

        for (side, key) in FLIPPER_KEYS.into_iter().enumerate() {
            let on_side = |ball: &Body| usize::from(ball.position.x > 0.0) == side && ball.position.x.abs() < 72.0;
            let balls: Vec<Body> = balls(table).into_iter().filter(on_side).collect();
            if self.style == Style::Aims && self.hands[side].steps == 0 {
                let rules = &table.game.rules;
                let wants_orbit = rules.multiplier < MAX_MULTIPLIER && !rules.is_multiball();
                self.catch_and_aim(&balls, side, if wants_orbit { Part::Orbit } else { rules.goal() });
            }
            let hand = self.hands[side];
            if hand.steps == 0 && !hand.is_catching && self.wants_to_flip(&balls, &hand) {
                let (reach, error) = (self.random.range(6.0, 30.0), 2 * human_error(&mut self.random));
                self.hands[side] = Hand { steps: FLIP_STEPS, reach, error, ..hand };
            }
            let hand = &mut self.hands[side];
            table.key(key, hand.is_catching || (FALL_STEPS + 1..=FLIP_STEPS).contains(&hand.steps));
            hand.steps = (hand.steps - 1).max(0);
        }
        table.step();
    }

    fn catch_and_aim(&mut self, balls: &[Body], side: usize, goal: Part) {
        let hand = &mut self.hands[side];
        let near = || balls.iter().filter(|ball| ball.position.y > 280.0);
        hand.is_catching = near().any(|ball| hand.is_catching || ball.position.x.abs() > 48.0);
        if hand.is_catching && near().any(|ball| ball.velocity.length() < 1.0 && ball.position.x.abs() > 32.0) {
            let timing = match side {
                _ if MAIN_SHOTS.contains(&(side, goal)) => best_timing(side, goal),
                LEFT => best_timing(LEFT, Part::Lock),
                _ => best_timing(RIGHT, Part::Ramp) - PASS_STEPS,
            };
            (hand.is_catching, hand.steps) = (false, FLIP_STEPS + timing + human_error(&mut self.random));
        }
    }

    fn wants_to_flip(&mut self, balls: &[Body], hand: &Hand) -> bool {
        let is_due = |ball: &Body| {
            let at = ball.position + ball.velocity * (STEP * (0.5 + hand.error as f32));
            let surface_y = FLIPPER_PIVOT.y + (-FLIPPER_PIVOT.x - at.x.abs()) * 0.5 - 14.0;
            at.x.abs() < hand.reach && at.y > surface_y
        };
        match self.style {
            Style::Idle => false,
            Style::Mashes => self.random.below(3) == 0,
            Style::Flails | Style::Aims => balls.iter().any(is_due),
        }
    }
}
