// Loaded before every program, so that what works on the sites works here.
'use strict';
const fs = require('fs');

// The module `v8` has this too, but loading that would cost what it saves.
function v8FlagSetter() {
  const {emitWarning} = process;
  process.emitWarning = () => {};  // The solution may be listening for warnings.
  try {
    return require('internal/test/binding').internalBinding('v8').setFlagsFromString;
  } catch {
    return undefined;  // A later Node may have moved it.
  } finally {
    process.emitWarning = emitWarning;
  }
}

// Node loads some thirty modules of its own for a stream, and compiles them anew unless V8's flags are the usual ones.
// The stack and the heap have their sizes by now, and none of the solution's code runs meanwhile.
function withUsualFlags(load) {
  const setFlagsFromString = v8FlagSetter();
  if (!setFlagsFromString) return load();
  setFlagsFromString(`--max-old-space-size=0 --stack-size=${process.arch === 'x64' ? 984 : 864}`);
  try {
    return load();
  } finally {
    setFlagsFromString(process.execArgv.filter((flag) => /^--(max-old-space|stack)-size=/.test(flag)).join(' '));
  }
}

// Node queues what a full pipe will not take, and loses it at process.exit(). A file would take it all.
for (const name of ['stdout', 'stderr']) {
  const open = Object.getOwnPropertyDescriptor(process, name).get;
  const get = () => {
    const stream = withUsualFlags(() => open.call(process));
    if (stream._handle && stream._handle.setBlocking) stream._handle.setBlocking(true);
    Object.defineProperty(process, name, {configurable: true, enumerable: true, get: () => stream});
    return stream;
  };
  Object.defineProperty(process, name, {configurable: true, enumerable: true, get});
}

// Code written for a judge that starts in the root folder leaves out the first slash.
const readFileSync = fs.readFileSync;
fs.readFileSync = (path, options) =>
  readFileSync(path === 'dev/stdin' || path === './dev/stdin' ? '/dev/stdin' : path, options);
