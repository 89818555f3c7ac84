//! A bot plays many whole games. `make soak` raises their number.

use super::*;
use crate::seeds::{for_each_seed, soak_factor};

const GAMES: u32 = 200;
const LONGEST_GAME_SECONDS: f32 = 3600.0;
/// A ball that stays within its own radius for this long is stuck.
const STUCK_SECONDS: f32 = 5.0;

#[derive(Default)]
struct Record {
    score: u32,
    ball_seconds: Vec<f32>,
    news: Vec<News>,
}

/// How far a ball lies above a flipper's middle line, if it is over the flipper at all.
fn height_over_flipper(table: &Table, side: usize, ball: Vec2) -> Option<f32> {
    let machine = &table.game.machine;
    let flipper = &machine.world[machine.flippers[2 * side]];
    let seen = (ball - flipper.position).unrotate(Vec2::from_angle(flipper.angle));
    let along = if side == 0 { seen.x } else { -seen.x };
    (0.0..FLIPPER_LENGTH).contains(&along).then_some(-seen.y)
}

fn play_game(seed: u32, flips: bool) -> Record {
    let (mut table, mut bot, mut record) = (started(seed), Bot::new(seed, flips), Record::default());
    let (mut seconds, mut ball_started) = (0.0, 0.0);
    let mut resting = [(Vec2::ZERO, 0.0); 3];
    let mut heights = [[None; 2]; 3];
    while !table.game.rules.is_over() {
        bot.play(&mut table);
        seconds += STEP;
        assert!(seconds < LONGEST_GAME_SECONDS, "seed {seed} does not end");

        for (index, ball) in table.game.machine.balls.iter().enumerate() {
            let at = table.game.machine.world[ball.id].position;
            if ball.place == Place::Trough || (at - resting[index].0).length() > BALL_RADIUS {
                resting[index] = (at, seconds);
            }
            assert!(seconds - resting[index].1 < STUCK_SECONDS, "seed {seed}: stuck at {at:?}");
            let is_inside = at.x > -92.0 && at.x < 106.0 && at.y > 5.0 && (at.y < 395.0 || at.x.abs() < 60.0);
            assert!(ball.place == Place::Trough || is_inside, "seed {seed}: out at {at:?}");
            for (side, height) in heights[index].iter_mut().enumerate() {
                let now = height_over_flipper(&table, side, at);
                let before = std::mem::replace(height, now);
                let crossed = now.zip(before).is_some_and(|(now, before)| before > 0.0 && now < 0.0);
                assert!(!crossed, "seed {seed}: through a flipper at {at:?}");
            }
        }
        record.news.extend(fresh_news(&table));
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

#[test]
fn many_games_end_cleanly_reach_every_rule_and_reward_flipping() {
    let games = GAMES * soak_factor();
    let flipping = for_each_seed(games, |seed| play_game(seed, true));
    let idle = for_each_seed(games / 4, |seed| play_game(seed, false));

    let score = |records: &[Record]| median(records.iter().map(|record| record.score as f32));
    let ball_seconds = median(flipping.iter().flat_map(|record| record.ball_seconds.clone()));
    println!("median scores {} and {}, median ball {ball_seconds} s", score(&flipping), score(&idle));
    use News::*;
    for news in [BallSaved, SkillShot, Multiplier, Combo, LockLit, Multiball, Jackpot, GameOver] {
        let count = flipping.iter().filter(|record| record.news.contains(&news)).count();
        println!("{news:?} in {count} of {games} games");
        assert!(count > 0, "{news:?} was never reached");
    }
    assert!(score(&flipping) > 4.0 * score(&idle));
    assert!((20.0..90.0).contains(&ball_seconds));
}
