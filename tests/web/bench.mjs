// Times the pinned fights in Chromium and natively, turn about, and prints a row for docs/performance.md.

import {Host, runProgram} from './host.mjs';
import {playPinnedFights} from './pinned.mjs';

const host = new Host();
await host.start();
try {
    let native = Infinity;
    let web = Infinity;
    for (let run = 0; run < 3; run++) {
        const start = performance.now();
        const expected = runProgram('pinned-fights');
        native = Math.min(native, (performance.now() - start) / 1000);
        const {printed, seconds} = await playPinnedFights(host, 2);
        if (printed !== expected) throw new Error(`Chromium played other fights:\n${printed}`);
        web = Math.min(web, seconds);
    }
    console.log(`| The pinned fights | ${web.toFixed(2)} s | ${native.toFixed(2)} s | ${(web / native).toFixed(2)} |`);
} finally {
    await host.stop();
}
