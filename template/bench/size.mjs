// Prints each engine's size: a falling-ball program, bundled and minified, and its wasm, each zipped
// by Zopfli. bonk13's is the benchmark's own module, without the packer that games also get.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle, shrink } from '../../tools/build/minify.mjs';
import { zipOneFile } from '../../tools/build/zip.mjs';

const here = fileURLToPath(new URL('.', import.meta.url));
const BOX2D = './node_modules/box2d3-wasm/build/dist/es/compat/Box2D.compat';
const programs = {
  bonk13: { source: '', wasm: './build/engine.wasm' },
  matter: {
    source: `import { Engine, Bodies, Composite } from 'matter-js';
      const e = Engine.create(); Composite.add(e.world, Bodies.circle(0, 0, 25)); Engine.update(e);`,
  },
  planck: {
    source: `import { World, Circle } from 'planck';
      const w = new World({ x: 0, y: -10 }); w.createDynamicBody().createFixture(new Circle(1), 1); w.step(1 / 60);`,
  },
  box2d3: {
    source: `import load from '${BOX2D}.mjs';
      const b = await load(); b.b2World_Step(b.b2CreateWorld(b.b2DefaultWorldDef()), 1 / 60, 4);`,
    wasm: `${BOX2D}.wasm`,
  },
  rapier: {
    source: `import { World, RigidBodyDesc, ColliderDesc } from '@dimforge/rapier2d';
      const w = new World({ x: 0, y: -10 });
      w.createCollider(ColliderDesc.ball(1), w.createRigidBody(RigidBodyDesc.dynamic())); w.step();`,
    wasm: './node_modules/@dimforge/rapier2d/rapier_wasm2d_bg.wasm',
  },
};

console.log('| engine | minified js | wasm | zipped |\n| --- | --- | --- | --- |');
for (const [name, program] of Object.entries(programs)) {
  const options = { external: ['*.wasm', 'module', 'node:*'] };
  const code = await shrink(await bundle(program.source, here, options), { module: true, compress: { inline: 3 } });
  const files = [Buffer.from(code), 'wasm' in program ? readFileSync(join(here, program.wasm)) : Buffer.alloc(0)];
  let zipped = 0;
  for (const file of files) zipped += file.length && (await zipOneFile('a', file)).length;
  console.log(`| ${name} | ${files[0].length} | ${files[1].length} | ${zipped} |`);
}
