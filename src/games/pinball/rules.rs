//! The rules: what each shot scores, what it lights, and when a ball or the game is over.
//!
//! There is one goal at a time. The targets light the lock, two locks start multiball, and then the ramp and the lock
//! pay jackpots in turn. The multiplier rewards clean play: each orbit raises it, and each slingshot lowers it.

use super::news::{self, News, Show};
use super::table::{Part, TARGETS};
use crate::prelude::*;

pub const BALLS_PER_GAME: u32 = 3;
pub const MAX_MULTIPLIER: u32 = 5;
const ALL_TARGETS: u32 = (1 << TARGETS) - 1;

const BALL_SAVE_SECONDS: f32 = 10.0;
/// How long news stands, and so the break after a lost ball.
pub const NEWS_SECONDS: f32 = 2.0;
/// Each nudge adds 1 to the sway, which dies away at this rate a second.
const SWAY_DECAY: f32 = 0.5;
const DANGER_SWAY: f32 = 1.5;
const TILT_SWAY: f32 = 2.5;

#[derive(Default)]
pub struct Rules {
    pub score: u32,
    /// From 1.
    pub ball: u32,
    pub multiplier: u32,
    /// A bit for each target that is down.
    pub targets: u32,
    /// Whether a ball is locked away, under the table.
    pub is_locked: bool,
    /// Whether the next jackpot is at the lock, rather than the ramp.
    is_lock_jackpot: bool,
    pub is_tilted: bool,
    pub save_seconds: f32,
    sway: f32,
    /// How many balls the player has going, and how many of those the machine has yet to serve.
    pub balls_in_play: u32,
    pub balls_due: u32,
    pub launches_itself: bool,
    /// The latest news, how many seconds more it stands, and what its shot paid.
    pub news: Option<&'static News>,
    pub news_seconds: f32,
    pub news_points: u32,
}

impl Rules {
    pub fn start_game(&mut self) {
        *self = Self::default();
        self.next_ball();
    }

    pub fn is_over(&self) -> bool {
        self.ball > BALLS_PER_GAME
    }

    pub fn is_multiball(&self) -> bool {
        self.balls_in_play > 1
    }

    /// Whether the flippers work, and shots score.
    pub fn is_live(&self) -> bool {
        self.balls_in_play > 0 && !self.is_tilted
    }

    /// The next step towards a jackpot. With nothing to shoot for, it is the drain.
    pub fn goal(&self) -> Part {
        match self.targets {
            _ if !self.is_live() => Part::Drain,
            _ if self.is_multiball() && !self.is_lock_jackpot => Part::Ramp,
            ALL_TARGETS => Part::Lock,
            _ => Part::Target,
        }
    }

    /// Lets a step's time pass. The ball save runs only while a ball `is_on_field`.
    pub fn update(&mut self, is_on_field: bool) {
        if is_on_field {
            self.save_seconds -= STEP;
        }
        self.sway = max(self.sway - SWAY_DECAY * STEP, 0.0);
        self.news_seconds -= STEP;
        if self.news_seconds < 0.0 {
            self.news = None;
            if self.balls_in_play == 0 && !self.is_over() {
                self.next_ball();
            }
        }
    }

    /// Takes a shot at a part of the table, which is piece number `index`.
    pub fn shoot(&mut self, part: Part, index: usize) {
        let is_goal = part == self.goal();
        let (points, news) = match part {
            Part::Drain => return self.drain(),
            _ if self.is_tilted => return,
            Part::Target => {
                self.targets |= 1 << index;
                (500, (self.goal() == Part::Lock).then_some(&news::LOCK_LIT))
            }
            _ if is_goal && self.is_multiball() => {
                self.is_lock_jackpot = !self.is_lock_jackpot;
                (20_000, Some(&news::JACKPOT))
            }
            _ if is_goal => (5000, Some(self.lock())),
            Part::Orbit if self.multiplier < MAX_MULTIPLIER => {
                self.multiplier += 1;
                (1000, Some(&news::MULTIPLIER))
            }
            Part::Ramp | Part::Orbit | Part::Lock => (1000, None),
            Part::Bumper => (100, None),
            Part::Sling => {
                self.multiplier -= u32::from(self.multiplier > 1);
                (10, None)
            }
            _ => return,
        };
        let points = points * self.multiplier;
        self.score = self.score.saturating_add(points);
        if let Some(news) = news {
            self.announce(news, points);
        }
    }

    pub fn nudge(&mut self) {
        self.sway += 1.0;
        if self.sway > TILT_SWAY {
            (self.is_tilted, self.save_seconds) = (true, 0.0);
            self.announce(&news::TILT, 0);
        } else if self.sway > DANGER_SWAY {
            self.announce(&news::CAREFUL, 0);
        }
    }

    fn lock(&mut self) -> &'static News {
        (self.is_locked, self.is_lock_jackpot) = (!self.is_locked, false);
        if self.is_locked {
            self.serve(1, 1);
            &news::LOCKED
        } else {
            self.serve(3, 2);
            &news::MULTIBALL
        }
    }

    fn drain(&mut self) {
        if self.save_seconds > 0.0 {
            self.balls_due += 1;
            self.launches_itself = true;
            if !self.is_multiball() {
                self.save_seconds = 0.0;
                self.announce(&news::SAVED, 0);
            }
            return;
        }
        self.balls_in_play -= 1;
        match self.balls_in_play {
            0 => self.announce(&news::LOST, 0),
            1 => self.targets = 0,
            _ => {}
        }
    }

    /// Dropped targets and a locked ball carry over.
    fn next_ball(&mut self) {
        (self.ball, self.multiplier, self.is_tilted) = (self.ball + 1, 1, false);
        if !self.is_over() {
            self.serve(1, 1);
        }
    }

    fn serve(&mut self, in_play: u32, due: u32) {
        (self.balls_in_play, self.balls_due) = (in_play, due);
        (self.launches_itself, self.save_seconds) = (in_play > 1, BALL_SAVE_SECONDS);
    }

    /// Small news does not cut a light show short.
    fn announce(&mut self, news: &'static News, points: u32) {
        if points == 0 || news.show != Show::None || self.show() == Show::None {
            (self.news, self.news_seconds, self.news_points) = (Some(news), NEWS_SECONDS, points);
        }
    }

    pub fn show(&self) -> Show {
        self.news.map_or(Show::None, |news| news.show)
    }
}
