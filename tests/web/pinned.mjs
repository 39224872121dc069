// Plays the pinned fights in Chromium, as Emscripten has built them.

import fs from 'node:fs';
import path from 'node:path';
import {root} from './host.mjs';

/**
 * @param {import('./host.mjs').Host} host
 * @param {number} runs The last counts, when the browser has optimised the code.
 * @returns {Promise<{printed: string, seconds: number}>}
 */
export async function playPinnedFights(host, runs = 1) {
    const assets = path.join(root, 'build/share/scorchcore');
    fs.cpSync(assets, path.join(host.folder, 'pinned/assets'), {recursive: true});
    for (const name of ['pinned-fights.js', 'pinned-fights.wasm'])
        fs.copyFileSync(path.join(root, 'build-web/bin', name), path.join(host.folder, 'pinned', name));
    fs.writeFileSync(path.join(host.folder, 'pinned/index.html'), '<!doctype html>');
    const names = fs.readdirSync(assets, {recursive: true, encoding: 'utf8'})
        .filter((name) => fs.statSync(path.join(assets, name)).isFile());

    const page = await host.newPage();
    await page.goto(`${host.address}/pinned/index.html`);
    const result = await page.evaluate(async ({names, runs}) => {
        let printed = '';
        const print = (/** @type {string} */ line) => (printed += `${line}\n`);
        const wasmBinary = await (await fetch('pinned-fights.wasm')).arrayBuffer();
        const {default: create} = await import(new URL('pinned-fights.js', location.href).href);
        /** @type {Game} */
        const program = await create({wasmBinary, print, printErr: print});
        for (const name of names) {
            const file = `/share/scorchcore/${name}`;
            program.FS.mkdirTree(file.slice(0, file.lastIndexOf('/')));
            program.FS.writeFile(file, new Uint8Array(await (await fetch(`assets/${name}`)).arrayBuffer()));
        }
        for (let run = 1; run < runs; run++) program.callMain([]);
        printed = '';
        const start = performance.now();
        program.callMain([]);
        return {printed, seconds: (performance.now() - start) / 1000};
    }, {names, runs});
    await page.close();
    return result;
}
