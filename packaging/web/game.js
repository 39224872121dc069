// Starts the WebAssembly program, and calls it for each frame.

import {writeFiles} from './bundle.js';
import {setFullscreen} from './controls.js';
import {element} from './cover.js';
import createGame from './scorchcore.js';

const programFile = '/bin/scorchcore.wasm';

/** What the game last printed to standard error, which says why if it fails. */
export let lastMessage = '';
let hasSounds = false;

/**
 * @param {import('./bundle.js').Files} files The program and all that it reads.
 * @param {(line: string) => void} print
 */
export async function loadGame(files, print) {
    const game = await createGame({
        wasmBinary: files.get(programFile),
        thisProgram: 'scorchcore',
        canvas: element('canvas'),
        print,
        printErr: (line) => console.error((lastMessage = line)),
        page: {hasSounds: () => hasSounds, setFullscreen},
    });
    files.delete(programFile);
    writeFiles(game.FS, files);
    return game;
}

/**
 * @param {Game} game
 * @param {import('./bundle.js').Files} sounds
 */
export function giveSounds(game, sounds) {
    writeFiles(game.FS, sounds);
    hasSounds = true;
}

/**
 * Settles when the game has ended: well if the player left it.
 * @param {Game} game
 * @param {{onFirstFrame: () => void, keepFiles: () => void}} page
 * @returns {Promise<void>}
 */
export function runFrames(game, {onFirstFrame, keepFiles}) {
    return new Promise((resolve, reject) => {
        let runs = true;
        const frame = () => {
            if (!runs) return;
            // It stays so if the frame throws.
            runs = false;
            try {
                const status = game._scorchcore_frame();
                runs = status > 0;
                if (status === 0) resolve();
                if (status < 0) reject(new Error(lastMessage));
            } catch (error) {
                reject(error);
            }
        };
        // A hidden page gets no frames of its own, and may never show again.
        const saveNow = () => {
            if (runs) game._scorchcore_hidden();
            frame();
            keepFiles();
        };
        document.addEventListener('visibilitychange', () => document.hidden && saveNow());
        addEventListener('beforeunload', saveNow);
        element('canvas').addEventListener('webglcontextlost', () => {
            saveNow();
            runs = false;
            reject(new Error('the browser has taken the graphics away, as it may when memory is short or a driver restarts'));
        });

        const repeat = () => {
            frame();
            if (runs) requestAnimationFrame(repeat);
        };
        repeat();
        if (runs) onFirstFrame();
    });
}
