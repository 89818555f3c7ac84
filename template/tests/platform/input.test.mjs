// Keys, pointers and gamepads in the packed probe. It shows a button as "down +presses -releases xcancels".
import assert from 'node:assert/strict';
import { inEachBrowser } from '../play.mjs';
import { probe, read } from './probe.mjs';

/** Sends an event that Puppeteer cannot, and returns whether the browser may still act on it. */
function send(game, kind, type, details) {
  const dispatch = (kind, type, details) =>
    document.body.dispatchEvent(new window[kind](type, { bubbles: true, cancelable: true, ...details }));
  return game.evaluate(dispatch, kind, type, details);
}

inEachBrowser((test) => {
  test('a key is held, pressed and released once, and no tap between steps is lost', async (open) => {
    const game = await open(probe);
    await game.key('KeyW', true);
    await game.key('KeyW', true);
    assert.equal((await read(game, 5)).key, 'down +1 -0 x0');
    await game.key('KeyW', false);
    assert.equal((await read(game, 5)).key, 'up +1 -1 x0');

    for (let tap = 0; tap < 3; tap++) await game.page.keyboard.press('KeyW');
    assert.equal((await read(game, 24, 240)).key, 'up +4 -4 x0');
  });

  test('keys go by position, and shortcuts stay with the browser', async (open) => {
    const game = await open(probe);
    const shortcuts = [
      { code: 'KeyW', ctrlKey: true },
      { code: 'KeyW', metaKey: true },
      { code: 'F5' },
      { code: 'Tab' },
    ];
    for (const shortcut of shortcuts) assert.ok(await send(game, 'KeyboardEvent', 'keydown', shortcut), shortcut.code);
    await send(game, 'KeyboardEvent', 'keydown', { code: 'KeyZ', key: 'w' });
    assert.equal((await read(game)).key, 'up +0 -0 x0');
    await send(game, 'KeyboardEvent', 'keydown', { code: 'KeyW', key: 'z' });
    assert.equal((await read(game)).key, 'down +1 -0 x0');
  });

  test('the mouse hovers and clicks, and fingers keep their places', async (open) => {
    const game = await open(probe);
    await game.page.mouse.move(...(await game.toScreen(20, 30)));
    let seen = await read(game);
    assert.deepEqual([seen.at0, seen.pointer0], ['20,30', 'up +0 -0 x0']);
    await game.tap(70, 10);
    assert.equal((await read(game)).pointer0, 'up +1 -1 x0');

    const [first, second] = [await game.touch(10, 10), await game.touch(90, 40)];
    seen = await read(game);
    assert.deepEqual([seen.at0, seen.at1, seen.pointer1], ['10,10', '90,40', 'down +1 -0 x0']);
    await first.end();
    await second.move(60, 20);
    await game.evaluate(() => new Promise((done) => setTimeout(done, 100)));
    seen = await read(game);
    assert.deepEqual([seen.pointer0, seen.pointer1, seen.at1], ['up +2 -2 x0', 'down +1 -0 x0', '60,20']);
    await second.end();
  });

  test('fingers may have any id, and a cancelled one is released', async (open) => {
    const game = await open(probe);
    const pointer = (type, pointerId) => send(game, 'PointerEvent', type, { pointerId, pointerType: 'touch' });
    for (const id of [2 ** 31 - 1, -1234567, 0]) await pointer('pointerdown', id);
    await read(game);
    await pointer('pointercancel', -1234567);
    await pointer('pointerup', 0);
    const { pointer0, pointer1, pointer2 } = await read(game);
    assert.deepEqual([pointer0, pointer1, pointer2], ['down +1 -0 x0', 'up +1 -1 x1', 'up +1 -1 x0']);
  });

  test('in a frame, keys do not scroll the page around, and leaving releases what was held', async (open) => {
    const host =
      '<link rel=icon href=data:,><input><iframe src=game/ width=600 height=300></iframe><p style=height:9in>';
    const game = await open(probe, { host });
    const scrolled = () => game.page.evaluate(() => new Promise((done) => setTimeout(() => done(scrollY), 300)));
    await game.page.mouse.click(400, 200);
    for (const key of ['Space', 'ArrowDown', 'PageDown']) await game.press(key);
    assert.equal(await scrolled(), 0);

    await game.key('KeyW', true);
    await game.page.mouse.down();
    await read(game);
    await game.page.focus('input');
    await game.until(() => !document.hasFocus());
    const { key, pointer0, focusLosses } = await read(game);
    assert.deepEqual([key, pointer0, focusLosses], ['up +1 -1 x1', 'up +2 -2 x1', '1']);
    await game.page.mouse.up();
    await game.key('KeyW', false);

    await game.page.mouse.click(400, 500);
    await game.key('PageDown', true);
    assert.ok((await scrolled()) > 0, 'the page around should be able to scroll');
    await game.key('PageDown', false);
  });

  test('a gamepad in any socket has buttons and sticks, and lets go when unplugged', async (open) => {
    const game = await open(probe);
    const plugIn = (pad) =>
      game.evaluate((pad) => Object.assign(navigator, { getGamepads: () => [null, pad] }) && 0, pad);
    await plugIn({ buttons: [{ pressed: false }, { pressed: true }], axes: [0, 0, 0.5, -1] });
    let seen = await read(game, 3);
    assert.deepEqual([seen.pad, seen.stick], ['down +1 -0 x0', '0.5,-1']);
    await plugIn({ buttons: [{ pressed: false }, { pressed: true }], axes: [0, 0, 0.1, 0.1] });
    assert.equal((await read(game)).stick, '0,0');
    await plugIn(null);
    seen = await read(game, 3);
    assert.equal(seen.pad, 'up +1 -1 x0');

    await plugIn({ mapping: '', buttons: [{}, {}, {}], axes: [0, 0, -1, 0, 0, -1] });
    assert.equal((await read(game)).stick, '0,0', 'triggers at rest');
  });

  test('the left and right mouse buttons go down and up in any order', async (open) => {
    const game = await open(probe);
    const seen = [];
    await game.page.mouse.move(400, 300);
    for (const change of ['down right', 'down left', 'up right', 'down right', 'up left', 'up right']) {
      const [way, button] = change.split(' ');
      await game.page.mouse[way]({ button });
      const { pointer0, right } = await read(game, 2);
      seen.push(`${pointer0}, ${right}`.replaceAll(' x0', ''));
    }
    assert.deepEqual(seen, [
      'up +0 -0, down +1 -0',
      'down +1 -0, down +1 -0',
      'down +1 -0, up +1 -1',
      'down +1 -0, down +2 -1',
      'up +1 -1, down +2 -1',
      'up +1 -1, up +2 -2',
    ]);
  });

  test('turning the screen cancels a finger, which stays up as it moves and lifts', async (open) => {
    const game = await open(probe);
    const finger = await game.touch(50, 25);
    await read(game);
    await game.evaluate(() => addEventListener('resize', () => Object.assign(window, { turned: true })));
    await game.page.setViewport({ width: 600, height: 800 });
    await game.until(() => window.turned);
    assert.equal((await read(game)).pointer0, 'up +1 -1 x1');
    await finger.move(40, 20);
    await finger.end();
    assert.equal((await read(game, 3)).pointer0, 'up +1 -1 x1');
  });

  test('hiding the page loses focus and cancels what is down, and showing it does not', async (open) => {
    const game = await open(probe);
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    };
    await game.key('KeyW', true);
    await send(game, 'PointerEvent', 'pointerdown', { pointerId: 7 });
    for (const hidden of [true, false]) {
      await read(game);
      await game.evaluate(setHidden, hidden);
      const { key, pointer0, focusLosses } = await read(game);
      assert.deepEqual([key, pointer0, focusLosses], ['up +1 -1 x1', 'up +1 -1 x1', '1']);
    }
    await game.key('KeyW', false);
  });

  test('the device is the one used last, and touch on a phone before any', async (open) => {
    const game = await open(probe);
    const setPad = (pad) => game.evaluate((pad) => Object.assign(navigator, { getGamepads: () => [pad] }) && 0, pad);
    const buttons = (pressed) => [{ pressed: false }, { pressed: false }, { pressed }];
    for (const [device, use] of [
      ['keys', () => setPad({ mapping: '', buttons: buttons(false), axes: [0.1, 0, -1] })],
      ['mouse', () => game.page.mouse.move(9, 9)],
      ['gamepad', () => setPad({ buttons: buttons(true), axes: [0, 0] })],
      ['touch', () => setPad(null).then(async () => (await game.touch(5, 5)).end())],
      ['gamepad', () => setPad({ buttons: buttons(false), axes: [0, -1] })],
      ['keys', () => setPad(null).then(() => game.press('KeyW'))],
    ]) {
      await use();
      assert.equal((await read(game, 2)).device, device);
    }
    const before = () =>
      Object.assign(window, { matchMedia: (query) => ({ matches: /pointer: ?coarse/.test(query) }) });
    assert.equal((await read(await open(probe, { before }))).device, 'touch');
  });

  test('a long press selects nothing and opens no menu', async (open) => {
    const game = await open(probe);
    assert.equal(await send(game, 'MouseEvent', 'contextmenu'), false);
    const select = await game.evaluate(() => getComputedStyle(document.querySelector('canvas')).webkitUserSelect);
    assert.equal(select, 'none');
    // Only iOS knows this one, so it is looked for in the page's text.
    assert.match(await game.page.content(), /-webkit-touch-callout: ?none/);
  });
});
