// The functions that browser.cpp calls, as a library for Emscripten's linker. `Module.page` is from packaging/web/game.js.

addToLibrary({
    page_has_sounds: () => Module.page.hasSounds(),
    /** @param {number} fullscreen */
    page_set_fullscreen: (fullscreen) => Module.page.setFullscreen(fullscreen !== 0),
    // SDL 2.26 uses these in its inline scripts without asking for them.
    page_has_sounds__deps: ['$autoResumeAudioContext', '$dynCall', '$stringToUTF8', '$UTF8ToString'],
});
