// Downloads the bundles that editor/export/site_bundle.cpp writes.

/** @typedef {{address: string, bytes: number}} Download */
/** @typedef {Map<string, Uint8Array>} Files By their paths in the game's file system. */

/**
 * @param {Download} download
 * @param {(bytes: number) => void} onBytes Hears the size of each piece that arrives.
 * @returns {Promise<Files>}
 */
export async function fetchBundle({address}, onBytes = () => {}) {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`${address} gave status ${response.status}`);
    const counter = new TransformStream({
        transform(piece, next) {
            onBytes(piece.length);
            next.enqueue(piece);
        },
    });
    const inflated = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('deflate'));
    const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());

    let at = bytes.indexOf('\n'.charCodeAt(0)) + 1;
    /** @type {[string, number][]} */
    const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    return new Map(index.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}

/**
 * @param {GameDisk} disk
 * @param {Files} files
 */
export function writeFiles(disk, files) {
    for (const [path, bytes] of files) {
        disk.mkdirTree(path.slice(0, path.lastIndexOf('/')) || '/');
        disk.writeFile(path, bytes, {canOwn: true});
    }
}
