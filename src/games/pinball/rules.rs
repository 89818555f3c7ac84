//! The rules: what each shot scores, what it lights, and when a ball or the game is over.
//!
//! Targets light the lock, which keeps one ball and starts multiball with the next. The lanes raise
//! the multiplier, and a loop (an orbit or the ramp) soon after another is a combo. The `TOUR` ends
//! in a supernova: a multiball in which every one of its shots is a jackpot.

use super::table::Part;
use super::tour::{ARROWS, TOUR};
use crate::prelude::*;

pub const BALLS_PER_GAME: u32 = 3;
pub const MAX_MULTIPLIER: u32 = 5;
/// How many planets earn the game's one extra ball. The rest must be lit without losing a ball.
pub const EXTRA_BALL_PLANETS: usize = 5;
/// A bit for each of three lanes, or of three targets.
const ALL_THREE: u32 = 0b111;
/// A shot worth more than this pops up its points, and adds to the ball's bonus.
pub const SMALL_POINTS: u32 = 100;
const BONUS_POINTS: u32 = 250;

const BALL_SAVE_SECONDS: f32 = 10.0;
const COMBO_SECONDS: f32 = 5.0;
const NEWS_SECONDS: f32 = 1.6;
/// The stillness before the bonus is counted, and after; and the time for each shot in it.
const BREAK_SECONDS: f32 = 1.2;
const TICK_SECONDS: f32 = 0.04;
/// Each nudge adds 1 to the sway, which dies away at this rate a second.
const SWAY_DECAY: f32 = 0.5;
const DANGER_SWAY: f32 = 1.5;
const TILT_SWAY: f32 = 2.5;

/// How a piece of news sounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Tick,
    Bad,
    Good,
    Rich,
    Great,
}

#[derive(Default)]
pub struct Rules {
    pub score: u32,
    /// From 1.
    pub ball: u32,
    pub has_extra_ball: bool,
    pub multiplier: u32,
    /// A bit for each lit lane, from the left.
    pub lanes: u32,
    /// The bit of the lane that a fresh ball scores a skill shot in.
    pub skill_lane: u32,
    /// A bit for each target that is down.
    pub targets: u32,
    /// Whether a ball waits in the lock.
    pub is_locked: bool,
    /// What the next jackpot pays, before the multiplier; 0 outside multiball.
    pub jackpot: u32,
    /// How many stops of the tour are made.
    pub planets: usize,
    pub is_tilted: bool,
    pub save_seconds: f32,
    combo_seconds: f32,
    combo: u32,
    sway: f32,
    /// How many balls the player has going, and how many of those the machine has yet to serve.
    pub balls_in_play: u32,
    pub balls_due: u32,
    pub launches_itself: bool,
    /// The shots that the bonus has yet to count, what it has come to, and the time to its next count.
    bonus_shots: u32,
    pub bonus: u32,
    break_seconds: f32,
    /// The latest news, how many seconds more it stands, and its mood until the game plays that.
    pub news: &'static str,
    pub news_seconds: f32,
    pub mood: Option<Mood>,
}

impl Rules {
    pub fn start_game(&mut self) {
        *self = Self::default();
        self.next_ball();
    }

    pub fn last_ball(&self) -> u32 {
        BALLS_PER_GAME + u32::from(self.has_extra_ball)
    }

    pub fn is_over(&self) -> bool {
        self.ball > self.last_ball()
    }

    /// Whether the final score has been up long enough that a press is meant for the end card.
    pub fn is_long_over(&self) -> bool {
        self.is_over() && self.break_seconds < -BREAK_SECONDS
    }

    pub fn is_multiball(&self) -> bool {
        self.jackpot > 0
    }

    pub fn is_lock_lit(&self) -> bool {
        self.targets == ALL_THREE && !self.is_multiball()
    }

    /// Whether a shot at `part` would light a planet or, in multiball, score a jackpot.
    pub fn wants(&self, part: Part) -> bool {
        match TOUR.get(self.planets) {
            None => ARROWS.iter().any(|arrow| arrow.part == part),
            Some(_) if self.is_multiball() => part == Part::Ramp,
            Some(&stop) => part == stop,
        }
    }

    /// Lets a step's time pass. The ball save waits while the player has a ball to launch.
    pub fn update(&mut self, awaits_launch: bool) {
        if !awaits_launch {
            self.save_seconds -= STEP;
        }
        self.combo_seconds -= STEP;
        self.news_seconds -= STEP;
        self.break_seconds -= STEP;
        self.sway = max(self.sway - SWAY_DECAY * STEP, 0.0);
        if self.balls_in_play == 0 && self.break_seconds < 0.0 && !self.is_over() {
            self.count_bonus();
        }
    }

    /// Takes a shot at a part of the table, which is piece number `index`, and returns what it scored.
    pub fn shoot(&mut self, part: Part, index: usize) -> u32 {
        let (is_wanted, was_multiball, lamp) = (self.wants(part), self.is_multiball(), 1 << (index % 3));
        let mut points = match part {
            Part::Lane => self.light_lane(lamp),
            Part::Target => self.drop_target(lamp),
            Part::Lock if self.is_lock_lit() => self.lock(),
            Part::Ramp => self.make_loop(2000),
            Part::LeftOrbit | Part::RightOrbit => self.make_loop(1000),
            Part::Lock | Part::Outlane => 500,
            Part::Bumper | Part::Inlane => 100,
            Part::Sling => 10,
            Part::Drain => {
                self.drain();
                return 0;
            }
            Part::Wall | Part::Gate | Part::OrbitMouth | Part::RampMouth => return 0,
        };
        if is_wanted {
            points = if was_multiball { self.score_jackpot() } else { points + self.light_planet() };
        }
        // Locking a ball has just offered the next one its skill shot.
        if part != Part::Lock {
            self.skill_lane = 0;
        }
        self.bonus_shots += u32::from(points > SMALL_POINTS);
        self.pay(points)
    }

