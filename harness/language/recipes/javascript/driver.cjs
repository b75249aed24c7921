// Loads and calls a solution function.
'use strict';
const vm = require('vm');

// `body` is the source as inspect.cjs left it: it ends by returning the solution.
function loader(body, path, skipsTests) {
  const parameters = ['require', 'module', 'exports', '__filename', '__dirname', 'umpire$callbacks'];
  const topLevel = vm.compileFunction(body, parameters, {filename: path});
  const ownRequire = require('module').createRequire(path);
  const folder = require('path').dirname(path);
  const builtIn = [Object, Array, String, Number, Map, Set, Function].flatMap((type) => [type, type.prototype]);
  const shared = [globalThis, Math, process.env, ...builtIn].map((object) => [object, new Set(Object.keys(object))]);
  const ownModules = new Set(Object.keys(require.cache));
  const exit = process.exit;
  return (callbacks) => {
    for (const [object, own] of shared) for (const name of Object.keys(object)) if (!own.has(name)) delete object[name];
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
    const load = loader(body, path, skipsTests);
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
      if (reuse === 'reload') solution = load(channel.callbacks);
    }
  } catch (error) {
    process.stderr.write(`${error && error.stack || error}\n`);
    exit(1);
  }
  exit(0);
}

exports.serve = serve;
