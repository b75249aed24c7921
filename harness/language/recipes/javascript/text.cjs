// Lets an exported JavaScript function run as a program that reads and writes lines of text.
'use strict';
const fs = require('fs');

const piece = Buffer.alloc(65536);
const utf8 = new (require('string_decoder').StringDecoder)('utf8');
const leave = process.exit.bind(process);
let unread = '';

function writeAll(descriptor, text) {
  const data = Buffer.from(text);
  for (let sent = 0; sent < data.length;) {
    try {
      sent += fs.writeSync(descriptor, data, sent);
    } catch (error) {
      if (error.code !== 'EAGAIN') leave(0);
    }
  }
}

function nextLine() {
  let end;
  while ((end = unread.indexOf('\n')) < 0) {
    const size = fs.readSync(0, piece);
    if (size === 0 && unread === '') leave(0);
    unread += size === 0 ? '\n' : utf8.write(piece.subarray(0, size));
  }
  const line = unread.slice(0, unread[end - 1] === '\r' ? end - 1 : end);
  unread = unread.slice(end + 1);
  return line;
}

// An integer that a number cannot hold arrives as a BigInt.
function read(type, alone) {
  const line = nextLine();
  if (type === 'string' && (alone || line[0] !== '"')) return line;
  if (!type.startsWith('long')) return JSON.parse(line);
  const exact = (key, value) =>
    typeof value !== 'string' ? value : Number.isSafeInteger(+value) ? +value : BigInt(value);
  return JSON.parse(line.replace(/-?\d+/g, '"$&"'), exact);
}

function encode(value, bare) {
  if (bare) return typeof value === 'string' ? value : `(not a string) ${encode(value, false)}`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, (item) => encode(item, false))}]`;
  return typeof value === 'number' || typeof value === 'bigint' ? String(value) :
    String(JSON.stringify(value === undefined ? null : value));
}

// The solution's own reads get nothing, and its prints go to standard error.
function redirectStreams() {
  const stream = {write: (text) => (writeAll(2, String(text)), true), on() {}, once() {}, removeListener() {}};
  Object.defineProperty(process, 'stdout', {value: stream});
  globalThis.console = new console.Console({stdout: stream, ignoreErrors: false, colorMode: false});
  const readFileSync = fs.readFileSync;
  fs.readFileSync = (path, options) =>
    readFileSync(path === 0 || /dev\/stdin$/.test(path) ? '/dev/null' : path, options);
}

function textChannel(functions, prefix) {
  const {types, returns} = functions[0];
  redirectStreams();
  return {
    functions,
    callbacks: functions.slice(returns === 'class' ? functions.length : 1).map((asked) => (...values) => {
      const isBare = asked.types.join() === 'string';
      writeAll(1, ['?', ...values.map((value) => encode(value, isBare))].join(' ') + '\n');
      return read(asked.returns, true);
    }),
    calls() {
      const [names, lists] = [JSON.parse(nextLine()), JSON.parse(nextLine())];
      return names.map((name, i) => [name, lists[i]]);
    },
    arguments: () => types.map((type) => read(type, types.length === 1)),
    answer: (result) => writeAll(1, `${prefix && prefix + ' '}${encode(result, returns === 'string')}\n`),
    loaded() {},
    complain(cause) {
      throw new Error(cause);
    },
  };
}

exports.textChannel = textChannel;
