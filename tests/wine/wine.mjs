// The Windows package, unpacked under Wine, and someone at its windows. tools/windows/try sets up Wine and the display.

import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import {patience, root} from '../web/host.mjs';
import {eventually} from '../web/visitor.mjs';

export const driveC = path.join(process.env.WINEPREFIX ?? '', 'drive_c');

/**
 * As Windows spells it.
 * @param {string} file
 */
export function windowsPath(file) {
    return `C:\\${path.relative(driveC, file).replaceAll('/', '\\')}`;
}

/** @param {...(string | number)} words */
export function xdotool(...words) {
    return execFileSync('xdotool', words.map(String), {encoding: 'utf8'}).trim();
}

/** A program of either system that has been started. */
export class Running {
    out = '';
    err = '';

    /**
     * @param {string[]} command
     * @param {import('node:child_process').SpawnOptionsWithoutStdio} options
     */
    constructor([program, ...flags], options = {}) {
        this.process = spawn(program, flags, {timeout: 3 * patience, ...options});
        this.process.stdout.setEncoding('utf8').on('data', (text) => (this.out += text));
        this.process.stderr.setEncoding('utf8').on('data', (text) => (this.err += text));
        /** @type {Promise<number | null>} */
        this.exitCode = once(this.process, 'close').then(([code]) => code);
    }

    /** What it has printed, once it has ended well. */
    async result() {
        const code = await this.exitCode;
        if (code !== 0) throw new Error(`${this.process.spawnargs.join(' ')} ended with ${code}: ${this.err}`);
        return this.out;
    }
}

export class Package {
    /** @type {Running[]} */
    #started = [];

    /** @param {string} folder Where it is unpacked, and where its programs are started. */
    constructor(folder) {
        this.folder = folder;
        this.landmarks = path.join(folder, 'landmarks.json');
        const packages = path.join(root, 'out/packages');
        const zip = fs.readdirSync(packages).find((name) => /windows.*\.zip$/.test(name)) ?? 'missing';
        fs.rmSync(folder, {recursive: true, force: true});
        fs.mkdirSync(folder, {recursive: true});
        execFileSync('unzip', ['-q', path.join(packages, zip), '-d', folder]);
        this.programs = path.join(folder, path.basename(zip, '.zip'));
    }

    /**
     * @param {string} name
     * @param {...string} flags
     */
    start(name, ...flags) {
        const env = {...process.env, SCORCHCORE_LANDMARKS: windowsPath(this.landmarks)};
        const running = new Running(['wine', path.join(this.programs, `${name}.exe`), ...flags], {cwd: this.folder, env});
        this.#started.push(running);
        return running;
    }

    async stopAll() {
        for (const running of this.#started.splice(0)) {
            running.process.kill('SIGKILL');
            await running.exitCode;
        }
    }
}

/** The window of the one program that has one. Its controls are found by the names that the program gives them. */
export class ProgramWindow {
    #id = '';

    /** @param {Package} installed */
    constructor(installed) {
        this.installed = installed;
    }

    async appears() {
        this.#id = await eventually('a window', () => execFileSync(
            'sh', ['-c', 'xdotool search --onlyvisible --name Scorchcore | head -1'], {encoding: 'utf8'}).trim());
        xdotool('windowfocus', this.#id);
        await this.controls();
    }

    /** @param {string} start */
    async titleStarts(start) {
        await eventually(`the title ${start}`, () => xdotool('getwindowname', this.#id).startsWith(start));
    }

    /** @returns {Promise<Record<string, number[]>>} */
    async controls() {
        const file = this.installed.landmarks;
        fs.rmSync(file, {force: true});
        let asked = 0;
        // The editor draws only after input, and this key does nothing else.
        await eventually('the controls', () => fs.existsSync(file) || (asked++ % 10 === 0 && this.keys('F12')));
        return JSON.parse(fs.readFileSync(file, 'utf8'));
    }

    /**
     * Gives the pixel at shares of a control's width and height, once it shows.
     * @param {string} name
     */
    async find(name) {
        const [left, top, right, bottom] = await eventually(name, async () => (await this.controls())[name]);
        return (across = 0.5, down = 0.5) => [left + (right - left) * across, top + (bottom - top) * down].map(Math.round);
    }

    /** @param {string | number[]} target */
    async click(target) {
        this.move(typeof target === 'string' ? (await this.find(target))() : target);
        xdotool('click', 1);
    }

    /** @param {number[]} pixel */
    move(pixel) {
        xdotool('mousemove', '--window', this.#id, ...pixel);
    }

    /**
     * Windows keeps only the last of the moves that a program has not read, so each is waited for.
     * @param {number[]} from
     * @param {number[]} to
     */
    async drag(from, to) {
        this.move(from);
        xdotool('mousedown', 1);
        await this.controls();
        this.move(to);
        await this.controls();
        xdotool('mouseup', 1);
    }

    /** @param {string} names As xdotool names them, with spaces between. */
    keys(names) {
        xdotool('key', ...names.split(' '));
    }

    /** @param {string} text */
    async enter(text) {
        await this.controls();
        xdotool('type', '--', text);
        this.keys('Return');
    }

    /** @param {string} name */
    async command(name) {
        this.keys('ctrl+p');
        await this.enter(name);
    }

    /** @param {string} name It is kept in out/wine, to be looked at. */
    screenshot(name) {
        fs.mkdirSync(path.join(root, 'out/wine'), {recursive: true});
        execFileSync('import', ['-window', 'root', '-silent', path.join(root, 'out/wine', `${name}.png`)]);
    }
}
