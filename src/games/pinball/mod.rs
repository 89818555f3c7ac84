//! Pinball. `table` is the playfield, `machine` moves the balls over it, `rules` keeps the score and
//! `view` draws it all. This file passes what happens between them.

pub mod ball;
mod controls;
mod layout;
pub mod machine;
pub mod news;
pub mod path;
pub mod rules;
mod sounds;
pub mod table;
mod view;

use super::arcade::{Card, Request, Shell};
use crate::prelude::*;
use ball::Place;
use controls::Controls;
use layout::Layout;
use machine::Machine;
use rules::{NEWS_SECONDS, Rules};
use table::PIECES;

/// The title is on the display, so that nothing but a button hides the table.
const TITLE_CARD: Card = Card { heading: "", buttons: &["Play"], height: 66.0 };
const END_CARD: Card = Card { heading: "GAME OVER", buttons: &["Play again"], height: 220.0 };
/// After a pause the player has three counts of this many steps, to take hold of the flippers.
const STEPS_PER_COUNT: u32 = 32;
const FULL_PULL_SECONDS: f32 = 1.0;
/// How far the machine pulls the plunger when it launches a ball itself, out of 1.
const AUTOMATIC_PULL: f32 = 0.25;
/// The camera looks this far ahead of the ball, and closes this share of the way in a step.
const LOOK_AHEAD_SECONDS: f32 = 0.2;
const CAMERA_EASING: f32 = 0.1;

#[repr(C)] // With the machine last, the other fields have offsets that are short to encode.
pub struct Pinball {
    pub rules: Rules,
    pub shell: Shell,
    /// Whether the table is playing itself behind the title.
    pub is_demo: bool,
    pub best: u32,
    /// The steps until play goes on after a pause.
    pub countdown: u32,
    /// Whether each flipper is up.
    flippers: [bool; 2],
    /// How far the plunger is pulled, from 0 to 1.
    pub pull: f32,
    steps: usize,
    shake: f32,
    /// The height on the table that a short window keeps in view.
    focus: f32,
    controls: Controls,
    /// For each piece, from 1 when just set off to 0.
    pub flashes: [f32; PIECES.len()],
    pub machine: Machine,
}

impl Game for Pinball {
    const TITLE: &str = "Neon Orbit";
    const STORAGE_PREFIX: &str = "bonk13.pinball.";
    const BACKGROUND: Color = Color(0x090718);
    const SIZE: Vec2 = Layout::UPRIGHT.size;

    fn new() -> Self {
        let mut game = Self {
            rules: Rules::default(),
            shell: Shell::load(),
            is_demo: true,
            best: 0,
            countdown: 0,
            flippers: [false; 2],
            pull: 0.0,
            steps: 0,
            shake: 0.0,
            focus: 0.0,
            controls: Controls::default(),
            flashes: [0.0; PIECES.len()],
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
        let request = self.shell.update(input, self.card(), self.card_centre(layout), layout.pause_button);
        let starts = matches!(request, Request::Choose | Request::Restart);
        if starts || (self.is_demo && self.rules.is_over()) {
            (self.is_demo, self.countdown, self.pull) = (!starts, 0, 0.0);
            self.rules.start_game();
        }
        set_muted(self.shell.is_muted || self.is_demo);
        if self.shell.is_paused {
            (self.countdown, self.pull) = (3 * STEPS_PER_COUNT, 0.0);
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

    fn card_centre(&self, layout: &Layout) -> Vec2 {
        if self.is_demo { layout.launch_button } else { layout.size / 2.0 }
    }

    /// Whether a ball waits for the player to launch it.
    pub fn awaits_launch(&self) -> bool {
        self.machine.is_loaded() && !self.rules.launches_itself
    }

    /// From -1 to 1, and as good as random, since nobody times a ball to the step.
    fn wobble(&self) -> f32 {
        sin(self.steps as f32)
    }

    fn play(&mut self) {
        if self.is_demo {
            self.controls.autopilot(&self.machine, self.steps as f32 * STEP);
            self.rules.launches_itself = true;
        }
        let is_on_field = self.machine.ball_in(Place::Field).is_some();
        self.rules.update(is_on_field);
        self.work_flippers();
        if self.controls.nudges && is_on_field && self.rules.is_live() {
            sounds::NUDGE.play();
            self.machine.nudge(self.wobble());
            self.rules.nudge();
            self.shake = 6.0;
        }
        if self.rules.balls_in_play == self.rules.balls_due {
            // Every ball is yet to be served: one on the table is from the last game, or has just been locked away.
            self.machine.clear();
        }
        let hits = self.machine.step(&self.flippers, self.rules.targets);
        self.work_plunger();
        self.take_shots(hits);
    }

    fn work_flippers(&mut self) {
        for side in 0..2 {
            let is_up = self.controls.flippers[side] && self.rules.is_live();
            if is_up && !self.flippers[side] {
                sounds::FLIP.play();
            }
            self.flippers[side] = is_up;
        }
    }

    fn work_plunger(&mut self) {
        let button = self.controls.plunger;
        let pulls = if self.rules.launches_itself { self.pull < AUTOMATIC_PULL } else { button.held() };
        if pulls && self.machine.is_loaded() {
            self.pull = min(self.pull + STEP / FULL_PULL_SECONDS, 1.0);
            return;
        }
        if self.pull > 0.0 && !button.cancelled() {
            sounds::LAUNCH.play();
            self.machine.launch(self.pull);
        }
        self.pull = 0.0;
        if self.rules.balls_due > 0 && self.machine.serve() {
            self.rules.balls_due -= 1;
        }
    }

    fn take_shots(&mut self, mut hits: Hits) {
        while let Some(hit) = hits.next(&self.machine.world) {
            sounds::knock(hit.speed);
            if !self.rules.is_tilted
                && let Some(index) = self.machine.strike(&hit, self.wobble())
            {
                self.score(index);
            }
        }
        for number in 0..self.machine.balls.len() {
            for index in 0..PIECES.len() {
                if self.machine.roll_over(number, index) {
                    self.score(index);
                }
            }
        }
    }

    /// Takes a shot at one of the `PIECES`. A piece is several bodies, and a ball may meet two at once.
    fn score(&mut self, index: usize) {
        let part = PIECES[index].0;
        if self.flashes[index] < 1.0 || part.is_switch() {
            self.flashes[index] = 1.0;
            sounds::shot(part);
            self.rules.shoot(part, index);
        }
    }

    /// Another tab may set a record at any time, so the stored one is read before it is replaced.
    fn keep_best(&mut self) {
        self.best = self.best.max(load("best").unwrap_or(0.0) as u32);
        if self.rules.score > self.best && !self.is_demo {
            self.best = self.rules.score;
            save("best", self.best);
        }
    }

    fn animate(&mut self) {
        if let Some(news) = self.rules.news
            && self.rules.news_seconds == NEWS_SECONDS
        {
            sounds::jingle(news.notes);
        }
        if self.rules.is_live() {
            sounds::tune(self.steps, self.rules.is_multiball());
        }
        self.steps += 1;
        self.shake *= 0.85;
        for flash in &mut self.flashes {
            *flash *= 0.9;
        }
        // The lowest ball is the one that needs a flipper next.
        let mut lowest = 0.0;
        for ball in self.machine.balls.iter().filter(|ball| ball.place != Place::Trough) {
            let body = &self.machine.world[ball.id];
            lowest = max(lowest, body.position.y + body.velocity.y * LOOK_AHEAD_SECONDS);
        }
        if lowest > 0.0 {
            self.focus = self.focus.lerp(lowest, CAMERA_EASING);
        }
    }
}
