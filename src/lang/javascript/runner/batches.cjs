// The runner's side of the protocol: tests in, records out.
"use strict";

// A program may replace these in the module.
const { fstatSync, ftruncateSync, readSync, writeSync } = require("fs");
const { getHeapStatistics } = require("v8");
const { GO, REPLY, INPUT, OUTPUT, REQUEST, RESULT, openFiles, reopenStandardStreams } = require("./channels.cjs");

const ROOM = Number(process.env.BANRYE_ROOM);
const HEADER_BYTES = 12, SIGXFSZ = 25;
const CHECK_MILLIS = 50, MOST_DESCRIPTORS = 256, USUAL_RESIDENT_BYTES = 128 << 20;

class Batches {
  mostResidentBytes = Math.max(USUAL_RESIDENT_BYTES, getHeapStatistics().heap_size_limit / 2);
  request = Buffer.alloc(0);
  nextTest = 0;
  nextRecord = 0;
  lastCheck = Date.now();

  /** @param {(code: number) => never} quit */
  constructor(quit) {
    this.quit = quit;
  }

  /** Waits for a test, gives it descriptors 0 and 1, and returns its arguments. */
  next() {
    while (this.nextTest >= this.request.length) this.receive();
    const start = this.nextTest + 8, inputStart = start + this.request.readUInt32LE(this.nextTest);
    const inputSize = this.request.readUInt32LE(this.nextTest + 4);
    this.nextTest = inputStart + inputSize;
    writeSync(INPUT, this.request, inputStart, inputSize, 0);
    ftruncateSync(INPUT, inputSize);
    reopenStandardStreams();
    return this.request.toString("utf8", start, inputStart).split("\0").slice(0, -1);
  }

  /** An earlier and longer batch may lie past the end of this one. */
  receive() {
    writeSync(REPLY, "D");
    if (readSync(GO, Buffer.alloc(1)) === 0) this.quit(0);
    const bytes = Buffer.allocUnsafe(fstatSync(REQUEST).size);
    readSync(REQUEST, bytes, 0, bytes.length, 0);
    let end = 4;
    for (let left = bytes.readUInt32LE(0); left > 0; left--) {
      end += 8 + bytes.readUInt32LE(end) + bytes.readUInt32LE(end + 4);
    }
    [this.request, this.nextTest, this.nextRecord] = [bytes.subarray(0, end), 4, 0];
  }

  /** @param {number} status */
  record(status) {
    let size = fstatSync(OUTPUT).size;
    if (this.nextRecord + HEADER_BYTES + size > ROOM) {
      if (this.nextRecord > 0) this.retire();
      [status, size] = [-SIGXFSZ, 0];
    }
    const record = Buffer.allocUnsafe(HEADER_BYTES + size);
    record.writeInt32LE(status, 0);
    record.writeInt32LE(0, 4);
    record.writeInt32LE(size, 8);
    readSync(OUTPUT, record, HEADER_BYTES, size, 0);
    this.nextRecord += writeSync(RESULT, record, 0, record.length, this.nextRecord);
  }

  /** Whether earlier tests have left so much memory or so many open files that it could count against later ones. */
  hasGrown() {
    if (Date.now() - this.lastCheck < CHECK_MILLIS) return false;
    this.lastCheck = Date.now();
    return process.memoryUsage.rss() > this.mostResidentBytes || openFiles() > MOST_DESCRIPTORS;
  }

  retire() {
    writeSync(REPLY, "R");
    this.quit(0);
  }
}

module.exports = { Batches };
