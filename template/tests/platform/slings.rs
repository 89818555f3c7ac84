//! Plays the slingshot puzzle of template/examples/.

use crate::examples::sling::Sling;
use bonk13::prelude::*;

fn enter(level: usize) -> Player<Sling> {
    let mut player = Player::<Sling>::new(1);
    for at in [Vec2::ZERO, vec2(10.5 + (level % 4) as f32 * 5.0, 8.5 + (level / 4) as f32 * 5.5)] {
        player.tap(at);
        player.wait(0.5);
    }
    assert_eq!(player.game.scene, level);
    player
}

fn drag(player: &mut Player<Sling>, from: Vec2, by: Vec2) {
    for (at, down) in [(from, true), (from + by, true), (from + by, false)] {
        player.pointer(0, at, down);
        player.step();
    }
}

/// Swipes through each rope just under its peg, `gap` seconds apart, and then flings one bird.
fn attempt(level: usize, gap: f32, pull: Vec2) -> Player<Sling> {
    let mut player = enter(level);
    for rope in player.game.level.ropes.into_iter().filter(|rope| rope.length > 0.0) {
        drag(&mut player, rope.peg + vec2(-3.0, 0.5), vec2(6.0, 0.0));
        player.wait(gap);
    }
    drag(&mut player, vec2(5.0, 15.0), pull);
    player.wait(5.0);
    player
}

#[test]
fn a_rope_holds_its_rock_until_a_swipe_crosses_it() {
    let mut player = enter(1);
    let rope = player.game.level.ropes[0];
    let sag = |player: &Player<Sling>| (rope.end(&player.game.level.world).unwrap() - rope.peg).length() - rope.length;
    drag(&mut player, rope.peg + vec2(-3.0, 2.0), vec2(2.5, 0.0));
    player.wait(1.0);
    assert!(sag(&player).abs() < 0.1);
    drag(&mut player, rope.peg + vec2(-3.0, 2.0), vec2(3.5, 0.0));
    player.wait(1.0);
    assert!(sag(&player) > 3.0);
}

#[test]
fn every_level_stands_still_and_one_bird_can_win_it_for_good() {
    for level in 0..8 {
        let mut idle = enter(level);
        let places = |player: &Player<Sling>| player.game.level.world.bodies().map(|body| body.position).collect();
        let before: Vec<_> = places(&idle);
        idle.wait(5.0);
        let after: Vec<_> = places(&idle);
        assert_eq!(before.len(), after.len(), "level {level}");
        assert!(before.iter().zip(after).all(|(&from, to)| (to - from).length() < 2.0), "level {level}");

        let mut random = Random::new(level as u32 + 1);
        let mut attempts = (0..200).map(|_| {
            let pull = Vec2::from_angle(PI - random.range(0.0, 1.2)) * random.range(1.8, 3.0);
            attempt(level, random.range(0.0, 2.0), pull)
        });
        let mut winner = attempts.find(|player| player.game.stars[level] == 3).expect("a way to win");
        winner.wait(1.0);
        assert!(winner.draw().find("Cleared!").is_some());
        winner.reload();
        assert_eq!(winner.game.stars[level], 3);
    }
}
