// Keeps the user's folders, which hold settings, results, saves and dropped packs, in the browser's IndexedDB.

import {writeFiles} from './bundle.js';

const home = '/home/web_user';

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * What tells each file below the folder from its earlier editions. A save makes a new file, with a new number.
 * @param {GameDisk} disk
 * @param {string} folder
 * @param {string} skipped
 * @param {Map<string, string>} stamps
 */
function stampsBelow(disk, folder, skipped, stamps = new Map()) {
    for (const name of disk.readdir(folder)) {
        const path = `${folder}/${name}`;
        if (name === '.' || name === '..' || path === skipped) continue;
        const {mode, ino, size, mtime} = disk.lstat(path);
        if (disk.isDir(mode)) stampsBelow(disk, path, skipped, stamps);
        if (disk.isFile(mode)) stamps.set(path, `${ino} ${size} ${mtime.getTime()}`);
    }
    return stamps;
}

/**
 * Brings back what was kept. Gives a function that keeps what has changed since, and only that, so that two tabs do not
 * undo each other's work.
 * @param {GameDisk} disk
 * @param {string} skipped A folder that comes with the site.
 * @returns {Promise<() => Promise<void>>}
 */
export async function restoreUserFiles(disk, skipped) {
    // Sites in other folders of the same host have other levels, and so their own saves.
    const opening = indexedDB.open(`scorchcore ${new URL('.', location.href).pathname}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    const database = await resultOf(opening);
    const kept = database.transaction('files').objectStore('files');
    const [paths, contents] = await Promise.all([resultOf(kept.getAllKeys()), resultOf(kept.getAll())]);
    writeFiles(disk, new Map(paths.map((path, index) => [String(path), contents[index]])));

    let known = stampsBelow(disk, home, skipped);
    return async () => {
        const before = known;
        const now = stampsBelow(disk, home, skipped);
        const changed = [...now.keys()].filter((path) => now.get(path) !== before.get(path));
        const gone = [...before.keys()].filter((path) => !now.has(path));
        known = now;
        // A transaction for each, so that a pack too large to keep does not take the settings with it.
        await Promise.all([...gone, ...changed].map((path) => new Promise((resolve, reject) => {
            const transaction = database.transaction('files', 'readwrite');
            const files = transaction.objectStore('files');
            if (now.has(path)) files.put(disk.readFile(path), path);
            else files.delete(path);
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
            transaction.commit();
        })));
    };
}
