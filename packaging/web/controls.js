// The page's share of the input: fullscreen, the mouse's release, the browser's own keys and dropped files.

import {writeFiles} from './bundle.js';
import {element, showNotice} from './cover.js';

let awaitsClickForFullscreen = false;

/** @param {boolean} fullscreen */
export function setFullscreen(fullscreen) {
    awaitsClickForFullscreen = false;
    if (fullscreen === Boolean(document.fullscreenElement)) return;
    if (!fullscreen) {
        document.exitFullscreen();
    } else if (document.fullscreenEnabled) {
        // A browser allows it only just after a click.
        element('screen').requestFullscreen().catch(() => (awaitsClickForFullscreen = true));
    }
}

/**
 * The files of a dropped file or folder.
 * @param {FileSystemEntry} entry
 * @returns {Promise<[string, File][]>}
 */
async function filesOf(entry) {
    if (entry.isFile) {
        const file = /** @type {FileSystemFileEntry} */ (entry);
        return [[entry.fullPath, await new Promise((resolve, reject) => file.file(resolve, reject))]];
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const files = [];
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        if (some.length === 0) return files;
        for (const inner of some) files.push(...await filesOf(inner));
    }
}

let drops = 0;

/**
 * @param {Game} game
 * @param {DataTransferItem} item
 */
async function dropOn(game, item) {
    const mostBytes = 2 ** 30;
    const file = item.getAsFile();
    if (!file) return;
    const entry = item.webkitGetAsEntry();
    /** @type {[string, File][]} */
    const files = entry?.isDirectory ? await filesOf(entry) : [[`/${file.name}`, file]];
    if (files.reduce((sum, [, {size}]) => sum + size, 0) > mostBytes) throw new Error('it is larger than 1 GiB');
    const folder = `/dropped/${++drops}`;
    for (const [path, content] of files)
        writeFiles(game.FS, new Map([[folder + path, new Uint8Array(await content.arrayBuffer())]]));
    game.ccall('scorchcore_drop', null, ['string'], [`${folder}/${file.name}`]);
}

/** @param {Game} game */
export function connectControls(game) {
    element('fullscreen').hidden = !document.fullscreenEnabled;
    element('fullscreen').onclick = () => {
        setFullscreen(true);
        // Or the space bar would press the button again.
        element('canvas').focus();
    };
    element('canvas').addEventListener('pointerdown', () => {
        // SDL swallows the click, so in another site's frame the keys would stay with that site.
        element('canvas').focus();
        if (awaitsClickForFullscreen) setFullscreen(true);
    });
    element('canvas').addEventListener('contextmenu', (event) => event.preventDefault());
    document.addEventListener('pointerlockchange', () => {
        if (!document.pointerLockElement) game._scorchcore_pointer_freed();
    });
    // SDL follows only the window's size.
    new ResizeObserver(() => dispatchEvent(new Event('resize'))).observe(element('screen'));
    // SDL would take these from the browser too.
    addEventListener('keydown', (event) => {
        const reloads = event.key === 'F5' || ((event.ctrlKey || event.metaKey) && event.code === 'KeyR');
        if (reloads || event.key === 'F11' || !element('cover').hidden) event.stopImmediatePropagation();
    }, {capture: true});

    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
        event.preventDefault();
        for (const item of event.dataTransfer?.items ?? [])
            dropOn(game, item).catch((error) => showNotice(`What was dropped cannot be read: ${error.message}`));
    });
}
