//! Pieces act as one solid.

use super::*;

#[test]
fn a_body_slides_over_tiles_as_over_a_slab() {
    law(|random| {
        let (slope, pieces) = (pick(random, &[0.0, 1.0]) * random.range(-0.7, 0.7), pick(random, &[24, 48, 96]));
        let (turn, (shape, half)) = (Vec2::from_angle(slope), any_shape(random, 1.0));
        let (start, speed, is_upright) = (random.range(-9.0, -8.0), random.range(1.0, 20.0), random.below(2) == 0);
        let [whole, tiled] = [1, pieces].map(|pieces| {
            let mut world = world_with(DOWN * 2.0);
            add_ground(&mut world, slope, pieces, |ground| material(ground, 0.0, 0.0));
            let body = material(Body::dynamic(shape), 0.0, 0.0).moving(turn * speed);
            let body = if is_upright {
                // Upright on a slope, it stands on a corner.
                let reach = shape.points().iter().map(|point| point.dot(turn.perp()).abs()).fold(0.0, f32::max);
                body.locked_rotation().at(vec2(start, reach + shape.radius()).rotate(turn))
            } else {
                body.turned(slope).at(vec2(start, half).rotate(turn))
            };
            let id = world.add(body).unwrap();
            [(); 50].map(|()| {
                world.step();
                world[id].velocity
            })
        });
        let (whole, tiled) = whole.into_iter().zip(tiled).find(|&(whole, tiled)| (whole - tiled).length() >= 0.2)?;
        Some(format!("{tiled:.2?}, not {whole:.2?}"))
    });
}

#[test]
fn a_body_slides_over_slope_tiles_as_over_one_slope() {
    slides_as_over_one_slope(|random| (pick(random, &[0.25, 0.5, 1.0, 2.0]), any_shape(random, 0.7)));
    // A small ball on a gentle slope passes nearest to the squares that are buried under it.
    slides_as_over_one_slope(|random| {
        let radius = random.range(0.05, 0.12);
        (random.range(0.05, 0.3), (Shape::circle(radius), radius))
    });
}

fn slides_as_over_one_slope(choose_rise_and_shape: fn(&mut Random) -> (f32, (Shape, f32))) {
    law(|random| {
        let (rise, (shape, half)) = choose_rise_and_shape(random);
        let (along, start, speed) = (vec2(1.0, rise).unit(), random.range(0.0, 1.0), random.range(-6.0, 8.0));
        let wedge = |long: f32| Body::fixed(Shape::polygon(&[Vec2::ZERO, vec2(long, 0.0), vec2(long, long * rise)]));
        let [whole, tiled] = [false, true].map(|is_tiled| {
            let mut world = world_with(DOWN);
            if is_tiled {
                for foot in (-15..15).map(|index| vec2(1.0, rise) * index as f32) {
                    world.add(wedge(1.0).at(foot)).unwrap();
                    world.add(wall(vec2(1.0, 1.0), foot + vec2(0.5, -0.5))).unwrap();
                }
            } else {
                world.add(wedge(30.0).at(vec2(1.0, rise) * -15.0)).unwrap();
            }
            let body = material(Body::dynamic(shape), 0.0, 0.0).turned(along.angle()).moving(along * speed);
            let id = world.add(body.at(vec2(start, half).rotate(along))).unwrap();
            run(&mut world, 60);
            world[id].velocity
        });
        unless((whole - tiled).length() < 0.2, || format!("{tiled:.2?}, not {whole:.2?}"))
    });
}

#[test]
fn a_ball_that_is_sunk_into_a_shallow_crease_lies_still() {
    law(|random| {
        let (mut world, radius, tilt) = (world_with(DOWN), random.range(0.04, 0.1), random.range(0.05, 0.2));
        for side in [-1.0, 1.0] {
            world.add(Body::fixed(Shape::rect(vec2(4.0, 1.0)).at(vec2(1.5 * side, -0.5))).turned(tilt * side)).unwrap();
        }
        let place = vec2(random.range(-0.003, 0.003), radius / cos(tilt) - random.range(0.0, 0.004));
        let id = world.add(Body::dynamic(Shape::circle(radius)).damping(0.0, 3.0).at(place)).unwrap();
        run(&mut world, 180);
        let (speed, depth) = (world[id].velocity.length(), radius / cos(tilt) - world[id].position.y);
        unless(speed < 0.002 && depth < 0.002, || format!("{speed:.4} m/s, {depth:.4} deep"))
    });
}

#[test]
fn a_body_lands_on_tiles_as_on_a_slab() {
    lands_as_on_a_slab(|ground| ground);
    lands_as_on_a_slab(|ground| ground.one_way(UP));
}

