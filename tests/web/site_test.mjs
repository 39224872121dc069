// Publishes a site, and visits it in headless Chromium.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {after, afterEach, before, beforeEach, test} from 'node:test';
import {Host, root, runProgram} from './host.mjs';
import {playPinnedFights} from './pinned.mjs';
import {Visitor, eventually} from './visitor.mjs';

const host = new Host();
const name = 'Åby <b>&amp;</b> "{{credit}}"';
const credit = '© </span><script>alert(1)</script>';
const town = path.join(root, 'assets/levels/4-night-shift.level.json');
const duel = path.join(host.folder, 'duel.level.json');
const errand = path.join(host.folder, 'errand.level.json');
const zip = path.join(host.folder, 'site.zip');
let site = '';
/** @type {Visitor} */
let visitor;

/**
 * One turret, straight ahead.
 * @param {string} file
 * @param {object} more
 */
function writeDuel(file, more) {
    fs.writeFileSync(file, JSON.stringify({
        format: 'scorchcore-level', version: 1, bounds: {min: [-99, -99, 0], max: [99, 99, 99]},
        spawns: [{kind: 'player', position: [0, 0, 0]}, {kind: 'turret', position: [40, 0, 0]}], ...more}));
}

before(async () => {
    writeDuel(duel, {name: 'Duel', credit});
    writeDuel(errand, {version: 2, spawns: [{kind: 'player', position: [0, 0, 0]}],
        objectives: [{id: 'stay', text: 'Wait', done: {time: 9000}}]});
    runProgram('scorchcore-editor', 'publish', town, duel, errand, '--name', name, '-o', zip);
    execFileSync('unzip', ['-q', zip, '-d', path.join(host.folder, 'my games')]);
    await host.start();
    site = `${host.address}/my%20games/index.html`;
});
after(() => host.stop());
beforeEach(async () => (visitor = new Visitor(await host.newPage())));
afterEach(() => visitor.page.close());

const state = async () => JSON.parse(await visitor.ask('state'));

test('the pinned fights have the same hashes', async () => {
    const {printed} = await playPinnedFights(host);
    assert.equal(printed, fs.readFileSync(path.join(root, 'tests/game/fights/pinned.txt'), 'utf8'));
});

for (const mode of ['mech', 'artillery']) {
    test(`a query prints what --headless --exec does, as ${mode}`, async () => {
        const exec = mode === 'mech' ? 'bot on; wait 900; state' : 'wait 60; press fire; wait 900; state';
        await visitor.open(`${site}?${new URLSearchParams({level: '1', seed: '5', mode, exec})}`);
        await visitor.lastWords();
        const native = runProgram('scorchcore', town, '--headless', '--seed', '5', '--mode', mode, '--exec', exec);
        assert.deepEqual(visitor.printed, [native.trim()]);
    });
}

test('a wrong query says what is wrong', async () => {
    await visitor.open(`${site}?level=4&exec=state`);
    assert.match(await visitor.lastWords(), /no level 4: this site has 3/);
    await visitor.open(`${site}?level=2&exec=fly`);
    assert.match(await visitor.lastWords(), /has stopped: .*fly/);
});

test('the menu comes within 5 MB, from the site alone, and sound with the first click', async () => {
    const {page} = visitor;
    await page.addInitScript(() => {
        // Playwright's own calls count as a visitor's, so the first state is noted from inside.
        globalThis.AudioContext = class extends AudioContext {
            constructor() {
                super();
                Object.assign(globalThis, {soundAtFirst: this.state});
            }
        };
    });
    /** @type {import('playwright-core').Route | undefined} */
    let textures;
    await page.route(/textures\.bin$/, (route) => (textures = route));
    await visitor.open(`${site}?quality=low`);
    const held = await eventually('the first frame', () => textures);
    await visitor.find('Settings');
    await visitor.screenshot('menu');

    const folder = new URL('.', site).href;
    assert.deepEqual(visitor.requests.filter((address) => !address.startsWith(folder)), []);
    const files = new Set(visitor.requests.map((address) => decodeURIComponent(new URL(address).pathname)));
    const bytes = [...files].filter((file) => !file.endsWith('textures.bin'))
        .reduce((sum, file) => sum + fs.statSync(path.join(host.folder, file)).size, 0);
    assert.ok(bytes > 1e6 && bytes <= 5e6, `${bytes} bytes`);
    assert.ok(fs.statSync(zip).size <= 12e6);
    assert.equal(await page.title(), name);
    assert.equal(await page.locator('h1').textContent(), name);
    assert.equal(await page.locator('#credit').textContent(), credit);
    assert.equal(await page.locator('#cover img').evaluate((/** @type {HTMLImageElement} */ picture) => picture.naturalWidth), 1280);

    assert.equal(await page.evaluate('soundAtFirst'), 'suspended');
    await held.continue();
    await visitor.click('Settings');
    await page.evaluate('game.SDL2.audio.scriptProcessorNode.connect(globalThis.ear = game.SDL2.audioContext.createAnalyser())');
    await eventually('music', () => page.evaluate(
        '{const wave = new Float32Array(2048); ear.getFloatTimeDomainData(wave); wave.some((one) => Math.abs(one) > 0.01)}'));
    assert.deepEqual(visitor.complaints, []);
});

