//! A game that draws one of everything or, as its storage says, a single "case" or some layers. canvas.rs looks at
//! it natively, and canvas.test.mjs builds this file and looks at it in each browser.

use bonk13::prelude::*;
use core::cell::Cell;

pub const RED: Color = Color(0xff0000);
pub const BLUE: Color = Color(0x0000ff);
/// Its first cell is red and blue over clear and red; its second is green.
const SHEET: Image = image!("images/sheet.png").cells(2, 2);
const ODD_NUMBERS: [f32; 5] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -3.0, 0.0];

/// A name, ordinary numbers, and a drawing that uses them.
type Verb = (&'static str, &'static [f32], fn(&Canvas, &[f32]));

fn at(numbers: &[f32]) -> Vec2 {
    vec2(numbers[0], numbers[1])
}

fn square(canvas: &Canvas) {
    canvas.rect(vec2(20.0, 20.0), vec2(10.0, 10.0), RED);
}

fn brick(canvas: &Canvas) {
    canvas.rect(vec2(2.0, 1.0), vec2(6.0, 4.0), RED);
}

fn kite(numbers: &[f32]) -> [Vec2; 4] {
    [vec2(10.0, 10.0), vec2(40.0, 20.0), at(numbers), vec2(15.0, 40.0)]
}

const VERBS: [Verb; 22] = [
    ("circle", &[30.0, 20.0, 9.0], |canvas, n| canvas.circle(at(n), n[2], RED)),
    ("ellipse", &[30.0, 20.0, 9.0, 5.0], |canvas, n| canvas.ellipse(at(n), at(&n[2..]), RED)),
    ("ring", &[30.0, 20.0, 4.0], |canvas, n| canvas.ring(at(n), 9.0, n[2], RED)),
    ("arc", &[-7.0], |canvas, n| canvas.arc(vec2(30.0, 20.0), 9.0, n[0], 7.0, 2.0, RED)),
    ("rect", &[30.0, 20.0, 9.0, 5.0], |canvas, n| canvas.rect(at(n), at(&n[2..]), RED)),
    ("tile", &[30.0, 20.0, 9.0, 5.0], |canvas, n| canvas.tile(at(n), at(&n[2..]), RED)),
    ("rounded_rect", &[30.0, 20.0, 9.0, 5.0, 2.0], |canvas, n| canvas.rounded_rect(at(n), at(&n[2..]), n[4], RED)),
    ("polygon", &[45.0, 45.0], |canvas, n| canvas.polygon(&kite(n), (Outline(2.0, BLUE), RED))),
    ("smooth_polygon", &[45.0, 45.0], |canvas, n| canvas.smooth_polygon(&kite(n), (Outline(2.0, BLUE), RED))),
    ("path", &[45.0, 45.0, 4.0], |canvas, n| canvas.path(&kite(n), n[2], RED)),
    ("smooth_path", &[45.0, 45.0, 4.0], |canvas, n| canvas.smooth_path(&kite(n), n[2], RED)),
    ("Outline", &[4.0], |canvas, n| canvas.rect(vec2(30.0, 20.0), vec2(9.0, 5.0), Outline(n[0], RED))),
    ("glow", &[30.0, 20.0, 9.0], |canvas, n| canvas.glow(at(n), n[2], RED)),
    ("gradients", &[30.0, 20.0, 9.0], |canvas, n| {
        canvas.circle(vec2(20.0, 20.0), 9.0, Gradient::linear(at(n), vec2(1.0, 1.0), RED, BLUE));
        canvas.circle(vec2(40.0, 30.0), 9.0, Gradient::radial(at(n), n[2], RED, BLUE));
    }),
    ("sprite", &[30.0, 20.0, 4.0], |canvas, n| canvas.sprite(&["0.", "10"], at(n), n[2], &[RED, BLUE])),
    ("image", &[30.0, 20.0, 9.0, 5.0, 1.0], |canvas, n| canvas.image(SHEET.cell(1), at(n), at(&n[2..]), n[4])),
    ("text", &[30.0, 20.0, 9.0], |canvas, n| canvas.text("H", at(n), n[2], (Outline(1.0, BLUE), RED))),
    ("transformed", &[9.0, 5.0, 0.3, 1.5], |canvas, n| canvas.transformed(at(n), n[2], n[3], || brick(canvas))),
    ("stretched", &[2.0, 1.5], |canvas, n| canvas.stretched(Vec2::ZERO, 0.0, at(n), || brick(canvas))),
    ("faded", &[0.5], |canvas, n| canvas.faded(n[0], || square(canvas))),
    ("Clip", &[25.0, 22.0, 9.0, 8.0], |canvas, n| canvas.rect(at(n), at(&n[2..]), Clip(|| square(canvas)))),
    ("layer", &[25.0, 22.0, 9.0, 8.0], |canvas, n| canvas.layer(9, 0, at(n), at(&n[2..]), || square(canvas))),
];

