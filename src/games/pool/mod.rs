//! Nine-ball. `table` and `cloth` move the balls, `rules` judges a shot, `controls` or `opponent`
//! chooses one, and `view` draws it all. This file takes the turns.

pub mod cloth;
pub mod controls;
mod figure;
pub mod geometry;
pub mod layout;
pub mod opponent;
pub mod preview;
pub mod rules;
pub mod table;
mod view;

use super::arcade::{Card, Request, Shell, Sparks};
use crate::prelude::*;
use cloth::{Cloth, METRE};
use controls::Controls;
use figure::Figure;
use geometry::{CLOTH_REACH, HEAD_SPOT};
use layout::Layout;
use opponent::{Opponent, STRENGTHS, Strength};
use rules::Verdict;
use table::{CUE_BALL, Shot, Table};

/// The first three buttons are the computer's `STRENGTHS`.
const TITLE_CARD: Card =
    Card { heading: "NINE-BALL", buttons: &["Easy", "Medium", "Hard", "2 players"], height: 324.0 };
const RACK_CARD: Card = Card { heading: "", buttons: &["Next rack"], height: 324.0 };
const MATCH_CARD: Card = Card { heading: "", buttons: &["Rematch", "New match"], height: 324.0 };
const RACKS_TO_WIN: usize = 3;
const PLAYER_COLORS: [Color; 2] = [Color(0x5ab8ff), Color(0xffa040)];
/// The computer shows its shot for this many steps before it plays it.
const LINE_UP_STEPS: u32 = 40;
/// The power that each turn but the break begins with.
const USUAL_POWER: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Title,
    Aiming,
    Rolling,
    RackWon,
}

#[repr(C)] // With the table last, the other fields have offsets that are short to encode.
pub struct Pool {
    pub phase: Phase,
    /// Whose turn it is, 0 or 1.
    pub player: usize,
    /// Who plays as 1, unless a second person does.
    pub computer: Option<&'static Strength>,
    pub racks_won: [usize; 2],
    pub is_break: bool,
    /// On the last shot.
    pub verdict: Verdict,
    /// As it is set up. A pull stands in for its power: see `stroke`.
    pub shot: Shot,
    pub shell: Shell,
    device: Device,
    opponent: Opponent,
    random: Random,
    /// How far the table's ticks have run beyond the game's steps.
    seconds_ahead: f32,
    controls: Controls,
    figures: [Figure; 10],
    sparks: Sparks,
    pub table: Table,
}

impl Game for Pool {
    const TITLE: &str = "Nine-Ball";
    const STORAGE_PREFIX: &str = "bonk13.pool.";
    const BACKGROUND: Color = Color(0x2c2230);
    const SIZE: Vec2 = vec2(2.0 * Layout::WIDE.centre.x, 2.0 * Layout::WIDE.centre.y);

    fn new() -> Self {
        let mut pool = Self {
            phase: Phase::Title,
            player: 0,
            computer: None,
            racks_won: [0; 2],
            is_break: false,
            verdict: Verdict::Miss,
            shot: Shot::default(),
            shell: Shell::load(),
            device: Device::default(),
            opponent: Opponent::default(),
            random: Random::new(random_seed()),
            seconds_ahead: 0.0,
            controls: Controls::default(),
            figures: Default::default(),
            sparks: Sparks::default(),
            table: Table::new(Cloth::POOL),
        };
        pool.table.rack(&mut pool.random);
        pool
    }

    fn size(&self) -> Vec2 {
        Layout::current().centre * 2.0
    }

    fn update(&mut self, input: &Input) {
        let layout = Layout::current();
        self.device = input.device();
        let request = self.shell.update(input, self.card(), layout.centre, layout.pause);
        set_muted(self.shell.is_muted);
        match request {
            Request::Play if self.phase == Phase::Rolling => self.roll(),
            Request::Play => self.aim(input),
            Request::Choose if self.phase == Phase::Title => {
                (self.computer, self.racks_won) = (STRENGTHS.get(self.shell.focus), [0; 2]);
                self.begin_rack();
            }
            Request::Choose if self.shell.focus == 0 => self.begin_rack(),
            Request::Choose | Request::Restart => {
                self.table.rack(&mut self.random);
                self.phase = Phase::Title;
            }
            Request::Wait => self.controls = Controls::default(),
        }
        if !self.shell.is_paused {
            self.animate();
        }
    }

    fn draw(&self, canvas: &Canvas) {
        view::draw(self, &if self.shell.is_paused { canvas.frozen() } else { *canvas });
    }
}

impl Pool {
    pub fn is_computers_turn(&self) -> bool {
        self.player == 1 && self.computer.is_some()
    }

    /// If the cue ball is in hand, how far down the table it may go.
    pub fn hand_limit(&self) -> Option<f32> {
        match self.verdict {
            Verdict::Foul(_) => Some(CLOTH_REACH.x),
            _ => self.is_break.then_some(HEAD_SPOT.x),
        }
    }

