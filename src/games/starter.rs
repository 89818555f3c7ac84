//! Click or tap to drop shapes. `make new NAME=my-game` copies this file for you to change.

use crate::prelude::*;

const SHAPE_COLORS: [u32; 5] = [0xff6b6b, 0xffd166, 0x4ecdc4, 0x9d8df1, 0x5fa8ff];
const INK: Color = Color(0xdfe6f5);
const DIM: Color = Color(0x7783ab);
const KNOCK: Sound = Sound::new(Wave::Triangle, 0.1).slide(0.5);

// Lengths are in metres, from the top left corner, with y down.
const GRAVITY: Vec2 = vec2(0.0, 20.0);
const SHELF_CENTRE: Vec2 = vec2(6.0, 14.0);
const SHELF_SIZE: Vec2 = vec2(11.0, 0.5);
const RESET_CENTRE: Vec2 = vec2(6.0, 15.3);
const RESET_RADIUS: f32 = 1.0;
/// Out of sight even on a tall phone.
const FALLEN_Y: f32 = 30.0;
/// A hit with this impulse knocks at full volume.
const LOUDEST_IMPULSE: f32 = 15.0;

pub struct Starter {
    /// Each body keeps its colour in its `tag`.
    pub world: World<200>,
    random: Random,
}

impl Game for Starter {
    const TITLE: &str = "Starter";
    const STORAGE_PREFIX: &str = "bonk13.starter.";
    const BACKGROUND: Color = Color(0x1b2138);
    const SIZE: Vec2 = vec2(12.0, 16.0);

    fn new() -> Self {
        let mut world = World::new(GRAVITY);
        let shelf = Body::fixed(Shape::rect(SHELF_SIZE)).at(SHELF_CENTRE).tag(DIM.0);
        world.add(shelf).unwrap();
        Self { world, random: Random::new(random_seed()) }
    }

    fn update(&mut self, input: &Input) {
        for pointer in input.pointers() {
            if pointer.button.pressed() {
                self.press(pointer.position);
            }
        }
        let mut hits = self.world.step_with_hits();
        while let Some(hit) = hits.next(&self.world) {
            let hertz = self.random.range(200.0, 400.0);
            KNOCK.pitch(hertz).volume(hit.impulse / LOUDEST_IMPULSE).play();
        }
        self.remove_a_fallen_shape();
    }

    fn draw(&self, canvas: &Canvas) {
        canvas.text("Click or tap to drop a shape", vec2(6.0, 4.0), 0.55, DIM);
        for body in self.world.bodies() {
            canvas.body(body, Color(body.tag));
        }
        let shapes = self.world.bodies().count() - 1; // All but the shelf.
        canvas.text(shapes, vec2(6.0, 2.0), 2.4, INK);
        canvas.text("Reset", RESET_CENTRE, 0.55, INK);
        canvas.overlay(&self.world);
    }
}

impl Starter {
    fn press(&mut self, position: Vec2) {
        if (position - RESET_CENTRE).length() < RESET_RADIUS {
            *self = Self::new();
        } else {
            self.drop_shape(position);
        }
    }

    fn drop_shape(&mut self, position: Vec2) {
        let radius = self.random.range(0.6, 1.1);
        let shape = match self.random.below(5) {
            0 => Shape::circle(radius),
            extra_sides => Shape::regular(2 + extra_sides, radius),
        };
        let color = SHAPE_COLORS[self.random.below(SHAPE_COLORS.len())];
        // A full world refuses the body, and this game does not mind.
        self.world.add(Body::dynamic(shape).at(position).tag(color)).ok();
    }

    fn remove_a_fallen_shape(&mut self) {
        let fallen = self.world.bodies().find(|body| body.position.y > FALLEN_Y).map(Body::id);
        if let Some(id) = fallen {
            self.world.remove(id);
        }
    }
}
