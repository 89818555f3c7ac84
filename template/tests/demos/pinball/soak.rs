//! A bot plays many whole games. `make soak` raises their number.

use super::bots::{Bot, Style};
use super::*;
use crate::seeds::{for_each_seed, soak_factor};
use std::collections::BTreeSet;

const GAMES: u32 = 16;
const STEPS_PER_DRAWING: u32 = 600;
const LONGEST_GAME_SECONDS: f32 = 3600.0;
/// A ball that stays within its own radius for this long is stuck.
const STUCK_SECONDS: f32 = 5.0;
/// A ball that stays away from the flippers for this long is caught in a loop.
const LOOP_SECONDS: f32 = 45.0;

const NEWS: [&str; 6] = ["BALL SAVED", "MULTIPLIER", "LOCK IS LIT", "BALL LOCKED", "MULTIBALL", "JACKPOT"];

#[derive(Default)]
struct Record {
    score: u32,
    richest_shot: u32,
    ball_seconds: Vec<f32>,
    news: BTreeSet<&'static str>,
}

/// How far a ball lies above a flipper's middle line, if it is over the flipper at all.
fn height_over_flipper(table: &Table, side: usize, ball: Vec2) -> Option<f32> {
    let machine = &table.game.machine;
    let flipper = &machine.world[machine.flippers[side]];
    let seen = (ball - flipper.position).unrotate(Vec2::from_angle(flipper.angle));
    let along = if side == 0 { seen.x } else { -seen.x };
    (0.0..FLIPPER_LENGTH).contains(&along).then_some(-seen.y)
}

fn play_game(seed: u32, style: Style) -> Record {
    let (mut table, mut bot, mut record) = (started(seed), Bot::new(seed, style), Record::default());
    let (mut seconds, mut ball_started) = (0.0, 0.0);
    let mut resting = [(Vec2::ZERO, 0.0); 3];
    let mut came_down = [0.0; 3];
    let mut heights = [[None; 2]; 3];
    while !table.game.rules.is_over() {
        bot.play(&mut table);
        seconds += STEP;
        assert!(seconds < LONGEST_GAME_SECONDS, "seed {seed} does not end, at {:?}", ball(&table).position);

        for (index, ball) in table.game.machine.balls.iter().enumerate() {
            let at = table.game.machine.world[ball.id].position;
            let is_cradled = table.game.machine.flippers.iter().any(|&id| {
                let flipper = &table.game.machine.world[id];
                flipper.angle * flipper.position.x > 0.0 && (flipper.position - at).length() < FLIPPER_LENGTH
            });
            if ball.place == Place::Trough || is_cradled || (at - resting[index].0).length() > BALL_RADIUS {
                resting[index] = (at, seconds);
            }
            assert!(seconds - resting[index].1 < STUCK_SECONDS, "seed {seed}: stuck at {at:?}");
            if at.y > FLIPPER_PIVOT.y - 25.0 {
                came_down[index] = seconds;
            }
            assert!(seconds - came_down[index] < LOOP_SECONDS, "seed {seed}: looping at {at:?}");
            let is_inside = match ball.place {
                Place::Shooter => at.x < 108.0 && at.y > 10.0 && at.y < PLUNGER.y + 1.0,
                _ => at.x.abs() < 90.0 && at.y > 13.0 && (at.y < 345.0 || at.x.abs() < 30.0),
            };
            assert!(ball.place == Place::Trough || is_inside, "seed {seed}: out at {at:?}");
            for (side, height) in heights[index].iter_mut().enumerate() {
                let now = height_over_flipper(&table, side, at);
                let before = std::mem::replace(height, now);
                let crossed = now.zip(before).is_some_and(|(now, before)| before > 0.0 && now < 0.0);
                assert!(!crossed, "seed {seed}: through a flipper at {at:?}");
            }
        }
        let rules = &table.game.rules;
        let on_table = balls(&table).len() as u32;
        let is_being_locked = rules.is_locked && rules.balls_due == 1 && has_ball_in(&table, Place::Lock);
        let count = on_table + rules.balls_due - u32::from(is_being_locked);
        assert_eq!(count, rules.balls_in_play, "seed {seed}: the count of balls");
        record.news.extend(rules.news.map(|news| news.text));
        record.richest_shot = record.richest_shot.max(rules.news_points);
        if ((seconds / STEP) as u32).is_multiple_of(STEPS_PER_DRAWING) {
            assert!(
                table.draw().marks.iter().all(|mark| (mark.centre + mark.size).length().is_finite()),
                "seed {seed}"
            );
        }
        if table.game.rules.ball as usize > record.ball_seconds.len() + 1 {
            record.ball_seconds.push(seconds - std::mem::replace(&mut ball_started, seconds));
        }
    }
    Record { score: table.game.rules.score, ..record }
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

fn score(records: &[Record]) -> f32 {
    median(records.iter().map(|record| record.score as f32))
}

/// The share of games in which `news` was told.
fn share(records: &[Record], news: &str) -> f32 {
    records.iter().filter(|record| record.news.contains(news)).count() as f32 / records.len() as f32
}

#[test]
fn many_games_end_cleanly_reach_every_rule_and_reward_skill() {
    let play = |style, games| {
        let records = for_each_seed(games * soak_factor(), |seed| play_game(seed, style));
        let ball_seconds = median(records.iter().flat_map(|record| record.ball_seconds.clone()));
        println!("{style:?}: median score {}, median ball {ball_seconds:.0} s", score(&records));
        for news in NEWS {
            println!("  {news} in {:.1}% of {} games", 100.0 * share(&records, news), records.len());
        }
        (records, ball_seconds)
    };
    let (idle, _) = play(Style::Idle, GAMES / 2);
    let (mashing, _) = play(Style::Mashes, GAMES / 2);
    let (flailing, ball_seconds) = play(Style::Flails, GAMES);
    let (aiming, _) = play(Style::Aims, GAMES / 2);

    assert!((15.0..90.0).contains(&ball_seconds));
    for news in NEWS {
        assert!(share(&flailing, news) > 0.0, "{news}");
    }
    assert!(share(&aiming, "JACKPOT") > 0.5);
    assert!(score(&flailing) > 2.0 * max(score(&idle), score(&mashing)) && score(&aiming) > 2.0 * score(&flailing));
    assert!(aiming.iter().all(|record| record.richest_shot <= 100_000), "no one shot decides a good game");
}
