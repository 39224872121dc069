// The page of a published site: downloads the game, and plays it as the address asks.

import {fetchBundle, writeFiles} from './bundle.js';
import {connectControls} from './controls.js';
import {showEnd, showGame, showNotice, showProgress} from './cover.js';
import {giveSounds, lastMessage, loadGame, runFrames} from './game.js';
import {restoreUserFiles} from './storage.js';

/** @typedef {import('./bundle.js').Download} Download */

/**
 * From editor/export/site_writer.cpp.
 * @type {{first: Download[], textures: Download, sounds: Download, pack: string, levels: string[]}}
 */
const site = JSON.parse(document.body.dataset.site ?? '');
const query = new URLSearchParams(location.search);

/** The game's command line. */
function gameArguments() {
    const flags = ['mode', 'seed', 'quality', 'exec'].flatMap((name) =>
        query.getAll(name).filter(Boolean).map((value) => `--${name}=${value}`));
    if (query.has('exec')) flags.push('--headless');
    if (!['level', 'mode', 'exec'].some((name) => query.has(name))) return flags;
    const level = site.levels[Number(query.get('level') ?? 1) - 1];
    if (!level) throw new Error(`there is no level ${query.get('level')}: this site has ${site.levels.length}`);
    return [`${site.pack}/${level}`, ...flags];
}

/** Why this browser cannot play; or nothing. */
function whatIsLacking() {
    if (!('WebAssembly' in window && 'Tag' in WebAssembly && 'DecompressionStream' in window))
        return 'This browser is too old for the game. Update it, or try another.';
    // Commands draw nothing unless they ask to.
    if (query.has('exec')) return '';
    const probe = document.createElement('canvas').getContext('webgl2');
    probe?.getExtension('WEBGL_lose_context')?.loseContext();
    return probe ? '' : 'The game needs WebGL2, which this browser does not offer. ' +
        'Turn on hardware acceleration in its settings, update the graphics driver, or try another browser.';
}

async function download() {
    const total = site.first.reduce((sum, {bytes}) => sum + bytes, 0);
    let arrived = 0;
    const count = (/** @type {number} */ bytes) => {
        arrived += bytes;
        showProgress(`Downloading: ${(arrived / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`, arrived / total);
    };
    count(0);
    const bundles = await Promise.all(site.first.map((bundle) => fetchBundle(bundle, count))).catch((error) => {
        throw new Error(`it could not be downloaded (${error.message})`);
    });
    showProgress('Starting', 1);
    return new Map(bundles.flatMap((files) => [...files]));
}

/** @param {Game} game It runs meanwhile. */
async function downloadTheRest(game) {
    await fetchBundle(site.textures).then(
        (textures) => writeFiles(game.FS, textures),
        () => showNotice('The sharper textures could not be downloaded.'));
    await fetchBundle(site.sounds).then(
        (sounds) => giveSounds(game, sounds),
        () => showNotice('The sounds could not be downloaded.'));
}

/**
 * @param {Game} game
 * @param {string[]} flags
 */
async function play(game, flags) {
    const cannotKeep = () => showNotice('This browser does not keep settings and saves here.');
    const keep = await restoreUserFiles(game.FS, site.pack).catch(cannotKeep);
    const keepFiles = () => void keep?.().catch(cannotKeep);
    connectControls(game);
    // SDL names the page after its window.
    const title = document.title;
    const status = game.callMain(flags);
    document.title = title;
    if (status !== 0) throw new Error(lastMessage);

    const onFirstFrame = () => {
        showGame();
        downloadTheRest(game);
    };
    setInterval(keepFiles, 500);
    await runFrames(game, {onFirstFrame, keepFiles});
    showEnd('You have left the game.', 'plain');
}

async function main() {
    const lacking = whatIsLacking();
    if (lacking) return showEnd(lacking, 'problem');
    const flags = gameArguments();
    /** @type {string[]} */
    const printed = [];
    const game = await loadGame(await download(), (line) => {
        console.log(line);
        if (query.has('exec')) printed.push(line);
    });
    if (!query.has('exec')) return play(game, flags);
    if (game.callMain(flags) !== 0) throw new Error(lastMessage);
    showEnd(printed.join('\n') || 'The commands have run.', 'plain');
}

main().catch((error) => {
    console.error(error);
    const cause = error instanceof WebAssembly.RuntimeError && lastMessage ? lastMessage : error.message ?? error;
    showEnd(`The game has stopped: ${String(cause).replace(/^scorchcore: /, '')}`, 'problem');
});