fn lands_as_on_a_slab(finish: fn(Body) -> Body) {
    law(|random| {
        let ((shape, half), restitution) = (any_shape(random, 1.0), pick(random, &[0.0, 0.4, 0.8]));
        let velocity = vec2(random.range(-4.0, 4.0), -random.range(2.0, 40.0));
        let (x, pieces) = (random.range(0.0, 2.0), pick(random, &[24, 48, 96]));
        let [whole, tiled] = [1, pieces].map(|pieces| {
            let mut world = world_with(DOWN);
            add_ground(&mut world, 0.0, pieces, |ground| material(finish(ground), restitution, 0.0));
            let body = material(Body::dynamic(shape), restitution, 0.0).at(vec2(x, half + 0.1)).moving(velocity);
            let id = world.add(body).unwrap();
            run(&mut world, 8);
            (world[id].velocity, world[id].spin)
        });
        let error = (whole.0 - tiled.0).length() + (whole.1 - tiled.1).abs() * half;
        unless(error < 0.1 + 0.03 * velocity.length(), || format!("{tiled:.2?}, not {whole:.2?}"))
    });
}

#[test]
fn one_way_tiles_hold_what_comes_from_above() {
    law(|random| {
        let (mut world, speed) = (world_with(DOWN * random.range(1.0, 4.0)), random.range(1.0, 8.0));
        add_ground(&mut world, 0.0, pick(random, &[24, 48, 96]), |ground| ground.one_way(UP));
        let body = Body::dynamic(any_shape(random, 0.7).0).turned(random.range(0.0, TAU));
        let id = world.add(body.at(vec2(random.range(-21.0, -20.0), 1.5))).unwrap();
        for _ in 0..240 {
            world[id].velocity.x = speed;
            world.step();
        }
        unless(world[id].position.y > 0.0, || format!("fell through at {speed:.1} m/s"))
    });
}

#[test]
fn a_one_way_platform_holds_its_load_while_another_passes_through_it() {
    law(|random| {
        let (mut world, (shape, half)) = (world_with(DOWN), any_shape(random, 0.7));
        let (speed, platform) = (pick(random, &[-1.0, 1.0]) * random.range(0.5, 3.0), Shape::rect(vec2(6.0, 0.2)));
        world.add(Body::fixed(platform).at(UP * -0.1).one_way(UP)).unwrap();
        let lift = Body::kinematic(platform).at(UP * (-1.5 * speed.signum() - 0.1)).one_way(UP);
        let lift = world.add(lift).unwrap();
        // A lift that rises brings its load, and one that sinks finds it on the ledge.
        let id = world.add(Body::dynamic(shape).at(UP * (min(world[lift].position.y + 0.1, 0.0) + half))).unwrap();
        run(&mut world, 10);
        world[lift].velocity = UP * speed;
        run(&mut world, (3.0 / speed.abs() / STEP) as u32);
        let height = world[id].position.y - half - max(world[lift].position.y + 0.1, 0.0);
        unless(height > -0.02, || format!("{height:.2} above the upper one, at {speed:.1} m/s"))
    });
}

#[test]
fn a_body_that_tumbles_over_rough_ground_meets_only_its_surface() {
    law(|random| {
        let (mut world, roughness) = (world_with(DOWN), pick(random, &[0.0, 0.15, 0.5]));
        if roughness == 0.0 {
            add_ground(&mut world, 0.0, 48, |ground| ground);
        } else {
            let point = |index| vec2(0.7 * index as f32 - 24.0, random.range(-roughness, roughness));
            let points: Vec<_> = (0..70).map(point).collect();
            world.add(Body::fixed(Shape::terrain(points.leak(), pick(random, &[0.01, 0.05, 0.3])))).unwrap();
        }
        let body = Body::dynamic(any_shape(random, 0.7).0).at(UP * 3.0).turned(random.range(0.0, TAU));
        let id = world.add(body.moving(vec2(random.range(-8.0, 8.0), -random.range(0.0, 30.0)))).unwrap();
        (0..120).find_map(|step| {
            let before = world[id];
            let has_normals = step_hits(&mut world).iter().all(|hit| (hit.normal.length() - 1.0).abs() < 1e-3);
            let is_in_flight = (world[id].velocity - before.velocity - DOWN * STEP).length() < 1e-3;
            let stray = (world[id].position - before.position - world[id].velocity * STEP).length();
            unless(has_normals && !(is_in_flight && stray > 0.02), || format!("step {step}: {stray:.3} off its path"))
        })
    });
}

