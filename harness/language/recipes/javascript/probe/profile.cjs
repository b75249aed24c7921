// Loaded before a solution. A second thread pauses it again and again, until the time or the memory in its budget is
// used, and prints where each went.
'use strict';
const fs = require('fs');
const {Session} = require('inspector');
const {Worker, isMainThread} = require('worker_threads');
const {record, watchScripts} = require('./record.cjs');

const MOST_PLACES = 6;
const MOST_PRINTED = 24;
const MILLISECONDS_APART = 10;

function sample() {
  const [seconds, mebibytes] = fs.readFileSync('.umpire-budget', 'utf8').split(' ').map(Number);
  const session = new Session();
  session.connectToMainThread();
  const authorsFrames = watchScripts(session);
  const weights = new Map();
  let [total, deepest, peak] = [0, 0, process.memoryUsage.rss()];
  const finish = () => {
    const heaviest = [...weights].sort((one, other) => other[1] - one[1]).slice(0, MOST_PRINTED);
    for (const [stack, weight] of heaviest) record('sample', weight, ...stack.split('\t'));
    record('depth', deepest);
    record('total', total);
    process.kill(process.pid, 'SIGALRM');
  };
  session.on('Debugger.paused', ({params}) => {
    const frames = authorsFrames(params.callFrames);
    const resident = process.memoryUsage.rss();
    const weight = frames.length === 0 ? 0 : mebibytes > 0 ? Math.max(resident - peak, 0) : 1;
    const stack = [...new Set(frames.map(({file, line}) => `${file}:${line}`))].slice(0, MOST_PLACES).join('\t');
    if (weight > 0) weights.set(stack, (weights.get(stack) ?? 0) + weight);
    [total, deepest, peak] = [total + weight, Math.max(deepest, frames.length), Math.max(peak, resident)];
    if (mebibytes > 0 ? resident > mebibytes * 2 ** 20 : process.uptime() > seconds) finish();
    session.post('Debugger.resume');
  });
  setInterval(() => session.post('Debugger.pause'), MILLISECONDS_APART);
}

if (isMainThread) new Worker(__filename, {execArgv: []}).unref();
else sample();
