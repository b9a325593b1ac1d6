// The runner's files and pipes, and the program's standard streams, on each system (see PROTOCOL.md).
"use strict";

const fs = require("fs");
// A program may replace these in the module.
const { closeSync, openSync, readdirSync } = fs;

const FILES = String(process.env.BANRYE_FILES);
const IS_WINDOWS = process.platform === "win32";
/** The functions of `fs` that a solution may give a standard stream. */
const TAKING_DESCRIPTORS = ["read", "readFile", "write", "writeFile", "appendFile", "fstat", "close"];

const [GO, REPLY] = IS_WINDOWS ? [0, 1] : [3, 4];
const [INPUT, OUTPUT] = [openSync(`${FILES}/0`, "r+"), openSync(`${FILES}/1`, "r")];
const [REQUEST, RESULT] = IS_WINDOWS ? [openSync(`${FILES}/5`, "r"), openSync(`${FILES}/6`, "r+")] : [5, 6];

/** In /proc, a descriptor's name goes when it is closed. */
const PATHS = (FILES.startsWith("/proc/") ? [INPUT, OUTPUT] : [0, 1]).map((name) => `${FILES}/${name}`);

/** The program's input and output. Node never closes 0 and 1 on Windows, so there they are two others. */
const STANDARD = IS_WINDOWS ? PATHS.map((path) => openSync(path, "r")) : [0, 1];

/** Node cannot seek, but the lowest free descriptor is the one that was just closed. */
function reopenStandardStreams() {
  STANDARD.forEach((descriptor, at) => {
    try {
      closeSync(descriptor);
    } catch {
      // The program has closed it.
    }
    if (openSync(PATHS[at], "rw"[at]) !== descriptor) throw new Error(`descriptor ${descriptor} is taken`);
  });
}

/** Makes 0 and 1 mean the program's streams, for whoever takes a function from `fs` from now on. */
function redirectStandardStreams() {
  if (!IS_WINDOWS) return;
  for (const name of TAKING_DESCRIPTORS.flatMap((name) => [name, `${name}Sync`])) {
    const real = Reflect.get(fs, name);
    /** @type {(file: unknown, ...rest: unknown[]) => unknown} */
    const redirected = (file, ...rest) => real(file === 0 || file === 1 ? STANDARD[file] : file, ...rest);
    Reflect.set(fs, name, redirected);
  }
}

/** Windows does not list them. */
const openFiles = () => (IS_WINDOWS ? 0 : readdirSync("/dev/fd").length);

module.exports = {
  GO, REPLY, INPUT, OUTPUT, REQUEST, RESULT, STANDARD, openFiles, redirectStandardStreams, reopenStandardStreams,
};
