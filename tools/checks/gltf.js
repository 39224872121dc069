// Prints the errors and warnings that Khronos's validator finds in the files named, and fails if there are any.
const fs = require('fs');
const path = require('path');
const validator = require('gltf-validator');

async function problemsIn(file) {
    const bytesOf = (name) => new Uint8Array(fs.readFileSync(name));
    const report = await validator.validateBytes(bytesOf(file), {
        externalResourceFunction: async (uri) => bytesOf(path.join(path.dirname(file), decodeURIComponent(uri))),
    });
    const warning = 1;
    return report.issues.messages.filter((message) => message.severity <= warning);
}

async function main(files) {
    let invalid = 0;
    for (const file of files) {
        const problems = await problemsIn(file);
        for (const {pointer, message} of problems.slice(0, 10)) console.log(`${path.basename(file)}: ${pointer}: ${message}`);
        if (problems.length > 0) invalid++;
    }
    console.log(`glTF validator: ${files.length - invalid} of ${files.length} exports are valid`);
    process.exitCode = invalid > 0 || files.length === 0 ? 1 : 0;
}

main(process.argv.slice(2));
