// Serves umpire's calls to a JavaScript function, in typed frames.
'use strict';
const {readFileSync, readSync, writeSync} = require('fs');
const {serve, functionsIn, onWire} = require('./driver.cjs');

const HEADER = 5;
const exit = process.exit.bind(process);
let input = Buffer.allocUnsafe(65536);
let at = 0;
let received = 0;
let output = Buffer.allocUnsafe(65536);
let unsent = HEADER;
let calledOff = false;

function awaitBytes(size) {
  if (received - at >= size) return;
  const larger = size > input.length ? Buffer.allocUnsafe(size) : input;
  received = input.copy(larger, 0, at, received);
  [input, at] = [larger, 0];
  while (received < size) {
    const got = readSync(3, input, received, input.length - received, null);
    if (got === 0) exit(0);
    received += got;
  }
}

function receive() {
  awaitBytes(HEADER);
  calledOff = input[at] === 0x78;
  const size = input.readUInt32LE(at + 1);
  at += HEADER;
  awaitBytes(size);
}

const SCALARS = {
  int: () => input.readInt32LE((at += 4) - 4),
  double: () => input.readDoubleLE((at += 8) - 8),
  bool: () => input[at++] !== 0,
  // An integer that a number cannot hold arrives as a BigInt.
  long() {
    const value = input.readUInt32LE(at) + input.readInt32LE(at + 4) * 2 ** 32;
    at += 8;
    return Number.isSafeInteger(value) ? value : input.readBigInt64LE(at - 8);
  },
  string() {
    const size = SCALARS.int();
    return input.toString('utf8', at, at += size);
  },
};

function itemsDecoder(type) {
  if (!type.endsWith('[]')) return SCALARS[type];
  const item = itemsDecoder(type.slice(0, -2));
  return () => {
    const values = new Array(SCALARS.int());
    for (let i = 0; i < values.length; i++) values[i] = item();
    return values;
  };
}

function decoder(type) {
  const items = itemsDecoder(type);
  const rowLengths = 4 * Math.max(0, type.split('[').length - 2);  // Only C and C# need them.
  return () => {
    at += rowLengths;
    return items();
  };
}

// Gives where the `size` bytes after the tag go.
function putTag(tag, size) {
  if (unsent + size + 1 > output.length) output = Buffer.concat([output], 2 * (unsent + size + 1));
  output[unsent] = tag.charCodeAt(0);
  return (unsent += size + 1) - size;
}

function putText(tag, text) {
  const size = Buffer.byteLength(text);
  const place = putTag(tag, 4 + size);
  output.writeUInt32LE(size, place);
  output.write(text, place + 4);
}

function put(value) {
  if (typeof value === 'number') {
    const place = putTag('d', 8);
    output.writeDoubleLE(value, place);
  } else if (typeof value === 'bigint' && BigInt.asIntN(64, value) === value) {
    const place = putTag('i', 8);
    output.writeBigInt64LE(value, place);
  } else if (typeof value === 'bigint' || typeof value === 'string') {
    putText(typeof value === 'string' ? 's' : 'N', String(value));
  } else if (typeof value === 'boolean' || value === undefined || value === null) {
    putTag(value ? 't' : value === false ? 'f' : 'n', 0);
  } else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const place = putTag('a', 4);
    output.writeUInt32LE(value.length, place);
    for (let i = 0; i < value.length; i++) put(value[i]);
  } else {
    const text = value instanceof Error ? value.message : require('util').inspect(value, {breakLength: Infinity});
    putText('x', text.slice(0, 200));
  }
}

function send(kind, values) {
  unsent = HEADER;
  for (const value of values) put(value);
  output[0] = kind.charCodeAt(0);
  output.writeUInt32LE(unsent - HEADER, 1);
  for (let sent = 0; sent < unsent;) sent += writeSync(4, output, sent, unsent - sent);
}

function callback(reply, index) {
  return (...values) => {
    if (!calledOff) {
      send('Q', [index, ...values]);
      receive();
    }
    if (calledOff) throw new Error('the judge has ended this game');
    return reply();
  };
}

const {UMPIRE_SIGNATURE, UMPIRE_FUNCTION, UMPIRE_TESTS, UMPIRE_REUSE, UMPIRE_EARLY} = process.env;
const functions = functionsIn(UMPIRE_SIGNATURE);
const decodersOf = ({types}) => types.map((type) => decoder(onWire(type)));
const decoders = decodersOf(functions[0]);
const asked = functions[0].returns === 'class' ? [] : functions.slice(1);

const channel = {
  functions,
  callbacks: asked.map(({returns}, index) => callback(decoder(returns), index)),
  calls() {
    const byName = new Map(functions.map((method) => [method.name, decodersOf(method)]));
    receive();
    return decoder('string[]')().map((name) => [name, byName.get(name).map((decode) => decode())]);
  },
  arguments() {
    receive();
    return decoders.map((decode) => decode());
  },
  answer: (result) => send('R', [result]),
  loaded: () => send('L', []),
  failed: () => send('F', []),
  complain(cause) {
    writeSync(4, Buffer.concat([Buffer.from([0x43, cause.length, 0, 0, 0]), Buffer.from(cause)]));
    exit(0);
  },
};
if (UMPIRE_REUSE !== 'none') console.log = () => {};
const skipsTests = UMPIRE_TESTS !== undefined;
const folder = require('path').resolve('../program');
if (UMPIRE_EARLY) {
  const {uptime} = process;
  const before = uptime();
  awaitBytes(1);  // Loading runs the solution's top level.
  // A solution may take its deadline from these.
  const waited = uptime() - before;
  const now = performance.now.bind(performance);
  process.uptime = () => uptime() - waited;
  // Node 18 refuses an assignment.
  Object.defineProperty(performance, 'now', {value: () => now() - 1000 * waited, configurable: true, writable: true});
}
serve(channel, readFileSync(`${folder}/${skipsTests ? '.without_tests' : '.as_written'}`, 'utf8'),
    `${folder}/${UMPIRE_FUNCTION}`, skipsTests, UMPIRE_REUSE);