/// Each verb with its ordinary numbers, and then with each odd number in each place.
pub fn cases() -> impl Iterator<Item = (Verb, Vec<f32>)> {
    VERBS.into_iter().flat_map(|verb| {
        let changes = (0..verb.1.len()).flat_map(|place| ODD_NUMBERS.map(|odd| (place, odd)));
        [(0, verb.1[0])].into_iter().chain(changes).map(move |(place, odd)| {
            let mut numbers = verb.1.to_vec();
            numbers[place] = odd;
            (verb, numbers)
        })
    })
}

pub struct Gallery {
    world: World<4>,
    /// How often the layer has been drawn.
    pub paintings: Cell<u32>,
}

impl Game for Gallery {
    const TITLE: &str = "Gallery";
    const STORAGE_PREFIX: &str = "gallery.";
    const BACKGROUND: Color = Color::BLACK;
    const SIZE: Vec2 = vec2(100.0, 50.0);

    fn new() -> Self {
        let mut world = World::new(Vec2::ZERO);
        let capsule = Shape::capsule(vec2(-3.0, 0.0), vec2(3.0, 0.0), 1.0);
        let ell = Shape::compound(&[Shape::rect(vec2(8.0, 2.0)), capsule.turned(PI / 2.0).at(vec2(3.0, -1.0))]);
        for (x, shape) in [(5.0, ell), (15.0, Shape::circle(4.0)), (25.0, capsule), (35.0, Shape::rect(vec2(8.0, 2.0)))]
        {
            world.add(Body::fixed(shape).at(vec2(x, 35.0)).turned(PI / 2.0)).unwrap();
        }
        Self { world, paintings: Cell::new(0) }
    }

    fn update(&mut self, input: &Input) {
        if input.key(Key::SPACE).pressed() {
            save("number", 12.5);
            save("text", "Zoë: \"🎱\"\n");
            save("bytes", [0, 7, 255]);
            save("nothing", Vec::new());
        }
    }

    fn draw(&self, canvas: &Canvas) {
        if let Some((verb, numbers)) = load("case").and_then(|case| cases().nth(case as usize)) {
            canvas.transformed(vec2(30.0, 12.0), 0.0, 0.8, || verb.2(canvas, &numbers));
        } else if load("version").is_some() {
            self.draw_layers(canvas);
        } else {
            draw_shapes(canvas);
            draw_art(canvas);
            self.draw_bodies(canvas);
            draw_patches(canvas);
            show_saves(canvas);
        }
    }
}

fn setting(key: &str) -> f32 {
    load(key).unwrap_or(0.0) as f32
}

impl Gallery {
    fn draw_bodies(&self, canvas: &Canvas) {
        for body in self.world.bodies() {
            canvas.body(body, RED);
            canvas.transformed(vec2(0.0, -10.0), 0.0, 1.0, || canvas.body(body, Outline(0.6, BLUE)));
        }
    }

    /// A square of the stored colour, with a layer inside that, on a zoomed and shifted view.
    fn draw_layers(&self, canvas: &Canvas) {
        let (centre, size) = (vec2(20.0, 20.0), vec2(20.0, 20.0));
        canvas.transformed(vec2(setting("shift"), 0.0), 0.0, 1.0 + setting("zoom"), || {
            canvas.layer(0, setting("version") as u32, centre, size, || {
                self.paintings.set(self.paintings.get() + 1);
                canvas.rect(centre, size / 2.0, Color(setting("color") as u32));
                canvas.layer(1, 0, centre, size, || canvas.line(centre, centre + vec2(20.0, 0.0), 2.0, BLUE));
                canvas.blended(Blend::Erase, || canvas.circle(vec2(17.0, 17.0), 1.0, RED));
            });
            canvas.circle(vec2(5.0, 5.0), 2.0, RED);
        });
        canvas.text(self.paintings.get(), vec2(90.0, 45.0), 5.0, RED);
    }
}

/// The second row of a grid of 10 units, and part of the fourth.
fn draw_shapes(canvas: &Canvas) {
    canvas.ellipse(vec2(5.0, 15.0), vec2(4.0, 2.0), RED);
    canvas.circle(vec2(15.0, 15.0), 4.0, RED);
    canvas.ring(vec2(25.0, 15.0), 3.0, 2.0, RED);
    canvas.polygon(&[vec2(31.0, 11.0), vec2(39.0, 11.0), vec2(31.0, 19.0)], RED);
    canvas.line(vec2(42.0, 15.0), vec2(48.0, 15.0), 2.0, (Outline(2.0, BLUE), RED));
    canvas.sprite(&["0.", ".1"], vec2(51.0, 11.0), 4.0, &[RED, BLUE]);
    canvas.circle(vec2(65.0, 15.0), 4.0, RED.alpha(0.5));
    canvas.rect(vec2(75.0, 15.0), vec2(10.0, 8.0), Gradient::linear(vec2(72.0, 0.0), vec2(78.0, 0.0), RED, BLUE));
    canvas.glow(vec2(85.0, 15.0), 4.0, RED);
    let corners = [vec2(91.0, 11.0), vec2(91.0, 11.0), vec2(99.0, 11.0), vec2(99.0, 19.0), vec2(91.0, 19.0)];
    canvas.smooth_polygon(&corners, RED);
    canvas.transformed(vec2(55.0, 30.0), PI / 2.0, 2.0, || canvas.circle(vec2(2.5, 0.0), 1.0, BLUE));
    canvas.rounded_rect(vec2(65.0, 35.0), vec2(8.0, 8.0), 3.0, RED);
    canvas.arc(vec2(75.0, 35.0), 3.0, 0.0, PI / 2.0, 2.0, RED);
    canvas.stretched(vec2(85.0, 35.0), 0.0, vec2(-2.0, 1.0), || {
        canvas.sprite(&["01"], vec2(-2.0, -1.0), 2.0, &[RED, BLUE]);
    });
}

