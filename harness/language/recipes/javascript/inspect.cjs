// Usage: inspect.cjs SIGNATURE MAIN FILE... Says in .out/.facts what a real parser finds in the files, and leaves
// the function's file in the two shapes that the driver can load.
'use strict';
const fs = require('fs');
const vm = require('vm');
const acorn = require('internal/deps/acorn/acorn/dist/acorn');  // Node carries it for its own use.
const {functionBody, testsIn, someNode} = require('./rewrite.cjs');

const FRAMEWORKS = ['jest', '@jest/globals', 'mocha', 'chai', 'vitest', 'jasmine'];
const FUNCTIONS = /^(Function|ArrowFunction|Class)/;

const isTypeScript = (name) => /\.[cm]?ts$/i.test(name);

let movesLines = false;

// Blanking the types keeps every line in place. An enum or a parameter property has to be rewritten.
function withoutTypes(text, name) {
  const {stripTypeScriptTypes} = require('module');
  try {
    return stripTypeScriptTypes(text);
  } catch (error) {
    movesLines = error.code === 'ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX';
    if (movesLines) return stripTypeScriptTypes(text, {mode: 'transform'});
    throw new SyntaxError(error.stack.replace(/^.*?(?=:\d+\n)/, name).replace(/\n\s+at .*/g, ''));
  }
}

