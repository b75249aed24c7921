"""Finds why one run of a solution on an input may not stand for another. In doubt, a trait is there."""
from __future__ import annotations

import ast
import re

# Nothing in these changes when it is used, or else the driver puts it back.
STATELESS = re.compile(r"""(__future__|abc|array|bisect|calendar|cmath|collections|copy|dataclasses|datetime|decimal
    |enum|fractions|functools|heapq|io|itertools|json|math|numbers|numpy|operator|pprint|queue|random|re|secrets
    |sortedcontainers|statistics|string|struct|textwrap|time|typing|unicodedata|hashlib|graphlib)(\.|$)
    |sys\.(.etrecursionlimit|maxsize|float_info|version_info|exit|stdin|stdout|stderr)(\.|$)""", re.X)
SETTERS = re.compile(r"(calendar|numpy)\.set(?!diff|xor)|.*\.register$")
BACK_DOORS = {"__import__", "__builtins__", "exec"}
DRAWS = re.compile(r"(random|numpy\.random)\.")
CLOCKS = re.compile(r"(secrets|uuid|resource)\.|time\.(?!sleep|str.time|mktime)|os\.(urandom|times|getpid)"
                    r"|datetime\..*(now|today)$")
ORDERLESS_FUNCTIONS = {"len", "sorted", "min", "max", "sum", "any", "all", "bool", "set", "frozenset"}
SET_MAKING_METHODS = {"union", "intersection", "difference", "symmetric_difference", "copy"}