/// The first row, and part of the third.
fn draw_art(canvas: &Canvas) {
    let size = vec2(8.0, 8.0);
    canvas.image(SHEET, vec2(5.0, 5.0), size, 0.0);
    canvas.image(SHEET, vec2(15.0, 5.0), vec2(-8.0, 8.0), 0.0);
    canvas.image(SHEET, vec2(25.0, 5.0), size, PI / 2.0);
    canvas.image(SHEET.smooth(), vec2(35.0, 5.0), size, 0.0);
    canvas.faded(0.5, || canvas.faded(0.5, || canvas.image(SHEET.cell(1), vec2(45.0, 5.0), size, 0.0)));
    canvas.rect(vec2(55.0, 5.0), size, RED);
    canvas.blended(Blend::Add, || canvas.circle(vec2(55.0, 5.0), 2.0, BLUE));
    canvas.circle(vec2(65.0, 5.0), 4.0, Clip(|| canvas.rect(vec2(75.0, 5.0), vec2(20.0, 10.0), RED)));
    canvas.rect(vec2(75.0, 5.0), size, (Outline(1.0, BLUE), RED));
    canvas.rounded_rect(vec2(85.0, 5.0), size, 1.0, Outline(1.0, RED));

    let halves = Gradient::linear(vec2(54.9, 0.0), vec2(55.1, 0.0), RED, BLUE);
    canvas.with_font(Font("", "monospace"), || {
        canvas.text("█", vec2(45.0, 25.0), 5.0, (Outline(3.0, BLUE), RED));
        canvas.text("█", vec2(55.0, 25.0), 5.0, halves);
        canvas.with_font(Font("italic", "serif"), || canvas.text("inner", vec2(65.0, 25.0), 2.0, RED));
        canvas.text(canvas.text_width("iiiii\ni", 10.0), vec2(75.0, 25.0), 2.0, RED);
    });
    canvas.text(canvas.text_width("iiiii", 10.0), vec2(85.0, 25.0), 2.0, RED);
    let odd = (f32::NAN, " ", f32::NEG_INFINITY, (" ", 1e30));
    canvas.text((("é🎱 ", -7, " ", 1.0 / 3.0), " ", Thousands(1_002_030), (" ", odd)), vec2(0.0, -99.0), 1.0, RED);
}

/// Along the bottom, patches of small parts that must show no seam.
fn draw_patches(canvas: &Canvas) {
    let (rows, corner) = (["01010101", "10101010"].repeat(4), vec2(-4.0, -4.0));
    let patches = [(15.3, 0.0, 0.75, RED), (25.3, 0.4, -0.75, RED), (35.3, 0.0, 0.75, RED.alpha(0.5))];
    for (x, angle, scale, color) in patches {
        canvas.stretched(vec2(x, 45.1), angle, vec2(scale, 0.7), || canvas.sprite(&rows, corner, 1.0, &[color; 2]));
    }
    for index in 0..100 {
        let offset = vec2((index % 10) as f32 - 4.5, (index / 10) as f32 - 4.5) * 0.56;
        canvas.tile(vec2(45.3, 45.1) + offset, vec2(0.56, 0.56), RED);
        canvas.sprite(&["00", "00"], vec2(55.0, 44.8) + offset, 0.28, &[RED]);
        canvas.image(SHEET.cell(1), vec2(65.3, 45.1) + offset, vec2(0.56, 0.56), 0.0);
    }
}

/// Each key, as each kind of value.
fn show_saves(canvas: &Canvas) {
    for key in ["number", "text", "bytes", "nothing"] {
        let show = |kind: &str, value: &dyn core::fmt::Debug| {
            canvas.text(alloc::format!("{key} as {kind}: {value:?}").as_str(), vec2(0.0, -99.0), 1.0, RED);
        };
        load(key).inspect(|value| show("a number", value));
        load_text(key).inspect(|value| show("text", value));
        load_bytes::<Vec<u8>>(key).inspect(|value| show("a Vec", value));
        load_bytes::<[u8; 3]>(key).inspect(|value| show("3 bytes", value));
        load_bytes::<[u8; 2]>(key).inspect(|value| show("2 bytes", value));
    }
}
