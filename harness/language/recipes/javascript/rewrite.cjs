// Turns a parsed file into the body of a function that returns the solution. Every line stays where it was.
'use strict';

const isFunction = (node) => Boolean(node) && /^(Function|ArrowFunction|Class)/.test(node.type);

// Whether `test` holds for a node, or for any below it that is not inside one which `isClosed`.
function someNode(node, test, isClosed = () => false) {
  if (node === null || typeof node !== 'object') return false;
  if (node.type && test(node)) return true;
  return !(node.type && isClosed(node)) && Object.values(node).some((child) => someNode(child, test, isClosed));
}

// Called, or handed to something that may call it.
function callsAny(node, names) {
  const isNamed = (part) => names.has(part.name || (part.property || {}).name);
  return someNode(node, (part) => part.type === 'CallExpression' && [part.callee, ...part.arguments].some(isNamed));
}

// The top-level statements, and the initial values, that call the solution or a test runner that is not there.
function testsIn(statements, entry) {
  const declared = statements.flatMap((node) => node.declarations || [node]).filter((node) => node.id);
  const functions = declared.filter((node) => isFunction(node.init || node));
  const callers = new Set([entry]);
  for (let count = 0; count < callers.size;) {
    count = callers.size;
    for (const node of functions) if (callsAny(node, callers)) callers.add(node.id.name);
  }
  const runners = ['describe', 'test', 'it'].filter((name) => !declared.some((node) => node.id.name === name));
  const isRunner = (node) => Boolean(node.expression) && runners.includes((node.expression.callee || {}).name);
  const definesOnly = (node) => isFunction(node) || node.type === 'ObjectExpression' ||
      Boolean(node.expression && node.expression.right && definesOnly(node.expression.right));
  const valuesOf = (node) =>
    node.declarations.filter((one) => one.init && one.id.name !== entry).map((one) => one.init);
  return statements.flatMap((node) => node.declarations ? valuesOf(node) : [node])
      .filter((node) => isRunner(node) || (!definesOnly(node) && callsAny(node, callers)));
}

function asRequire(node) {
  const from = `require(${node.source.raw})`;
  const binding = (part) => `const ${part.local.name} = ${from}${part.imported ? '.' + part.imported.name : ''};`;
  return node.specifiers.map(binding).join('');
}

// With `tests`, those are left out, and whatever else fails at the top level is passed over.
function functionBody(file, solution, callbacks, tests) {
  const edits = [];
  const replace = (start, end, text) =>
    edits.push([start, end, text + file.text.slice(start, end).replace(/[^\n]/g, '')]);
  const wrap = (node, before, after) => edits.push([node.start, node.start, before], [node.end, node.end, after]);
  for (const outer of file.body) {
    const node = outer.declaration || outer;
    if (outer.type === 'ImportDeclaration') {
      replace(outer.start, outer.end, asRequire(outer));
    } else if (outer.type.startsWith('Export')) {
      const isValue = node !== outer && !node.id && !node.declarations;
      replace(outer.start, node === outer ? outer.end : node.start, isValue ? ';module.exports = ' : ';');
      if (isValue) wrap(node, '', ';');
    } else if (tests && node.declarations) {
      for (const {init} of node.declarations) {
        if (tests.includes(init)) replace(init.start, init.end, '[]');
        else if (init && !isFunction(init)) wrap(init, '(() => { try { return ', '} catch { return []; } })()');
      }
    } else if (tests && tests.includes(node)) {
      replace(node.start, node.end, ';');
    } else if (tests && !isFunction(node) && !node.directive) {
      wrap(node, ';try { ', ' } catch {}');
    }
  }
  const apply = (text, [start, end, insert]) => text.slice(0, start) + insert + text.slice(end);
  const edited = edits.reduceRight(apply, file.text);
  const ours = callbacks.map((name, i) => `try { ${name} = umpire$callbacks[${i}]; } catch {}`).join('');
  // In a scope of its own, the file may declare `module` or `exports`.
  return `return (() => {${edited}\n;${ours} return ${solution};})();`;
}

module.exports = {functionBody, testsIn, someNode};
