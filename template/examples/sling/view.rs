//! Draws the game, and changes nothing.

use super::level::{BIRDS, Burst, Camera, GRAVITY, Level, POWER};
use super::{BUTTONS, HEIGHT, MIDDLE, SELECT, Sling, TITLE, WIDTH, button_centre, numeral, plans::*, tile_centre};
use crate::prelude::*;

const SHEET: Image = image!("sheet.png").cells(16, 16);
const FONT: Font = Font("italic 900", "Trebuchet MS,Roboto,sans-serif");
const SPRITE_SIZE: f32 = 1.55;

const INK: Color = Color(0x221833);
const CREAM: Color = Color(0xfff4e0);
const GOLD: Color = Color(0xffc94a);
const GREEN: Color = Color(0x7be07b);
const TIMBER: Color = Color(0xc9844e);
const SLATE: Color = Color(0x57507a);
/// By kind.
const COLORS: [Color; 10] =
    [Color(0xf0506e), GREEN, GOLD, GOLD, GOLD, TIMBER, Color(0xa8e4f5), Color(0xd9cfe8), INK, CREAM];
const SKY_BANDS: [u32; 7] = [0x241a4a, 0x3a2263, 0x5c2c77, 0x8a3a80, 0xbd4f7e, 0xe9707a, 0xffa07a];
const SKY_RANGES: [u32; 3] = [0xb0567f, 0x7c4076, 0x523066];
/// The sky is pixel art, this many pixels across and down.
const SKY_PIXELS: [i32; 2] = [400, 225];

pub fn draw(game: &Sling, canvas: &Canvas) {
    let (level, is_playing) = (&game.level, game.scene < SELECT);
    let Camera { centre, zoom } = level.cameras[0].toward(level.cameras[1], canvas.lag());
    // The sky repeats to either side, and slides by more slowly than the hills.
    for x in [-WIDTH, 0.0, WIDTH] {
        canvas.transformed(vec2(x + (MIDDLE.x - centre.x) / 4.0, 0.0), 0.0, WIDTH / SKY_PIXELS[0] as f32, || {
            let size = vec2(SKY_PIXELS[0] as f32, SKY_PIXELS[1] as f32);
            canvas.layer(0, 0, size / 2.0, size, || draw_sky(canvas));
        });
    }
    canvas.glow(vec2(5.5, 5.5), 5.0, Color(0x8a3a80));
    canvas.circle(vec2(5.5, 5.5), 1.2, CREAM);
    canvas.transformed(MIDDLE - centre * zoom, 0.0, zoom, || draw_level(canvas, level, is_playing));
    canvas.with_font(FONT, || draw_words(canvas, game, is_playing));
    canvas.tile(MIDDLE, vec2(400.0, 400.0), INK.alpha(1.0 - game.fade.abs()));
    canvas.overlay(&level.world);
}

/// Dithered bands, stars and three ranges of hills, a column at a time. One column more meets the next copy.
fn draw_sky(canvas: &Canvas) {
    let [columns, lines] = SKY_PIXELS;
    let mut random = Random::new(7);
    for x in 0..columns + 1 {
        let paint = |color, top: i32, height: i32| {
            canvas.tile(vec2(x as f32 + 0.5, top as f32 + height as f32 / 2.0), vec2(1.0, height as f32), Color(color));
        };
        for (band, &color) in SKY_BANDS.iter().enumerate() {
            let top = band as i32 * 24 - 6;
            paint(color, top + 4, lines);
            paint(color, top + x % 2, 1);
            paint(color, top + x % 2 + 2, 1);
        }
        if x % 5 == 0 {
            paint(CREAM.0, random.below(90) as i32, 1);
        }
        for (range, &color) in SKY_RANGES.iter().enumerate() {
            let (turn, near) = (x as f32 * TAU / columns as f32, range as f32);
            let top = 140.0 + near * 22.0 + 12.0 * sin(turn * (2.0 + near) + near) + 5.0 * sin(turn * 7.0 + near * 2.0);
            paint(color, top as i32 + (x % 8 - 4).abs() * range as i32, lines);
        }
    }
}

