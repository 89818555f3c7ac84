//! Nine-ball. `table`, `motion` and `cloth` move the balls, `rules` judges a shot, `controls` or `opponent`
//! chooses one, `score` keeps the match, and `view` draws it all. This file takes the turns.

pub mod cloth;
pub mod controls;
mod figure;
pub mod geometry;
pub mod layout;
mod motion;
pub mod opponent;
pub mod preview;
pub mod rules;
pub mod score;
mod sounds;
pub mod table;
mod view;

use super::arcade::{Card, Request, Shell};
use crate::prelude::*;
use cloth::Cloth;
use controls::{Controls, FULL_PULL, SLACK};
use figure::Figure;
use layout::Layout;
use opponent::{Opponent, Strength};
use rules::Verdict;
use score::Score;
use table::{CUE_BALL, Lie, Shot, Table};

/// With no heading, a card is only its buttons, and leaves the table in view. The title's are the `Score`'s rivals.
const TITLE_CARD: Card = Card { heading: "", buttons: &["Easy", "Medium", "Hard", "2 players"], height: 240.0 };
const RACK_CARD: Card = Card { buttons: &["Next rack"], ..TITLE_CARD };
const MATCH_CARD: Card = Card { buttons: &["Rematch", "New match"], ..TITLE_CARD };
const PLAYER_COLORS: [Color; 2] = [Color(0x5ab8ff), Color(0xffa040)];

/// The power that each turn but the break begins with.
const USUAL_POWER: f32 = 0.4;
/// The cue comes out this long after a card closes, so that a double press neither aims nor shoots.
const CARD_GUARD_STEPS: u32 = 24;
/// The computer shows its shot for this long before it plays it, and plays no sooner than the second after a foul.
const LINE_UP_STEPS: u32 = 40;
const FOUL_STEPS: u32 = 180;
/// From letting go of the cue until it meets the ball.
const STRIKE_STEPS: u32 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Phase {
    #[default]
    Title,
    Aiming,
    /// The cue is on its way to the ball.
    Striking,
    /// Until the last ball has stopped, or has been seen to drop.
    Rolling,
    RackWon,
}

#[repr(C)] // With the table last, the other fields have offsets that are short to encode.
pub struct Pool {
    pub phase: Phase,
    /// Whose turn it is, 0 or 1.
    pub player: usize,
    pub score: Score,
    /// On the last shot.
    pub verdict: Verdict,
    /// As it is set up. A pull stands in for its power: see `stroke`.
    pub shot: Shot,
    pub shell: Shell,
    steps_in_phase: u32,
    steps_since_card: u32,
    /// Where the cue ball lies, or lay as it was struck.
    cue_at: Vec2,
    opponent: Opponent,
    random: Random,
    /// How far the table's ticks have run beyond the game's steps.
    seconds_ahead: f32,
    controls: Controls,
    figures: [Figure; 10],
    pub table: Table,
}

impl Game for Pool {
    const TITLE: &str = "Nine-Ball";
    const STORAGE_PREFIX: &str = "bonk13.pool.";
    const BACKGROUND: Color = Color(0x1f1923);
    const SIZE: Vec2 = vec2(2.0 * Layout::WIDE.centre.x, 2.0 * Layout::WIDE.centre.y);

    fn new() -> Self {
        let mut pool = Self {
            phase: Phase::Title,
            player: 0,
            score: Score::default(),
            verdict: Verdict::Miss,
            shot: Shot::default(),
            shell: Shell::load(),
            steps_in_phase: 0,
            steps_since_card: 0,
            cue_at: Vec2::ZERO,
            opponent: Opponent::default(),
            random: Random::new(random_seed()),
            seconds_ahead: 0.0,
            controls: Controls::default(),
            figures: [Figure::default(); 10],
            table: Table::new(Cloth::POOL),
        };
        pool.show_title();
        if let Some(score) = Score::load() {
            pool.score = score;
            pool.begin_rack();
        }
        pool
    }

    fn size(&self) -> Vec2 {
        Layout::current().centre * 2.0
    }

    fn update(&mut self, input: &Input) {
        let layout = Layout::current();
        self.controls.device = input.device();
        let request = self.shell.update(input, self.card(), layout.centre, layout.pause);
        set_muted(self.shell.is_muted);
        match request {
            Request::Play => self.play(input),
            Request::Wait => {
                self.steps_since_card = 0;
                self.controls.hand.let_go();
            }
            Request::Choose if self.phase == Phase::Title || self.shell.focus == 0 => {
                if self.phase == Phase::Title {
                    self.score = Score { rival: self.shell.focus, racks_won: [0; 2] };
                } else if self.score.is_final() {
                    self.score.racks_won = [0; 2];
                }
                self.score.save();
                self.begin_rack();
            }
            Request::Choose | Request::Restart => {
                Score::forget();
                self.show_title();
            }
        }
        if !self.shell.is_paused {
            self.steps_in_phase += 1;
            self.animate();
        }
    }

