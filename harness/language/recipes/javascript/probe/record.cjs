// What the probes share. docs/diagnosis.md has the form of what they print.
'use strict';
const fs = require('fs');
const path = require('path');

const SOURCES = path.join(__dirname, 'sources');
const names = new Set(fs.readdirSync(SOURCES));

function record(...fields) {
  const line = ['umpire-probe', ...fields].map((field) => String(field).replace(/[\t\n]/g, ' ')).join('\t');
  fs.writeSync(2, `\n${line}\n`);
}

/** Has the debugger note which scripts are the author's. Gives what finds the author's frames among a pause's. */
function watchScripts(session) {
  const files = new Map();
  session.on('Debugger.scriptParsed', ({params}) => {
    // Node is given a copy, under an extension that says what kind of module it is.
    const name = decodeURIComponent(path.basename(params.url)).replace(/^\.(.+)\.[cm]js$/, '$1');
    if (names.has(name) && !params.url.includes('.umpire/')) files.set(params.scriptId, name);
  });
  session.post('Debugger.enable');
  return (frames) => frames.filter(({location}) => files.has(location.scriptId)).map(({location, callFrameId}) =>
    ({file: files.get(location.scriptId), line: location.lineNumber + 1, callFrameId}));
}

const sourceLine = (file, line) => fs.readFileSync(path.join(SOURCES, file), 'utf8').split('\n')[line - 1] ?? '';

module.exports = {record, watchScripts, sourceLine};
