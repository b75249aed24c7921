// Loaded before a solution. At each exception it prints the author's line and the values on it. The last one counts.
'use strict';
const {Session} = require('inspector');
const {record, sourceLine, watchScripts} = require('./record.cjs');

const LONGEST_VALUE = 80;
const NO_CODE = /\/\/.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;
const VARIABLE = /(?<![\w$.])[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*\b(?!\s*\())*/g;
const KEYWORD = /^(?:true|false|null|undefined|NaN|Infinity|this|arguments|Math|console|process|JSON)\b/;

const session = new Session();
session.connect();
const authorsFrames = watchScripts(session);

/** Nothing if it throws, or would change anything. */
function evaluate({callFrameId}, expression) {
  let found;
  session.post('Debugger.evaluateOnCallFrame',
    {callFrameId, expression, throwOnSideEffect: true, silent: true, generatePreview: true}, (error, reply) => {
      if (!error && !reply.exceptionDetails) found = reply.result;
    });
  return found;
}

function textOf({type, subtype, value, description, preview}) {
  if (type === 'string') return JSON.stringify(value);
  if (subtype !== 'array' && subtype !== 'typedarray') return description ?? String(value);
  const items = preview.properties.map((item) => item.type === 'string' ? JSON.stringify(item.value) : item.value);
  return `[${items.join(', ')}${preview.overflow ? ', …' : ''}]`;
}

function checkSubscripts(frame, code, start, end) {
  for (let opening = end; code[opening] === '[';) {
    let after = opening + 1;
    for (let depth = 1; depth > 0 && after < code.length; ++after) depth += {'[': 1, ']': -1}[code[after]] ?? 0;
    const [array, indexText] = [code.slice(start, opening), code.slice(opening + 1, after - 1).trim()];
    const [length, index] = [`${array}.length`, indexText].map((text) => evaluate(frame, text)?.value);
    if (!Number.isInteger(length) || !Number.isInteger(index)) return;
    // Reading past the end is no error by itself. Going on from there is.
    if (index < 0 || index >= length) {
      if (/[.[]/.test(code[after] ?? '')) record('index', array, length, indexText, index);
      return;
    }
    opening = after;
  }
}

session.on('Debugger.paused', ({params}) => {
  const [frame] = authorsFrames(params.callFrames);
  if (!frame || !params.data) return;
  record('at', `${frame.file}:${frame.line}`);
  record('error', String(params.data.description ?? params.data.value).split('\n')[0].slice(0, 300));
  const code = sourceLine(frame.file, frame.line);
  for (const {0: name, index} of code.replace(NO_CODE, (text) => ' '.repeat(text.length)).matchAll(VARIABLE)) {
    const [owner] = name.split('.');
    const isDeclaredHere = new RegExp(`^\\s*(?:const|let|var)\\s[^=]*\\b${owner.replaceAll('$', '\\$')}\\b`).test(code);
    if (isDeclaredHere || (KEYWORD.test(name) && !name.startsWith('this.'))) continue;
    // A property of null cannot be read, and then it is the null that matters.
    const shown = evaluate(frame, name) ? name : owner;
    const found = evaluate(frame, shown);
    if (!found || found.type === 'function') continue;
    record('value', shown, textOf(found).slice(0, LONGEST_VALUE));
    checkSubscripts(frame, code, index, index + name.length);
  }
});
session.post('Debugger.setPauseOnExceptions', {state: 'all'});
