// The level's picture and name, which hide the game while it loads and after it has stopped.

/** @param {string} id */
export function element(id) {
    const found = document.getElementById(id);
    if (!found) throw new Error(`the page has no ${id}`);
    return found;
}

/**
 * @param {string} message
 * @param {number} share From 0 to 1.
 */
export function showProgress(message, share) {
    // Other downloads may go on after one has failed.
    if (!element('again').hidden) return;
    element('message').textContent = message;
    element('progress').hidden = false;
    element('progress').setAttribute('value', String(share));
}

export function showGame() {
    element('cover').hidden = true;
    element('canvas').focus();
}

/**
 * @param {string} message
 * @param {'problem' | 'plain'} tone
 */
export function showEnd(message, tone) {
    document.exitPointerLock?.();
    element('message').textContent = message;
    element('message').className = tone;
    element('progress').hidden = true;
    element('cover').hidden = element('again').hidden = false;
    element('again').onclick = () => location.reload();
}

/** @param {string} message Of something that does not stop the game. */
export function showNotice(message) {
    element('notice').textContent = message;
}
