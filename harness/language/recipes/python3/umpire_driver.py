"""Loads and calls a solution function. It imports little, since it starts once for every case."""
from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn


LINKS = {"ListNode": ("next",), "TreeNode": ("left", "right")}
NO_CHILD = -2**63
# LeetCode's, which lets a recursion go down a tree that is one long path.
DEEP_RECURSION = 550_000


class Unfit(Exception):
    """A result that is no list or tree of nodes. It is shown as its text."""

    def __repr__(self) -> str:
        return str(self)


def functions_in(signature: str) -> list[tuple[str, list[str], str]]:
    return [(name, kinds.split(",") if kinds else [], returns)
            for name, kinds, returns in (part.split(":") for part in signature.split())]


def on_wire(kind: str) -> str:
    return kind.replace("ListNode", "long[]").replace("TreeNode", "long[]")


def node_types() -> dict[str, type]:
    """New ones each time, since a solution may add methods to them."""
    class ListNode:
        def __init__(self, val: int = 0, next: Any = None) -> None:
            self.val, self.next = val, next

    class TreeNode:
        def __init__(self, val: int = 0, left: Any = None, right: Any = None) -> None:
            self.val, self.left, self.right = val, left, right
    return {"ListNode": ListNode, "TreeNode": TreeNode}


def new_node(own: Any, value: int, links: tuple[str, ...]) -> Any:
    """The author's constructor may take the value, that and the links, or nothing."""
    code = getattr(own.__init__, "__code__", None)
    node = own(*[value, *[None] * len(links)][:code.co_argcount - 1 if code else 0])
    node.val = value
    for link in links:
        setattr(node, link, None)
    return node


