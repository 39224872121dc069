// Someone at a published page, who finds the game's controls by the names that it gives them.

import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {patience, root} from './host.mjs';

/** Stands in for scorchcore.js, to turn on the landmarks and to keep the game where a test can reach it. */
const watchedEngine = `import create from './scorchcore.js?unwatched';
export default async (options) => globalThis.game = await create({
    ...options, preRun: [(game) => (game.ENV.SCORCHCORE_LANDMARKS = '/landmarks.json')]});`;

/**
 * Gives the first of its results that is true.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} attempt
 * @returns {Promise<NonNullable<T>>}
 */
export async function eventually(what, attempt) {
    for (const end = Date.now() + patience; Date.now() < end; await pause(100)) {
        const result = await attempt();
        if (result) return result;
    }
    throw new Error(`waited in vain for ${what}`);
}

export class Visitor {
    /** @type {string[]} */
    printed = [];
    /** @type {string[]} Errors, and WebGL's complaints. */
    complaints = [];
    /** @type {string[]} */
    requests = [];

    /** @param {import('playwright-core').Page} page */
    constructor(page) {
        this.page = page;
        page.on('request', (request) => this.requests.push(request.url()));
        page.on('pageerror', (error) => this.complaints.push(error.message));
        page.on('console', (message) => {
            if (message.type() === 'log') this.printed.push(message.text());
            if (message.type() === 'error' || /INVALID_|GL_ERROR/.test(message.text())) this.complaints.push(message.text());
        });
    }

    /** @param {string} address */
    async open(address) {
        await this.page.route(/scorchcore\.js$/, (route) => route.fulfill({contentType: 'text/javascript', body: watchedEngine}));
        await this.page.goto(address);
    }

    /** What the page says once the game has stopped. */
    async lastWords() {
        await this.page.locator('#again').waitFor();
        return this.page.locator('#message').innerText();
    }

    /**
     * The middle of a control, once it shows and the game has handled all input.
     * @param {string | RegExp} name
     */
    async find(name) {
        const look = () => this.page.evaluate(() => {
            const disk = /** @type {any} */ (globalThis).game?.FS;
            if (!disk?.analyzePath('/landmarks.json').exists) return undefined;
            const text = disk.readFile('/landmarks.json', {encoding: 'utf8'});
            disk.unlink('/landmarks.json');
            return /** @type {Record<string, number[]>} */ (JSON.parse(text));
        });
        await look();
        const [left, top, right, bottom] = await eventually(String(name), async () => Object.entries(await look() ?? {})
            .find(([shown]) => (typeof name === 'string' ? shown === name : name.test(shown)))?.[1]);
        return {x: (left + right) / 2, y: (top + bottom) / 2};
    }

    /** @param {string} name */
    async click(name) {
        const {x, y} = await this.find(name);
        await this.page.mouse.click(x, y);
    }

    /**
     * Types commands into the game's console, and gives what the last one prints.
     * @param {string} commands
     */
    async ask(commands) {
        const before = this.printed.length;
        await this.page.keyboard.press('Backquote');
        await this.frames(3);
        await this.page.keyboard.type(`${commands}\n`);
        const answer = await eventually(commands, () => this.printed[before]);
        await this.page.keyboard.press('Backquote');
        await this.frames(2);
        return answer;
    }

    /** @param {string} file */
    async drop(file) {
        const browser = await this.page.context().newCDPSession(this.page);
        for (const type of /** @type {const} */ (['dragEnter', 'dragOver', 'drop']))
            await browser.send('Input.dispatchDragEvent', {type, x: 400, y: 200, data: {items: [], files: [file], dragOperationsMask: 1}});
    }

    /** Waits until the game holds the mouse. A browser asks for another click if the last was too long ago. */
    async takeMouse() {
        await eventually('the mouse to be taken', async () => {
            await this.frames(3);
            if (await this.page.evaluate(() => document.pointerLockElement !== null)) return true;
            await this.page.mouse.down({button: 'middle'});
            await this.page.mouse.up({button: 'middle'});
            return false;
        });
    }

    /** @param {number} count */
    async frames(count) {
        for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }

    /** @param {string} name It is kept in out/web, to be looked at. */
    async screenshot(name) {
        fs.mkdirSync(path.join(root, 'out/web'), {recursive: true});
        return this.page.screenshot({path: path.join(root, 'out/web', `${name}.png`)});
    }
}
