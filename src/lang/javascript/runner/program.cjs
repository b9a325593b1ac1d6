// A Node program, with the streams, timers and globals that each of its tests gets afresh.
"use strict";

const { Console } = require("console");
const { ReadStream, readFileSync, readSync } = require("fs");
const { Module, createRequire } = require("module");
const { dirname } = require("path");
const { compileFunction } = require("vm");
const { STANDARD, redirectStandardStreams } = require("./channels.cjs");
const { Snapshot } = require("./snapshot.cjs");
const { reachable } = require("./survey.cjs");

const { setImmediate } = globalThis;
/** @type {[string, (timer: any) => void][]} */
const TIMERS = [["setTimeout", clearTimeout], ["setInterval", clearInterval], ["setImmediate", clearImmediate]];

/** What Node has for a standard stream that is a file. */
const FileWriter = /** @type {new (descriptor: number, options: object) => NodeJS.WriteStream} */ (
  process.stderr.constructor
);

/** As Node reads a file, but without the trip to another thread. */
const DIRECT = {
  /** @type {(fd: number, to: Buffer, at: number, size: number, from: number | null, done: Function) => void} */
  read(fd, to, at, size, from, done) {
    const length = readSync(fd, to, at, size, from);
    setImmediate(() => done(null, length, to));
  },
  /** @type {(fd: number, done: () => void) => void} */
  close: (_, done) => done(),
};

class Program {
  /** @type {{ stdin?: import("fs").ReadStream, stdout?: NodeJS.WriteStream, stderr?: NodeJS.WriteStream }} */
  streams = {};
  /** @type {(() => void)[]} */
  cancellations = [];
  isSilenced = false;
  /** @type {InstanceType<typeof Snapshot>[]} */
  snapshots = [];
  /** @type {(string | symbol)[]} */
  runnersEvents = [];
  /** @type {Function} */
  main = () => {};

  /** @param {string} path */
  constructor(path) {
    this.path = path;
    this.text = readFileSync(path, "utf8");
    this.resolve = createRequire(path);
  }

  /** Compiles it, and notes how everything that it can reach stands. */
  load() {
    const parameters = ["exports", "require", "module", "__filename", "__dirname"];
    this.main = compileFunction(this.text, parameters, { filename: this.path });
    this.replaceStreams();
    this.trackTimers();
    this.runnersEvents = process.eventNames();
    const objects = reachable(this.text);
    if (this.text.includes("defineProperty")) keepRemovable(objects);
    // A first look at a property may load a part of Node, which then adds globals of its own.
    for (const object of objects) Object.getOwnPropertyDescriptors(object);
    this.snapshots = Array.from(objects, (object) => new Snapshot(object));
  }

  replaceStreams() {
    redirectStandardStreams();
    /** @type {any} Its types lack this constructor. */
    const Reader = ReadStream;
    const makers = {
      stdin: () => (this.streams.stdin ??= new Reader(null, { fd: STANDARD[0], autoClose: false, fs: DIRECT })),
      stdout: () => (this.streams.stdout ??= new FileWriter(STANDARD[1], { autoClose: false })),
      stderr: () => (this.streams.stderr ??= new FileWriter(2, { autoClose: false })),
    };
    for (const [name, get] of Object.entries(makers)) Object.defineProperty(process, name, { get });
  }

  trackTimers() {
    for (const [name, clear] of TIMERS) {
      const set = Reflect.get(globalThis, name);
      /** @param {unknown[]} given */
      const tracked = (...given) => {
        const timer = set(...given);
        if (this.isSilenced) clear(timer);
        else this.cancellations.push(() => clear(timer));
        return timer;
      };
      if (this.text.includes(name)) Reflect.set(globalThis, name, tracked);
    }
  }

  /** @param {string[]} given */
  run(given) {
    this.isSilenced = false;
    process.argv = [process.execPath, this.path, ...given];
    if (this.text.includes("console")) globalThis.console = new Console(process.stdout, process.stderr);
    const module = Object.assign(new Module("."), { filename: this.path });
    const require = Object.assign((/** @type {string} */ name) => this.resolve(name), { main: module });
    this.main.call(module.exports, module.exports, require, module, this.path, dirname(this.path));
  }

  /** Stops what would keep a test going that has ended. */
  silence() {
    this.isSilenced = true;
    this.streams.stdin?.removeAllListeners().on("error", () => {}).destroy();
    for (const cancel of this.cancellations.splice(0)) cancel();
  }

  /** Returns whether everything is as it was before the first test. */
  reset() {
    this.streams = {};
    process.exitCode = undefined;
    for (const name of process.eventNames()) {
      if (!this.runnersEvents.includes(name)) process.removeAllListeners(name);
    }
    let isRestored = true;
    for (let at = 0; at < this.snapshots.length; at++) isRestored &&= this.snapshots[at].restore();
    return isRestored;
  }
}

/**
 * By default, a property that is defined so can never be removed.
 * @param {Set<object>} objects
 */
function keepRemovable(objects) {
  const { defineProperty } = Object;
  Object.defineProperty = (object, key, descriptor) => {
    const isNew = objects.has(Object(object)) && !Reflect.getOwnPropertyDescriptor(Object(object), key);
    return defineProperty(object, key, isNew ? { ...descriptor, configurable: true } : descriptor);
  };
}

module.exports = { Program };
