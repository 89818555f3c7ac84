//! Nothing comes from nowhere.

use super::*;

/// Kinetic energy, and potential energy above y = 0.
fn energy(world: &Scene) -> f32 {
    let of = |body: &Body| {
        let kinetic = body.mass() * body.velocity.dot(body.velocity) + body.inertia() * body.spin * body.spin;
        kinetic / 2.0 - body.mass() * world.settings.gravity.dot(body.position)
    };
    world.bodies().filter(|body| body.is_dynamic()).map(of).sum()
}

/// Steps, and gives the most energy seen as a multiple of the first. NaN counts as infinite.
fn peak_energy(world: &mut Scene, steps: u32) -> f32 {
    let (start, mut peak) = (energy(world), 0.0_f32);
    for _ in 0..steps {
        world.step();
        let share = energy(world) / start;
        peak = if share.is_nan() { f32::INFINITY } else { peak.max(share) };
    }
    peak
}

#[test]
fn jointed_bodies_gain_no_energy_and_stay_in_their_room() {
    law(|random| {
        let (mut world, ids) = crowded_room(random, 1.0, true);
        let peak = peak_energy(&mut world, 180);
        let is_inside = |id: &BodyId| world[*id].position.x.abs() < 6.0 && (world[*id].position.y - 6.0).abs() < 6.0;
        let lost = ids.iter().filter(|id| !is_inside(id)).count();
        unless(peak < 1.03 && lost == 0, || format!("energy times {peak:.2}; {lost} lost"))
    });
}

#[test]
fn a_chain_under_any_load_gains_no_energy() {
    law(|random| {
        let (mut world, links, load) =
            (world_with(DOWN), 3 + random.below(25), pick(random, &[1.0, 20.0, 100.0, 500.0]));
        let (top, length) = (20.0, random.range(0.3, 0.6));
        let mut last = world.add(wall(vec2(1.0, 1.0), UP * 99.0)).unwrap();
        for link in 0..links {
            let body = Body::dynamic(Shape::rect(vec2(length, 0.1))).at(vec2(length * (link as f32 + 0.5), top));
            let id = world.add(body).unwrap();
            world.add_pin_joint(last, id, vec2(length * link as f32, top)).unwrap();
            last = id;
        }
        let (end, density) = (vec2(length * links as f32, top), load * world[last].mass() / (PI * 0.25));
        let weight = world.add(Body::dynamic(Shape::circle(0.5)).density(density).at(end + vec2(0.5, 0.0))).unwrap();
        world.add_pin_joint(last, weight, end).unwrap();
        let peak = peak_energy(&mut world, 600);
        unless(peak < 1.03, || format!("{links} links under {load}: energy times {peak:.2}"))
    });
}
