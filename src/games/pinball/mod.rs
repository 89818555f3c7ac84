//! Pinball. `table` is the layout, `machine` moves the balls over it, `rules` keeps the score and
//! `view` draws it all. This file passes what happens between them.

pub mod ball;
mod controls;
pub mod machine;
pub mod popup;
pub mod rules;
mod sounds;
pub mod table;
mod view;

use super::arcade::{Menu, Sparks};
use crate::prelude::*;
use controls::Controls;
use machine::{Machine, Shot};
use popup::Popup;
use rules::{News, Rules};
use table::PIECES;

/// A thumb that was still flipping must not skip the final score.
const GAME_OVER_PAUSE_SECONDS: f32 = 1.0;

#[repr(C)] // With the machine last, the other fields have offsets that are short to encode.
pub struct Pinball {
    pub rules: Rules,
    pub menu: Menu,
    /// Whether the table is playing itself behind the title.
    pub is_demo: bool,
    pub best: u32,
    /// The latest news, and how many seconds old it is.
    pub news: (News, f32),
    last_controls: Controls,
    /// Whether the press that started or resumed the game is still held.
    ignores_plunger: bool,
    seconds: f32,
    shake: f32,
    /// For each piece, from 1 when just hit to 0.
    pub flashes: [f32; PIECES.len()],
    sparks: Sparks,
    pub popup: Popup,
    pub machine: Machine,
}

impl Game for Pinball {
    const TITLE: &str = "Neon Orbit";
    const STORAGE_PREFIX: &str = "bonk13.pinball.";
    const BACKGROUND: Color = view::NIGHT;
    const SIZE: Vec2 = vec2(210.0, 464.0);

    fn new() -> Self {
        let mut game = Self {
            rules: Rules::default(),
            menu: Menu::default(),
            is_demo: true,
            best: load("best").unwrap_or(0.0) as u32,
            news: (News::NextBall, 0.0),
            last_controls: Controls::default(),
            ignores_plunger: false,
            seconds: 0.0,
            shake: 0.0,
            flashes: [0.0; PIECES.len()],
            sparks: Sparks::default(),
            popup: Popup::default(),
            machine: Machine::empty(),
        };
        game.menu.load();
        game.machine.build();
        game.rules.start_game();
        game
    }

    fn update(&mut self, input: &Input) {
        let mut controls = Controls::read(input);
        let was_paused = self.menu.is_paused;
        self.menu.update(input, view::MENU, controls.starts);
        let is_finished = self.rules.is_over() && self.news.1 > GAME_OVER_PAUSE_SECONDS;
        let starts = self.menu.restarts || (controls.starts && (self.is_demo || is_finished));
        if starts || (self.is_demo && is_finished) {
            self.is_demo = !starts;
            self.machine.clear();
            self.rules.start_game();
        }
        set_muted(self.menu.is_muted || self.is_demo);
        self.menu.is_paused &= !(self.is_demo || self.rules.is_over());
        if self.menu.is_paused {
            return;
        }

        self.ignores_plunger = (self.ignores_plunger || starts || was_paused) && controls.plunger;
        controls.plunger &= !self.ignores_plunger;
        controls.nudges &= !(starts || was_paused);
        self.play(controls);
        self.animate();
    }

    fn draw(&self, canvas: &Canvas) {
        view::draw(self, &if self.menu.is_paused { canvas.frozen() } else { *canvas });
    }
}

impl Pinball {
    fn play(&mut self, controls: Controls) {
        let controls = self.take_controls(controls);
        let is_loaded = self.machine.is_loaded();
        if self.rules.balls_due > 0 && !is_loaded {
            self.rules.balls_due -= 1;
            self.machine.serve();
        }
        self.rules.update(is_loaded && !self.rules.launches_itself);

        let balls_before = self.machine.balls_in_play().count();
        let mut hits = self.machine.step(&controls, self.rules.targets);
        while let Some(hit) = hits.next(&self.machine.world) {
            let shot = self.machine.react(&hit);
            self.score(shot);
        }
        for still_in_play in (self.machine.balls_in_play().count()..balls_before).rev() {
            sounds::DRAIN.play();
            self.rules.drain(still_in_play);
        }
    }

    /// Works out who has each control, and answers those that have just changed.
    fn take_controls(&mut self, player: Controls) -> Controls {
        let autopilot = Controls::autopilot(&self.machine);
        let mut controls = if self.is_demo { autopilot } else { player };
        if self.rules.is_tilted || self.rules.is_over() {
            controls = Controls::default();
        }
        if self.rules.launches_itself || self.rules.is_tilted {
            controls.plunger = autopilot.plunger;
        }
        controls.plunger &= self.machine.is_loaded();

        for side in 0..2 {
            if controls.flippers[side] && !self.last_controls.flippers[side] {
                sounds::FLIP.play();
                self.rules.shift_lanes(side);
            }
        }
        if self.last_controls.plunger && !controls.plunger {
            sounds::LAUNCH.volume(0.3 + self.machine.pull).play();
        }
        if controls.nudges {
            sounds::NUDGE.play();
            self.machine.nudge();
            self.rules.nudge();
            self.shake = 3.0;
        }
        self.last_controls = controls;
        controls
    }

    fn score(&mut self, shot: Shot) {
        sounds::shot(shot.piece.map(|piece| piece.0), shot.force);
        let Some((part, index)) = shot.piece else { return };
        self.flashes[index] = 1.0;
        let points = self.rules.shoot(part);
        // Pop-ups for every bumper would bury the ball.
        if points > 100 * self.rules.multiplier {
            self.popup.add(points, shot.at);
        }
        self.sparks.burst(shot.at, view::color_of(part));
        self.shake = max(self.shake, min(shot.force / 300.0, 1.2));
        if !self.is_demo && self.rules.score > self.best {
            self.best = self.rules.score;
            save("best", self.best);
        }
    }

    fn animate(&mut self) {
        if let Some(news) = self.rules.news.take() {
            sounds::news(news);
            self.news = (news, 0.0);
        }
        if !self.rules.is_over() {
            sounds::tune(self.rules.is_multiball);
        }
        self.news.1 += STEP;
        self.seconds += STEP;
        self.shake *= 0.85;
        self.sparks.update();
        self.popup.update();
        for flash in &mut self.flashes {
            *flash *= 0.9;
        }
    }
}
