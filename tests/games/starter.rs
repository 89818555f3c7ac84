use bonk13::games::starter::Starter;
use bonk13::prelude::*;

fn shapes(player: &Player<Starter>) -> Vec<&Body> {
    player.game.world.bodies().filter(|body| body.mass().is_finite()).collect()
}

#[test]
fn dropped_shapes_knock_pile_up_and_come_to_rest() {
    let mut player = Player::<Starter>::new(1);
    for index in 0..14 {
        player.tap(vec2(4.0 + (index % 3) as f32 * 2.0, 6.0));
        player.wait(1.0);
    }
    player.wait(40.0);
    let shapes = shapes(&player);
    assert!(player.sounds_heard() >= 14);
    assert!(shapes.iter().any(|body| body.position.y < 12.0), "one lies on another");
    assert!(shapes.iter().all(|body| body.position.y < 14.0 && body.velocity.length() < 0.01));
}

#[test]
fn a_shape_that_misses_the_shelf_is_removed() {
    let mut player = Player::<Starter>::new(1);
    player.tap(vec2(-2.0, 6.0));
    assert_eq!(shapes(&player).len(), 1);
    player.wait(3.0);
    assert_eq!(shapes(&player).len(), 0);
}

#[test]
fn every_finger_drops_a_shape_even_on_the_shelf_and_only_reset_clears_them() {
    let mut player = Player::<Starter>::new(1);
    player.pointer(1, vec2(2.0, 6.0), true);
    player.tap(vec2(6.0, 14.25));
    assert_eq!(shapes(&player).len(), 2);
    player.tap(vec2(6.0, 15.0));
    assert_eq!(shapes(&player).len(), 0);
}

#[test]
fn the_count_shows_in_front_of_a_shape() {
    let mut player = Player::<Starter>::new(1);
    player.tap(vec2(6.0, 2.0));
    let marks = player.draw().marks;
    let count = marks.iter().position(|mark| mark.text == "1").unwrap();
    assert!(marks[count..].iter().all(|mark| !mark.text.is_empty()));
}
