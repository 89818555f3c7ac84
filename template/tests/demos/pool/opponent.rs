//! The computer: its three strengths, its position and safety, and whole games through the inputs.

use super::*;
use crate::seeds::{for_each_seed, soak_factor};
use bonk13::games::pool::opponent::{Opponent, STRENGTHS, Strength, ease_of_pot};
use bonk13::games::pool::rules::respot;

const MOST_SHOTS: usize = 200;
const HARD: &Strength = &STRENGTHS[2];

/// Lets the computer choose a shot and play it.
fn take_shot(table: &mut Table, strength: &Strength, is_in_hand: bool, random: &mut Random) -> Verdict {
    table.lie = if is_in_hand { Lie::InHand } else { Lie::AtRest };
    let mut opponent = Opponent::default();
    (0..strength.tries).for_each(|_| opponent.think(table, strength, random));
    assert!(is_in_hand || opponent.cue_ball == table.cue_ball());
    table.balls[CUE_BALL].position = opponent.cue_ball;
    table.strike(&opponent.stroke(strength, random));
    tick_until(table, Table::is_still);
    table.outcome.verdict()
}

fn after_break(random: &mut Random) -> Table {
    let mut table = Table::new(Cloth::POOL);
    table.rack(random);
    table.strike(&Shot { direction: table.towards_target(), power: 1.0, spin: 0.0 });
    tick_until(&mut table, Table::is_still);
    respot(&mut table);
    table
}

/// Which of the two wins a rack. Seeds take turns to give each the first shot.
fn winner(seed: u32, players: [&Strength; 2]) -> usize {
    let (mut random, mut player, mut is_in_hand) = (Random::new(seed), seed as usize % 2, false);
    let mut table = after_break(&mut random);
    for _ in 0..MOST_SHOTS {
        let verdict = take_shot(&mut table, players[player], is_in_hand, &mut random);
        if verdict == Verdict::Win {
            return player;
        }
        respot(&mut table);
        is_in_hand = matches!(verdict, Verdict::Foul(_));
        player ^= usize::from(verdict != Verdict::Pot);
    }
    panic!("seed {seed} does not finish");
}

#[test]
fn each_strength_beats_the_one_below() {
    for pair in STRENGTHS.windows(2) {
        let winners = for_each_seed(40 * soak_factor(), |seed| winner(seed, [&pair[0], &pair[1]]));
        let wins: usize = winners.iter().sum();
        println!("the stronger won {wins} of {}", winners.len());
        assert!(wins * 10 >= winners.len() * 6);
    }
}

/// How easy a pot the hard computer leaves after each of the `kept` verdicts, on average.
fn ease_left(foresight: f32, table: impl Fn(&mut Random) -> Table + Sync, kept: Verdict) -> f32 {
    let eases = for_each_seed(20 * soak_factor(), |seed| {
        let mut random = Random::new(seed);
        let mut table = table(&mut random);
        let verdict = take_shot(&mut table, &Strength { foresight, ..*HARD }, false, &mut random);
        (verdict == kept).then(|| POCKETS.iter().map(|&pocket| ease_of_pot(&table, pocket)).fold(0.0, max))
    });
    let count = eases.iter().flatten().count();
    assert!(count * 2 > eases.len(), "only {count} shots end in {kept:?}");
    eases.iter().flatten().sum::<f32>() / count as f32
}

#[test]
fn the_hard_computer_plays_for_position() {
    let easy_pot = |random: &mut Random| {
        let nine = vec2(random.range(60.0, 150.0), random.range(-60.0, 60.0));
        table_with(Cloth::POOL, &[(CUE_BALL, vec2(-20.0, 20.0)), (3, vec2(0.0, 60.0)), (NINE, nine)])
    };
    let [careless, careful] = [0.0, HARD.foresight].map(|foresight| ease_left(foresight, easy_pot, Verdict::Pot));
    assert!(careful > 1.3 * careless, "{careful} for {careless}");
}

#[test]
fn the_hard_computer_plays_safe_when_it_has_no_pot() {
    let no_pot = |random: &mut Random| {
        let cue_ball = vec2(random.range(20.0, 80.0), 0.0);
        let balls = [(CUE_BALL, cue_ball), (3, vec2(167.0, 0.0)), (5, vec2(167.0, 40.0)), (NINE, vec2(167.0, -40.0))];
        table_with(Cloth::POOL, &balls)
    };
    let [careless, careful] = [0.0, HARD.foresight].map(|foresight| ease_left(foresight, no_pot, Verdict::Miss));
    assert!(careful < 0.5 * careless, "{careful} for {careless}");
}

#[test]
fn the_computer_breaks_at_full_power_but_plays_a_lone_nine_on_the_foot_spot_as_a_pot() {
    let mut game = started(1, "Hard");
    game.game.player = 1;
    step_until(&mut game, |pool| pool.phase == Phase::Rolling);
    assert_eq!(game.game.shot.power, 1.0);
    game.game.table = table_with(Cloth::POOL, &[(CUE_BALL, vec2(50.0, -35.0)), (NINE, FOOT_SPOT)]);
    game.game.table.outcome = Outcome { ball_on: 8, first_hits: 1 << 8, potted: 1 << 8 };
    step_until(&mut game, |pool| pool.phase == Phase::Aiming);
    assert!(shows(&mut game, "Thinking..."));
    step_until(&mut game, |pool| pool.phase == Phase::Rolling);
    assert!(game.game.shot.power < 0.7);
}

#[test]
fn the_medium_computer_beats_a_random_shooter_nine_times_in_ten() {
    let winners = for_each_seed(60 * soak_factor(), |seed| {
        let (mut game, mut random) = (started(seed, "Medium"), Random::new(!seed));
        for _ in 0..MOST_SHOTS {
            if game.game.is_computers_turn() {
                step_until(&mut game, |pool| pool.phase == Phase::Rolling);
                game.wait(0.2);
                game.draw();
                step_until(&mut game, |pool| pool.phase != Phase::Rolling);
            } else {
                let direction = Vec2::from_angle(random.range(0.0, TAU));
                play(&mut game, Shot { direction, power: random.range(0.2, 1.0), spin: 0.0 });
            }
            assert!(game.draw().marks.iter().all(|mark| mark.centre.length().is_finite()));
            if game.game.phase == Phase::RackWon {
                return game.game.player;
            }
        }
        panic!("seed {seed} does not finish");
    });
    let wins: usize = winners.iter().sum();
    println!("it won {wins} of {}", winners.len());
    assert!(wins * 10 >= winners.len() * 9);
}
