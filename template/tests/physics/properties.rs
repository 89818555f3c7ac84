//! What holds for any scene, tried on seeded random ones.

use crate::*;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// Sixteen bodies of all shapes and materials, apart on a grid and heading anywhere.
fn add_crowd(world: &mut Scene, seed: u32) {
    let mut random = Random::new(seed);
    let top_speed = [2.0, 20.0, 200.0][seed as usize % 3];
    for index in 0..16 {
        let size = random.range(0.2, 0.7);
        let shape = match random.below(4) {
            0 => Shape::circle(size),
            1 => Shape::capsule(vec2(-size, 0.0), vec2(size, 0.0), 0.2),
            2 => Shape::rect(vec2(size, 2.0 * size)),
            _ => Shape::regular(3 + random.below(6), size),
        };
        let place = vec2((index % 4) as f32 - 1.5, (index / 4) as f32 - 1.5) * 2.0;
        let heading = Vec2::from_angle(random.range(0.0, TAU)) - place * 0.2;
        let friction = random.range(0.0, 1.0);
        let mut body = Body::dynamic(shape)
            .at(place)
            .turned(random.range(0.0, TAU))
            .moving(heading * random.range(0.0, top_speed))
            .density(random.range(0.5, 5.0))
            .friction(friction, friction * 0.7)
            .restitution([0.0, 0.5, 1.0][random.below(3)]);
        body.spin = random.range(-10.0, 10.0);
        world.add(body).unwrap();
    }
}

#[test]
fn momentum_is_kept() {
    let momenta = |world: &Scene| -> Vec<Vec2> { world.bodies().map(|body| body.velocity * body.mass()).collect() };
    let total = |momenta: Vec<Vec2>| momenta.into_iter().fold(Vec2::ZERO, |sum, one| sum + one);
    for seed in 0..60 {
        let mut world = in_space();
        add_crowd(&mut world, seed);
        let scale: f32 = momenta(&world).iter().map(|momentum| momentum.length()).sum();
        let before = total(momenta(&world));
        run(&mut world, 2.0);
        assert_at(total(momenta(&world)), before, 1e-4 * scale);
    }
}

#[test]
fn energy_is_never_gained_and_all_stays_finite_and_in_the_room() {
    let energy = |world: &Scene| {
        // A velocity is that of the last substep's midpoint, so take the height there too.
        let height = |body: &Body| body.position.y - body.velocity.y * STEP / 16.0 + 5.0;
        let potential = |body: &Body| -world.settings.gravity.y * body.mass() * height(body);
        kinetic_energy(world) + dynamic_bodies(world).map(potential).sum::<f32>()
    };
    for seed in 0..400 {
        let mut world = if seed % 2 == 0 { in_space() } else { on_earth() };
        add_room(&mut world, 10.0, |wall| wall.restitution(1.0));
        add_crowd(&mut world, seed);
        let start = energy(&world);
        let mut lowest = start;
        watch(&mut world, 3.0, |world| {
            let now = energy(world);
            assert!(now <= start * 1.0001, "seed {seed}: {now} from {start}");
            // A light body caught between heavy ones can give back a little of what a hit took.
            assert!(now <= lowest + 0.05 * start, "seed {seed}: {now} after {lowest}");
            lowest = lowest.min(now);
            let is_in = |body: &Body| body.position.x.abs() < 5.0 && body.position.y.abs() < 5.0;
            assert!(dynamic_bodies(world).all(is_in), "seed {seed}");
        });
    }
}

#[test]
fn a_clone_runs_ahead_exactly_and_leaves_the_original_alone() {
    let state =
        |world: &Scene| -> Vec<_> { world.bodies().map(|body| (body.position, body.angle, body.velocity)).collect() };
    let mut world = on_earth();
    add_room(&mut world, 10.0, |wall| wall);
    add_crowd(&mut world, 1);
    run(&mut world, 1.0);
    let (before, mut copy) = (state(&world), world.clone());
    run(&mut copy, 2.0);
    assert_eq!(state(&world), before);
    run(&mut world, 2.0);
    assert_eq!(state(&world), state(&copy));
}

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn stepping_allocates_nothing() {
    let mut world = on_earth();
    add_room(&mut world, 10.0, |wall| wall);
    add_crowd(&mut world, 2);
    let before = ALLOCATIONS.get();
    assert!(before > 0, "the counter works");
    run(&mut world, 2.0);
    assert_eq!(ALLOCATIONS.get(), before);
}

/// Natively, where addresses are twice as wide as in wasm. The bounds are the sizes at e0a2115.
#[test]
fn a_world_takes_no_more_memory_than_it_did_when_released() {
    let sizes = [size_of::<World<16>>(), size_of::<World<128>>(), size_of::<World<1000>>()];
    assert!(sizes.iter().zip([63_912, 520_424, 4_932_744]).all(|(&size, most)| size <= most), "{sizes:?}");
}
