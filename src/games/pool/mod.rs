//! Nine-ball. `table` and `cloth` move the balls, `rules` judges a shot, `controls` or `opponent`
//! chooses one, and `view` draws it all. This file takes the turns.

pub mod cloth;
mod controls;
pub mod opponent;
pub mod preview;
pub mod rules;
pub mod table;
pub mod view;

use super::arcade::{BUTTON_SPACING, Menu, Sparks, is_tapped};
use crate::prelude::*;
use cloth::{Cloth, METRE};
use controls::Controls;
use opponent::Opponent;
use rules::Verdict;
use table::{CUE_BALL, Shot, Table};
use view::Layout;

/// The computer shows its shot for this many steps before it plays it.
const LINE_UP_STEPS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// Before a game, or after one.
    Title,
    /// The cue ball is in hand.
    Placing,
    Aiming,
    Rolling,
}

#[repr(C)] // With the table last, the other fields have offsets that are short to encode.
pub struct Pool {
    pub phase: Phase,
    /// Whose turn it is, 0 or 1. The computer is 1.
    pub player: usize,
    pub has_two_players: bool,
    /// On the last shot.
    pub verdict: Verdict,
    /// The lowest ball, as the turn began.
    pub ball_on: usize,
    pub shot: Shot,
    /// Where the cue ball in hand is held.
    pub hand: Vec2,
    pub menu: Menu,
    controls: Controls,
    opponent: Opponent,
    random: Random,
    seconds: f32,
    /// Where each ball was last on the cloth, and how far (0 to 1) it has sunk into its pocket.
    drops: [(Vec2, f32); 10],
    sparks: Sparks,
    pub table: Table,
}

impl Game for Pool {
    const TITLE: &str = "Nine-Ball";
    const STORAGE_PREFIX: &str = "bonk13.pool.";
    const BACKGROUND: Color = view::ROOM;
    const SIZE: Vec2 = vec2(400.0, 274.0);

    fn new() -> Self {
        let mut pool = Self {
            phase: Phase::Title,
            player: 0,
            has_two_players: false,
            verdict: Verdict::Miss,
            ball_on: 1,
            shot: Shot::default(),
            hand: Vec2::ZERO,
            menu: Menu::default(),
            controls: Controls::default(),
            opponent: Opponent::default(),
            random: Random::new(random_seed()),
            seconds: 0.0,
            drops: [(Vec2::ZERO, 0.0); 10],
            sparks: Sparks::default(),
            table: Table::new(Cloth::POOL),
        };
        pool.menu.load();
        pool.table.rack(&mut pool.random);
        pool
    }

    fn size(&self) -> Vec2 {
        Layout::current().centre * 2.0
    }

    fn update(&mut self, input: &Input) {
        let (layout, was_paused) = (Layout::current(), self.menu.is_paused);
        self.controls.read(input, layout);
        self.menu.update(input, layout.menu, self.controls.confirms || self.controls.drag_start.is_some());
        self.menu.is_paused &= self.phase != Phase::Title;
        set_muted(self.menu.is_muted);
        if self.menu.restarts {
            (self.phase, self.verdict) = (Phase::Title, Verdict::Miss);
        }
        if was_paused || self.menu.is_paused {
            self.controls.drag_start = None;
            return;
        }

        match self.phase {
            Phase::Title => self.choose_players(input, layout),
            Phase::Rolling => self.roll(),
            _ if self.is_computers_turn() => self.let_computer_play(),
            Phase::Placing => {
                if self.controls.carry(&mut self.hand, layout) && self.table.is_free(self.hand, CUE_BALL) {
                    self.table.place(CUE_BALL, self.hand);
                    self.begin_aiming();
                }
            }
            Phase::Aiming => {
                controls::choose_spin(input, layout, &mut self.shot.spin);
                if self.controls.aim(&mut self.shot) {
                    self.shoot(self.shot);
                }
            }
        }
        self.animate();
    }

    fn draw(&self, canvas: &Canvas) {
        let is_moving = self.phase == Phase::Rolling && !self.menu.is_paused;
        view::draw(self, &if is_moving { *canvas } else { canvas.frozen() });
    }
}

impl Pool {
    pub fn is_computers_turn(&self) -> bool {
        self.player == 1 && !self.has_two_players
    }

