// Runs a solution function as a program.
'use strict';
const fs = require('fs');
const vm = require('vm');

const mode = process.env.UMPIRE_SERVE;
const many = mode === 'shared' || mode === 'reload';
const [input, output] = mode ? [3, 4] : [0, 1];
const piece = Buffer.alloc(65536);
const decoder = new (require('string_decoder').StringDecoder)('utf8');
let unread = '';
let position = 0;
let calledOff = false;

function writeAll(descriptor, text) {
  const data = Buffer.from(text);
  for (let sent = 0; sent < data.length;) {
    try {
      sent += fs.writeSync(descriptor, data, sent);
    } catch (error) {
      if (error.code !== 'EAGAIN') process.exit(0);
    }
  }
}

function complain(code) {
  writeAll(2, `\numpire-driver: ${code}\n`);
  process.exit(97);
}

function nextLine() {
  let end;
  while ((end = unread.indexOf('\n', position)) < 0) {
    const size = fs.readSync(input, piece);
    if (size === 0 && position === unread.length) process.exit(0);
    unread = unread.slice(position) + (size === 0 ? '\n' : decoder.write(piece.subarray(0, size)));
    position = 0;
  }
  const line = unread.slice(position, unread[end - 1] === '\r' ? end - 1 : end);
  position = end + 1;
  return line;
}

// An integer that a number cannot hold arrives as a BigInt. `json` belongs to the solution's context.
function read(type, alone, json) {
  const line = nextLine();
  calledOff = many && line[0] === '\x1e';
  if (calledOff) throw new Error('the judge has ended this game');
  if (type === 'string' && (alone || line[0] !== '"')) return line;
  if (!type.startsWith('long')) return json.parse(line);
  const exact = (key, value) => typeof value !== 'string' ? value : Number.isSafeInteger(+value) ? +value : BigInt(value);
  return json.parse(line.replace(/-?\d+/g, '"$&"'), exact);
}

