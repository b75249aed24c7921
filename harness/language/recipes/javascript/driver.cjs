// Loads and calls a solution function.
'use strict';
const vm = require('vm');

const LINKS = {ListNode: ['next'], TreeNode: ['left', 'right']};

const functionsIn = (signature) => signature.split(' ').map((part) => part.split(':'))
  .map(([name, types, returns]) => ({name, types: types ? types.split(',') : [], returns,
    isShaped: /Node|@/.test(types + returns)}));

const onWire = (type) => type.replace(/ListNode|TreeNode/, 'long[]');

// New ones each time, since a solution may add methods to them.
const nodeTypes = () => ({
  ListNode: function ListNode(val = 0, next = null) {
    this.val = val;
    this.next = next;
  },
  TreeNode: function TreeNode(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  },
});

// A list is taken as a tree with one link. Either comes level by level.
function built(value, type) {
  const links = LINKS[type];
  if (!links) return /Node/.test(type) ? value.map((item) => built(item, type.slice(0, -2))) : value;
  const nodes = [];
  value.forEach((item, place) => {
    if (typeof item !== 'number') return;
    const node = new globalThis[type](item);
    node.val = item;
    for (const link of links) node[link] = null;
    if (place > 0) nodes[Math.floor((place - 1) / links.length)][links[(place - 1) % links.length]] = node;
    nodes.push(node);
  });
  return nodes[0] || null;
}

// Brent's method, on each path. Subtrees may be shared, so a node that is met twice is no cycle yet.
function hasCycle(root, links) {
  for (const pending = [[root, null, 1]]; pending.length > 0;) {
    const [node, anchor, depth] = pending.pop();
    if (node && node === anchor) return true;
    for (const link of node ? links : []) pending.push([node[link], depth & (depth - 1) ? anchor : node, depth + 1]);
  }
  return false;
}

// It is a copy, since a method may return an array that a later call changes.
function flattened(value, type) {
  const links = LINKS[type];
  if (!links) {
    const isArray = type.endsWith('[]') && (Array.isArray(value) || ArrayBuffer.isView(value));
    return isArray ? Array.from(value, (item) => flattened(item, type.slice(0, -2))) : value;
  }
  if (hasCycle(value, links)) return new Error('a cycle of nodes');
  const nodes = [value];
  for (const node of nodes) if (node) nodes.push(...links.map((link) => node[link]));
  while (nodes.length > 0 && !nodes[nodes.length - 1]) nodes.pop();
  const lacksValue = (node) => node && (node.val === undefined || node.val === null);
  if (nodes.some(lacksValue)) return new Error('something that is not made of nodes');
  return nodes.map((node) => node ? node.val : null);
}

// Calls it with plain values, and gives what is judged.
function callWithNodes(solution, {types, returns}, plain) {
  const values = plain.map((value, i) => built(value, types[i]));
  const result = solution(...values);
  if (returns[0] === '@') return flattened(values[returns.slice(1)], types[returns.slice(1)]);
  return returns === 'void' ? null : flattened(result, returns);
}

// Each call is a name and the arguments.
function callMethods(Owner, functions, [[, first], ...calls]) {
  const instance = callWithNodes((...values) => new Owner(...values), functions[0], first);
  const methods = new Map(functions.map((method) => [method.name, method]));
  return [null, ...calls.map(([name, plain]) =>
    callWithNodes((...values) => instance[name](...values), methods.get(name), plain))];
}

function resultOf(solution, channel) {
  const [entry] = channel.functions;
  if (entry.returns === 'class') return callMethods(solution, channel.functions, channel.calls());
  if (entry.isShaped) return callWithNodes(solution, entry, channel.arguments());
  return solution(...channel.arguments(), ...channel.callbacks);
}

// Gives what takes back any change to the objects that all modules share. It is slow, so it is only for a solution that
// may make one.
function builtInsKeeper() {
  const types = [Object, Array, String, Number, Boolean, BigInt, Map, Set, Function, RegExp, Date];
  const shared = [Math, JSON, process.env, ...types, ...types.map((type) => type.prototype)];
  const {getOwnPropertyDescriptors, defineProperties} = Object;
  const {ownKeys} = Reflect;
  const before = shared.map((object) => Object.setPrototypeOf(getOwnPropertyDescriptors(object), null));
  return () => {
    for (let i = 0; i < shared.length; i++) {
      const keys = ownKeys(shared[i]);
      for (let j = 0; j < keys.length; j++) if (!(keys[j] in before[i])) delete shared[i][keys[j]];
      defineProperties(shared[i], before[i]);
    }
  };
}

const TOUCHES_BUILT_INS = new RegExp([
  /[pP]rototype|__proto__|\benv\b|definePropert|Object\.assign/,
  /\b[A-Z]\w*\.\w+\s*(?:[-+|&?]*=(?!=)|\+\+)/,
  /require\(['"]\./,
  /\b(?:Math|JSON|Object|Array|String|Number|Map|Set)\s*\[|=\s*(?:Math|JSON|Object|Array|String|Number)\s*[;,\n]/,
].map((sign) => sign.source).join('|'));

// `body` is the source as inspect.cjs left it: it ends by returning the solution.
function loader(body, path, skipsTests, reloads, needsNodes) {
  const parameters = ['require', 'module', 'exports', '__filename', '__dirname', 'umpire$callbacks'];
  const topLevel = vm.compileFunction(body, parameters, {filename: path});
  const ownRequire = require('module').createRequire(path);
  const folder = require('path').dirname(path);
  const restoreBuiltIns = reloads && TOUCHES_BUILT_INS.test(body) ? builtInsKeeper() : () => {};
  const globals = new Set(Object.keys(globalThis));
  const ownModules = new Set(Object.keys(require.cache));
  const exit = process.exit;
  return (callbacks) => {
    restoreBuiltIns();
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
    for (const name in require.cache) if (!ownModules.has(name)) delete require.cache[name];
    if (needsNodes) Object.assign(globalThis, nodeTypes());
    const own = {exports: {}};
    if (skipsTests) {
      process.exit = () => {
        throw new Error('a function is not to exit while it loads');
      };
    }
    const solution = topLevel.call(own.exports, ownRequire, own, own.exports, path, folder, callbacks);
    process.exit = exit;
    return solution;
  };
}

function serve(channel, body, path, skipsTests, reuse) {
  const exit = process.exit.bind(process);
  try {
    const needsNodes = channel.functions.some(({isShaped}) => isShaped) ||
      (channel.functions[0].name !== 'solution' && /Node/.test(body));
    const load = loader(body, path, skipsTests, reuse !== 'none', needsNodes);
    let solution = load(channel.callbacks);
    if (typeof solution !== 'function') channel.complain('no_function');
    channel.loaded();
    const answer = () => channel.answer(resultOf(solution, channel));
    if (reuse === 'none') answer();
    while (reuse !== 'none') {
      try {
        answer();
      } catch (error) {
        channel.failed();  // The judge runs the input alone if it wants the details.
      }
      solution = load(channel.callbacks);
    }
  } catch (error) {
    process.stderr.write(`${error && error.stack || error}\n`);
    exit(1);
  }
  exit(0);
}

Object.assign(exports, {serve, functionsIn, onWire});