    fn choose_players(&mut self, input: &Input, layout: &Layout) {
        let taps_two = is_tapped(input, layout.players + BUTTON_SPACING);
        let taps = taps_two || is_tapped(input, layout.players);
        let wants_two = taps_two || self.controls.steer.x > 0.0;
        if (taps || self.controls.steer.x != 0.0) && wants_two != self.has_two_players {
            // The last winner would be shown by the wrong name.
            (self.has_two_players, self.verdict) = (wants_two, Verdict::Miss);
        }
        if taps || self.controls.confirms {
            self.table.rack(&mut self.random);
            (self.player, self.verdict) = (0, Verdict::Miss);
            self.begin_aiming();
            self.shot.power = 1.0;
        }
    }

    /// Points the cue at the ball that is on.
    fn begin_aiming(&mut self) {
        self.ball_on = self.table.lowest();
        let direction = (self.table.position(self.ball_on) - self.table.position(CUE_BALL)).unit();
        self.shot = Shot { direction, power: 0.4, spin: 0.0 };
        (self.phase, self.opponent.tries) = (Phase::Aiming, 0);
        self.controls.drag_start = None;
    }

    fn let_computer_play(&mut self) {
        let opponent = &mut self.opponent;
        if opponent.tries < opponent::TRIES {
            return opponent.think(&self.table, self.phase == Phase::Placing, &mut self.random);
        }
        self.table.place(CUE_BALL, opponent.cue_ball);
        self.phase = Phase::Aiming;
        // The cue swings round to the shot, and draws back.
        let direction = (self.shot.direction + opponent.shot.direction * 0.3).unit();
        let share = (opponent.tries - opponent::TRIES) as f32 / LINE_UP_STEPS as f32;
        self.shot = Shot { direction, power: opponent.shot.power * share, spin: opponent.shot.spin };
        opponent.tries += 1;
        if share >= 1.0 {
            let shot = opponent.stroke(&mut self.random);
            self.shoot(shot);
        }
    }

    fn shoot(&mut self, shot: Shot) {
        Sound::new(Wave::Triangle, 0.06).pitch(700.0).slide(0.3).volume(0.3 + shot.power).play();
        self.table.strike(shot);
        self.phase = Phase::Rolling;
    }

    fn roll(&mut self) {
        self.table.step();
        let [click, thud] = self.table.knocks;
        Sound::new(Wave::Noise, 0.03).pitch(4000.0 + 3.0 * click).volume(sqrt(click / METRE)).play();
        Sound::new(Wave::Sine, 0.1).pitch(150.0).slide(0.5).volume(thud / (3.0 * METRE)).play();
        if self.table.is_still() {
            self.end_shot();
        }
    }

    fn end_shot(&mut self) {
        const CHIME: Sound = Sound::new(Wave::Triangle, 0.5).volume(0.4);
        self.verdict = rules::judge(self.table.outcome, self.ball_on);
        self.begin_aiming();
        match self.verdict {
            Verdict::Pot => {}
            Verdict::Miss => self.player ^= 1,
            Verdict::Win => {
                CHIME.jingle("C5 E5 G5 C6 . G5 C6", 0.11);
                self.phase = Phase::Title;
            }
            Verdict::Foul(_) => {
                CHIME.jingle("E4 C4", 0.15);
                rules::respot(&mut self.table);
                (self.phase, self.hand) = (Phase::Placing, self.table.position(CUE_BALL));
                self.player ^= 1;
            }
        }
    }

    /// Sinks potted balls, with a thunk and a burst as each begins.
    fn animate(&mut self) {
        self.seconds += STEP;
        self.sparks.update();
        for (number, (at, depth)) in self.drops.iter_mut().enumerate() {
            let Some(pocket) = self.table.balls[number].pocket else {
                (*at, *depth) = (self.table.position(number), 0.0);
                continue;
            };
            if *depth == 0.0 {
                Sound::new(Wave::Sine, 0.35).pitch(220.0).slide(0.3).volume(1.0).play();
                self.sparks.burst(pocket, view::COLORS[number]);
            }
            *at += (pocket - *at) * 0.4;
            *depth += 2.0 * STEP;
        }
    }
}