test('a fight is won with the mouse, and the win and a setting outlast a reload', async () => {
    const {page} = visitor;
    await visitor.open(`${site}?quality=low`);
    await visitor.click('Mech');
    await visitor.click('Duel');
    await visitor.takeMouse();
    await visitor.ask('set volume 0.25; get volume');
    await visitor.takeMouse();
    await visitor.screenshot('fight');
    await page.mouse.down();
    await visitor.find('Play again');
    await page.mouse.up();
    await visitor.screenshot('victory');
    await visitor.click('Choose a map');
    await visitor.find(/^Duel: \w+$/);

    await page.reload();
    await visitor.click('Mech');
    // Its medal.
    await visitor.find(/^Duel: \w+$/);
    await visitor.screenshot('maps');
    assert.match(await visitor.ask('get volume'), /0\.25/);
    assert.deepEqual(visitor.complaints, []);
});

test('freeing the mouse pauses, and a mission that was left goes on after a reload', async () => {
    const {page} = visitor;
    await visitor.open(`${site}?level=3&quality=low`);
    await page.locator('#cover').waitFor({state: 'hidden'});
    await page.mouse.move(400, 200);
    await visitor.takeMouse();
    await visitor.ask('teleport -60 30 0; state');
    await visitor.takeMouse();
    await page.evaluate(() => document.exitPointerLock());
    await visitor.find('Resume');

    await page.goto(`${site}?quality=low`);
    await visitor.click('Continue the mission');
    await visitor.takeMouse();
    const [x, y] = (await state()).player.position;
    assert.ok(Math.hypot(x + 60, y - 30) < 5, `at ${x}, ${y}`);
});

test('a gamepad walks the mech, and the game fills the screen when asked', async () => {
    const {page} = visitor;
    await page.addInitScript(() => {
        const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
        const pad = {id: 'Pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons, timestamp: 0};
        Object.assign(globalThis, {pad});
        Object.assign(navigator, {getGamepads: () => [{...pad, timestamp: performance.now()}]});
    });
    await visitor.open(`${site}?level=3&quality=low`);
    await page.locator('#cover').waitFor({state: 'hidden'});
    await eventually('steps backwards', async () => {
        // SDL takes a stick's first reading for its rest.
        for (const push of [0.1, 0.6, 1]) {
            await page.evaluate(`pad.axes[1] = ${push}`);
            await visitor.frames(3);
        }
        return (await state()).player.position[0] < -3;
    });

    await page.evaluate(() => document.exitPointerLock());
    await page.locator('#fullscreen').click();
    await page.waitForFunction(() => document.fullscreenElement && document.querySelector('canvas')?.height === innerHeight);
});

test('a dropped pack is installed, played and kept', async () => {
    const {page} = visitor;
    const level = path.join(host.folder, 'gift.level.json');
    const pack = path.join(host.folder, 'gift.zip');
    writeDuel(level, {name: 'A gift'});
    runProgram('scorchcore-editor', 'pack', level, '-o', pack);
    await visitor.open(`${site}?quality=low`);
    await visitor.find('Mech');
    await visitor.drop(pack);
    await visitor.click('A gift');
    await visitor.takeMouse();
    assert.equal((await state()).enemies.length, 1);

    await page.reload();
    await visitor.click('Mech');
    await visitor.find('A gift');
});

test('a dropped replay plays', async () => {
    await visitor.open(`${site}?quality=low`);
    await visitor.find('Mech');
    await visitor.drop(path.join(root, 'tests/samples/replay-v1/mech.replay'));
    await eventually('the replay to run', async () => (await visitor.find('Position'), (await state()).tick > 0));
    assert.deepEqual(visitor.complaints, []);
});

test('artillery starts on the published level', async () => {
    await visitor.open(`${site}?quality=low`);
    await visitor.click('Artillery');
    await visitor.find('Start');
    await visitor.screenshot('set-up');
    await visitor.click('Start');
    await visitor.frames(5);
    assert.deepEqual(JSON.parse(await visitor.ask('probe 0 0')),
        JSON.parse(runProgram('scorchcore', town, '--headless', '--exec', 'probe 0 0')));
    assert.deepEqual(visitor.complaints, []);
});

for (const quality of ['low', 'medium', 'high', 'ultra']) {
    test(`WebGL takes every pass of ${quality}`, async () => {
        await visitor.open(`${site}?level=2&mode=artillery&quality=${quality}`);
        await visitor.page.locator('#cover').waitFor({state: 'hidden'});
        await visitor.frames(2);
        const picture = await visitor.screenshot(quality);
        assert.ok(picture.length > 100_000, 'the picture is nearly blank');
        assert.deepEqual(visitor.complaints, []);
    });
}

test('a browser without WebGL2 is told so, and downloads no game', async () => {
    await visitor.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await visitor.open(site);
    assert.match(await visitor.lastWords(), /needs WebGL2/);
    await visitor.screenshot('no-webgl');
    assert.deepEqual(visitor.requests.filter((address) => address.endsWith('.bin')), []);
});

test('a lost context is told of', async () => {
    await visitor.open(`${site}?level=2&quality=low`);
    await visitor.page.locator('#cover').waitFor({state: 'hidden'});
    await visitor.page.evaluate(() =>
        document.querySelector('canvas')?.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext());
    assert.match(await visitor.lastWords(), /taken the graphics away/);
});

test('a download that fails is told of', async () => {
    await visitor.page.route(/game\.bin$/, (route) => route.fulfill({status: 404}));
    await visitor.open(site);
    assert.match(await visitor.lastWords(), /could not be downloaded .*404/);
});