def built(value: Any, kind: str, names: dict[str, Any]) -> Any:
    """A list is taken as a tree with one link. Either comes level by level."""
    if kind not in LINKS:
        return [built(item, kind[:-2], names) for item in value] if "Node" in kind else value
    links, nodes = LINKS[kind], []
    for place, item in enumerate(value):
        if item is not None and item != NO_CHILD:
            nodes.append(new_node(names[kind], item, links))
            if place > 0:
                setattr(nodes[(place - 1) // len(links)], links[(place - 1) % len(links)], nodes[-1])
    return nodes[0] if nodes else None


def has_cycle(root: Any, links: tuple[str, ...]) -> bool:
    """Brent's method, on each path. Subtrees may be shared, so a node that is met twice is no cycle yet."""
    pending = [(root, None, 1)]
    while pending:
        node, anchor, depth = pending.pop()
        if node is not None:
            if node is anchor:
                return True
            pending += [(getattr(node, link), anchor if depth & (depth - 1) else node, depth + 1) for link in links]
    return False


def flattened(value: Any, kind: str) -> Any:
    """It is a copy, since a method may return a list that a later call changes."""
    if kind not in LINKS:
        is_array = kind.endswith("[]") and (isinstance(value, (list, tuple)) or type(value).__name__ == "deque")
        return [flattened(item, kind[:-2]) for item in value] if is_array else value
    try:
        if has_cycle(value, LINKS[kind]):
            return Unfit("a cycle of nodes")
        nodes = [value]
        for node in nodes:
            nodes += [getattr(node, link) for link in LINKS[kind] if node is not None]
        while nodes and nodes[-1] is None:
            nodes.pop()
        if any(node is not None and node.val is None for node in nodes):
            return Unfit("a node whose value is None")
        return [None if node is None else node.val for node in nodes]
    except AttributeError:
        return Unfit(f"a {type(value).__name__} that is not made of nodes")


def with_nodes(function: Any, kinds: list[str], returns: str, names: dict[str, Any]) -> Any:
    """The function as a channel sees it: from arrays to what is judged."""
    def call(*plain: Any) -> Any:
        values = [built(value, kind, names) for value, kind in zip(plain, kinds)]
        result = function(*values)
        if returns.startswith("@"):
            return flattened(values[int(returns[1:])], kinds[int(returns[1:])])
        return None if returns == "void" else flattened(result, returns)
    return call


def as_leetcode_reads(value: Any, kind: str) -> Any:
    """That site takes any iterable for an array, and None for an empty one or for false."""
    if value is None:
        return [] if kind.endswith("[]") else False if kind == "bool" else None
    if not kind.endswith("[]") or isinstance(value, (str, dict)) or not hasattr(value, "__iter__"):
        return value
    if kind.endswith("[][]"):
        return [as_leetcode_reads(item, kind[:-2]) for item in value]
    return value if isinstance(value, list) or hasattr(value, "tolist") else list(value)


def with_calls(owner: Any, channel: Any, names: dict[str, Any]) -> Any:
    """A class as a function of its calls, each a name and the arguments."""
    def run(first: tuple[str, list[Any]], *calls: tuple[str, list[Any]]) -> Any:
        instance = with_nodes(owner, channel.kinds, "class", names)(*first[1])
        methods = {name: with_nodes(lambda *values, name=name: getattr(instance, name)(*values), kinds, returns, names)
                   for name, kinds, returns in channel.functions[1:]}
        return [None, *(methods[name](*values) for name, values in calls)]
    return run


class CalledOff(BaseException):
    """The judge has ended this game."""


class Channel:
    """What the two ways of talking have in common."""

    def __init__(self, signature: str) -> None:
        self.functions = functions_in(signature)
        self.entry, self.kinds, self.returns = self.functions[0]
        self.has_nodes = any("Node" in kind for _, kinds, returns in self.functions for kind in (*kinds, returns))
        self.asked = [] if self.returns == "class" else self.functions[1:]


class NoInput:
    """Standard input while statements are being left out: one that reads it is given up."""

    def __getattr__(self, name: str) -> Any:
        return self if name == "buffer" else self.refuse

    def refuse(self, *arguments: Any) -> NoReturn:
        raise EOFError("a function gets its input as arguments")

    __iter__ = refuse


def leave(code: int) -> NoReturn:
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(code)


def without_tests(source: bytes, path: str, tests: list[int]) -> Callable[[dict[str, Any]], None]:
    """Runs the top-level statements one by one, but for those whose places are in `tests`."""
    import _ast
    body = compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True).body
    futures = [node for node in body if getattr(node, "module", "") == "__future__"]
    statements = [compile(_ast.Module(futures + [node], []), path, "exec", dont_inherit=True) for node in body]
    streams: Any = sys
    streams.stdin = NoInput()

    def run(names: dict[str, Any]) -> None:
        gave_up = False
        for place, statement in enumerate(statements):
            try:
                if place in tests:
                    gave_up = True
                else:
                    exec(statement, names)
            except (EOFError, OSError, SystemExit):
                gave_up = True
            except Exception:
                if not gave_up:  # After that, what a statement needed may never have been made.
                    raise
    return run


def with_imports(run: Callable[[dict[str, Any]], None], statements: str) -> Callable[[dict[str, Any]], None]:
    imports = compile(statements, "<imports>", "exec")

    def run_both(names: dict[str, Any]) -> None:
        exec(imports, names)
        run(names)
    return run_both


def with_node_types(run: Callable[[dict[str, Any]], None]) -> Callable[[dict[str, Any]], None]:
    def run_both(names: dict[str, Any]) -> None:
        names.update(node_types())
        run(names)
    return run_both


def new_module(run: Callable[[dict[str, Any]], None], path: str) -> dict[str, Any]:
    module = sys.modules["umpire_solution"] = type(sys)("umpire_solution")
    names = module.__dict__
    names["__file__"] = path
    run(names)
    return names


def accepts(function: Any, count: int) -> bool:
    is_bound = hasattr(function, "__self__")
    while hasattr(function, "__wrapped__") and not hasattr(function, "__code__"):
        function = function.__wrapped__
    code = getattr(function, "__code__", None)
    if code is None:
        return True
    most = code.co_argcount - (is_bound or hasattr(function, "__self__"))
    return bool(most - len(function.__defaults__ or ()) <= count and (count <= most or code.co_flags & 4))


def load(run: Callable[[dict[str, Any]], None], path: str, channel: Any) -> tuple[Any, list[Any]]:
    """The function, and the callbacks that it takes as arguments."""
    names = new_module(run, path)
    names.update(channel.callbacks)
    function = names.get(channel.entry)
    if channel.returns == "class":
        if not isinstance(function, type) or not all(hasattr(function, name) for name, _, _ in channel.functions[1:]):
            channel.complain("wrong_signature")
        return with_calls(function, channel, names), []
    is_for_leetcode = False
    if not callable(function) or isinstance(function, type):
        owners = [value for value in names.values() if isinstance(value, type) and channel.entry in vars(value)]
        owners.sort(key=lambda owner: owner.__name__ == "Solution")
        function = getattr(owners[-1](), channel.entry) if owners else None
        is_for_leetcode = bool(owners) and channel.entry != "solution" and not channel.callbacks
    if not callable(function):
        channel.complain("no_function")
    for callbacks in (list(channel.callbacks.values()), []):
        if accepts(function, len(channel.kinds) + len(callbacks)):
            if is_for_leetcode:
                method: Any = function
                function = lambda *values: as_leetcode_reads(method(*values), channel.returns)  # noqa: E731
            is_shaped = channel.has_nodes or channel.returns.startswith("@")
            return with_nodes(function, channel.kinds, channel.returns, names) if is_shaped else function, callbacks
    return channel.complain("wrong_signature")  # type: ignore[no-any-return]


def forget_own_modules(libraries: set[str]) -> None:
    for name in sys.modules.keys() - libraries:
        if (getattr(sys.modules[name], "__file__", None) or "").startswith(sys.path[0]):
            del sys.modules[name]
        else:
            libraries.add(name)


def serve_many(run: Callable[[dict[str, Any]], None], path: str, channel: Any) -> NoReturn:
    """Undoes whatever umpire_traits.py lets a solution change outside its own modules."""
    modules: Any = sys.modules
    libraries, depth = {*modules, "umpire_solution"}, sys.getrecursionlimit()
    function, callbacks = load(run, path, channel)
    is_plain = not channel.callbacks and function is getattr(modules["umpire_solution"], channel.entry, None)
    channel.loaded()
    arguments, answer, entry = channel.arguments, channel.answer, channel.entry
    while True:
        try:
            answer(function(*arguments(), *callbacks))
        except (Exception, CalledOff):
            channel.failed()
        sys.setrecursionlimit(depth)
        if len(modules) != len(libraries):
            forget_own_modules(libraries)
        if "decimal" in modules:
            modules["decimal"].setcontext(modules["decimal"].DefaultContext)
        if is_plain:  # A sweep does this a million times, and there is no need to look for the function again.
            function = new_module(run, path)[entry]
        else:
            function, callbacks = load(run, path, channel)


def serve(channel: Any, source: bytes, path: str, tests: list[int] | None, reuse: str,
          before_loading: Callable[[], None] | None = None) -> NoReturn:
    """With `tests`, the top level is not run as written."""
    sys.path[0] = os.path.dirname(path)
    streams: Any = sys
    streams.stdout.reconfigure(line_buffering=reuse == "none", errors="replace")
    try:
        code = compile(source, path, "exec", dont_inherit=True)
        run: Callable[[dict[str, Any]], None] = (
            (lambda names: exec(code, names)) if tests is None else without_tests(source, path, tests))
        if "UMPIRE_IMPORTS" in os.environ:
            run = with_imports(run, os.environ["UMPIRE_IMPORTS"])
        if channel.has_nodes or (b"Node" in source and channel.entry != "solution"):
            run = with_node_types(run)
        if channel.has_nodes:
            sys.setrecursionlimit(DEEP_RECURSION)
        if before_loading:
            before_loading()
        if reuse != "none":
            serve_many(run, path, channel)
        function, callbacks = load(run, path, channel)
        channel.loaded()
        channel.answer(function(*channel.arguments(), *callbacks))
    except Exception as error:
        sys.stdout.flush()
        sys.excepthook(type(error), error, error.__traceback__)
        leave(1)
    leave(0)
