"""Join a model and the runtime that it uses into the source of one standalone module."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from distill.errors import DistillError

RUNTIME = "distill.runtime."
CONTRACT = "distill.runtime.contract"


@dataclass(frozen=True)
class _Piece:
    """One top-level statement with the comments and blank lines above it."""

    text: str
    defines: frozenset[str]
    uses: frozenset[str]


@dataclass(frozen=True)
class _Module:
    title: str
    imports: list[str]  # from outside the runtime, one name each
    needs: dict[str, set[str]]  # runtime module -> the names taken from it
    pieces: list[_Piece]


def bundle(model: str, entry: str, docstring: str = "", shared: tuple[str, ...] = ()) -> str:
    """The model's source, then the runtime module `entry`, each after the helpers that it uses.

    The model stands in for `distill.runtime.contract`. A runtime name that the model also uses
    for something else is renamed. Modules in `shared` stay imports, which saves compiling them
    again inside the tool.
    """
    own = _parse(model, shared)
    names = {name for piece in own.pieces for name in piece.defines}
    before = _in_order(own.needs, shared, {})
    modules = _in_order({entry: set()}, shared, dict(before))
    offered = _contract_names()
    taken = {n for m in modules.values() for piece in m.pieces for n in piece.defines}
    # The runtime's imports can clash too, with the model's definitions and with its imports.
    theirs = {line for module in modules.values() for line in module.imports} - set(own.imports)
    shadowed = {
        line for line in theirs if _bound_by(line) in names | {*map(_bound_by, own.imports)}
    }
    clashes = (names & taken) - offered | {_bound_by(line) for line in shadowed}
    if borrowed := clashes & {name for used in own.needs.values() for name in used}:
        raise DistillError(f"The model both imports and defines {', '.join(sorted(borrowed))}.")

    runtime = [p for m in modules.values() for p in m.pieces if not p.defines & names & offered]
    roots = {name for piece in own.pieces for name in piece.uses} - names
    roots |= {name for piece in modules[entry].pieces for name in piece.defines | piece.uses}
    kept = _reachable(runtime, roots | offered)

    def section(module: _Module) -> str:
        text = "".join(_renamed(p.text, clashes) for p in module.pieces if p in kept)
        return _section(module.title, text)

    sections = [section(module) for module in before.values()]
    sections.append(_section("The model", "".join(piece.text for piece in own.pieces)))
    sections += [section(module) for name, module in modules.items() if name not in before]
    used = {name for piece in [*kept, *own.pieces] for name in piece.uses}
    imports = [
        line for line in {*own.imports, *theirs} if _bound_by(line) in used | {"annotations"}
    ]
    aliased = {line: f"{line.split(' as ')[0]} as {_bound_by(line)}_" for line in shadowed}
    top = _import_block([aliased.get(line, line) for line in imports])
    return "\n\n\n".join(filter(None, [f"{docstring}\n\n{top}".strip(), *sections])) + "\n"


def _in_order(
    needs: dict[str, set[str]], shared: tuple[str, ...], found: dict[str, _Module]
) -> dict[str, _Module]:
    """Add the needed modules to `found`, each after those that it needs."""
    for name in needs:
        if name not in found:
            module = _runtime_module(name, shared)
            _in_order(module.needs, shared, found)
            found[name] = module
    return found


@cache
def _runtime_module(name: str, shared: tuple[str, ...] = ()) -> _Module:
    path = files("distill").joinpath(
        *f"{name.removeprefix('distill.').replace('.', '/')}.py".split("/")
    )
    if not path.is_file():
        raise DistillError(f"The model imports {name}, which does not exist.")
    return _parse(path.read_text(encoding="utf-8"), shared)


def _contract_names() -> set[str]:
    """The names that a model may define in place of the contract's."""
    return {name for piece in _runtime_module(CONTRACT).pieces for name in piece.defines}


def _parse(source: str, shared: tuple[str, ...]) -> _Module:
    tree = ast.parse(source)
    lines = re.findall(r".*\n", source + "\n")
    title = ast.get_docstring(tree) or ""
    module = _Module(title.split("\n")[0].split(". ")[0].rstrip("."), [], {}, [])
    done = 0
    for node in tree.body:
        text, done = "".join(lines[done : node.end_lineno]), node.end_lineno or done
        origin = node.module or "" if isinstance(node, ast.ImportFrom) else ""
        if isinstance(node, ast.ImportFrom) and origin.startswith(RUNTIME) and origin not in shared:
            if any(alias.asname or alias.name == "*" for alias in node.names):
                raise DistillError(f"Line {node.lineno}: import from {origin} by plain names.")
            module.needs.setdefault(origin, set()).update(alias.name for alias in node.names)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            start = f"from {origin} import" if origin else "import"
            module.imports.extend(f"{start} {ast.unparse(alias)}" for alias in node.names)
        elif not (title and node is tree.body[0]):
            bare = isinstance(node, ast.AnnAssign) and node.value is None  # declares, sets nothing
            uses = frozenset(n.id for n in ast.walk(node) if isinstance(n, ast.Name))
            module.pieces.append(_Piece("" if bare else text, frozenset(_defined(node)), uses))
    return module


def _defined(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        yield node.name
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, ast.comprehension | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from _defined(child)


def _reachable(pieces: list[_Piece], wanted: set[str]) -> set[_Piece]:
    kept: set[_Piece] = set()
    while more := {p for p in pieces if p not in kept and p.defines & wanted}:
        kept |= more
        wanted = wanted.union(*(piece.uses for piece in more if piece.text))
    return {piece for piece in kept if piece.text}


def _renamed(text: str, clashes: set[str]) -> str:
    """Every use of each name, comments included; attributes are left alone."""
    if not clashes:
        return text
    return re.sub(rf"(?<![\w.\"'])({'|'.join(clashes)})\b", r"\1_", text)


def _section(title: str, text: str) -> str:
    body = text.strip("\n")
    return f"{f'# ── {title} '.ljust(100, '─')}\n\n{body}" if body else ""


def _bound_by(line: str) -> str:
    return line.split()[-1].split(".")[0]


def _import_block(lines: list[str]) -> str:
    def place(line: str) -> tuple[bool, bool, bool, str]:
        outside = line.split()[1].startswith(("numpy", "numba", "distill"))
        return "__future__" not in line, outside, line.startswith("from"), line

    return "\n".join(sorted(lines, key=place))
