//! What the physics' tests build with. Lengths are metres, and y points up.

use bonk13::prelude::*;

pub const GRAVITY: f32 = 10.0;
pub type Scene = World<128>;

/// Like a zip, it runs only the features that the test has used, so a switch that is never turned on shows.
pub fn world_with(gravity: Vec2) -> Box<Scene> {
    leave_out_unused_features();
    Box::new(World::new(gravity))
}

pub fn in_space() -> Box<Scene> {
    world_with(Vec2::ZERO)
}

pub fn ball(radius: f32, x: f32, y: f32) -> Body {
    Body::dynamic(Shape::circle(radius)).at(vec2(x, y))
}

pub fn cube(x: f32, y: f32) -> Body {
    Body::dynamic(Shape::rect(vec2(1.0, 1.0))).at(vec2(x, y))
}

/// Its top is at y = 0.
pub fn ground() -> Body {
    Body::fixed(Shape::rect(vec2(200.0, 1.0))).at(vec2(0.0, -0.5))
}

pub fn run<const N: usize>(world: &mut World<N>, seconds: f32) {
    (0..round(seconds / STEP) as u32).for_each(|_| world.step());
}

pub fn step_hits(world: &mut Scene) -> Vec<Hit> {
    let mut hits = world.step_with_hits();
    std::iter::from_fn(|| hits.next(world)).collect()
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_at(actual: Vec2, expected: Vec2, tolerance: f32) {
    assert!((actual - expected).length() <= tolerance, "{actual:?} is not within {tolerance} of {expected:?}");
}
