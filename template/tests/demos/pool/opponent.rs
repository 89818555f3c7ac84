use super::*;
use crate::seeds::{for_each_seed, soak_factor};
use bonk13::games::pool::opponent::{Opponent, TRIES};

const MOST_SHOTS: usize = 150;

/// Plays the first seat by `choose` against the computer. Returns the winner and every verdict on it.
fn play_game(seed: u32, choose: fn(&mut Match, &mut Random) -> Shot) -> (usize, Vec<Verdict>) {
    let (mut game, mut random, mut verdicts) = (started(seed, false), Random::new(!seed), Vec::new());
    for _ in 0..MOST_SHOTS {
        let is_computer = game.game.is_computers_turn();
        if is_computer {
            while game.game.phase != Phase::Rolling {
                game.step();
            }
        } else {
            let shot = choose(&mut game, &mut random);
            game.game.shot = shot;
            game.tap_key(Key::SPACE);
        }
        finish_shot(&mut game);
        verdicts.extend(is_computer.then_some(game.game.verdict));
        if game.game.phase == Phase::Title {
            return (game.game.player, verdicts);
        }
    }
    panic!("seed {seed} does not finish");
}

fn at_random(game: &mut Match, random: &mut Random) -> Shot {
    while game.game.phase == Phase::Placing {
        game.tap(on_screen(vec2(random.range(-150.0, 150.0), random.range(-70.0, 70.0))));
    }
    Shot { direction: Vec2::from_angle(random.range(0.0, TAU)), power: random.range(0.2, 1.0), spin: 0.0 }
}

fn as_the_computer_would(game: &mut Match, random: &mut Random) -> Shot {
    let (mut twin, is_in_hand) = (Opponent::default(), game.game.phase == Phase::Placing);
    (0..TRIES).for_each(|_| twin.think(&game.game.table, is_in_hand, random));
    if is_in_hand {
        game.game.hand = twin.cue_ball;
        game.tap_key(Key::SPACE);
        assert_eq!(game.game.phase, Phase::Aiming, "its place for the cue ball is legal");
    }
    twin.stroke(random)
}

#[test]
fn the_computer_beats_a_random_shooter_nine_times_in_ten() {
    let games = for_each_seed(20 * soak_factor(), |seed| play_game(seed, at_random));
    let wins = games.iter().filter(|game| game.0 == 1).count();
    println!("won {wins} of {}", games.len());
    assert!(wins * 10 >= games.len() * 9);
}

#[test]
fn computer_against_computer_always_finishes_with_misses_and_wins_for_both() {
    let games = for_each_seed(12 * soak_factor(), |seed| play_game(seed, as_the_computer_would));
    assert!([0, 1].iter().all(|&seat| games.iter().any(|game| game.0 == seat)));
    let verdicts: Vec<Verdict> = games.into_iter().flat_map(|game| game.1).collect();
    let pots = verdicts.iter().filter(|verdict| matches!(verdict, Verdict::Pot | Verdict::Win)).count();
    println!("potted on {pots} of {} shots", verdicts.len());
    assert!((0.4..0.85).contains(&(pots as f32 / verdicts.len() as f32)));
}
