//! Plays the platformer of template/examples/.

use crate::examples::cave_dash::{CaveDash, Screen};
use bonk13::prelude::*;
use std::collections::BTreeSet;

fn started() -> Player<CaveDash> {
    let mut player = Player::<CaveDash>::new(1);
    assert!(player.draw().find("CAVE DASH").is_some());
    player.tap_key(Key::SPACE);
    player.wait(0.5);
    player
}

fn hero(player: &Player<CaveDash>) -> Vec2 {
    player.game.world[player.game.hero].position
}

fn put(player: &mut Player<CaveDash>, place: Vec2) {
    player.game.world[player.game.hero].position = place;
}

/// Holds some keys for a third of a second.
#[inline(never)]
fn hold(player: &mut Player<CaveDash>, keys: &[Key]) {
    for step in 0..20 {
        keys.iter().for_each(|&key| player.key(key, step < 19));
        player.step();
    }
}

/// Not inlined, to keep worlds off the stack of the search.
#[inline(never)]
fn copy(game: &CaveDash) -> Box<CaveDash> {
    Box::new(game.clone())
}

/// Tries moves, taking back those that cost a life or lead nowhere new, until it is out of this cave.
fn escape(player: &mut Player<CaveDash>, moves: u32, seen: &mut BTreeSet<[i32; 3]>) -> bool {
    let before = copy(&player.game);
    let tries: [&[Key]; 5] = [&[Key::RIGHT], &[Key::RIGHT, Key::UP], &[Key::UP], &[], &[Key::LEFT]];
    tries.iter().any(|keys| {
        core::mem::swap(&mut player.game, &mut copy(&before));
        hold(player, keys);
        // Lifts come round in 19 moves.
        let place = [hero(player).x as i32, hero(player).y as i32, (moves % 19) as i32];
        let goes_on = player.game.lives == before.lives && moves < 150 && seen.insert(place);
        player.game.level != before.level || (goes_on && escape(player, moves + 1, seen))
    })
}

#[test]
fn the_first_cave_can_be_escaped_and_the_way_is_saved() {
    let mut player = started();
    assert!(escape(&mut player, 0, &mut BTreeSet::new()));
    player.reload();
    assert!(player.game.coins > 0 && player.draw().find("Cave 2").is_some());
}

#[test]
fn a_rope_swings_the_hero_over_the_pit() {
    let mut player = started();
    player.game.level = 1;
    player.game.start();
    put(&mut player, vec2(17.5, 8.5));
    hold(&mut player, &[Key::RIGHT]);
    player.key(Key::RIGHT, true);
    player.key(Key::UP, true);
    assert!((0..120).any(|_| {
        player.step();
        player.game.grip.is_some() && hero(&player).x > 25.5
    }));
    player.key(Key::UP, false);
    player.step();
    player.key(Key::UP, true);
    player.wait(0.8);
    player.key(Key::RIGHT, false);
    player.wait(1.0);
    assert!(player.game.lives == 3 && hero(&player).x > 28.0, "{:?}", hero(&player));
}

#[test]
fn the_last_exit_wins() {
    let mut player = started();
    player.game.level = 2;
    player.game.start();
    put(&mut player, vec2(69.5, 5.0));
    player.wait(0.5);
    assert!(player.draw().find("YOU ESCAPED").is_some());
}

#[test]
fn a_ledge_lets_the_hero_up_holds_it_and_drops_it() {
    let mut player = started();
    put(&mut player, vec2(13.0, 10.5));
    player.wait(0.5);
    let floor = hero(&player).y;
    player.key(Key::UP, true);
    player.wait(1.5);
    assert!((floor - hero(&player).y - 3.0).abs() < 0.1, "{:?}", hero(&player));
    player.key(Key::DOWN, true);
    player.wait(1.0);
    assert!((floor - hero(&player).y).abs() < 0.1);
}

#[test]
fn a_shot_destroys_the_turret() {
    let mut player = started();
    let turrets = |game: &CaveDash| game.world.bodies().filter(|body| body.tag == 0xd1495b).count();
    put(&mut player, vec2(52.5, 9.5));
    assert_eq!(turrets(&player.game), 1);
    player.tap(vec2(1000.0, 9.5));
    player.wait(0.5);
    assert_eq!(turrets(&player.game), 0);
}

#[test]
fn spikes_take_three_lives() {
    let mut player = started();
    for _ in 0..3 {
        assert_eq!(player.game.screen, Screen::Play);
        put(&mut player, vec2(43.0, 11.0));
        player.wait(1.0);
    }
    assert!(player.draw().find("GAME OVER").is_some());
}