#[test]
fn a_hero_walks_over_any_gentle_ground() {
    law(|random| {
        let (mut world, mut from, style) = (world_with(DOWN * 2.5), vec2(-2.0, 0.0), random.below(3));
        if style == 0 {
            world.add(wall(vec2(60.0, 2.0), vec2(20.0, -1.0))).unwrap();
        }
        while from.x < 22.0 {
            let (width, rise) = (random.range(1.0, 3.0), if from.x < 1.0 { 0.0 } else { random.range(-0.5, 0.5) });
            let to = from + vec2(1.0, rise) * width;
            // Humps that stand on a floor; columns side by side; capsules end to end.
            let shape = match style {
                0 if rise.abs() < 0.1 => None,
                0 => {
                    Some(Shape::polygon(&[from, vec2(to.x, 0.0), vec2(from.x + width / 2.0, rise.abs() * width / 2.0)]))
                }
                1 => Some(Shape::polygon(&[from, vec2(from.x, -20.0), vec2(to.x, -20.0), to])),
                _ => Some(Shape::capsule(from - UP * 0.1, to - UP * 0.1, 0.1)),
            };
            shape.into_iter().for_each(|shape| _ = world.add(Body::fixed(shape)).unwrap());
            from = if style == 0 { vec2(to.x, 0.0) } else { to };
        }
        let pill = Shape::capsule(vec2(0.0, -0.2), vec2(0.0, 0.2), 0.3);
        let shape = pick(random, &[Shape::rect(vec2(0.7, 1.0)), Shape::circle(0.5), pill]);
        let id = world.add(material(Body::dynamic(shape), 0.0, 0.0).locked_rotation().at(vec2(-0.5, 0.6))).unwrap();
        let speed = random.range(2.0, 8.0);
        for _ in 0..(60.0 * 20.0 / speed) as u32 {
            world[id].velocity.x = speed;
            world.step();
        }
        unless(world[id].position.x > 17.0, || format!("style {style}: stopped at {:.2?}", world[id].position))
    });
}

#[test]
fn a_cast_meets_tiles_as_it_meets_a_slab() {
    law(|random| {
        let (radius, seam) = (pick(random, &[0.0, 0.0, 0.3]), vec2(random.below(8) as f32, 0.0));
        let way = vec2(random.range(-3.0, 3.0), random.range(1.0, 3.0));
        // Half of the circles lie on the ground, sunk as a resting body is, and go along it.
        let is_along = radius > 0.0 && random.below(2) == 0;
        let resting = seam + vec2(0.3, radius - 0.001);
        let (from, to) = if is_along { (resting, resting + vec2(6.0, 0.0)) } else { (seam + way, seam - way) };
        let [whole, tiled] = [1, 48].map(|pieces| {
            let mut world = world_with(Vec2::ZERO);
            add_ground(&mut world, 0.0, pieces, |ground| ground);
            world.cast_circle(from, to, radius, |_| true).map(|cast| (cast.point, cast.normal))
        });
        let agree = match (whole, tiled) {
            (Some(whole), Some(tiled)) => (whole.0 - tiled.0).length() < 0.02 && whole.1.dot(tiled.1) > 0.99,
            _ => whole.is_none() && tiled.is_none(),
        };
        unless(agree, || format!("{tiled:.2?}, not {whole:.2?}"))
    });
}

#[test]
fn no_ray_slips_through_a_crease_or_a_seam() {
    law(|random| {
        let mut world = world_with(Vec2::ZERO);
        for (x, y) in (-4..=4).flat_map(|x: i32| (-4..=4).map(move |y: i32| (x, y))) {
            if x.abs().max(y.abs()) == 4 {
                world.add(wall(vec2(1.0, 1.0), vec2(x as f32, y as f32))).unwrap();
            }
        }
        // At and beside where the tiles of one wall meet each other and the next wall, from as little as a degree.
        let turn = pick(random, &[vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0)]);
        let from = vec2(random.range(-3.4, 3.4), -3.5 + pick(random, &[0.02, 0.3, 3.5, 6.0]));
        let aims = (0..8).flat_map(|seam| [-2e-3, -3e-4, 0.0, 3e-4, 2e-3].map(|aside| seam as f32 - 3.5 + aside));
        aims.map(|x| vec2(clamp(x, -3.5, 3.5), -3.5)).find_map(|aim| {
            let cast = world.cast_ray(from.rotate(turn), from.lerp(aim, 3.0).rotate(turn), |_| true);
            let is_right = cast.is_some_and(|cast| (cast.point - aim.rotate(turn)).length() < 0.05);
            unless(is_right, || format!("{cast:.3?}, from {from:.3?} at {aim:.4?}"))
        })
    });
}