    fn draw(&self, canvas: &Canvas) {
        view::draw(self, &if self.shell.is_paused { canvas.frozen() } else { *canvas });
    }
}

impl Pool {
    pub fn is_computers_turn(&self) -> bool {
        self.player == 1 && self.score.computer().is_some()
    }

    /// The shot that would be played now.
    pub fn stroke(&self) -> Shot {
        let pull = (self.controls.hand.pulled - SLACK) / FULL_PULL;
        Shot { power: if pull > 0.0 { pull } else { self.shot.power }, ..self.shot }
    }

    fn card(&self) -> Option<&'static Card> {
        match self.phase {
            Phase::Title => Some(&TITLE_CARD),
            Phase::RackWon if self.score.is_final() => Some(&MATCH_CARD),
            Phase::RackWon => Some(&RACK_CARD),
            _ => None,
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.steps_in_phase) = (phase, 0);
    }

    fn show_title(&mut self) {
        self.table.rack(&mut self.random);
        self.enter(Phase::Title);
    }

    fn begin_rack(&mut self) {
        self.table.rack(&mut self.random);
        (self.player, self.verdict) = (self.score.breaker(), Verdict::Miss);
        self.begin_turn(1.0);
    }

    /// Points the cue at the ball that is on.
    fn begin_turn(&mut self, power: f32) {
        self.shot = Shot { direction: self.table.towards_target(), power, spin: 0.0 };
        self.opponent.tries = 0;
        self.enter(Phase::Aiming);
    }

    fn play(&mut self, input: &Input) {
        self.steps_since_card += 1;
        match self.phase {
            Phase::Aiming if self.steps_since_card > CARD_GUARD_STEPS => self.aim(input),
            Phase::Striking if self.steps_in_phase >= STRIKE_STEPS => {
                sounds::strike(self.shot.power);
                self.table.strike(&self.shot);
                self.seconds_ahead = 0.0;
                self.enter(Phase::Rolling);
            }
            Phase::Rolling => self.roll(),
            _ => {}
        }
    }

    fn aim(&mut self, input: &Input) {
        let shoots = match self.score.computer() {
            Some(strength) if self.player == 1 => self.let_computer_aim(strength),
            _ => self.controls.update(input, &mut self.shot, &mut self.table),
        };
        if shoots {
            self.shot = self.stroke();
            self.controls.hand.let_go();
            self.enter(Phase::Striking);
        }
    }

    /// Says whether the computer is ready to shoot.
    fn let_computer_aim(&mut self, strength: &Strength) -> bool {
        let (opponent, is_in_hand) = (&mut self.opponent, self.table.lie == Lie::InHand);
        if self.table.lie == Lie::Break {
            // A rack is for hitting hard and full, as the turn began.
            (opponent.shot, opponent.cue_ball) = (self.shot, self.table.cue_ball());
        } else if opponent.tries < strength.tries {
            opponent.think(&self.table, strength, &mut self.random);
            return false;
        }
        // The cue swings round to the shot.
        self.table.balls[CUE_BALL].position = opponent.cue_ball;
        self.shot = Shot { direction: (self.shot.direction + opponent.shot.direction * 0.3).unit(), ..opponent.shot };
        let is_ready = self.steps_in_phase > if is_in_hand { FOUL_STEPS } else { strength.tries + LINE_UP_STEPS };
        if is_ready {
            self.shot = opponent.stroke(strength, &mut self.random);
        }
        is_ready
    }

    fn roll(&mut self) {
        let is_sinking = self.figures.iter().any(Figure::is_sinking);
        if self.table.is_still() && !is_sinking {
            return self.end_shot();
        }
        let (mut click, mut thud) = (0.0, 0.0);
        self.seconds_ahead -= STEP;
        while self.seconds_ahead < 0.0 {
            self.seconds_ahead += self.table.tick();
            (click, thud) = (max(click, self.table.click), max(thud, self.table.thud));
        }
        sounds::click(click);
        sounds::thud(thud);
    }

    fn end_shot(&mut self) {
        self.verdict = self.table.outcome.verdict();
        match self.verdict {
            Verdict::Pot => {}
            Verdict::Miss => self.player ^= 1,
            Verdict::Foul(_) => {
                sounds::foul();
                rules::respot(&mut self.table);
                self.player ^= 1;
            }
            Verdict::Win => {
                if self.is_computers_turn() {
                    sounds::loss()
                } else {
                    sounds::win()
                }
                self.score.racks_won[self.player] += 1;
                self.score.save();
                return self.enter(Phase::RackWon);
            }
        }
        self.begin_turn(USUAL_POWER);
    }

    /// Moves what is only for show, with a thunk as a ball begins to sink.
    fn animate(&mut self) {
        for (figure, ball) in self.figures.iter_mut().zip(&self.table.balls) {
            if ball.is_potted && figure.depth == 0.0 {
                sounds::pot();
            }
            figure.follow(ball, self.seconds_ahead);
        }
        if self.phase != Phase::Rolling {
            self.cue_at = self.figures[CUE_BALL].position;
        }
    }
}