class Module:
    def __init__(self, tree: ast.Module, entry: str) -> None:
        self.entry = entry
        self.nodes = list(ast.walk(tree))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.imported: dict[str, str] = {}
        self.starred: list[str] = []
        for node in self.nodes:
            for alias in node.names if isinstance(node, (ast.Import, ast.ImportFrom)) else []:
                top = alias.name.split(".")[0]
                if isinstance(node, ast.Import):
                    self.imported[alias.asname or top] = alias.name if alias.asname else top
                elif alias.name == "*":
                    self.starred.append(f"{getattr(node, 'module')}.*")
                else:
                    self.imported[alias.asname or alias.name] = f"{getattr(node, 'module')}.{alias.name}"
        self.uses = [self.use_of(node) for node in self.nodes
                     if isinstance(node, ast.Name) and node.id in self.imported and isinstance(node.ctx, ast.Load)]

    def use_of(self, name: ast.Name) -> tuple[str, ast.AST]:
        """The whole dotted name that starts here, and its node."""
        path = self.imported[name.id]
        node: ast.AST = name
        while isinstance(parent := self.parents[node], (ast.Attribute, ast.Subscript)) and parent.value is node:
            path, node = path + "." + getattr(parent, "attr", "item"), parent
        return path, node

    def holds_state(self, own_modules: set[str]) -> bool:
        def may_change(path: str, node: ast.AST) -> bool:
            caller = getattr(getattr(self.parents[node], "func", None), "id", "")
            return ("." not in path or "__dict__" in path or not STATELESS.match(path) or bool(SETTERS.match(path))
                    or not isinstance(getattr(node, "ctx"), ast.Load) or caller in ("setattr", "delattr"))
        return (any(may_change(path, node) for path, node in self.uses if path.split(".")[0] not in own_modules)
                or any(not STATELESS.match(path) and path.split(".")[0] not in own_modules for path in self.starred)
                or any(getattr(node, "id", "") in BACK_DOORS for node in self.nodes)
                or (self.sets_attributes() and self.holds_a_library_object()))

    def sets_attributes(self) -> bool:
        return any(getattr(node, "id", "") == "setattr"
                   or (isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
                       and getattr(node.value, "id", "") != "self") for node in self.nodes)

    def holds_a_library_object(self) -> bool:
        """Under a name of its own, such an object's attributes could be set unseen."""
        return (any(isinstance(self.parents[node], (ast.Assign, ast.Tuple, ast.List, ast.Return))
                    and not path.startswith(("math.", "sys.", "typing.")) for path, node in self.uses)
                or any(getattr(node, "id", getattr(node, "attr", "")) in ("type", "__class__") for node in self.nodes))

    def is_fixed_seed(self, path: str, node: ast.AST) -> bool:
        """One that is set whenever the module is loaded, or first thing in each call."""
        call = self.parents[node]
        if not isinstance(call, ast.Call) or not call.args or not isinstance(call.args[0], ast.Constant):
            return False
        statement = self.parents[call]
        scope = self.parents.get(statement)
        opens_entry = isinstance(scope, ast.FunctionDef) and scope.name == self.entry and scope.body[0] is statement
        is_sure = isinstance(scope, ast.Module) or opens_entry
        return call.args[0].value is not None and (path.endswith(".Random") or (path.endswith(".seed") and is_sure))

    def uses_chance(self) -> bool:
        draws = [(path, node) for path, node in self.uses if DRAWS.match(path)]
        seeds = [path for path, node in draws if self.is_fixed_seed(path, node)]
        seeded = {path.rpartition(".")[0] for path in seeds if path.endswith(".seed")}
        for path, node in draws:
            makes_own = path.endswith((".seed", "Random", ".default_rng"))
            if not self.is_fixed_seed(path, node) and (makes_own or path.rpartition(".")[0] not in seeded):
                return True
        return (any(CLOCKS.match(path) for path, _ in self.uses)
                or any(DRAWS.match(path) or CLOCKS.match(path) for path in self.starred))

    def shows_order_of_a_set(self) -> bool:
        """Follows each set to where it is used. Any use that is not known to ignore its order counts."""
        pending: list[ast.AST] = [node for node in self.nodes if isinstance(node, (ast.Set, ast.SetComp))
                                  or getattr(node, "id", "") in ("set", "frozenset")]
        followed: set[str] = set()
        while pending:
            node = pending.pop()
            parent = self.parents[node]
            if isinstance(parent, ast.BinOp) or getattr(parent, "func", None) is node:
                pending.append(parent)
            elif isinstance(parent, ast.Attribute):
                if parent.attr == "pop":
                    return True
                pending += [parent] if parent.attr in SET_MAKING_METHODS else []
            elif isinstance(parent, (ast.Assign, ast.AnnAssign, ast.AugAssign)):
                for target in getattr(parent, "targets", None) or [getattr(parent, "target")]:
                    if not isinstance(target, ast.Name):
                        return True
                    pending += [use for use in self.nodes if target.id not in followed and isinstance(use, ast.Name)
                                and use.id == target.id and isinstance(use.ctx, ast.Load)]
                    followed.add(target.id)
            elif isinstance(parent, ast.Call):
                if getattr(parent.func, "id", "") not in ORDERLESS_FUNCTIONS or parent.keywords:
                    return True
            elif not isinstance(parent, (ast.Compare, ast.If, ast.While, ast.UnaryOp, ast.Subscript, ast.arg)):
                return True
        return False

    def has_strings(self) -> bool:
        return any(getattr(node, "id", "") in ("str", "chr", "input", "bin") or getattr(node, "attr", "") == "stdin"
                   or (isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value != "__main__"
                       and not isinstance(self.parents[node], ast.Expr)) for node in self.nodes)


def traits_of(trees: dict[str, ast.Module], implied_imports: str, signature: str) -> dict[str, bool]:
    own_modules = {name.split("/")[0].partition(".")[0] for name in trees} | {"None"}
    modules = [Module(ast.Module(ast.parse(implied_imports).body + tree.body, []), signature.partition(":")[0])
               for tree in trees.values()]
    # Only strings hash differently from run to run.
    has_strings = "string" in signature or any(module.has_strings() for module in modules)
    return {"holds_state": any(module.holds_state(own_modules) for module in modules),
            "uses_chance": any(module.uses_chance() for module in modules),
            "uses_hash_order": has_strings and any(module.shows_order_of_a_set() for module in modules)}