#[test]
fn a_point_lands_beside_a_seam_as_on_a_slab() {
    law(|random| {
        let (mut world, half) = (world_with(DOWN), random.range(0.1, 0.6));
        add_ground(&mut world, 0.0, 48, |ground| ground);
        let tip = vec2(random.range(-0.004, 0.004), random.range(0.1, 0.6));
        let dart = Body::dynamic(Shape::polygon(&[tip, tip + vec2(half, 1.0), tip + vec2(-half, 1.0)]));
        let id = world.add(dart.locked_rotation().moving(UP * -random.range(0.0, 60.0))).unwrap();
        run(&mut world, 40);
        let depth = 2.0 / 3.0 - world[id].position.y;
        unless(depth < 0.005, || format!("{depth:.3} deep"))
    });
}

#[test]
fn a_body_made_inside_tiles_comes_out_as_from_a_slab() {
    law(|random| {
        let ((shape, half), x) = (any_shape(random, 1.0), random.range(0.0, 2.0));
        let (depth, pieces) = (random.range(0.0, half + 0.3), pick(random, &[24, 48, 96]));
        let [whole, tiled] = [1, pieces].map(|pieces| {
            let mut world = world_with(DOWN);
            add_ground(&mut world, 0.0, pieces, |ground| ground);
            let id = world.add(Body::dynamic(shape).locked_rotation().at(vec2(x, half - depth))).unwrap();
            run(&mut world, 40);
            world[id].position
        });
        unless((whole - tiled).length() < 0.05, || format!("{tiled:.2?}, not {whole:.2?}, from {depth:.2} deep"))
    });
}

/// A box, whole and as two halves, with half of its height.
fn whole_and_halves(random: &mut Random) -> ([Shape; 2], f32) {
    let (long, half, cut) = (random.range(0.5, 2.0), random.range(0.15, 0.5), random.range(-0.4, 0.4));
    (plank_and_halves(long, half, cut), half)
}

fn plank_and_halves(long: f32, half: f32, cut: f32) -> [Shape; 2] {
    let part = |from: f32, to: f32| Shape::rect(vec2(to - from, 2.0 * half)).at(vec2((from + to) / 2.0, 0.0));
    [part(-long, long), Shape::compound(&[part(-long, cut), part(cut, long)])]
}

#[test]
fn two_halves_fall_bounce_and_slide_as_the_whole_does() {
    law(|random| {
        let ((shapes, half), restitution) = (whole_and_halves(random), pick(random, &[0.0, 0.5]));
        let (friction, pieces) = (pick(random, &[0.0, 0.5]), pick(random, &[1, 48]));
        let (velocity, angle) = (vec2(random.range(-6.0, 6.0), -random.range(0.0, 20.0)), pick(random, &[0.0, 0.5]));
        let [whole, halves] = shapes.map(|shape| {
            let mut world = world_with(DOWN);
            add_ground(&mut world, 0.0, pieces, |ground| material(ground, restitution, friction));
            let body = material(Body::dynamic(shape), restitution, friction).turned(angle).moving(velocity);
            let id = world.add(body.at(UP * (half + 0.1 + 2.0 * angle))).unwrap();
            let hits = (0..12).map(|_| step_hits(&mut world).len()).sum::<usize>();
            (world[id], hits)
        });
        let ((whole, whole_hits), (halves, hits)) = (whole, halves);
        let ratios = [whole.mass() / halves.mass(), whole.inertia() / halves.inertia()];
        let error = (whole.position - halves.position).length() + (whole.angle - halves.angle).abs() * half;
        // A tilted box lands corner by corner, and whether that is one touch can turn on a millimetre.
        let hits_agree = pieces > 1 || angle > 0.0 || hits == whole_hits;
        let is_right = ratios.iter().all(|ratio| (ratio - 1.0).abs() < 1e-4) && error < 0.03 && hits_agree;
        unless(is_right, || format!("{error:.3} apart, after {hits} hits and {whole_hits}"))
    });
}

