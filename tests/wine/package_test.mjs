// Uses the zip for Windows under Wine, in a folder whose name has spaces and several scripts.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {afterEach, test} from 'node:test';
import {Host, root, runProgram} from '../web/host.mjs';
import {Visitor, eventually} from '../web/visitor.mjs';
import {Package, ProgramWindow, Running, driveC, windowsPath} from './wine.mjs';

const installed = new Package(path.join(driveC, 'Mes jeux été/Город 東京 🏙'));
const window = new ProgramWindow(installed);
const here = (/** @type {string} */ name) => path.join(installed.folder, name);
const readJson = (/** @type {string} */ name) => JSON.parse(fs.readFileSync(here(name), 'utf8'));
const editor = (/** @type {string[]} */ ...flags) => installed.start('scorchcore-editor', ...flags);
const game = (/** @type {string[]} */ ...flags) => installed.start('scorchcore', ...flags);
afterEach(() => installed.stopAll());

/** Twelve houses and a street, as OpenStreetMap writes them. */
function village() {
    const node = (/** @type {number[]} */ ...[id, east, north]) =>
        `<node id="${id}" lat="${60 + north / 111_000}" lon="${25 + east / 55_500}"/>`;
    const way = (/** @type {number[]} */ ids, /** @type {Record<string, string>} */ tags) => `<way id="${ids[0]}">${
        ids.map((id) => `<nd ref="${id}"/>`).join('')}${
        Object.entries(tags).map(([key, value]) => `<tag k="${key}" v="${value}"/>`).join('')}</way>`;
    const nodes = [node(1, -40, 0), node(2, 240, 0)];
    const ways = [way([1, 2], {highway: 'primary', name: 'Pääkatu'})];
    for (let house = 0; house < 12; house++) {
        const [id, east, north] = [10 + house * 4, (house >> 1) * 35, house % 2 ? 15 : -35];
        nodes.push(node(id, east, north), node(id + 1, east + 20, north), node(id + 2, east + 20, north + 20),
            node(id + 3, east, north + 20));
        ways.push(way([id, id + 1, id + 2, id + 3, id], {'building': 'yes', 'height': `${9 + house}`, 'roof:shape': 'gabled'}));
    }
    return ['<?xml version="1.0" encoding="UTF-8"?>', '<osm version="0.6">', ...nodes, ...ways, '</osm>'].join('\r\n');
}

test('the pinned fights have the same hashes', async () => {
    assert.equal(await new Running(['wine', path.join(root, 'build-windows/bin/pinned-fights.exe')]).result(),
        fs.readFileSync(path.join(root, 'tests/game/fights/pinned.txt'), 'utf8'));
});

test('the programs need only what Windows has, and carry their licences', () => {
    for (const name of ['scorchcore', 'scorchcore-editor', 'modelconv']) {
        const headers = execFileSync('x86_64-w64-mingw32-objdump', ['-p', path.join(installed.programs, `${name}.exe`)],
            {encoding: 'utf8', maxBuffer: 1 << 28});
        assert.match(headers, /DLL Name: KERNEL32/);
        assert.doesNotMatch(headers, /DLL Name: (lib|SDL|zlib)/);
    }
    for (const library of ['assimp', 'gdal', 'geos', 'libsdl2', 'lgpl-2.1'])
        assert.ok(fs.existsSync(path.join(installed.programs, `share/doc/scorchcore/licences/${library}.txt`)), library);
});

test('the converter takes a pattern, and a failure names the file as it was typed', async () => {
    fs.cpSync(path.join(root, 'assets/source/tour'), here('modèles'), {recursive: true});
    fs.renameSync(here('modèles/kiosk.obj'), here('modèles/киоск.obj'));
    await installed.start('modelconv', 'modèles\\*.obj', '-o', 'sortie 出\\').result();
    assert.ok(fs.existsSync(here('sortie 出/киоск.smf')));
    const failed = installed.start('modelconv', 'нет 🏙.fbx', '-o', 'a.smf');
    assert.equal(await failed.exitCode, 1);
    assert.match(failed.err, /нет 🏙\.fbx/u);
});

