// A plain file host on loopback, Chromium to visit it, and the native programs that make what it serves.

import {execFileSync} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import {chromium} from 'playwright-core';

/** Milliseconds after which a test gives up waiting. */
export const patience = Number(process.env.SCORCHCORE_PATIENCE ?? 180) * 1000;
export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Gives its standard output.
 * @param {string} name
 * @param {...string} flags
 */
export function runProgram(name, ...flags) {
    return execFileSync(path.join(root, 'build/bin', name), flags, {encoding: 'utf8'});
}

export class Host {
    /** What it serves. It is removed at the end. */
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'scorchcore-web-'));
    address = '';
    /** @type {import('playwright-core').Browser | undefined} */
    #browser;
    // It names only the types that every host knows, and compresses nothing.
    #server = http.createServer((request, response) => {
        const file = path.join(this.folder, decodeURIComponent(new URL(request.url ?? '', this.address).pathname));
        const type = {'.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript'}[path.extname(file)];
        fs.readFile(file, (missing, bytes) => {
            response.writeHead(missing ? 404 : 200, {'Content-Type': type ?? 'application/octet-stream'}).end(bytes);
        });
    });

    async start() {
        await once(this.#server.listen(0, '127.0.0.1'), 'listening');
        this.address = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (this.#server.address()).port}`;
        this.#browser = await chromium.launch({
            executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], {encoding: 'utf8'}).trim(),
            args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', '--disable-sync',
                '--autoplay-policy=document-user-activation-required'],
        });
    }

    /** A tab of a visitor who has never been here. */
    async newPage() {
        if (!this.#browser) throw new Error('the host has not started');
        const page = await this.#browser.newPage({viewport: {width: 800, height: 480}});
        page.setDefaultTimeout(patience);
        return page;
    }

    async stop() {
        await this.#browser?.close();
        this.#server.close();
        this.#server.closeAllConnections();
        fs.rmSync(this.folder, {recursive: true});
    }
}