#[test]
fn a_dull_plank_that_slaps_down_stops_dead_in_one_piece_or_two_on_a_slab_or_on_tiles() {
    law(|random| {
        let (long, half, cut) = (random.range(1.5, 2.0), random.range(0.15, 0.25), random.range(-1.0, 1.0));
        let shape = plank_and_halves(long, half, cut)[random.below(2)];
        let mut world = world_with(DOWN);
        add_ground(&mut world, 0.0, pick(random, &[1, 48]), |ground| material(ground, 0.0, 0.0));
        // It lands on one end and then on the other, which comes down at over 10 m/s while its middle is slower.
        let body = material(Body::dynamic(shape), 0.0, 0.0).turned(0.5).moving(UP * -random.range(17.0, 25.0));
        let id = world.add(body.at(vec2(random.range(0.0, 1.0), random.range(1.3, 1.6)))).unwrap();
        run(&mut world, 10);
        let (lift, tilt) = (world[id].position.y - half, world[id].angle * long);
        unless(lift.abs() + tilt.abs() < 0.01, || format!("lifted by {lift:.3}, and tilted by {tilt:.3}"))
    });
}

#[test]
fn a_body_slides_over_two_halves_as_over_the_whole() {
    law(|random| {
        let ((shapes, half), (rider, height)) = (whole_and_halves(random), any_shape(random, 0.3));
        let (speed, is_rider_first) = (random.range(1.0, 12.0), random.below(2) == 0);
        let [whole, halves] = shapes.map(|shape| {
            let mut world = world_with(DOWN);
            add_ground(&mut world, 0.0, 1, |ground| ground);
            let rider = material(Body::dynamic(rider), 0.0, 0.0).at(vec2(-0.45, 2.0 * half + height));
            let mut bodies = [rider.moving(vec2(speed, 0.0)).tag(1), Body::dynamic(shape).at(UP * half)];
            bodies.rotate_left(usize::from(!is_rider_first));
            bodies.into_iter().for_each(|body| _ = world.add(body).unwrap());
            run(&mut world, (0.9 / speed / STEP) as u32);
            world.bodies().find(|body| body.tag == 1).unwrap().velocity
        });
        unless((whole - halves).length() < 0.2, || format!("{halves:.2?}, not {whole:.2?}"))
    });
}

#[test]
fn a_body_slides_along_straight_terrain_as_along_a_slab_in_one_touch() {
    law(|random| {
        let (slope, (shape, half)) = (random.range(-0.5, 0.5), any_shape(random, 1.0));
        let (turn, speed, radius) = (Vec2::from_angle(slope), random.range(1.0, 30.0), random.range(0.02, 0.3));
        let count = pick(random, &[24, 47, 300]);
        let points: Vec<_> =
            (0..=count).map(|index| vec2(48.0 * index as f32 / count as f32 - 24.0, -radius)).collect();
        let grounds = [Shape::rect(vec2(48.0, 1.0)).at(UP * -0.5), Shape::terrain(points.leak(), radius)];
        let [slab, terrain] = grounds.map(|ground| {
            let mut world = world_with(DOWN);
            world.add(material(Body::fixed(ground), 0.0, 0.0).turned(slope)).unwrap();
            let body = material(Body::dynamic(shape), 0.0, 0.0).turned(slope).moving(turn * speed);
            let id = world.add(body.at(vec2(-14.0, half).rotate(turn))).unwrap();
            let hits = (0..60).map(|_| step_hits(&mut world).len()).sum::<usize>();
            (world[id].velocity, hits, world.touches().count())
        });
        let is_right = (slab.0 - terrain.0).length() < 0.2 && (terrain.1, terrain.2) == (1, 1);
        unless(is_right, || format!("(velocity, hits, touches) {terrain:.2?}, not {slab:.2?}"))
    });
}

#[test]
fn closed_terrain_keeps_whatever_is_thrown_about_in_it() {
    law(|random| {
        let corners = 5 + random.below(40);
        let corner = |index: usize| Vec2::from_angle(TAU * index as f32 / corners as f32) * random.range(5.0, 6.0);
        let mut points: Vec<_> = (0..corners).map(corner).collect();
        points.push(points[0]);
        let (mut world, restitution) = (world_with(DOWN), pick(random, &[0.0, 0.9]));
        world.add(Body::fixed(Shape::terrain(points.leak(), 0.02)).restitution(restitution)).unwrap();
        for index in 0..4 {
            let shape = if index == 0 { whole_and_halves(random).0[1] } else { any_shape(random, 0.5).0 };
            let velocity = Vec2::from_angle(random.range(0.0, TAU)) * random.range(0.0, 80.0);
            let body = Body::dynamic(shape).at(UP * (1.2 * index as f32 - 1.0)).moving(velocity);
            world.add(body.restitution(restitution)).unwrap();
        }
        run(&mut world, 120);
        let furthest = world.bodies().map(|body| body.position.length()).fold(0.0, f32::max);
        unless(furthest < 6.0, || format!("one is {furthest:.1} from the middle"))
    });
}
