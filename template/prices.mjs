// `make prices`: builds a small game with each feature, and writes what it adds into docs/bytes.md.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { grouped } from '../tools/lib/cli.mjs';
import { ROOT, readText } from '../tools/lib/project.mjs';
import { buildSource } from './tests/scratch.mjs';

const AT = 'vec2(self.x, 4.0)';
const BEEP = 'Sound::new(Wave::Square, 0.1)';
const PHYSICS = `let shape = [Shape::circle(self.x), Shape::rect(${AT})][self.x as usize % 2];
  let id = self.world.add(Body::dynamic(shape).at(${AT})).unwrap_or_default(); self.world.step();`;
const DRAW_BODIES = 'for body in self.world.bodies() { canvas.body(body, Color::WHITE); }';

/** Each feature's code for `update` and for `draw`. */
const PLATFORM = {
  Keys: ['if input.key(Key::SPACE).pressed() { self.x = 0.0 }'],
  'Mouse and touch': ['let p = input.pointer(); if p.button.pressed() { self.x = p.position.length() }'],
  Gamepad: ['if input.pad(Pad::A).pressed() { self.x = input.stick(Stick::Left).x }'],
  'The device used last': ['if input.device() == Device::Touch { self.x = 0.0 }'],
  'Text and numbers': ['', `canvas.text(("x ", self.x), ${AT}, 1.0, Color::WHITE);`],
  'Lines and polygons': [
    '',
    `let p = [${AT}, Vec2::ZERO, Self::SIZE]; canvas.path(&p, 1.0, Color::WHITE); canvas.polygon(&p, Color::BLACK);`,
  ],
  Sprites: ['', `canvas.sprite(&["01", "1."], ${AT}, 1.0, &[Color::WHITE, Color::BLACK]);`],
  Tiles: ['', `canvas.tile(${AT}, Self::SIZE, Color::WHITE);`],
  'Rounded rectangles and arcs': [
    '',
    `canvas.rounded_rect(${AT}, Self::SIZE, 1.0, Color::WHITE); canvas.arc(${AT}, 1.0, 0.0, 2.0, 0.1, Color::WHITE);`,
  ],
  Glow: ['', `canvas.glow(${AT}, 2.0, Color::WHITE);`],
  Sound: [`${BEEP}.play();`],
  'Sound with attack and sustain': [`${BEEP}.attack(0.1).sustain(0.2).play();`],
  'Sound and a tune': [`${BEEP}.tune("C4 E4 G4 .", 0.2);`],
  Storage: ['save("x", load("x").unwrap_or(0.0) + 1.0);'],
  'Random numbers': ['self.x = Random::new(random_seed()).range(0.0, 9.0);'],
  '`Vec`': ['let mut v = vec![1.0]; v.push(self.x); self.x = core::hint::black_box(v)[1];'],
  '`format!` of an integer (a trap)': [
    'self.x = core::hint::black_box(alloc::format!("{}", self.x as u32)).len() as f32;',
  ],
  '`format!` of a float (a trap)': ['self.x = core::hint::black_box(alloc::format!("{}", self.x)).len() as f32;'],
};
const ON_TOP_OF_PHYSICS = {
  Hits: 'let mut hits = self.world.step_with_hits(); while let Some(hit) = hits.next(&self.world) { self.x = hit.impulse }',
  Sensors: 'self.world.add(Body::sensor(shape)).ok();',
  'Kinematic bodies': 'self.world.add(Body::kinematic(shape)).ok();',
  'Sensors that see kinematic bodies': 'self.world.add(Body::sensor(shape).sensing_kinematic()).ok();',
  'Changing a body': 'self.world[id].spin = self.x;',
  'Changing its gravity scale': 'self.world[id].set_gravity_scale(self.x);',
  'Switching it off': 'self.world[id].set_enabled(self.x < 2.0);',
  'One-way platforms': `self.world.add(Body::fixed(shape).one_way(${AT})).ok();`,
  'Ray casts': `self.x = self.world.cast_ray(Vec2::ZERO, ${AT}, |_| true).map_or(1.0, |cast| cast.fraction);`,
};

const joint = (call, more = '') => `if let Ok(joint) = self.world.${call} { ${more} } self.last = id;`;
const PIN = `add_pin_joint(id, self.last, ${AT})`;
const ENDS = `id, ${AT}, self.last, Vec2::ZERO`;
Object.assign(ON_TOP_OF_PHYSICS, {
  Pins: joint(PIN),
  'Pins with motors': joint(PIN, 'self.world.set_joint_motor(joint, 5.0, self.x);'),
  'Pins with limits': joint(PIN, 'self.world.set_joint_limits(joint, -1.0, self.x);'),
  'Pins whose bodies collide': joint(PIN, 'self.world.set_joint_collision(joint, self.x < 2.0);'),
  Welds: joint(`add_weld_joint(id, self.last, ${AT})`),
  Ropes: joint(`add_rope_joint(${ENDS}, 3.0)`),
  Springs: joint(`add_spring_joint(${ENDS}, 2.0, 0.5)`),
  Wheels: joint(`add_wheel_joint(id, self.last, ${AT}, 5.0, 0.7)`),
});

async function weigh(update = '', draw = '') {
  const source = `#![allow(unused)]
    use crate::prelude::*;
    pub struct Priced { x: f32, last: BodyId, ${update.includes('world') ? 'world: World<64>' : ''} }
    impl Game for Priced {
      const TITLE: &str = "Game";
      const STORAGE_PREFIX: &str = "game.";
      const BACKGROUND: Color = Color(0x102030);
      const SIZE: Vec2 = vec2(16.0, 9.0);
      fn new() -> Self {
        Self { x: 1.0, last: BodyId::default(), ${update.includes('world') ? 'world: World::new(vec2(0.0, 9.0))' : ''} }
      }
      fn update(&mut self, input: &Input) { self.x += STEP; ${update} }
      fn draw(&self, canvas: &Canvas) { canvas.circle(${AT}, 1.0, Color::WHITE); ${draw} }
    }`;
  return (await buildSource('priced', source)).bytes;
}

const [least, physics] = [await weigh(), await weigh(PHYSICS, DRAW_BODIES)];
const left = [['A whole game that moves one circle', grouped(least)]];
for (const [feature, code] of Object.entries(PLATFORM))
  left.push([feature, `+${grouped((await weigh(...code)) - least)}`]);
const right = [['Circles and boxes, stepped and drawn', `+${grouped(physics - least)}`]];
for (const [feature, code] of Object.entries(ON_TOP_OF_PHYSICS)) {
  right.push([
    `and ${feature[0].toLowerCase()}${feature.slice(1)}`,
    `+${grouped((await weigh(PHYSICS + code, DRAW_BODIES)) - physics)}`,
  ]);
}
const cells = (column, index) => (column[index] ?? ['', '']).join(' | ');
const rows = Array.from(
  { length: Math.max(left.length, right.length) },
  (_, index) => `| ${cells(left, index)} | ${cells(right, index)} |`,
);
const table = ['| Platform | Bytes | Physics | Bytes |', '|---|--:|---|--:|', ...rows, ''].join('\n');
console.log(table);
writeFileSync(
  join(ROOT, 'docs/bytes.md'),
  readText('docs/bytes.md').replace(/^\| Platform \|.*?\n(?=\n)/ms, () => table),
);
