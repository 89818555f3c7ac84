//! Click or tap to drop shapes. `make new NAME=my-game` copies this file for you to change.

use crate::prelude::*;

const COLORS: [u32; 5] = [0xff6b6b, 0xffd166, 0x4ecdc4, 0x9d8df1, 0x5fa8ff];
const INK: Color = Color(0xdfe6f5);
const DIM: Color = Color(0x7783ab);
const RESET: Vec2 = vec2(6.0, 15.0);
const KNOCK: Sound = Sound::new(Wave::Triangle, 0.1).slide(0.5);

pub struct Starter {
    pub world: World<200>,
    random: Random,
}

impl Game for Starter {
    const TITLE: &str = "Starter";
    const STORAGE_PREFIX: &str = "bonk13.starter.";
    const BACKGROUND: Color = Color(0x1b2138);
    const SIZE: Vec2 = vec2(12.0, 16.0);

    fn new() -> Self {
        let mut world = World::new(vec2(0.0, 20.0));
        world.add(Body::fixed(Shape::rect(vec2(11.0, 0.5))).at(vec2(6.0, 14.0)).tag(DIM.0)).ok();
        Self { world, random: Random::new(random_seed()) }
    }

    fn update(&mut self, input: &Input) {
        let Pointer { position, button, .. } = input.pointer();
        if button.pressed() && (position - RESET).length() < 1.0 {
            *self = Self::new();
        } else if button.pressed() {
            let (size, sides) = (self.random.range(0.6, 1.1), 2 + self.random.below(5));
            let shape = if sides < 3 { Shape::circle(size) } else { Shape::regular(sides, size) };
            let color = COLORS[self.random.below(COLORS.len())];
            // A full world refuses the body, and this game does not mind.
            self.world.add(Body::dynamic(shape).at(position).tag(color)).ok();
        }

        let mut hits = self.world.step_with_hits();
        while let Some(hit) = hits.next(&self.world) {
            KNOCK.pitch(self.random.range(200.0, 400.0)).volume(hit.impulse / 15.0).play();
        }
        let fallen = self.world.bodies().find(|body| body.position.y > 30.0).map(Body::id);
        self.world.remove(fallen.unwrap_or_default());
    }

    fn draw(&self, canvas: &Canvas) {
        canvas.text(self.world.bodies().count() - 1, vec2(6.0, 2.0), 2.4, INK);
        canvas.text("Click or tap to drop a shape", vec2(6.0, 4.0), 0.55, DIM);
        for body in self.world.bodies() {
            canvas.body(body, Color(body.tag));
        }
        canvas.text("Reset", RESET, 0.55, INK);
        canvas.overlay(&self.world);
    }
}
