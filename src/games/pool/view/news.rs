//! Draws the words beside the table: a foul's reason, and each instruction until it has been followed.

use super::{WARNING, name};
use crate::games::arcade::{INK, TEXT_SIZE};
use crate::games::pool::rules::{Foul, Verdict};
use crate::games::pool::table::{Lie, NINE};
use crate::games::pool::{Phase, Pool};
use crate::prelude::*;

/// What one device is told.
pub struct Instructions {
    pub aim: &'static str,
    pub shoot: &'static str,
    pub place: &'static str,
    /// These two label their controls.
    pub spin: &'static str,
    pub pause: &'static str,
}

const POINTER: Instructions = Instructions {
    aim: "Drag to aim\n",
    shoot: "Pull the cue back\nLet go to shoot\n",
    place: "Drag to place",
    spin: "Spin",
    pause: "",
};
const KEYS: Instructions = Instructions {
    aim: "Left, right: aim\n",
    shoot: "Down, up: power\nHold X for spin\nSpace: shoot\n",
    place: "Hold B to place",
    spin: "X: spin",
    pause: "P: pause",
};
const GAMEPAD: Instructions =
    Instructions { shoot: "Down, up: power\nHold X for spin\nA: shoot\n", pause: "Start", ..KEYS };

pub fn instructions(pool: &Pool) -> &'static Instructions {
    match pool.controls.device {
        Device::Mouse | Device::Touch => &POINTER,
        Device::Keys => &KEYS,
        Device::Gamepad => &GAMEPAD,
    }
}

/// There is room for four lines.
pub fn draw(pool: &Pool, canvas: &Canvas, at: Vec2) {
    let (is_aiming, is_computer) = (pool.phase == Phase::Aiming, pool.is_computers_turn());
    let (told, learned) = (instructions(pool), pool.controls.learned());
    let until = |is_learned: bool, words| if is_learned || is_computer { "" } else { words };
    if !is_aiming && !is_computer {
        return;
    }
    // A first shot that is played with ball in hand needs its instructions, once the ball is down.
    let is_first_shot = pool.table.lie == Lie::Placed && !learned.shooting;
    match pool.verdict {
        // The computer does not wait to be told, so the reason stays through its shot.
        Verdict::Foul(foul) if !is_first_shot => {
            let reason = match foul {
                Foul::Scratch => " fouled\nCue ball potted",
                Foul::WrongBall => " fouled\nWrong ball first",
                Foul::NoContact => " fouled\nNo ball hit",
            };
            let is_respotted = is_aiming && pool.table.outcome.has_potted(NINE);
            let sequel = if is_respotted { "\nNine re-spotted" } else { "\nBall in hand" };
            canvas.text((name(pool, pool.player ^ 1), reason, sequel), at, TEXT_SIZE, WARNING);
            canvas.text(("\n\n\n", until(learned.placing, told.place)), at, TEXT_SIZE, INK);
        }
        _ if is_aiming && is_computer => canvas.text("Thinking...", at, TEXT_SIZE, INK),
        _ if pool.controls.hand.is_pulling() => {
            canvas.text(until(learned.shooting, "Let go to shoot\nor slide back"), at, TEXT_SIZE, INK);
        }
        _ => canvas.text((until(learned.aiming, told.aim), until(learned.shooting, told.shoot)), at, TEXT_SIZE, INK),
    }
}
