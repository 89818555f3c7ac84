// `make prices`: builds a small game with each feature, and writes what it adds into docs/bytes.md.
//   node template/prices.mjs [pattern]    with a pattern, only prints the features that match
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { grouped } from '../tools/lib/cli.mjs';
import { ROOT, readText } from '../tools/lib/project.mjs';
import { buildSource } from './tests/scratch.mjs';

const AT = 'vec2(self.x, 4.0)';
const BEEP = 'Sound::new(Wave::Square, 0.1)';
const PHYSICS = `let shape = [Shape::circle(self.x), Shape::rect(${AT})][self.x as usize % 2];
  let id = self.world.add(Body::dynamic(shape).at(${AT})).unwrap_or_default(); self.world.step();`;
const DRAW_BODIES = 'for body in self.world.bodies() { canvas.body(body, Color::WHITE); }';

const WHITE = 'Color::WHITE';
const CORNERS = `&[${AT}, Vec2::ZERO, Self::SIZE]`;
const DOT = `canvas.circle(Self::SIZE, self.x, ${WHITE})`;
const TEXT = `canvas.text(("x ", self.x), ${AT}, 1.0, ${WHITE})`;
const FLOATS = 'let mut all = [self.x; 99]; let v = &mut all[..self.x as usize];';

/** Each feature's code for `draw`. */
const DRAWING = {
  'Lines and polygons': `canvas.path(${CORNERS}, 1.0, ${WHITE}); canvas.polygon(${CORNERS}, Color::BLACK);`,
  'Smooth curves': `canvas.smooth_path(${CORNERS}, 1.0, ${WHITE});`,
  'Rounded rectangles and arcs': `canvas.rounded_rect(${AT}, Self::SIZE, 1.0, ${WHITE}); canvas.arc(${AT}, 1.0, 0.0, 2.0, 0.1, ${WHITE});`,
  Ellipses: `canvas.ellipse(${AT}, Self::SIZE, ${WHITE});`,
  Tiles: `canvas.tile(${AT}, Self::SIZE, ${WHITE});`,
  Glow: `canvas.glow(${AT}, 2.0, ${WHITE});`,
  Outlines: `canvas.circle(${AT}, 2.0, Outline(0.1, ${WHITE}));`,
  'Colours by hue': `canvas.circle(${AT}, 2.0, Color::hsl(self.x, 0.8, 0.5));`,
  'Text and numbers': `${TEXT};`,
  'Text in a font': `canvas.with_font(Font("italic", "serif"), || ${TEXT});`,
  'Text with an outline': `${TEXT.replace(WHITE, `(Outline(0.2, Color::BLACK), ${WHITE})`)};`,
  'Text and its width': `${TEXT}; canvas.circle(${AT}, canvas.text_width("x ", 1.0), ${WHITE});`,
  Sprites: `canvas.sprite(&["01", "1."], ${AT}, 1.0, &[${WHITE}, Color::BLACK]);`,
  'An image of 4 × 2 pixels': `canvas.image(image!("dots.png"), ${AT}, Self::SIZE, 0.0);`,
  'A sheet of five 16 × 16 cells': `canvas.image(image!("sheet.png").cells(16, 16).cell(self.x as usize), ${AT}, Self::SIZE, 0.0);`,
  Layers: `canvas.layer(0, 0, Vec2::ZERO, Self::SIZE, || ${DOT});`,
  Fading: `canvas.faded(self.x, || ${DOT});`,
  'A blend mode': `canvas.blended(Blend::Add, || ${DOT});`,
  Clips: `canvas.circle(${AT}, 2.0, Clip(|| ${DOT}));`,
};
/** From here on, each feature's code for `update`. */
const PLATFORM = {
  Keys: 'if input.key(Key::SPACE).pressed() { self.x = 0.0 }',
  'Mouse and touch': 'let p = input.pointer(); if p.button.pressed() { self.x = p.position.length() }',
  Gamepad: 'if input.pad(Pad::A).pressed() { self.x = input.stick(Stick::Left).x }',
  'The device used last': 'if input.device() == Device::Touch { self.x = 0.0 }',
  Sound: `${BEEP}.play();`,
  'Sound with attack and sustain': `${BEEP}.attack(0.1).sustain(0.2).play();`,
  'Sound and a tune': `${BEEP}.tune("C4 E4 G4 .", 0.2);`,
  'Saved numbers': 'save("x", load("x").unwrap_or(0.0) + 1.0);',
  'Saved bytes': 'let [a, b] = load_bytes("x").unwrap_or([1, 2]); save("x", [b, a]);',
  'Saved text': 'save("x", load_text("y").as_deref().unwrap_or("z"));',
  'Random numbers': 'self.x = Random::new(random_seed()).range(0.0, 9.0);',
  '`powf`, or another such method': 'self.x = self.x.powf(0.9);',
  '`sort`': `${FLOATS} sort(v, |&x| x); self.x = core::hint::black_box(v)[1];`,
  '`Vec`': 'let mut v = vec![1.0]; v.push(self.x); self.x = core::hint::black_box(v)[1];',
  'A line of `inline_js`': `#[wasm_bindgen::prelude::wasm_bindgen(inline_js = "export const show = (x) => { document.title = x; };")]
    extern "C" { fn show(title: &str); } show("x");`,
  'The same by web-sys (a trap)': 'web_sys::window().unwrap().document().unwrap().set_title("x");',
  '`sort_by` (a trap)': `${FLOATS} v.sort_by(f32::total_cmp); self.x = v[1];`,
  '`format!` of an integer (a trap)':
    'self.x = core::hint::black_box(alloc::format!("{}", self.x as u32)).len() as f32;',
  '`format!` of a float (a trap)': 'self.x = core::hint::black_box(alloc::format!("{}", self.x)).len() as f32;',
};
const ON_TOP_OF_PHYSICS = {
  Hits: 'let mut hits = self.world.step_with_hits(); while let Some(hit) = hits.next(&self.world) { self.x = hit.impulse }',
  'Points of contact': 'for touch in self.world.contact_points() { self.x += touch.point.x }',
  Sensors: 'self.world.add(Body::sensor(shape)).ok();',
  'Kinematic bodies': 'self.world.add(Body::kinematic(shape)).ok();',
  Compounds: `self.world.add(Body::dynamic(Shape::compound(&[shape, shape.at(${AT})]))).ok();`,
  Terrain:
    'self.world.add(Body::fixed(Shape::terrain(&const { [Vec2::ZERO, Self::SIZE, vec2(30.0, 0.0)] }, 0.1))).ok();',
  Belts: 'self.world.add(Body::fixed(shape).surface_speed(self.x)).ok();',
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
  'Pins and their forces': joint(PIN, 'self.x = self.world.joint(joint).map_or(0.0, |joint| joint.force);'),
  Drags: joint(`add_drag_joint(id, ${AT})`, 'self.world.set_joint_target(joint, Self::SIZE);'),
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
  const prepare = (scratch) => {
    cpSync(scratch.path('template/tests/platform/images/sheet.png'), scratch.path('src/games/dots.png'));
    cpSync(scratch.path('template/examples/sling/sheet.png'), scratch.path('src/games/sheet.png'));
    if (update.includes('web_sys'))
      scratch.edit('Cargo.toml', '"CanvasRenderingContext2d",', '$& "Document", "Window",');
  };
  // Deflate alone would make the least of games this small, and so price them unlike real ones.
  return (await buildSource('priced', source, prepare, 'packed')).bytes;
}

