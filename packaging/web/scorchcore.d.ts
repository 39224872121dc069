// The part of Emscripten's output, scorchcore.js, that the page uses.

declare global {
    interface GameDisk {
        mkdirTree(path: string): void;
        writeFile(path: string, bytes: Uint8Array, options?: {canOwn: boolean}): void;
        readFile(path: string): Uint8Array;
        readdir(path: string): string[];
        lstat(path: string): {mode: number; ino: number; size: number; mtime: Date};
        isDir(mode: number): boolean;
        isFile(mode: number): boolean;
    }

    interface Game {
        FS: GameDisk;
        callMain(flags: string[]): number;
        ccall(name: string, result: null, types: string[], values: string[]): void;
        _scorchcore_frame(): number;
        _scorchcore_hidden(): void;
        _scorchcore_pointer_freed(): void;
    }

    interface GameOptions {
        wasmBinary?: Uint8Array;
        thisProgram: string;
        canvas: HTMLElement;
        print(line: string): void;
        printErr(line: string): void;
        page: {hasSounds(): boolean; setFullscreen(fullscreen: boolean): void};
    }

    // What platform/browser.js sees.
    const Module: GameOptions;
    function addToLibrary(functions: object): void;
}

export default function createGame(options: GameOptions): Promise<Game>;
