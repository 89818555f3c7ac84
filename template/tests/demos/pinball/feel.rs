//! Cradling, aiming and plunging.

use super::*;

#[test]
fn a_ball_cradles_on_a_held_flipper() {
    for side in 0..2 {
        let mut table = started(1);
        cradle(&mut table, side);
        let before = ball(&table).position;
        table.wait(5.0);
        assert!((ball(&table).position - before).length() < 0.1);
        assert!((before.x.abs() + FLIPPER_PIVOT.x).abs() < 2.0 * BALL_RADIUS, "{before:?}");
    }
}

#[test]
fn a_later_flip_sends_the_ball_steadily_further_across() {
    for (side, across) in [(0, 1.0), (1, -1.0)] {
        let degrees = FLIP_TIMINGS.map(|steps| {
            let mut table = started(1);
            cradle(&mut table, side);
            flip_after(&mut table, side, steps);
            let velocity = ball(&table).velocity;
            (across * velocity.x).atan2(-velocity.y).to_degrees()
        });
        let degrees: Vec<f32> = degrees.collect();
        assert!(degrees.windows(2).all(|pair| (0.0..6.0).contains(&(pair[1] - pair[0]))), "{degrees:?}");
        assert!(degrees[0] < 5.0 && degrees[degrees.len() - 1] > 35.0, "{degrees:?}");
    }
}

#[test]
fn every_lit_shot_can_be_made_from_a_flipper() {
    let mut made = Vec::new();
    for side in 0..2 {
        for steps in FLIP_TIMINGS {
            let mut table = started(1);
            cradle(&mut table, side);
            flip_after(&mut table, side, steps);
            made.extend(first_piece_hit(&mut table));
        }
    }
    for (index, Piece { part, .. }) in PIECES.iter().enumerate() {
        let is_lit_shot = matches!(part, Part::Target | Part::Lock | Part::Ramp | Part::LeftOrbit | Part::RightOrbit);
        assert!(!is_lit_shot || made.contains(&index), "{part:?} is out of reach; made {made:?}");
    }
}

#[test]
fn a_longer_pull_launches_faster_and_can_drop_the_ball_into_each_lane() {
    let (mut speeds, mut made) = (Vec::new(), Vec::new());
    for level in 1..=84 {
        let mut table = started(1);
        plunge(&mut table, level as f32 / 85.0);
        speeds.push(-ball(&table).velocity.y);
        made.extend(first_piece_hit(&mut table));
    }
    assert!(speeds.is_sorted() && speeds[83] > 1.25 * speeds[0], "{speeds:?}");
    assert!((0..PIECES.len()).all(|index| PIECES[index].part != Part::Lane || made.contains(&index)), "{made:?}");
}

#[test]
fn the_mark_on_the_meter_is_where_a_launch_drops_into_the_top_lanes() {
    let reaches_lanes = |pull: f32| {
        let mut table = started(1);
        plunge(&mut table, pull);
        (0..2).find_map(|_| first_part_hit(&mut table)) == Some(Part::Lane)
    };
    let (least, most) = SKILL_PULLS;
    assert!((0..16).all(|level| reaches_lanes(least.lerp(most, level as f32 / 16.0))));
    assert!(![0.1, least - 0.1, most + 0.1, 1.0].into_iter().any(reaches_lanes));
}

#[test]
fn a_weak_plunge_comes_back_and_can_be_launched_again() {
    let mut table = started(1);
    table.wait(1.0);
    plunge(&mut table, 0.01);
    table.wait(4.0);
    assert!(table.game.machine.is_loaded());
    plunge(&mut table, 1.0);
    table.wait(1.5);
    assert!(ball(&table).position.x < LANE_X);
}

#[test]
fn two_balls_in_the_lane_can_both_be_launched() {
    let mut table = started(1);
    table.game.rules.balls_in_play = 2;
    put_ball(&mut table, 1, PLUNGER - vec2(0.0, 60.0), Vec2::ZERO);
    table.wait(2.0);
    let mut has_left = [false; 2];
    for _ in 0..2 {
        table.key(Key::SPACE, true);
        table.wait(1.5);
        table.key(Key::SPACE, false);
        for _ in 0..180 {
            table.step();
            for (index, ball) in table.game.machine.balls[..2].iter().enumerate() {
                has_left[index] |= table.game.machine.world[ball.id].position.x < LANE_X;
            }
        }
    }
    assert_eq!(has_left, [true; 2]);
}

#[test]
fn the_gate_turns_away_a_ball_that_falls_towards_the_lane() {
    let mut table = started(1);
    put_ball(&mut table, 0, vec2(96.0, 75.0), vec2(60.0, 300.0));
    table.wait(0.5);
    assert!(ball(&table).position.x < LANE_X && ball(&table).position.y > 130.0);
}