test('a town is imported, edited in the window, and played as on Linux', async () => {
    fs.writeFileSync(here('Kylä 村.osm'), village());
    await editor('import', 'Kylä 村.osm', '-o', 'Kylä 村.level.json').result();
    assert.equal(readJson('Kylä 村.level.json').buildings.length, 12);

    const editing = editor(windowsPath(here('Kylä 村.level.json')));
    await window.appears();
    await window.titleStarts('Kyl');
    window.screenshot('town');
    window.keys('Tab Home b');
    const level = await window.find('level');
    await window.drag(level(0.04, 0.04), level(0.1, 0.12));
    window.keys('Return ctrl+s');
    await eventually('the save', () => readJson('Kylä 村.level.json').buildings.length === 13);
    window.keys('ctrl+q');
    await editing.result();

    const fight = ['--headless', '--seed', '3', '--exec', 'bot on; wait 900; state'];
    assert.equal(await game('Kylä 村.level.json', ...fight).result(), runProgram('scorchcore', here('Kylä 村.level.json'), ...fight));
    const playing = game('Kylä 村.level.json', '--quality', 'low', '--exec', 'bot on; wait 240; screenshot снимок.png; state; quit');
    assert.ok(JSON.parse(await playing.result()).tick >= 240);
    assert.ok(fs.statSync(here('снимок.png')).size > 100_000, 'the picture is nearly blank');
    fs.copyFileSync(here('снимок.png'), path.join(root, 'out/wine/fight.png'));
    const appData = path.join(driveC, 'users', os.userInfo().username, 'AppData');
    assert.notDeepEqual(fs.readdirSync(path.join(appData, 'Roaming/Scorchcore')), []);
    assert.notDeepEqual(fs.readdirSync(path.join(appData, 'Local/Scorchcore')), []);
});

for (const hostSystem of ['Linux', 'Windows']) {
    test(`a ${hostSystem} host and a client of the other system play one game`, async () => {
        const env = {...process.env, XDG_DATA_HOME: here('linux')};
        const onLinux = (/** @type {string[]} */ ...flags) =>
            new Running([path.join(root, 'build/bin/scorchcore'), ...flags], {cwd: installed.folder, env});
        const [hosts, joins] = hostSystem === 'Linux' ? [onLinux, game] : [game, onLinux];
        await editor('new', '--city', '--seed', '1', '-o', `${hostSystem} été.level.json`).result();
        const script = ['--headless', '--exec', 'bot on; until 900; state'];
        const address = `127.0.0.1:${10_000 + process.pid % 10_000}`;
        const host = hosts(`${hostSystem} été.level.json`, '--host', address, '--seats', '2', ...script);
        const client = joins('--join', address, '--name', 'Zoë 🏙', ...script);
        const [theirs, ours] = (await Promise.all([host.result(), client.result()])).map((text) => JSON.parse(text));
        assert.equal(ours.hash, theirs.hash);
        assert.equal(ours.resyncs, 0);
        assert.equal(theirs.players[1].name, 'Zoë 🏙');
    });
}

test('a level that is made and published in the editor is won in Chromium', async () => {
    editor();
    await window.appears();
    window.screenshot('start');
    window.keys('ctrl+n');
    await window.titleStarts('untitled');
    window.keys('Tab Home');
    const level = await window.find('level');
    window.keys('b');
    await window.drag(level(0.6, 0.3), level(0.66, 0.42));
    window.keys('Return n 1');
    await window.drag(level(0.5, 0.5), level(0.6, 0.5));
    window.keys('2');
    await window.click(level(0.6, 0.5));
    window.keys('ctrl+s');
    await window.enter('C:\\Duel');
    await window.titleStarts('Duel.level.json');
    await window.command('publish for');
    await window.click('Save as a zip…');
    await window.enter('C:\\site.zip');
    await window.find('OK');
    window.screenshot('published');
    await installed.stopAll();

    const host = new Host();
    try {
        execFileSync('unzip', ['-q', path.join(driveC, 'site.zip'), '-d', host.folder]);
        await host.start();
        const visitor = new Visitor(await host.newPage());
        await visitor.open(`${host.address}/index.html?level=1&quality=low`);
        await visitor.page.locator('#cover').waitFor({state: 'hidden'});
        await visitor.page.mouse.move(400, 200);
        await visitor.takeMouse();
        await visitor.page.mouse.down();
        await visitor.find('Play again');
        await visitor.page.mouse.up();
        await visitor.screenshot('won-from-windows');
        assert.equal(JSON.parse(await visitor.ask('state')).outcome, 'won');
        assert.deepEqual(visitor.complaints, []);
    } finally {
        await host.stop();
        for (const name of ['site.zip', 'Duel.level.json']) fs.rmSync(path.join(driveC, name), {force: true});
    }
});