function encode(value, bare) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, (item) => encode(item, false))}]`;
  if (typeof value === 'number' || typeof value === 'bigint' || (bare && typeof value === 'string')) return String(value);
  return JSON.stringify(value) ?? 'undefined';
}

// Node carries the Acorn parser for its own use.
function parse(source) {
  const acorn = {};
  const name = 'internal/deps/acorn/acorn/dist/acorn';
  const code = process.binding('natives')[name] ?? fs.readFileSync('/usr/share/nodejs/acorn/dist/acorn.js', 'utf8');
  new Function('exports', 'module', code)(acorn, {});
  const options = {ecmaVersion: 'latest', allowImportExportEverywhere: true, allowReturnOutsideFunction: true};
  return acorn.parse(source, options).body;
}

function callsAny(node, names) {
  if (node === null || typeof node !== 'object') return false;
  if (node.type === 'CallExpression' && names.has(node.callee.name ?? node.callee.property?.name)) return true;
  return Object.values(node).some((child) => callsAny(child, names));
}

const isFunction = (node) => /Function|Class/.test(node?.type);

function namesThatReach(entry, statements) {
  const functions = statements.flatMap((node) => node.declarations ?? [node])
      .filter((node) => node.id && isFunction(node.init ?? node));
  const names = new Set([entry, 'test', 'it'].filter((name) => name === entry || !functions.some((f) => f.id.name === name)));
  for (let count = 0; count < names.size;) {
    count = names.size;
    for (const node of functions) if (callsAny(node, names)) names.add(node.id.name);
  }
  return names;
}

function asRequire(node) {
  const from = `require(${node.source.raw})`;
  return node.specifiers.map((part) => `const ${part.local.name} = ${from}${part.imported ? '.' + part.imported.name : ''};`).join('');
}

// The source without its test calls and module syntax, every line where it was.
function withoutTests(source, entry) {
  const body = parse(source);
  const statements = body.map((node) => node.declaration ?? node);
  const callers = namesThatReach(entry, statements);
  const isTest = (node) => !isFunction(node) && !isFunction(node?.expression?.right) && callsAny(node, callers);
  const parts = statements.flatMap((node) => node.declarations?.map((one) => one.init) ?? [node]);
  // Once a call is dropped or the input is missing, what depended on it is allowed to fail.
  const lenient = parts.some(isTest) || /\b(stdin|readline|readFileSync|prompt)\b/.test(source);
  const edits = [];
  const replace = (start, end, text) => edits.push([start, end, text + source.slice(start, end).replace(/[^\n]/g, '')]);
  const wrap = (node, before, after) => edits.push([node.start, node.start, before], [node.end, node.end, after]);
  body.forEach((outer, index) => {
    const node = statements[index];
    if (outer.type === 'ImportDeclaration') return replace(outer.start, outer.end, asRequire(outer));
    if (outer.type.startsWith('Export')) {
      if (node === outer) return replace(outer.start, outer.end, ';');
      replace(outer.start, node.start, node.id || node.declarations ? '' : 'module.exports = ');
    } else if (node.declarations) {
      for (const {init} of node.declarations) {
        if (isTest(init)) replace(init.start, init.end, '[]');
        else if (lenient && init && !isFunction(init)) wrap(init, '(() => { try { return ', '} catch { return []; } })()');
      }
    } else if (isTest(node)) {
      replace(node.start, node.end, ';');
    } else if (lenient && !isFunction(node) && !node.directive) {
      wrap(node, ';try { ', ' } catch {}');
    }
  });
  return edits.reduceRight((text, [start, end, insert]) => text.slice(0, start) + insert + text.slice(end), source);
}

// Gives a function that runs the top level anew and returns the solution.
function loader(source, fileName, entry, callbackNames) {
  const ours = callbackNames.map((name, i) => `try { ${name} = umpire$callbacks[${i}]; } catch {}`).join('');
  const classes = [...source.matchAll(/\bclass\s+(?!extends\b)([\w$]+)\s*(?:\{|extends\b)/g)].map((match) => match[1]);
  const methods = classes.map((name) => `(typeof ${name} !== 'function' || !/\\b${entry}\\b/.test(${name}) ? undefined :
      ${name}.${entry}?.bind(${name}) ?? ((own) => own.${entry}?.bind(own))(new ${name}())) ?? `);
  const found = `typeof ${entry} === 'function' ? ${entry} : ${methods.join('')}module.exports.${entry} ?? module.exports`;
  const body = withoutTests(source.replace(/^#!/, '//'), entry);
  const script = new vm.Script(`(function (require, module, exports, umpire$callbacks) {${body}\n;${ours} return [${found}, JSON]; })`,
                               {filename: fileName});
  // Running the top level again resets its variables. Only a new context resets the built-in objects.
  const touchesBuiltIns = /prototype|\bglobal|\b[A-Z]\w*\.\w+\s*(=[^=]|\+\+|--|[-+|?]+=)/.test(body);
  const topLevel = script.runInThisContext();
  const ownGlobals = new Set(Object.keys(globalThis));
  return (callbacks) => {
    for (const name in globalThis) if (!ownGlobals.has(name)) delete globalThis[name];
    const module = {exports: {}};
    const apart = mode === 'reload' && touchesBuiltIns;
    const run = apart ? script.runInNewContext({console, process, Buffer, performance, structuredClone}) : topLevel;
    return run(require, module, module.exports, callbacks);
  };
}

function redirectPrints() {
  const stream = {write: (text) => (many || writeAll(2, String(text)), true), on() {}, once() {}, removeListener() {}};
  Object.defineProperty(process, 'stdout', {value: stream});
  globalThis.console = new console.Console({stdout: stream, ignoreErrors: false, colorMode: false});
  if (many) console.log = () => {};
}

function serve(source, fileName, signature, prefix) {
  const [[entry, typeList, returns], ...declared] = signature.split(' ').map((part) => part.split(':'));
  const types = typeList.split(',');
  let solution;
  let json;
  const callbacks = declared.map(([, asks, reply]) => (...values) => {
    if (calledOff) throw new Error('the judge has ended this game');
    writeAll(output, ['?', ...values.map((value) => encode(value, asks === 'string'))].join(' ') + '\n');
    return read(reply, true, json);
  });
  const answer = () => {
    const result = solution(...types.map((type) => read(type, types.length === 1, json)), ...callbacks);
    if ((result === undefined || result === null) && !many) complain('nothing_returned');
    return prefix + encode(result, returns === 'string' && (!many || prefix !== ''));
  };
  redirectPrints();
  try {
    const load = loader(source, fileName, entry, declared.map(([name]) => name));
    [solution, json] = load(callbacks);
    if (typeof solution !== 'function') complain('no_function');
    if (solution.length > types.length + callbacks.length) complain('wrong_signature');
    if (!many) writeAll(output, answer() + '\n');
    while (many) {
      let line = '\x15';
      try {
        line = answer();
      } catch {
        // Reported by the mark; the judge runs the input alone if it wants the details.
      }
      writeAll(output, prefix === '' ? line + '\n' : calledOff ? '\x1d\n' : line + '\n\x1d\n');
      while (prefix !== '' && !calledOff) calledOff = nextLine()[0] === '\x1e';
      calledOff = false;
      if (mode === 'reload') [solution, json] = load(callbacks);
    }
  } catch (error) {
    writeAll(2, `${error?.stack ?? error}\n`);
    process.exit(1);
  }
  process.exit(0);
}