    /// The shot that would be played now.
    pub fn stroke(&self) -> Shot {
        Shot { power: if self.controls.pull > 0.0 { self.controls.pull } else { self.shot.power }, ..self.shot }
    }

    fn is_match_won(&self) -> bool {
        self.racks_won[self.player] == RACKS_TO_WIN
    }

    fn card(&self) -> Option<&'static Card> {
        match self.phase {
            Phase::Title => Some(&TITLE_CARD),
            Phase::RackWon if self.is_match_won() => Some(&MATCH_CARD),
            Phase::RackWon => Some(&RACK_CARD),
            _ => None,
        }
    }

    fn begin_rack(&mut self) {
        if self.is_match_won() {
            self.racks_won = [0; 2];
        }
        self.table.rack(&mut self.random);
        self.player = (self.racks_won[0] + self.racks_won[1]) % 2;
        (self.is_break, self.verdict) = (true, Verdict::Miss);
        self.begin_turn(1.0);
    }

    /// Points the cue at the ball that is on.
    fn begin_turn(&mut self, power: f32) {
        self.shot = Shot { direction: (self.table.target() - self.table.cue_ball()).unit(), power, spin: 0.0 };
        (self.phase, self.opponent.tries, self.controls) = (Phase::Aiming, 0, Controls::default());
    }

    fn aim(&mut self, input: &Input) {
        let hand_limit = self.hand_limit();
        let shoots = match self.computer {
            Some(strength) if self.player == 1 => self.let_computer_aim(strength, hand_limit.is_some()),
            _ => self.controls.update(input, &mut self.shot, &mut self.table, hand_limit),
        };
        if shoots {
            self.shot = self.stroke();
            Sound::new(Wave::Triangle, 0.06).pitch(700.0).slide(0.3).volume(0.3 + self.shot.power).play();
            self.table.strike(&self.shot);
            (self.phase, self.is_break, self.seconds_ahead) = (Phase::Rolling, false, 0.0);
        }
    }

    /// Says whether the computer is ready to shoot.
    fn let_computer_aim(&mut self, strength: &Strength, is_in_hand: bool) -> bool {
        let opponent = &mut self.opponent;
        if self.is_break {
            // A rack is for hitting hard and full, as the turn began.
            (opponent.shot, opponent.cue_ball) = (self.shot, self.table.cue_ball());
        } else if opponent.tries < strength.tries {
            opponent.think(&self.table, is_in_hand, strength, &mut self.random);
            return false;
        }
        // The cue swings round to the shot.
        self.table.balls[CUE_BALL].position = opponent.cue_ball;
        self.shot = Shot { direction: (self.shot.direction + opponent.shot.direction * 0.3).unit(), ..opponent.shot };
        opponent.tries += 1;
        let is_ready = opponent.tries > strength.tries + LINE_UP_STEPS;
        if is_ready {
            self.shot = opponent.stroke(strength, &mut self.random);
        }
        is_ready
    }

    fn roll(&mut self) {
        let (mut click, mut thud) = (0.0, 0.0);
        self.seconds_ahead -= STEP;
        while self.seconds_ahead < 0.0 {
            self.seconds_ahead += self.table.tick();
            (click, thud) = (max(click, self.table.click), max(thud, self.table.thud));
        }
        Sound::new(Wave::Noise, 0.03).pitch(4000.0 + 3.0 * click).volume(sqrt(click / METRE)).play();
        Sound::new(Wave::Sine, 0.1).pitch(150.0).slide(0.5).volume(thud / (3.0 * METRE)).play();
        if self.table.is_still() {
            self.end_shot();
        }
    }

    fn end_shot(&mut self) {
        const CHIME: Sound = Sound::new(Wave::Triangle, 0.5).volume(0.4);
        self.verdict = self.table.outcome.verdict();
        match self.verdict {
            Verdict::Pot => {}
            Verdict::Miss => self.player ^= 1,
            Verdict::Foul(_) => {
                CHIME.jingle("E4 C4", 0.15);
                rules::respot(&mut self.table);
                self.player ^= 1;
            }
            Verdict::Win => {
                CHIME.jingle("C5 E5 G5 C6 . G5 C6", 0.11);
                self.racks_won[self.player] += 1;
                self.phase = Phase::RackWon;
                return;
            }
        }
        self.begin_turn(USUAL_POWER);
    }

    /// Moves what is only for show, with a thunk and a burst as a ball begins to sink.
    fn animate(&mut self) {
        self.sparks.update();
        for (figure, ball) in self.figures.iter_mut().zip(&self.table.balls) {
            if ball.is_potted && figure.depth == 0.0 {
                Sound::new(Wave::Sine, 0.35).pitch(220.0).slide(0.3).volume(1.0).play();
                self.sparks.burst(ball.position, PLAYER_COLORS[self.player]);
            }
            figure.follow(ball, self.seconds_ahead);
        }
    }
}
