//! Every call of the prelude in release 0.1.0, as a game of that time could make it.
//! It only has to compile, natively and for wasm. canvas.test.mjs builds it into its game.
#![allow(dead_code, reason = "nothing runs it")]

use crate::prelude::*;

fn numbers(v: Vec2) -> (f32, usize, bool) {
    const ORIGIN: Vec2 = vec2(0.0, 0.0);
    const SEEDED: Random = Random::new(1);
    let Vec2 { x, y } = Vec2::from_angle(PI).perp().rotate(v).unrotate(v).unit();
    let mut sum = -(Vec2 { x, y } + ORIGIN - Vec2::ZERO) * 2.0 / TAU;
    sum += v;
    sum -= v;
    sum *= 2.0;
    let _: [fn(f32) -> f32; 4] = [sqrt, round, sin, cos];
    let _: [fn(f32, f32) -> f32; 2] = [min, max];
    let _: (Vec<u8>, Box<u8>) = (vec![1], Box::new(1));
    let _: [f32; 7] = [x.sin(), x.cos(), y.atan2(x), x.sqrt(), x.floor(), x.ceil(), x.round()];
    let _: (f32, Vec2, Color) = (v.angle().lerp(x, y), v.lerp(v, y), Color::WHITE.lerp(Color::BLACK, y));
    log!("{sum:?} {SEEDED:?}");
    let number = clamp(sum.dot(v), sum.cross(v), sum.length()) + SEEDED.clone().range(0.0, 1.0);
    (number, Random::default().below(3), sum == Vec2::default())
}

fn physics(world: &mut World<8>, v: Vec2) -> Result<(), Refusal> {
    *world = World::new(v).clone();
    let Settings { gravity, length_unit, slop, correction, .. } = world.settings;
    world.settings.gravity = gravity * (length_unit + slop + correction + STEP);
    let shapes = [Shape::rect(v), Shape::capsule(v, v, 1.0), Shape::regular(MAX_POINTS, 1.0), Shape::polygon(&[v])];
    let _: (&[Vec2], f32) = (shapes[0].points(), shapes[0].radius());
    let _: [fn(Shape) -> Body; 4] = [Body::dynamic, Body::fixed, Body::kinematic, Body::sensor];
    let body = Body::dynamic(Shape::circle(1.0)).at(v).turned(1.0).moving(v).restitution(1.0).friction(1.0, 1.0);
    let id: BodyId = world.add(body.tag(1).density(1.0).damping(1.0, 1.0).locked_rotation().layers(1, !0))?;
    let Body { position, angle, velocity, spin, tag, .. } = world[id];
    world[id] = world[id].restitution(0.5);
    world[id].set_layers(tag, tag);
    world[id].apply_impulse(velocity, position);
    world[id].apply_force(v);
    world[id].apply_torque(angle + spin);
    let _: (BodyId, &Shape, f32, f32, (Vec2, f32)) =
        (body.id(), body.shape(), body.mass(), body.inertia(), body.pose_before(0.5));
    let _: (Option<&Body>, Option<&Body>, u32) = (world.get(id), world.bodies_at(v).next(), world.missed_pairs());
    world.bodies_mut().for_each(|body| body.spin = 0.0);
    let joints: [JointId; 2] = [world.add_pin_joint(id, id, v)?, world.add_distance_joint(id, v, id, v)?];
    world.remove_joint(if joints[0] == JointId::default() { joints[0] } else { joints[1] });
    let cast = world.cast_ray(v, v, |body| body.tag == 1).or(world.cast_circle(v, v, 1.0, |_| true));
    let _: Option<(BodyId, f32, Vec2, Vec2)> =
        cast.map(|Cast { body, fraction, point, normal, .. }| (body, fraction, point, normal));
    world.step();
    let mut hits: Hits = world.step_with_hits();
    if let Some(hit @ Hit { a, b, point, normal, impulse, .. }) = hits.next(world).or(world.touches().next()) {
        let _: (Option<BodyId>, BodyId, Vec2, f32) = (hit.other(a), b, point + normal, impulse);
    }
    world.remove(world.bodies().map(Body::id).last().unwrap_or_default());
    let _ = [Refusal::PointCount, Refusal::NotConvex, Refusal::Size, Refusal::Number, Refusal::Full];
    Err(Refusal::JointEnds)
}

