//! A test binary of its own, since each warning is given once in a process.

use bonk13::prelude::*;
use std::fmt::Arguments;
use std::sync::Mutex;

static LOGGED: Mutex<Vec<String>> = Mutex::new(Vec::new());
static LOG: fn(Arguments) = |message| LOGGED.lock().unwrap().push(message.to_string());

#[track_caller]
fn assert_logged(expected: &[&str]) {
    let logged = std::mem::take(&mut *LOGGED.lock().unwrap());
    let matches = logged.len() == expected.len() && logged.iter().zip(expected).all(|(line, part)| line.contains(part));
    assert!(matches, "{logged:?}");
}

#[test]
fn a_dev_build_warns_once_of_each_mistake_that_the_world_survives() {
    bonk13::physics::send_warnings_to(&LOG);
    let mut world = World::<4>::new(Vec2::ZERO);
    let [kept, gone] = [0.5, 0.5].map(|radius| world.add(Body::dynamic(Shape::circle(radius))).unwrap());
    world.remove(gone);
    world.step();
    assert!(world.get(gone).is_none() && world.get_mut(gone).is_none());
    assert_logged(&[]);

    world[gone].velocity.x = 1.0;
    assert_eq!(world[gone].velocity, Vec2::ZERO);
    assert_logged(&[&format!("{}:{}:", file!(), line!() - 2)]);

    world[kept].set_density(-1.0);
    world[kept].set_restitution(f32::NAN);
    assert_logged(&["a bad shape or number"]);

    world[kept] = Body::dynamic(Shape::circle(25.0));
    world.step();
    world.step();
    assert_logged(&["settings.length_unit"]);
}
