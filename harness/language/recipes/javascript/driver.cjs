// Loads and calls a solution function.
'use strict';
const vm = require('vm');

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
function loader(body, path, skipsTests, reloads) {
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
    const load = loader(body, path, skipsTests, reuse !== 'none');
    let solution = load(channel.callbacks);
    if (typeof solution !== 'function') channel.complain('no_function');
    channel.loaded();
    const answer = () => channel.answer(solution(...channel.arguments(), ...channel.callbacks));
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

exports.serve = serve;