fn controls(input: &Input) -> bool {
    use Pad::*;
    let keys = [Key::LEFT, Key::RIGHT, Key::UP, Key::DOWN, Key::SPACE, Key::ENTER, Key::ESCAPE, Key("KeyW")];
    let pads = [A, B, X, Y, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Back, Start, LeftStick, RightStick];
    let Pointer { position, button, .. } = input.pointers().last().unwrap_or(input.pointer());
    let button = button | input.key(keys[0]) | input.pad(pads[0]) | input.pad([Up, Down, Left, Right][0]);
    let other = |stick| match stick {
        Stick::Left => Stick::Right,
        Stick::Right => Stick::Left,
    };
    let _: [bool; 5] = [button.held(), button.pressed(), button.released(), button.cancelled(), input.lost_focus()];
    input.stick(other(Stick::Left)) == position && button == Button::default()
}

fn drawing(canvas: &Canvas, world: &World<8>, v: Vec2, paint: impl Paint, text: impl Text) {
    let color = Color(Color::WHITE.0 | Color::BLACK.alpha(0.5).0 | Color::default().0);
    canvas.circle(v, canvas.lag(), paint);
    canvas.ring(v, 1.0, 1.0, Gradient::linear(v, v, color, color));
    canvas.rect(v, v, Gradient::radial(v, 1.0, color, color));
    canvas.glow(v, 1.0, color);
    canvas.arc(v, 1.0, 0.0, 1.0, 1.0, paint);
    canvas.stretched(v, 1.0, v, || canvas.tile(v, v, paint));
    canvas.rounded_rect(v, v, 1.0, paint);
    canvas.text(Thousands(1), v, 1.0, paint);
    canvas.polygon(&[v], color);
    canvas.line(v, v, 1.0, color);
    canvas.path(&[v], 1.0, color);
    canvas.sprite(&["0"], v, 1.0, &[color]);
    canvas.transformed(v, 1.0, 1.0, || canvas.frozen().body(&world[BodyId::default()], color));
    canvas.text((text, (1u8, 1u16, 1u32, 1u64), (1i8, 1i16, 1i32), (1i64, 1usize, (1f32, 1f64))), v, 1.0, color);
    let mirrored = |align| match align {
        Align::Left => Align::Right,
        Align::Centre | Align::Right => Align::Left,
    };
    canvas.aligned_text("", v, 1.0, mirrored(Align::Centre), color);
    canvas.context().set_global_alpha(0.5);
    canvas.overlay(world);
}

fn sound_and_storage(number: f32) -> (Option<f64>, u32, Vec2, bool) {
    const BEEP: Sound = Sound::new(Wave::Sine, 1.0).pitch(1.0).slide(1.0).volume(1.0);
    let _ = [Wave::Triangle, Wave::Square, Wave::Sawtooth, Wave::Noise];
    BEEP.play();
    BEEP.jingle("C4", 1.0);
    BEEP.tune("C4", 1.0);
    [true].into_iter().for_each(set_muted);
    save("", number);
    save("", 1);
    save("", 1usize);
    save("", 0.5);
    save("", true);
    (load(""), random_seed(), window_size(), prefers_reduced_motion())
}

#[cfg(not(target_arch = "wasm32"))]
fn playing<G: Game>(v: Vec2) -> (G, usize) {
    let _: (&str, &str, Color, Vec2) = (G::TITLE, G::STORAGE_PREFIX, G::BACKGROUND, G::new().size() + G::SIZE);
    let mut player = Player::<G>::new(1);
    player.step();
    player.wait(1.0);
    player.key(Key::UP, true);
    player.tap_key(Key::UP);
    player.pointer(0, v, true);
    player.tap(v);
    player.pad(Pad::A, true);
    player.stick(Stick::Left, v);
    player.lose_focus();
    player.resize(v);
    player.reload();
    let heard = player.sounds_heard();
    (player.game, heard)
}
