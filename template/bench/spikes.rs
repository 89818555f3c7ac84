//! What the dearest scenes cost, each against a calm one. `make bench` runs it natively.

use bonk13::prelude::*;
use std::time::Instant;

/// Each scene is played this often, and each of its steps counts at its quickest.
const REPEATS: usize = 5;
const DOWN: Vec2 = vec2(0.0, -10.0);

fn cube(x: f32, y: f32) -> Body {
    Body::dynamic(Shape::rect(vec2(1.0, 1.0))).at(vec2(x, y))
}

fn wall(width: f32, height: f32, x: f32, y: f32) -> Body {
    Body::fixed(Shape::rect(vec2(width, height))).at(vec2(x, y))
}

fn world_of<const N: usize>(gravity: Vec2, bodies: impl IntoIterator<Item = Body>) -> Box<World<N>> {
    let mut world = Box::new(World::new(gravity));
    bodies.into_iter().for_each(|body| _ = world.add(body).unwrap());
    world
}

/// The seconds that each step takes. `play` is given the world, and the step's number, before it.
fn time_steps<const N: usize>(world: &World<N>, steps: usize, play: impl Fn(&mut World<N>, usize)) -> Vec<f32> {
    let mut quickest = vec![f32::MAX; steps];
    for _ in 0..REPEATS {
        let mut world = Box::new(world.clone());
        for (step, seconds) in quickest.iter_mut().enumerate() {
            play(&mut world, step);
            let start = Instant::now();
            world.step();
            *seconds = seconds.min(start.elapsed().as_secs_f32());
        }
    }
    quickest
}

/// The worst step after a heavy ball hits a pyramid of 91, against the step before it.
fn shot_into_a_pyramid(restitution: f32, speed: f32) -> f32 {
    const CALM_STEPS: usize = 120;
    let room = [wall(26.0, 1.0, 0.0, -0.5), wall(26.0, 1.0, 0.0, 24.5)];
    let sides = [-12.5, 12.5].map(|x| wall(1.0, 26.0, x, 12.0));
    let row = |y: f32| (0..13 - y as usize).map(move |x| cube(1.02 * (x as f32 + 0.5 * y) - 6.0, 0.5 + y));
    let bodies = room.into_iter().chain(sides).chain((0..13).flat_map(|y| row(y as f32)));
    let world = world_of::<128>(DOWN, bodies.map(|body| body.restitution(restitution)));
    let shot = Body::dynamic(Shape::circle(1.0)).at(vec2(-9.0, 3.0)).density(10.0).moving(vec2(speed, 0.0));
    let times = time_steps(&world, 2 * CALM_STEPS, |world, step| {
        if step == CALM_STEPS {
            world.add(shot.restitution(restitution)).unwrap();
        }
    });
    times[CALM_STEPS..].iter().copied().fold(0.0, max) / times[CALM_STEPS - 1]
}

/// The fifth second of 100 balls that are pulled together with no gravity.
fn swarm(restitution: f32) -> f32 {
    let ball = Body::dynamic(Shape::circle(0.5)).restitution(restitution).damping(1.0, 1.0);
    let balls = (0..100).map(|index| index as f32).map(|n| ball.at(Vec2::from_angle(2.4 * n) * (0.8 * sqrt(n + 0.5))));
    let times = time_steps(&world_of::<128>(Vec2::ZERO, balls), 300, |world, _| {
        world.bodies_mut().for_each(|body| body.apply_force(-body.position.unit() * (10.0 * body.mass())));
    });
    times[240..].iter().sum()
}

/// A step's seconds for each body: of piles five deep, and of a tall shaft of tiles.
fn at_scale<const N: usize>() -> [f32; 2] {
    let piles = (1..N).map(|index| cube(1.1 * (index / 5) as f32, 0.5 + (index % 5) as f32));
    let shaft = (1..N).map(|index| wall(1.0, 1.0, 10.0 * (index % 2) as f32, (index / 2) as f32));
    let worlds = [
        world_of::<N>(DOWN, piles.chain([wall(N as f32, 2.0, 0.0, -1.0)])),
        world_of::<N>(DOWN, shaft.chain([cube(5.0, 0.0)])),
    ];
    worlds.map(|world| time_steps(&world, 30, |_, _| {})[29] / N as f32)
}

fn print_table() {
    println!("| scene | against | ratio |\n| --- | --- | --- |");
    let shots = [(0.0, 30.0), (0.0, 60.0), (0.0, 100.0), (0.3, 8.0), (0.3, 15.0), (0.3, 30.0), (0.8, 30.0)];
    for (restitution, speed) in shots {
        let ratio = shot_into_a_pyramid(restitution, speed);
        println!("| a shot at {speed} m/s into a pyramid of restitution {restitution} | a calm step | {ratio:.1} |");
    }
    println!("| a bouncy swarm | a dull one | {:.1} |", swarm(0.5) / swarm(0.0));
    let (small, large) = (at_scale::<100>(), at_scale::<5000>());
    println!("| a body in piles of 5,000 | one of 100 | {:.1} |", large[0] / small[0]);
    println!("| a tile in a shaft of 5,000 | one of 100 | {:.1} |", large[1] / small[1]);
}

fn main() {
    // A world is built on the stack.
    std::thread::Builder::new().stack_size(512 << 20).spawn(print_table).unwrap().join().unwrap();
}