const pattern = process.argv[2];

/** Each feature's name, and what `weighWith` its code is over `base`. */
async function prices(features, base, weighWith) {
  const rows = [];
  for (const [name, code] of Object.entries(features).filter(([name]) => name.match(pattern))) {
    rows.push([name, `+${grouped((await weighWith(code)) - base)}`]);
    console.log(rows.at(-1).join(': '));
  }
  return rows;
}

const [least, physics] = [await weigh(), await weigh(PHYSICS, DRAW_BODIES)];
const columns = {
  Drawing: [
    ['A whole game that moves one circle', grouped(least)],
    ...(await prices(DRAWING, least, (code) => weigh('', code))),
  ],
  'Input, sound, saves and numbers': await prices(PLATFORM, least, weigh),
  Physics: [
    ['Circles and boxes, stepped and drawn', `+${grouped(physics - least)}`],
    ...(await prices(ON_TOP_OF_PHYSICS, physics, (code) => weigh(PHYSICS + code, DRAW_BODIES))).map(([name, price]) => [
      `and ${name[0].toLowerCase()}${name.slice(1)}`,
      price,
    ]),
  ],
};
const tables = Object.entries(columns).map(([heading, rows]) =>
  [`| ${heading} | Bytes |`, '|---|--:|', ...rows.map((row) => `| ${row.join(' | ')} |`), '', ''].join('\n'),
);
if (!pattern) {
  const page = readText('docs/bytes.md').replace(/^\|.*?(?=^## )/ms, () => tables.join(''));
  writeFileSync(join(ROOT, 'docs/bytes.md'), page);
}