fn draw_level(canvas: &Canvas, level: &Level, is_playing: bool) {
    let has_mill = level.hub.x > 0.0;
    if has_mill {
        canvas.transformed(level.hub, 0.0, 1.0, || {
            canvas.polygon(&[vec2(-0.7, -1.0), vec2(0.7, -1.0), vec2(2.2, 12.0), vec2(-2.2, 12.0)], Color(0x3d2b52));
            canvas.polygon(&[vec2(-1.4, -0.8), vec2(0.0, -2.4), vec2(1.4, -0.8)], Color(0xa82f5c));
            canvas.tile(vec2(0.0, 3.0), vec2(0.6, 1.0), GOLD);
        });
    }
    for rope in level.ropes.iter().filter(|rope| rope.length > 0.0) {
        let end = rope.end(&level.world).unwrap_or(rope.peg + vec2(0.0, rope.length / 2.0));
        canvas.path(&[rope.peg, end], 0.2, CREAM);
        canvas.circle(rope.peg, 0.3, GOLD);
    }
    let is_loaded = is_playing && level.is_loaded() && !level.is_won();
    let pull = if is_loaded { level.pull } else { Vec2::ZERO };
    canvas.transformed(level.sling, 0.0, 1.0, || {
        let (left, right, fork) = (vec2(-0.8, 0.0), vec2(0.8, 0.0), vec2(0.0, 1.6));
        draw_thick(canvas, &[left, fork, vec2(0.0, 3.6), fork, right], 0.42, TIMBER);
        canvas.path(&[left, pull, right], 0.2, INK);
    });
    draw_ground(canvas, level);
    for body in level.world.bodies() {
        draw_body(canvas, body);
    }
    if has_mill {
        canvas.circle(level.hub, 0.5, INK);
        canvas.circle(level.hub, 0.35, GOLD);
    }
    if is_loaded {
        for dot in 1..12 {
            let seconds = dot as f32 * 0.06;
            let at = level.sling + (pull * -POWER + vec2(0.0, GRAVITY * seconds / 2.0)) * seconds;
            canvas.circle(at, 0.2 - seconds / 5.0, CREAM);
        }
        draw_sprite(canvas, BIRD, level.sling + pull, SPRITE_SIZE, 0.0);
    }
    if let Some(from) = level.blade {
        canvas.path(&[from, level.pointer], 0.25, CREAM);
    }
    for burst in level.bursts.iter().filter(|burst| burst.life > 0.0) {
        draw_burst(canvas, burst);
    }
}

fn draw_thick(canvas: &Canvas, points: &[Vec2], width: f32, color: Color) {
    canvas.path(points, width + 0.2, INK);
    canvas.path(points, width, color);
}

fn outlined(color: Color) -> impl Paint {
    (Outline(0.2, INK), color)
}

/// Tufts, and over them the ground, closed far below.
fn draw_ground(canvas: &Canvas, level: &Level) {
    let mut random = Random::new(1);
    for &point in level.hills {
        let (foot, height) = (point + vec2(random.range(-0.1, 0.1), 0.0), random.range(0.1, 0.9));
        canvas.path(&[foot - vec2(0.2, height), foot, foot + vec2(0.3, -height * 0.8)], 0.15, GREEN);
    }
    let mut soil = *level.hills;
    let [first, .., last] = &mut soil;
    (first.y, last.y) = (99.0, 99.0);
    canvas.polygon(&soil, Gradient::linear(vec2(0.0, 12.0), vec2(0.0, HEIGHT + 1.5), Color(0x5a3a55), INK));
    draw_thick(canvas, level.hills, 0.5, Color(0x35a06a));
}

fn draw_body(canvas: &Canvas, body: &Body) {
    let (kind, (at, angle)) = (body.tag as u8, body.pose_before(canvas.lag()));
    let color = COLORS[usize::from(kind)];
    if kind < WOOD {
        draw_sprite(canvas, kind, at, SPRITE_SIZE, angle);
    } else if kind < GROUND {
        canvas.body(body, outlined(color));
        // Grain on a plank, or slats on a sail.
        canvas.transformed(at, angle, 1.0, || {
            for piece in body.shape().pieces() {
                let corner = piece.points()[0];
                let (width, height) = (corner.x.abs(), corner.y.abs());
                let grain = if width > height { vec2(width, 0.0) } else { vec2(0.0, height) };
                if kind < STEEL || corner.length() > 4.0 {
                    for along in [-0.9, -0.6, -0.3, 0.3, 0.6, 0.9] {
                        canvas.tile(grain * along, grain / 6.0 + vec2(0.12, 0.12), INK.alpha(0.2));
                    }
                }
            }
        });
    }
}

