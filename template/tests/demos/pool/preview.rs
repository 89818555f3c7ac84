//! Whether the drawn lines are what a shot does.

use super::*;
use crate::seeds::{for_each_seed, soak_factor};
use bonk13::games::pool::preview::{Ghost, Line, trace};

fn preview(table: &Table, shot: Shot) -> (Vec<Line>, Option<Ghost>) {
    let mut lines = Vec::new();
    let ghost = trace(table, &shot, |line| lines.push(line));
    (lines, ghost)
}

/// The point that lies `distance` along a ball's lines, if they are that long.
fn along(lines: &[Line], number: usize, mut distance: f32) -> Option<Vec2> {
    lines.iter().filter(|line| line.number == number).find_map(|line| {
        let path = line.to - line.from;
        distance -= path.length();
        (distance <= 0.0).then(|| line.to + path.unit() * distance)
    })
}

/// Plays the shot in a game, and checks each ball against its lines. Returns the ghost ball.
fn assert_is_followed(table: Table, shot: Shot) -> Option<Ghost> {
    let (lines, ghost) = preview(&table, shot);
    let cue_lines: Vec<&Line> = lines.iter().filter(|line| line.number == CUE_BALL).collect();
    assert!(cue_lines.windows(2).all(|pair| (pair[1].from - pair[0].to).length() < 0.01), "a gap in {shot:?}");
    let is_reached = |ghost: &Ghost| cue_lines.iter().any(|line| (line.to - ghost.position).length() < 0.01);
    assert!(ghost.iter().all(is_reached), "the line stops short of the ghost in {shot:?}");
    let mut game = playing(&[(CUE_BALL, Vec2::ZERO), (NINE, ASIDE)]);
    (game.game.table, game.game.shot) = (table, shot);
    game.wait(0.5);
    let mut paths = game.game.table.balls.map(|ball| vec![ball.position]);
    game.key(Key::SPACE, true);
    step_until(&mut game, |pool| pool.phase == Phase::Rolling);
    // The game's own table, in ticks, since a step may hold several corners.
    let mut table = game.game.table;
    while !table.is_still() {
        table.tick();
        paths.iter_mut().zip(&table.balls).for_each(|(path, ball)| path.push(ball.position));
    }
    for _ in 0..20 {
        // The screen shows the cue ball between ticks, and it must keep to its path there too.
        let frame = game.draw();
        let is_cue_ball =
            |mark: &&Mark| mark.color == IVORY && (mark.size.x / frame.scale / TABLE_SCALE - 10.0).abs() < 0.01;
        if game.game.phase == Phase::Rolling && !game.game.table.balls[CUE_BALL].is_potted {
            let shown = WIDE.to_table(frame.to_game(frame.shapes().find(is_cue_ball).unwrap().centre));
            let is_near = |ends: &[Vec2]| offset_to_line(shown, ends[0], ends[1]).length() < 0.5;
            assert!(paths[CUE_BALL].windows(2).any(is_near), "{shown:?} in {shot:?}");
        }
        game.step();
    }
    step_until(&mut game, |pool| pool.phase != Phase::Rolling);
    assert_eq!(game.game.table.outcome, table.outcome);

    for (number, path) in paths.iter().enumerate() {
        let mut travelled = 0.0;
        for ends in path.windows(2) {
            travelled += (ends[1] - ends[0]).length();
            let error = along(&lines, number, travelled).map_or(0.0, |drawn| (drawn - ends[1]).length());
            assert!(error < 0.05, "ball {number} strays by {error} in {shot:?}");
        }
        assert!(along(&lines, number, travelled + 0.05).is_none(), "ball {number} stops short in {shot:?}");
    }
    if let Some(ghost) = &ghost {
        let first = table.outcome.first_hits.trailing_zeros() as usize;
        assert!(((paths[first][0] - ghost.position).length() - 2.0 * BALL_RADIUS).abs() < 0.2, "{shot:?}");
        assert_eq!(ghost.is_foul, table.outcome.has_hit_wrong_ball());
    }
    ghost
}

#[test]
fn over_seeded_shots_the_balls_follow_their_lines_for_as_far_as_they_are_drawn() {
    let ghosts = for_each_seed(300 * soak_factor(), |seed| {
        let (table, shot) = awkward_shot(seed);
        assert_is_followed(table, shot)
    });
    assert!(ghosts.iter().flatten().count() * 2 > ghosts.len());
}

#[test]
fn a_shot_that_falls_short_shows_no_hit_and_the_usual_spin_carries_a_soft_one() {
    let table = table_with(Cloth::POOL, &[(CUE_BALL, HEAD_SPOT), (1, FOOT_SPOT)]);
    let spin = started(1, "2 players").game.shot.spin;
    assert!(assert_is_followed(table, Shot { direction: EAST, power: 0.25, spin }).is_some());
    assert!(assert_is_followed(table, Shot { direction: EAST, power: 0.25, spin: -1.0 }).is_none());
}

#[test]
fn a_hard_shot_turns_at_the_cushion_itself_and_shows_no_hook() {
    let table = table_with(Cloth::POOL, &[(CUE_BALL, vec2(-86.5, 6.0)), (1, FOOT_SPOT)]);
    let shot = Shot { direction: Vec2::from_angle(-140_f32.to_radians()), power: 1.0, spin: 0.0 };
    let (lines, _) = preview(&table, shot);
    let turns =
        lines.windows(2).filter(|pair| degrees_between(pair[0].to - pair[0].from, pair[1].to - pair[1].from) > 2.0);
    for pair in turns {
        let gaps =
            CUSHIONS.map(|[from, to]| offset_to_line(pair[0].to, from, to).length() - BALL_RADIUS - CUSHION_RADIUS);
        assert!(gaps.iter().any(|&gap| gap < 0.2), "it turns in the open, at {:?}", pair[0].to);
    }
    assert!(along(&lines, CUE_BALL, 130.0).is_some());
    assert_is_followed(table, shot);
}

#[test]
fn the_line_of_a_ball_that_touches_another_is_the_one_that_it_takes() {
    let table =
        table_with(Cloth::POOL, &[(CUE_BALL, EAST * -50.0), (1, Vec2::ZERO), (2, Vec2::from_angle(0.8) * 10.0)]);
    let shot = Shot { direction: EAST, power: 0.5, spin: 0.0 };
    let drawn = along(&preview(&table, shot).0, 1, 30.0).unwrap();
    assert!(degrees_between(drawn, EAST) > 35.0);
    assert_is_followed(table, shot);
}

#[test]
fn the_screen_shows_the_lines_of_the_power_that_is_being_pulled() {
    let mut game = playing(&[(CUE_BALL, HEAD_SPOT), (1, FOOT_SPOT)]);
    game.game.shot.direction = EAST;
    for power in [0.1, 0.5] {
        slide(&mut game, 0, &gauge_pull(WIDE, power), true);
        let (lines, ghost) = preview(&game.game.table, Shot { direction: EAST, power, spin: 0.0 });
        assert_eq!(ghost.is_some(), power > 0.25);
        let frame = game.draw();
        for line in lines {
            let middle = WIDE.to_screen((line.from + line.to) / 2.0);
            assert!(frame.shapes().any(|shape| (frame.to_game(shape.centre) - middle).length() < 0.1));
        }
    }
}