    /// A flipper (0 is the left) moves the lit lanes one place its way.
    pub fn shift_lanes(&mut self, side: usize) {
        // Of three, one place to the left is two to the right.
        let shift = |bits: u32| (bits << (2 - side) | bits >> (1 + side)) & ALL_THREE;
        (self.lanes, self.skill_lane) = (shift(self.lanes), shift(self.skill_lane));
    }

    pub fn nudge(&mut self) {
        self.sway += 1.0;
        if self.sway > TILT_SWAY {
            (self.is_tilted, self.launches_itself) = (true, true);
            (self.save_seconds, self.bonus_shots) = (0.0, 0);
            self.announce("TILT", Mood::Bad);
        } else if self.sway > DANGER_SWAY {
            self.announce("CAREFUL", Mood::Tick);
        }
    }

    fn drain(&mut self) {
        if self.save_seconds > 0.0 {
            self.balls_due += 1;
            self.launches_itself = true;
            if !self.is_multiball() {
                self.save_seconds = 0.0;
            }
            return self.announce("BALL SAVED", Mood::Good);
        }
        self.balls_in_play -= 1;
        if self.balls_in_play == 1 {
            (self.jackpot, self.targets) = (0, 0);
            self.planets %= TOUR.len();
            self.announce("MULTIBALL OVER", Mood::Bad);
        } else if self.balls_in_play == 0 {
            self.break_seconds = BREAK_SECONDS;
            self.announce("BONUS", Mood::Tick);
        }
    }

    fn count_bonus(&mut self) {
        if self.bonus_shots == 0 {
            return self.next_ball();
        }
        self.bonus_shots -= 1;
        self.bonus += self.pay(BONUS_POINTS);
        self.break_seconds = if self.bonus_shots == 0 { BREAK_SECONDS } else { TICK_SECONDS };
        self.announce("BONUS", Mood::Tick);
    }

    /// The first planets, lit lanes, dropped targets and a locked ball carry over.
    fn next_ball(&mut self) {
        self.ball += 1;
        (self.multiplier, self.bonus, self.sway, self.is_tilted) = (1, 0, 0.0, false);
        self.news_seconds = 0.0;
        if self.is_over() {
            self.mood = Some(Mood::Bad);
        } else {
            self.planets = self.planets.min(EXTRA_BALL_PLANETS);
            self.serve_fresh_ball();
        }
    }

    fn serve_fresh_ball(&mut self) {
        (self.balls_in_play, self.balls_due, self.launches_itself) = (1, 1, false);
        (self.skill_lane, self.save_seconds) = (0b010, BALL_SAVE_SECONDS);
    }

    fn light_lane(&mut self, lane: u32) -> u32 {
        let mut points = 250;
        self.lanes |= lane;
        if self.lanes == ALL_THREE {
            (self.lanes, points) = (0, 2000);
            if self.multiplier < MAX_MULTIPLIER {
                self.multiplier += 1;
                self.announce("MULTIPLIER UP", Mood::Good);
            }
        }
        if lane == self.skill_lane {
            points += 2500;
            self.announce("SKILL SHOT", Mood::Good);
        }
        points
    }

    fn drop_target(&mut self, target: u32) -> u32 {
        self.targets |= target;
        if self.is_lock_lit() {
            self.announce("LOCK IS LIT", Mood::Good);
        }
        500
    }

    fn lock(&mut self) -> u32 {
        if self.is_locked {
            self.start_multiball("MULTIBALL");
        } else {
            self.is_locked = true;
            self.serve_fresh_ball();
            self.announce("BALL LOCKED", Mood::Good);
        }
        5000
    }

    fn start_multiball(&mut self, news: &'static str) {
        (self.balls_in_play, self.balls_due) = (3, 2 - u32::from(self.is_locked));
        (self.is_locked, self.launches_itself) = (false, true);
        (self.jackpot, self.save_seconds) = (10_000, BALL_SAVE_SECONDS);
        self.announce(news, Mood::Great);
    }

    fn score_jackpot(&mut self) -> u32 {
        let points = self.jackpot;
        self.jackpot += 5000;
        self.announce("JACKPOT", Mood::Rich);
        points
    }

    fn light_planet(&mut self) -> u32 {
        self.planets += 1;
        if self.planets == TOUR.len() {
            self.start_multiball("SUPERNOVA");
        } else if self.planets == EXTRA_BALL_PLANETS && !self.has_extra_ball {
            self.has_extra_ball = true;
            self.announce("EXTRA BALL", Mood::Great);
        } else if self.mood.is_none() {
            self.announce("PLANET LIT", Mood::Good);
        }
        2500
    }

    fn make_loop(&mut self, points: u32) -> u32 {
        if self.combo_seconds > 0.0 {
            self.combo += 1;
            self.announce("COMBO", Mood::Good);
        } else {
            self.combo = 1;
        }
        self.combo_seconds = COMBO_SECONDS;
        points * self.combo.min(5)
    }

    /// Adds points to the score, and returns what the multiplier made of them.
    fn pay(&mut self, points: u32) -> u32 {
        self.score = self.score.saturating_add(points * self.multiplier);
        points * self.multiplier
    }

    fn announce(&mut self, news: &'static str, mood: Mood) {
        (self.news, self.news_seconds, self.mood) = (news, NEWS_SECONDS, Some(mood));
    }
}