/// The same seed throws the same sparks in every frame.
fn draw_burst(canvas: &Canvas, &Burst { at, kind, life }: &Burst) {
    let (age, mut random) = (1.0 - life, Random::new(at.x.to_bits()));
    let mut reach = 4.0;
    if kind == TNT {
        reach = 12.0;
        canvas.glow(at, 11.0 * life, Color(0xff7030));
        canvas.circle(at, 4.0 * life * life, CREAM);
    }
    for _ in 0..24 {
        let velocity = Vec2::from_angle(random.range(0.0, TAU)) * random.range(1.0, reach) + vec2(0.0, 3.0 * age);
        canvas.tile(at + velocity * age, vec2(0.4, 0.4) * life, COLORS[usize::from(kind)]);
    }
}

fn draw_words(canvas: &Canvas, game: &Sling, is_playing: bool) {
    let (level, bob) = (&game.level, vec2(0.0, sin(game.seconds * 3.0) / 5.0));
    if is_playing {
        let hint = if level.shows_win() { "Tap to go on" } else { PLANS[game.scene].hint };
        draw_label(canvas, hint, vec2(19.0, 1.6), 0.9, CREAM);
        for (button, icon) in BUTTONS.iter().enumerate() {
            draw_label(canvas, icon, button_centre(button), 1.7, CREAM);
        }
        for bird in level.shots..BIRDS {
            draw_sprite(canvas, BIRD, vec2(5.0 - 1.7 * f32::from(bird), 1.6), SPRITE_SIZE, 0.0);
        }
        if level.shows_win() {
            draw_label(canvas, "Cleared!", vec2(20.0, 5.5) + bob, 3.2, GREEN);
            draw_stars(canvas, level.stars(), vec2(20.0, 10.0), 3.1);
        } else if level.is_spent() && !level.is_won() {
            draw_label(canvas, "Try again", vec2(20.0, 7.0) + bob, 3.2, CREAM);
        }
    } else if game.scene == TITLE {
        draw_label(canvas, "DUSK SLING", vec2(18.0, 9.0) + bob, 4.2, GOLD);
        draw_label(canvas, "Tap to go on", vec2(18.0, 13.0), 1.1, CREAM);
        draw_sprite(canvas, BIRD, level.sling - bob, SPRITE_SIZE, 0.0);
    } else {
        draw_label(canvas, "Pick a hill", vec2(18.0, 3.5), 2.2, GOLD);
        for (index, &stars) in game.stars.iter().enumerate() {
            let at = tile_centre(index);
            canvas.tile(at, vec2(4.4, 4.4), if stars > 0 { GOLD } else { INK });
            canvas.tile(at, vec2(4.0, 4.0), SLATE);
            draw_label(canvas, numeral(index), at - vec2(0.0, 0.6), 2.0, CREAM);
            draw_stars(canvas, stars, at + vec2(0.0, 1.2), 1.2);
        }
    }
}

/// The outline lies a little low, as a shadow would.
fn draw_label(canvas: &Canvas, text: &str, at: Vec2, size: f32, color: Color) {
    canvas.text(text, at + vec2(0.0, size / 20.0), size, Outline(size / 5.0, INK));
    canvas.text(text, at, size, color);
}

fn draw_stars(canvas: &Canvas, count: u8, centre: Vec2, size: f32) {
    for star in 0..BIRDS {
        let at = centre + vec2((f32::from(star) - 1.0) * size, 0.0);
        canvas.circle(at, size / 6.0, INK);
        if star < count {
            draw_sprite(canvas, STAR, at, size, 0.0);
        }
    }
}

fn draw_sprite(canvas: &Canvas, kind: u8, at: Vec2, size: f32, angle: f32) {
    canvas.image(SHEET.cell(kind.into()), at, vec2(size, size), angle);
}