// V8 says whether it is a script, since its messages are the ones that authors know.
function parse(name) {
  let text = fs.readFileSync(name, 'utf8').replace(/^#!/, '//');
  try {
    if (isTypeScript(name)) text = withoutTypes(text, name);
  } catch (error) {
    return {name, error: error.message};
  }
  const options = {ecmaVersion: 'latest', locations: true, allowReturnOutsideFunction: true};
  try {
    vm.compileFunction(text, [], {filename: name});
  } catch (asScript) {
    try {
      return {name, text, isModule: true, body: acorn.parse(text, {...options, sourceType: 'module'}).body};
    } catch (asModule) {
      const isAboutModules = /\bmodule\b|'export'/.test(asScript.message);
      const error = isAboutModules ? `${name}:${asModule.loc.line}\nSyntaxError: ${asModule.message}` : asScript.stack;
      return {name, error: error.replace(/\n\s+at .*/g, '')};
    }
  }
  return {name, text, body: acorn.parse(text, options).body};
}

const statementsOf = (file) => file.body.map((node) => node.declaration || node);
const isFunction = (node) => Boolean(node) && FUNCTIONS.test(node.type);
const textOf = (file, node) => file.text.slice(node.start, node.end);
const runsAtOnce = (node, test) => someNode(node, test, isFunction);

function acts(file) {
  const isAction = (node) => /Call|New|While|For|Throw/.test(node.type) && (node.callee || {}).name !== 'require';
  return file.body.some((node) => runsAtOnce(node, isAction));
}

// An expression for the solution, to be put at the end of the file, and its definition if that is in sight.
function findSolution(file, entry, isClass) {
  const found = [];
  const add = (rank, expression, node) => found.push({rank, expression, node});
  const addMembers = (rank, owner, members, instance) => {
    for (const member of members.filter((one) => one.key && one.key.name === entry)) {
      const self = member.static || !instance ? owner : `new (${owner})()`;
      add(owner === 'Solution' ? rank - 1 : rank, `((self) => self.${entry}.bind(self))(${self})`, member.value);
    }
  };
  const addValue = (rank, owner, value) => {
    if (value && /^Class/.test(value.type)) addMembers(rank, owner, value.body.body, true);
    if (value && value.type === 'ObjectExpression') addMembers(rank, owner, value.properties, false);
  };
  const visit = (node) => {
    const target = node.id || (node.type === 'AssignmentExpression' && node.left);
    const value = node.init || node.right || node;
    const name = target ? textOf(file, target) : '';
    const isPattern = Boolean(target) && /Pattern$/.test(target.type);
    if (name === entry && isClass && isFunction(value)) add(0, entry, value);
    else if (name === entry && !/^Class/.test(value.type)) add(value.type === 'NewExpression' ? 4 : 0, entry, value);
    else if (isPattern && someNode(target, (part) => part.name === entry)) add(1, entry);
    else if (new RegExp(`^(module\\.exports|exports|globalThis|global)\\.${entry}$`).test(name)) add(1, name, value);
    else if (name === 'module.exports' && /Function|Identifier/.test(value.type)) add(5, name, value);
    if (name && !isPattern) addValue(3, name, value);
  };
  for (const node of statementsOf(file)) {
    for (const part of node.declarations || [node.expression || node]) visit(part);
  }
  for (const {declaration} of file.body.filter((node) => node.type === 'ExportDefaultDeclaration')) {
    if (/Function/.test(declaration.type)) add(5, declaration.id ? declaration.id.name : 'module.exports', declaration);
    if (!declaration.id) addValue(3, 'module.exports', declaration);
  }
  return found.reverse().sort((a, b) => a.rank - b.rank)[0];
}

function frameworkIn(file) {
  let found = '';
  const imports = (node) => {
    const from = node.source || ((node.callee || {}).name === 'require' && node.arguments[0]);
    if (from && FRAMEWORKS.includes(from.value)) found = from.value;
  };
  for (const node of file.body) runsAtOnce(node, imports);
  return found;
}

function functionFacts(files, signature) {
  const [[entry, types, returns], ...others] = signature.split(' ').map((part) => part.split(':'));
  const callbacks = returns === 'class' ? [] : others;
  const homes = files.map((file) => ({file, ...findSolution(file, entry, returns === 'class')}))
    .filter((home) => home.expression);
  if (homes.length === 0) return {obstacle: 'no_function'};
  const certainty = (home) => home.rank + (isFunction(home.node) ? 0 : 0.5);
  const isNamedSo = (home) => /(^|\/)solution\.[cm]?js$/i.test(home.file.name);
  const defining = homes.filter((home) => isFunction(home.node) && home.rank < 5);
  const {file, expression, node} = defining.find(isNamedSo) || homes.sort((a, b) => certainty(a) - certainty(b))[0];
  const tests = testsIn(statementsOf(file), entry);
  const names = callbacks.map(([name]) => name);
  // The driver builds nodes of the global types, which a file's own then replace.
  const ownNodes = [...new Set(signature.match(/\b(List|Tree)Node\b/g))].map((own) => `globalThis.${own} = ${own}, `);
  const given = ownNodes.length > 0 ? `(${ownNodes.join('')}${expression})` : expression;
  fs.writeFileSync('.out/.as_written', functionBody(file, given, names, null));
  fs.writeFileSync('.out/.without_tests', functionBody(file, given, names, tests));
  // JavaScript calls a function whatever it declares, so this only explains a failure.
  const required = ((node || {}).params || []).filter((parameter) => !/^(Assignment|Rest)/.test(parameter.type));
  const framework = frameworkIn(file);
  return {
    function: file.name,
    rivals: defining.map((home) => home.file.name).filter((name) => name !== file.name),
    obstacle: framework && 'framework',
    framework,
    doubt: required.length > types.split(',').length + names.length ? 'wrong_signature' : '',
    can_skip_tests: true,
    test_lines: tests.map((test) => test.loc.start.line),
    rewrote_modules: Boolean(file.isModule),
  };
}

const [signature, wanted, ...names] = process.argv.slice(2);
const all = names.map((name) => parse(name.replace(/^\.\//, '')));
all.sort((a, b) => (b.name === wanted) - (a.name === wanted));
const files = all.filter((file) => !file.error);
const start = wanted ? all[0] : files.find(acts);
const facts = signature ? functionFacts(files, signature) : {};
// A broken file that nothing needs does no harm.
const broken = start ? start.error && start : !facts.function && all.find((file) => file.error);
if (broken) {
  console.log(broken.error);
  process.exit(1);
}
const main = start || files[0];
facts.is_program = acts(main);
facts.moves_lines = movesLines;
// Node goes by the extension, which the author may not have chosen.
const folder = require('path').dirname(main.name);
const copy = `${folder}/.${require('path').basename(main.name)}.${main.isModule ? 'mjs' : 'cjs'}`;
facts.main = isTypeScript(main.name) || (main.isModule && !main.name.endsWith('.mjs')) ? copy : main.name;
if (facts.main !== main.name) {
  fs.mkdirSync(`.out/${folder}`, {recursive: true});
  fs.writeFileSync(`.out/${facts.main}`, main.text);
}
fs.writeFileSync('.out/.facts', JSON.stringify(facts));
