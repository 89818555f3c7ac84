//! Pinball. `table` is the playfield, `machine` moves the balls over it, `rules` keeps the score and
//! `view` draws it all. This file passes what happens between them.

pub mod ball;
mod controls;
mod layout;
pub mod machine;
mod palette;
pub mod popup;
pub mod rules;
mod sounds;
pub mod table;
pub mod tour;
mod view;

use super::arcade::{Card, Request, Shell, Sparks};
use crate::prelude::*;
use controls::Controls;
use layout::Layout;
use machine::{Machine, Shot};
use popup::Popup;
use rules::{Mood, Rules, SMALL_POINTS};
use table::PIECES;

const TITLE_CARD: Card = Card { heading: "NEON ORBIT", buttons: &["Play"], height: 324.0 };
const END_CARD: Card = Card { heading: "GAME OVER", buttons: &["Play again"], height: 324.0 };
/// After a pause the player has three counts of this many steps, to take hold of the flippers.
const STEPS_PER_COUNT: u32 = 32;
/// How far the machine pulls the plunger when it launches a ball itself, out of 1.
const AUTOMATIC_PULL: f32 = 0.6;

#[repr(C)] // With the machine last, the other fields have offsets that are short to encode.
pub struct Pinball {
    pub rules: Rules,
    pub shell: Shell,
    /// Whether the table is playing itself behind the title.
    pub is_demo: bool,
    pub best: u32,
    /// Whether this game set that.
    is_record: bool,
    /// The steps until play goes on after a pause.
    pub countdown: u32,
    /// Whether each flipper is up.
    flippers: [bool; 2],
    seconds: f32,
    shake: f32,
    pub popup: Popup,
    controls: Controls,
    /// For each piece, from 1 when just hit to 0.
    pub flashes: [f32; PIECES.len()],
    sparks: Sparks,
    pub machine: Machine,
}

impl Game for Pinball {
    const TITLE: &str = "Neon Orbit";
    const STORAGE_PREFIX: &str = "bonk13.pinball.";
    const BACKGROUND: Color = palette::SKY;
    const SIZE: Vec2 = Layout::UPRIGHT.size;

    fn new() -> Self {
        let mut game = Self {
            rules: Rules::default(),
            shell: Shell::load(),
            is_demo: true,
            best: 0,
            is_record: false,
            countdown: 0,
            flippers: [false; 2],
            seconds: 0.0,
            shake: 0.0,
            popup: Popup::default(),
            controls: Controls::default(),
            flashes: [0.0; PIECES.len()],
            sparks: Sparks::default(),
            machine: Machine::empty(),
        };
        game.machine.build();
        game
    }

    fn size(&self) -> Vec2 {
        Layout::current().size
    }

    fn update(&mut self, input: &Input) {
        let layout = Layout::current();
        self.controls.read(input, layout, self.awaits_launch());
        let request = self.shell.update(input, self.card(), layout.card, layout.pause_button);
        let starts = match request {
            Request::Choose => self.is_demo || self.rules.is_long_over(),
            request => request == Request::Restart,
        };
        if starts || (self.is_demo && self.rules.is_over()) {
            (self.is_demo, self.is_record, self.countdown) = (!starts, false, 0);
            self.popup.points = 0;
            self.machine.clear();
            self.rules.start_game();
        }
        set_muted(self.shell.is_muted || self.is_demo);
        if self.shell.is_paused {
            (self.countdown, self.machine.pull) = (3 * STEPS_PER_COUNT, 0.0);
        } else if self.countdown > 0 {
            self.countdown -= 1;
        } else {
            self.play();
            self.animate();
        }
        self.keep_best();
    }

    fn draw(&self, canvas: &Canvas) {
        view::draw(self, &if self.countdown > 0 { canvas.frozen() } else { *canvas });
    }
}

impl Pinball {
    /// The card that is up, other than the shell's own.
    fn card(&self) -> Option<&'static Card> {
        if self.is_demo { Some(&TITLE_CARD) } else { self.rules.is_over().then_some(&END_CARD) }
    }

    /// Whether a ball waits for the player to launch it.
    pub fn awaits_launch(&self) -> bool {
        self.machine.is_loaded() && !self.rules.launches_itself
    }

    fn play(&mut self) {
        if self.is_demo {
            self.controls.autopilot(&self.machine);
            self.rules.launches_itself = true;
        }
        self.work_flippers();
        self.work_plunger();
        self.rules.update(self.awaits_launch());
        let mut hits = self.machine.step(&self.flippers, &self.rules);
        while let Some(hit) = hits.next(&self.machine.world) {
            let shot = self.machine.react(&hit, self.rules.is_tilted);
            self.score(&shot);
        }
    }

    /// Flips and nudges, unless the ball is tilted or gone.
    fn work_flippers(&mut self) {
        let is_live = !self.rules.is_tilted && self.rules.balls_in_play > 0;
        for side in 0..2 {
            let is_up = self.controls.flippers[side] && is_live;
            if is_up && !self.flippers[side] {
                sounds::FLIP.play();
                self.rules.shift_lanes(side);
            }
            self.flippers[side] = is_up;
        }
        if self.controls.nudges && is_live {
            sounds::NUDGE.play();
            self.machine.nudge();
            self.rules.nudge();
            self.shake = 3.0;
        }
    }

    /// A pull begins with a press while a ball is there, so nothing held from before can launch it.
    fn work_plunger(&mut self) {
        let (machine, button) = (&mut self.machine, self.controls.plunger);
        let (is_loaded, is_pulled) = (machine.is_loaded(), machine.pull > 0.0);
        let pulls = match self.rules.launches_itself {
            true => machine.pull < AUTOMATIC_PULL,
            false => button.pressed() || (button.held() && is_pulled),
        };
        if is_loaded && pulls {
            return machine.pull_plunger();
        }
        if is_pulled && !button.cancelled() {
            sounds::LAUNCH.play();
            machine.launch();
        }
        machine.pull = 0.0;
        if !is_loaded && self.rules.balls_due > 0 {
            self.rules.balls_due -= 1;
            machine.serve();
        }
    }

    fn score(&mut self, shot: &Shot) {
        sounds::shot(shot.part, shot.speed_change);
        let points = self.rules.shoot(shot.part, shot.index);
        if points > 0 {
            self.flashes[shot.index] = 1.0;
            self.sparks.burst(shot.at, palette::color_of(shot.part));
            self.shake = max(self.shake, min(shot.speed_change / 300.0, 1.2));
        }
        // Pop-ups for every bumper would bury the ball.
        if points > SMALL_POINTS * self.rules.multiplier {
            self.popup.add(points, shot.at);
        }
    }

    /// Another tab may set a record at any time, so the stored one is read before it is replaced.
    fn keep_best(&mut self) {
        let stored = load("best").unwrap_or(0.0) as u32;
        if stored > self.best {
            (self.best, self.is_record) = (stored, false);
        }
        if self.rules.score > self.best && !self.is_demo {
            (self.best, self.is_record) = (self.rules.score, true);
            save("best", self.best);
        }
    }

    fn animate(&mut self) {
        if let Some(mood) = self.rules.mood.take() {
            sounds::news(if self.rules.is_over() && self.is_record { Mood::Great } else { mood });
        }
        if self.rules.balls_in_play > 0 {
            sounds::tune(self.rules.is_multiball());
        }
        self.seconds += STEP;
        self.shake *= 0.85;
        self.sparks.update();
        self.popup.update();
        for flash in &mut self.flashes {
            *flash *= 0.9;
        }
    }
}
