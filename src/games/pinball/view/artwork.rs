//! All that never moves, which is drawn once and kept in a layer.

use super::lamps::{ARROWS, LABEL_SIZE};
use super::palette::*;
use crate::games::pinball::path::{Corner, Path, point};
use crate::games::pinball::table::*;
use crate::prelude::*;

/// The box round all of it.
const CENTRE: Vec2 = vec2(7.0, 180.0);
const SIZE: Vec2 = vec2(240.0, 380.0);
const SUN: Vec2 = vec2(0.0, 248.0);
/// Corners that are rounded less than this stand on a post.
const POST_REACH: i16 = 4;

pub fn draw(canvas: &Canvas) {
    canvas.layer(0, 0, CENTRE, SIZE, || draw_table(canvas));
}

fn draw_table(canvas: &Canvas) {
    canvas.rounded_rect(vec2(0.0, 179.0), vec2(198.0, 350.0), 50.0, FLOOR);
    draw_print(canvas);
    for &(part, corners) in &PIECES {
        let at = point(corners[0]);
        match part {
            Part::Cabinet => draw_solid(canvas, corners, Color(0x5444b8), VIOLET),
            Part::Wall | Part::Guide => draw_solid(canvas, corners, Color(0x1890c8), CYAN),
            Part::Sling => draw_solid(canvas, corners, PINK, STEEL),
            Part::Bumper => {
                canvas.glow(at, 30.0, PINK.alpha(0.5));
                canvas.circle(at, 11.0, WINE);
                draw_dish(canvas, at - vec2(0.0, 2.0), 10.5, PINK, AMBER);
            }
            Part::Ramp => draw_dish(canvas, at, 9.0, STEEL, NIGHT),
            Part::Lock => draw_dish(canvas, at, 9.0, LIME, NIGHT),
            Part::ShooterTrack => {
                canvas.path(Path::new(corners, 0.0).open(), 13.0, FLOOR);
            }
            Part::RampTrack => draw_ramp(canvas, corners),
            _ => {}
        }
    }
    // Where the shooter lane cuts the cabinet's rim, a wire gate carries it on.
    canvas.path(Path::new(PIECES[CABINET].1, 0.0).closed(), 1.0, VIOLET);
}

/// What is printed on the floor: a setting sun, and the name of each shot.
fn draw_print(canvas: &Canvas) {
    canvas.glow(SUN, 100.0, PINK.alpha(0.4));
    canvas.circle(SUN, 27.0, Gradient::radial(SUN - vec2(0.0, 27.0), 50.0, AMBER, PINK.alpha(0.0)));
    for band in 0..4 {
        let at = SUN + vec2(0.0, 6.0 * band as f32 - 6.0);
        canvas.line(at - vec2(26.0, 0.0), at + vec2(26.0, 0.0), 0.8 + 0.6 * band as f32, WINE);
    }
    for arrow in &ARROWS {
        arrow.draw(canvas, || canvas.text(arrow.name, vec2(0.0, 12.0), LABEL_SIZE, arrow.color));
    }
}

/// A bumper's cap, the lock's saucer, or the hole at the end of the ramp.
fn draw_dish(canvas: &Canvas, at: Vec2, radius: f32, rim: Color, middle: Color) {
    canvas.circle(at, radius, rim);
    canvas.circle(at, radius - 1.5, Gradient::radial(at, radius, middle, WINE));
}

/// A slab with a shadow, a dark side, a lit top and a bright rim.
fn draw_solid(canvas: &Canvas, corners: &[Corner], top: Color, rim: Color) {
    let path = Path::new(corners, 0.0);
    let outline = path.closed();
    canvas.path(outline, 13.0, Color::BLACK.alpha(0.2));
    canvas.path(outline, 8.0, Color::BLACK.alpha(0.4));
    canvas.path(outline, 2.0 * WALL_RADIUS, top.alpha(0.6));
    canvas.transformed(vec2(0.0, -2.0), 0.0, 1.0, || {
        let face = Gradient::radial(vec2(-60.0, 200.0), 220.0, top, Color(0x342888));
        canvas.polygon(outline, face);
        canvas.path(outline, 7.0, rim.alpha(0.15));
        canvas.path(outline, 3.0, top);
        canvas.path(outline, 1.0, rim);
        for &corner in corners.iter().filter(|corner| corner.2 < POST_REACH) {
            canvas.glow(point(corner), 14.0, AMBER.alpha(0.3));
            canvas.circle(point(corner), 2.0, STEEL);
        }
    });
}

/// Striped glass between steel rails.
fn draw_ramp(canvas: &Canvas, corners: &[Corner]) {
    let rails = [Path::new(corners, -TRACK_HALF_WIDTH), Path::new(corners, TRACK_HALF_WIDTH)];
    let (left, right) = (rails[0].open(), rails[1].open());
    let middle = Path::new(corners, 0.0);
    canvas.transformed(vec2(3.0, 7.0), 0.0, 1.0, || canvas.path(&middle.open()[3..], 16.0, Color::BLACK.alpha(0.4)));
    for end in 1..left.len() {
        let pane = [left[end - 1], left[end], right[end], right[end - 1]];
        canvas.polygon(&pane, PINK.alpha(if end % 2 == 0 { 0.55 } else { 0.35 }));
    }
    for &rail in &[left, right] {
        canvas.path(rail, 2.8, WINE);
        canvas.path(rail, 1.2, STEEL);
    }
}
