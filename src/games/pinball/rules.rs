//! The rules: what each shot scores, what it lights, and when a ball or the game is over.
//!
//! Targets light the lock, the saucer starts multiball, and in multiball the ramp scores jackpots.
//! The lanes raise the multiplier, and a loop (an orbit or the ramp) soon after another is a combo.

use super::table::Part;
use crate::prelude::*;

pub const BALLS_PER_GAME: u32 = 3;
pub const MAX_MULTIPLIER: u32 = 5;
/// A bit for each of three lanes, or of three targets.
const ALL_THREE: u8 = 0b111;

const BALL_SAVE_SECONDS: f32 = 10.0;
const COMBO_SECONDS: f32 = 5.0;
/// Each nudge adds 1 to the sway, which dies away at this rate a second.
const SWAY_DECAY: f32 = 0.5;
const DANGER_SWAY: f32 = 1.5;
const TILT_SWAY: f32 = 2.5;

/// Something worth a banner and a jingle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    NextBall,
    BallSaved,
    SkillShot,
    Multiplier,
    Combo,
    LockLit,
    Multiball,
    Jackpot,
    Danger,
    Tilt,
    GameOver,
}

#[derive(Default)]
pub struct Rules {
    pub score: u32,
    /// From 1.
    pub ball: u32,
    pub multiplier: u32,
    /// A bit for each lit lane, from the left.
    pub lanes: u8,
    /// The bit of the lane that a fresh ball scores a skill shot in.
    pub skill_lane: u8,
    /// A bit for each target that is down.
    pub targets: u8,
    pub is_multiball: bool,
    /// Jackpots so far in this multiball; each is worth more than the last.
    pub jackpots: u32,
    pub is_tilted: bool,
    pub save_seconds: f32,
    pub combo_seconds: f32,
    combo: u32,
    sway: f32,
    /// Balls that the machine still owes the player, and whether it launches them itself.
    pub balls_due: usize,
    pub launches_itself: bool,
    /// The latest news, until the game takes it.
    pub news: Option<News>,
}

impl Rules {
    pub fn start_game(&mut self) {
        *self = Self::default();
        self.next_ball();
    }

    pub fn is_over(&self) -> bool {
        self.ball > BALLS_PER_GAME
    }

    pub fn is_lock_lit(&self) -> bool {
        self.targets == ALL_THREE && !self.is_multiball
    }

    /// Lets a step's time pass. The ball save waits while the player has a ball to launch.
    pub fn update(&mut self, awaits_launch: bool) {
        if !awaits_launch {
            self.save_seconds -= STEP;
        }
        self.combo_seconds -= STEP;
        self.sway = max(self.sway - SWAY_DECAY * STEP, 0.0);
    }

    /// Takes a shot at a part of the table, and returns what it scored.
    pub fn shoot(&mut self, part: Part) -> u32 {
        if self.is_tilted {
            return 0;
        }
        let points = match part {
            Part::Lane(number) => self.light_lane(1 << number),
            Part::Target(number) => self.drop_target(1 << number),
            Part::Saucer if self.is_lock_lit() => self.start_multiball(),
            Part::RampEnd if self.is_multiball => {
                self.jackpots += 1;
                self.announce(News::Jackpot, 10_000 * self.jackpots)
            }
            Part::RampEnd => self.make_loop(2000),
            Part::Orbit => self.make_loop(1000),
            Part::Saucer | Part::Outlane => 500,
            Part::Bumper | Part::Inlane => 100,
            Part::Sling => 10,
            Part::Wall | Part::Gate | Part::RampMouth => 0,
        };
        self.skill_lane = 0;
        self.score = self.score.saturating_add(points * self.multiplier);
        points * self.multiplier
    }

    /// A flipper (0 is the left) moves the lit lanes one place its way.
    pub fn shift_lanes(&mut self, side: usize) {
        // Of three, one place to the left is two to the right.
        let shift = |bits: u8| (bits << (2 - side) | bits >> (1 + side)) & ALL_THREE;
        (self.lanes, self.skill_lane) = (shift(self.lanes), shift(self.skill_lane));
    }

    pub fn nudge(&mut self) {
        self.sway += 1.0;
        if self.sway > TILT_SWAY {
            (self.is_tilted, self.save_seconds) = (true, 0.0);
            self.news = Some(News::Tilt);
        } else if self.sway > DANGER_SWAY {
            self.news = Some(News::Danger);
        }
    }

    /// A ball has drained, leaving `still_in_play` on the table.
    pub fn drain(&mut self, still_in_play: usize) {
        if self.save_seconds > 0.0 {
            self.balls_due += 1;
            self.launches_itself = true;
            self.news = Some(News::BallSaved);
            if !self.is_multiball {
                self.save_seconds = 0.0;
            }
        }
        let balls_left = still_in_play + self.balls_due;
        if self.is_multiball && balls_left < 2 {
            (self.is_multiball, self.targets) = (false, 0);
        }
        if balls_left == 0 {
            self.next_ball();
        }
    }

    /// Lit lanes and dropped targets carry over; all else starts afresh.
    fn next_ball(&mut self) {
        self.ball += 1;
        (self.multiplier, self.skill_lane, self.sway) = (1, 0b010, 0.0);
        (self.is_tilted, self.launches_itself) = (false, false);
        self.save_seconds = BALL_SAVE_SECONDS;
        self.balls_due = usize::from(!self.is_over());
        self.news = Some(if self.is_over() { News::GameOver } else { News::NextBall });
    }

    fn light_lane(&mut self, lane: u8) -> u32 {
        self.lanes |= lane;
        if self.lanes == ALL_THREE {
            self.lanes = 0;
            self.multiplier = MAX_MULTIPLIER.min(self.multiplier + 1);
            self.announce(News::Multiplier, 2000)
        } else if lane == self.skill_lane {
            self.announce(News::SkillShot, 2500)
        } else {
            250
        }
    }

    fn drop_target(&mut self, target: u8) -> u32 {
        self.targets |= target;
        if self.is_lock_lit() { self.announce(News::LockLit, 2500) } else { 500 }
    }

    fn start_multiball(&mut self) -> u32 {
        (self.is_multiball, self.launches_itself) = (true, true);
        (self.jackpots, self.balls_due) = (0, 2);
        self.save_seconds = BALL_SAVE_SECONDS;
        self.announce(News::Multiball, 5000)
    }

    fn make_loop(&mut self, points: u32) -> u32 {
        self.combo = if self.combo_seconds > 0.0 { self.combo + 1 } else { 1 };
        self.combo_seconds = COMBO_SECONDS;
        if self.combo > 1 { self.announce(News::Combo, points * self.combo.min(5)) } else { points }
    }

    fn announce(&mut self, news: News, points: u32) -> u32 {
        self.news = Some(news);
        points
    }
}
