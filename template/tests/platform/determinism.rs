//! A busy scene, boiled down to one number. `template/tests/platform/determinism.test.mjs` builds this file
//! as a game, and checks that each browser shows the number that the native test prints.

use bonk13::prelude::*;

pub struct Fingerprint(u32);

impl Game for Fingerprint {
    const TITLE: &str = "Fingerprint";
    const STORAGE_PREFIX: &str = "";
    const BACKGROUND: Color = Color::BLACK;
    const SIZE: Vec2 = vec2(100.0, 100.0);

    fn new() -> Self {
        Self(fingerprint(1))
    }

    fn update(&mut self, _: &Input) {}

    fn draw(&self, canvas: &Canvas) {
        canvas.text(self.0, Self::SIZE / 2.0, 10.0, Color::WHITE);
    }
}

fn fingerprint(seed: u32) -> u32 {
    let (mut world, mut random) = (World::<64>::new(vec2(0.0, 10.0)), Random::new(seed));
    for side in 0..4 {
        let (angle, wall) = (side as f32 * TAU / 4.0, Body::fixed(Shape::rect(vec2(0.2, 12.0))));
        world.add(wall.at(Vec2::from_angle(angle) * 6.0).turned(angle).restitution(1.0)).unwrap();
    }
    let paddle = Body::kinematic(Shape::capsule(Vec2::ZERO, vec2(3.0, 0.0), 0.1));
    let paddle = world.add(paddle.at(vec2(0.0, 2.0))).unwrap();
    world[paddle].spin = 5.0;
    let mut last = paddle;
    for index in 0..40 {
        let shape = if index % 3 == 0 { Shape::circle(0.4) } else { Shape::regular(3 + index % 5, 0.5) };
        let at = vec2((index % 8) as f32 - 3.5, (index / 8) as f32 - 4.5) * 1.1;
        let velocity = Vec2::from_angle(random.range(0.0, TAU)) * random.range(0.0, 40.0);
        let id = world.add(Body::dynamic(shape).at(at).moving(velocity).restitution(0.5)).unwrap();
        if index % 8 == 1 {
            world.add_distance_joint(last, world[last].position, id, at).unwrap();
        }
        last = id;
    }
    (0..600).for_each(|_| world.step());
    let numbers = world.bodies().flat_map(|body| [body.position.x, body.position.y, body.angle, body.spin]);
    let numbers = numbers.chain((0..20_000).flat_map(|_| worked_out(random.range(-9.0, 9.0), random.range(-9.0, 9.0))));
    // The compiler works these out itself.
    let numbers =
        numbers.chain([PI.sin(), 0.7f32.cos(), 1.0f32.atan2(-3.0), 2.5f32.round(), 1.1f32.powf(0.3), 0.3f32.exp()]);
    numbers.fold(0, |hash: u32, number| hash.wrapping_mul(31).wrapping_add(number.to_bits()))
}

/// The methods that natively are `std`'s, and the vector's own.
fn worked_out(x: f32, y: f32) -> impl Iterator<Item = f32> {
    let roundings = [x.floor(), y.ceil(), x.trunc(), y.fract(), ((x * 2.0).floor() / 2.0).round(), x.rem_euclid(y)];
    let angles =
        [x.sin(), x.cos(), y.sin(), (x * y).cos(), x.tan(), (x / 9.0).asin(), (y / 9.0).acos(), x.atan(), y.atan2(x)];
    let powers = [x.abs().sqrt(), x.hypot(y), x.exp(), x.abs().ln(), x.abs().powf(y), x.powi(y as i32)];
    // The compiler has other ways with each of these.
    let special = [2f32.powf(x), 10f32.powf(x), x.powf(2.0), x.abs().powf(0.5), x.powf(-1.0), x.powi(7), x.powi(-3)];
    let vectors = [vec2(x, y).angle(), vec2(x, y).lerp(Vec2::ZERO, y).x];
    roundings.into_iter().chain(angles).chain(powers).chain(special).chain(vectors)
}

#[test]
fn a_run_repeats_exactly_and_depends_on_its_start() {
    assert_eq!(Fingerprint::new().0, fingerprint(1));
    assert_ne!(fingerprint(1), fingerprint(2));
    println!("fingerprint {}", fingerprint(1));
}
