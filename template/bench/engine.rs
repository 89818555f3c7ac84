//! The physics engine as a wasm module, for `engines/bonk13.mjs`. It only copies values in and out.
#![no_std]

use bonk13::prelude::*;
use core::mem::MaybeUninit;
use wasm_bindgen::prelude::wasm_bindgen;

const MAX_BODIES: usize = 4096;

struct Scene {
    world: World<MAX_BODIES>,
    /// The corners of the next polygon. One too many are kept, so that the engine refuses them.
    corners: [Vec2; MAX_POINTS + 1],
    /// What `read` last copied out: x, y, angle, vx, vy and spin for each body.
    states: [[f32; 6]; MAX_BODIES],
}

static mut SCENE: MaybeUninit<Scene> = MaybeUninit::uninit();

fn scene() -> &'static mut Scene {
    // SAFETY: the adapter calls `reset` first, there is one thread, and each export calls this once.
    unsafe { &mut *(&raw mut SCENE).cast() }
}

#[wasm_bindgen]
pub fn reset(gravity_y: f32, length_unit: f32) {
    let mut world = World::new(vec2(0.0, gravity_y));
    world.settings.length_unit = length_unit;
    let scene = Scene { world, corners: [Vec2::ZERO; MAX_POINTS + 1], states: [[0.0; 6]; MAX_BODIES] };
    // SAFETY: there is one thread, and no reference to the scene outlives an export.
    unsafe { (&raw mut SCENE).cast::<Scene>().write(scene) }
}

#[wasm_bindgen]
pub fn set_corner(index: usize, x: f32, y: f32) {
    scene().corners[index.min(MAX_POINTS)] = vec2(x, y);
}

/// Adds a polygon of the first `corner_count` corners or, with none, a circle. False if refused.
#[wasm_bindgen]
#[allow(clippy::too_many_arguments, reason = "a wasm export takes only numbers")]
pub fn add(
    kind: u32,
    corner_count: usize,
    radius: f32,
    x: f32,
    y: f32,
    angle: f32,
    vx: f32,
    vy: f32,
    spin: f32,
    density: f32,
    friction: f32,
    restitution: f32,
) -> bool {
    let Scene { world, corners, .. } = scene();
    let shape = match corner_count {
        0 => Shape::circle(radius),
        _ => Shape::polygon(&corners[..corner_count.min(MAX_POINTS + 1)]),
    };
    let mut body = match kind {
        0 => Body::dynamic(shape).density(density),
        1 => Body::fixed(shape),
        _ => Body::kinematic(shape),
    };
    body.spin = spin;
    let body = body.at(vec2(x, y)).turned(angle).moving(vec2(vx, vy));
    world.add(body.friction(friction, friction).restitution(restitution)).is_ok()
}

/// Returns how many pairs have found no room.
#[wasm_bindgen]
pub fn step() -> u32 {
    let world = &mut scene().world;
    world.step();
    world.missed_pairs()
}

/// Copies out the first `count` bodies' states, and returns their address.
#[wasm_bindgen]
pub fn read(count: usize) -> *const [f32; 6] {
    let Scene { world, states, .. } = scene();
    for (state, body) in states[..count].iter_mut().zip(world.bodies()) {
        let Body { position, angle, velocity, spin, .. } = *body;
        *state = [position.x, position.y, angle, velocity.x, velocity.y, spin];
    }
    states.as_ptr()
}
