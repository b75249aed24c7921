"""Usage: umpire_inspect.py SIGNATURE MAIN FILE... Says in .out/.facts what Python's parser finds in the files."""
from __future__ import annotations

import ast
import builtins
import json
import os
import sys
from collections.abc import Iterator

sys.path.append(os.path.dirname(__file__))  # Python is run in isolation, which leaves this folder out.
from umpire_traits import traits_of  # noqa: E402

FRAMEWORKS = {"pytest", "nose", "nose2", "hypothesis"}
# What LeetCode imports for a solution. An earlier module's name wins.
USUAL_MODULES = ("collections itertools functools heapq bisect math string typing operator re random copy statistics "
                 "sys json datetime").split()
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def run_at_once(node: ast.AST) -> Iterator[ast.AST]:
    """What is executed when a statement is: all of it but the bodies of functions and classes."""
    pending = [node]
    while pending:
        yield (part := pending.pop())
        if not isinstance(part, (*FUNCTIONS, ast.ClassDef)):
            pending.extend(ast.iter_child_nodes(part))


def bound_name(node: ast.AST) -> str:
    if isinstance(node, ast.alias):
        return node.asname or node.name
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else ""
    return node.name if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)) else ""


def definitions(module: ast.Module, name: str) -> list[ast.AST]:
    """Whatever binds the name in the module, or failing that in one of its classes."""
    parts = list(run_at_once(module))
    members = [member for part in parts if isinstance(part, ast.ClassDef) for member in part.body]
    return [part for part in parts if bound_name(part) == name] or [one for one in members if bound_name(one) == name]


def mentions(nodes: Iterator[ast.AST], names: set[str]) -> bool:
    """Called, or handed to something that may call it."""
    return any(isinstance(node, ast.Call) and any(getattr(part, "id", getattr(part, "attr", "")) in names
                                                  for part in (node.func, *node.args)) for node in nodes)


def test_statements(module: ast.Module, entry: str) -> list[int]:
    """The places of the top-level statements that call the solution, directly or not."""
    named = [node for node in module.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))]
    callers = {entry}
    while more := {node.name for node in named if node.name not in callers and mentions(ast.walk(node), callers)}:
        callers |= more
    return [place for place, node in enumerate(module.body) if mentions(run_at_once(node), callers)
            and not any(bound_name(part) == entry for part in run_at_once(node))]


def can_take(module: ast.Module, found: list[ast.AST], counts: list[int]) -> bool:
    """False only where a lone plain definition rules it out. The driver looks again when it has the function."""
    function = found[0]
    if len(found) > 1 or not isinstance(function, ast.FunctionDef) or function.decorator_list:
        return True
    given = function.args
    most = len(given.posonlyargs) + len(given.args) - (function not in list(run_at_once(module)))
    return any(most - len(given.defaults) <= count and (count <= most or given.vararg) for count in counts)


def framework_in(module: ast.Module) -> str:
    names = [node.module or "" for node in module.body if isinstance(node, ast.ImportFrom)]
    names += [alias.name for node in module.body if isinstance(node, ast.Import) for alias in node.names]
    return next((name for name in names if name.split(".")[0] in FRAMEWORKS), "")


def implied_imports(module: ast.Module, entry: str) -> str:
    """For LeetCode's classes, statements that bring in the usual names which the file uses and does not define."""
    if not any(isinstance(node, ast.ClassDef) and (node.name == entry != "solution" or (
            node.name == "Solution" and entry in map(bound_name, node.body))) for node in module.body):
        return ""
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
    defined = {getattr(node, "arg", None) or bound_name(node) for node in ast.walk(module)}
    missing = used - defined - set(dir(builtins)) - {node.name for node in module.body if hasattr(node, "name")}
    statements = [f"import {name}" for name in USUAL_MODULES if name in missing]
    missing -= set(USUAL_MODULES)
    for name in USUAL_MODULES[:-3]:
        if found := missing and missing & set(dir(__import__(name))):
            statements.append(f"from {name} import {', '.join(sorted(found))}")
            missing -= found
    if found := missing & {"SortedList", "SortedSet", "SortedDict"}:
        statements.append(f"from sortedcontainers import {', '.join(sorted(found))}")
    return "; ".join(statements)


def acts(module: ast.Module) -> bool:
    return any(isinstance(node, (ast.Call, ast.While, ast.Raise, ast.Assert)) for node in run_at_once(module))


def function_facts(modules: dict[str, ast.Module], signature: str) -> dict[str, object]:
    (entry, kinds, _), *callbacks = [part.split(":") for part in signature.split()]
    homes = [(name, found) for name, module in modules.items() if (found := definitions(module, entry))]
    if not homes:
        return {"obstacle": "no_function"}
    counts = [kinds.count(",") + 1, kinds.count(",") + 1 + len(callbacks)]
    fitting = [home for home in homes if can_take(modules[home[0]], home[1], counts)]
    # A file that only imports it may be a test of it.
    own = [name for name, found in fitting or homes if not all(isinstance(node, ast.alias) for node in found)]
    name = min(own or [(fitting or homes)[0][0]], key=lambda name: name.split("/")[-1].lower() != "solution.py")
    tests, framework = test_statements(modules[name], entry), framework_in(modules[name])
    return {"function": name, "tests": " ".join(map(str, tests)), "framework": framework, "can_skip_tests": True,
            "imports": implied_imports(modules[name], entry),
            "rivals": [other for other in own if other != name],
            "test_lines": [modules[name].body[place].lineno for place in tests],
            "obstacle": "framework" if framework else "" if fitting else "wrong_signature"}


def main(signature: str, wanted: str, *names: str) -> None:
    sys.tracebacklimit = 0
    modules: dict[str, ast.Module] = {}
    errors: dict[str, Exception] = {}
    for name in sorted((name[len("./"):] for name in names), key=lambda name: name != wanted):
        try:
            with open(name, "rb") as file:
                text = file.read()
            compile(text, name, "exec", dont_inherit=True)
            modules[name] = ast.parse(text, name)
        except (SyntaxError, ValueError) as error:
            errors[name] = error
    start = wanted or next((name for name, module in modules.items() if acts(module)), "")
    facts = function_facts(modules, signature) if signature else {}
    # A broken file that nothing needs does no harm.
    if wanted in errors or (errors and not start and "function" not in facts):
        raise errors.get(wanted, next(iter(errors.values()))) from None
    facts["traits"] = traits_of(modules, str(facts.get("imports", "")), signature)
    with open(".out/.facts", "w") as output:
        json.dump({**facts, "main": start or next(iter(modules)), "is_program": bool(start) and acts(modules[start])},
                  output)


if __name__ == "__main__":
    main(*sys.argv[1:])
