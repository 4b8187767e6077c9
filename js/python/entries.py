"""The ways in which a program might be given an input. src/teaching/judge/ tries them, and chooses one."""

import ast
import copy
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from outline import Function, Outline, callee, names_in, names_set_by

# Stands for the input in a call. src/teaching/judge/entry.rs fills it in.
INPUT = "§"
MOST_FUNCTIONS = 6
MOST_CONSTANTS = 4
SIZE_NAME = re.compile(r"[mn]|rows|n_.*|.*(num|size|side|dim|dis[ck]|count|height|width|rings).*", re.IGNORECASE)
BOARD_NAME = re.compile(r"b|.*(board|grid|chess|sol|matrix|table|visited).*", re.IGNORECASE)
COLOUR_NAMES = ["bwr", ["blue", "white", "red"], "蓝白红", "藍白紅"]
# For each puzzle, what a `solve` with so many parameters takes.
DOCUMENTED = {
    "hanoi": {1: "size", 2: "pair"},
    "flags": {1: "list"},
    "knight": {3: "board"},
    "pascal": {2: "cell"},
    "fibonacci": {1: "size"},
}
# What is typed to a script, as a format of the size `n` or of the `flags`.
TYPED = {
    "flags": ["{spaced}", "{n}\n{spaced}", "{n}\n{lines}", "{commas}", "[{commas}]", "{digits}"],
    "knight": ["{n}", "{n}\n0\n0", "{n}\n0 0", "{n}\n1\n1", "{n}\n1 1", "{n}\n{n}\n0\n0"],
    "hanoi": ["{n}", "{n}\nA\nB\nC"],
}


@dataclass
class Entry:
    kind: str
    takes: str
    # The function or the constant.
    name: str = ""
    # How the function is called, or what the script is typed.
    form: str = ""
    statements: list[ast.stmt] = field(default_factory=list)
    # The variable that held the size in the program's own trial.
    variable: str = ""


def documented(outline: Outline, takes: str) -> Entry:
    return Entry("solve", takes, "solve", f"solve({INPUT})", outline.definitions("solve"))


def others(outline: Outline, puzzle: str) -> Iterator[Entry]:
    takes = "list" if puzzle == "flags" else "size"
    whole = outline.tree.body
    if uses_input(outline):
        yield from (Entry("script", takes, "", typed, whole) for typed in TYPED.get(puzzle, ["{n}"]))
        if puzzle == "pascal":
            yield from (Entry("script", "cell", "", typed, whole) for typed in ["{lines}", "{spaced}"])
    for function in outline.roots()[:MOST_FUNCTIONS]:
        yield from calls_of(function, outline, puzzle)
    for value in list(dict.fromkeys(ast.unparse(node) for node in sizes_in(outline, puzzle)))[:MOST_CONSTANTS]:
        nodes = [node for node in sizes_in(outline, puzzle) if ast.unparse(node) == value]
        yield Entry("constant", takes, value, str(nodes[0].lineno), with_input_for(nodes, whole))
    yield Entry("fixed", "nothing", statements=whole)


def uses_input(outline: Outline) -> bool:
    nodes = ast.walk(outline.tree)
    return any((getattr(node, "id", None) or getattr(node, "attr", None)) in ("input", "stdin", "argv") for node in nodes)


def calls_of(function: Function, outline: Outline, puzzle: str) -> Iterator[Entry]:
    """As its own trial calls it, and then as its parameters suggest."""
    statements = outline.definitions(function.name)
    target = function.name
    if function.owner:
        members = [Function(node, function.owner) for node in function.owner.body if isinstance(node, ast.FunctionDef)]
        takes_size = any(member.name == "__init__" and member.required for member in members)
        target = f"{function.owner.name}({INPUT if takes_size else ''}).{function.name}"
    forms = []
    for trial in outline.trials(function.name)[:1]:
        place = size_place(function, puzzle)
        if place is not None and place < len(trial.args) and not (puzzle == "hanoi" and has_its_discs(trial, statements)):
            given = trial.args[place]
            variable = given.id if isinstance(given, ast.Name) else ""
            uses = [node for node in ast.walk(trial) if node is given or getattr(node, "id", None) == variable]
            [call] = with_input_for(uses, [trial], INPUT)
            arguments = [ast.unparse(each) for each in call.args + call.keywords]
            forms.append(("list" if puzzle == "flags" else "size", f"{target}({', '.join(arguments)})", variable))
    if INPUT in target and not function.required:
        forms.append(("list" if puzzle == "flags" else "size", f"{target}()", ""))
    elif puzzle in ("pascal", "fibonacci") and not function.required and is_generator(function):
        forms.append(("size", f"first({INPUT}, {target}())", ""))
    forms += [(takes, f"{target}({arguments})", "") for takes, arguments in guesses(function, puzzle)]
    if puzzle == "flags":
        named = [f"named({INPUT}, {order})" for order in colour_orders(outline)]
        forms += [(takes, form.replace(INPUT, flags, 1), variable) for flags in named for takes, form, variable in forms]
    for takes, form, variable in dict.fromkeys(forms):
        assigned = [each.value for each in statements if isinstance(each, ast.Assign) and is_set_by(variable, each)]
        yield Entry("function", takes, function.name, form, with_input_for(assigned[:1], statements), variable)


def has_its_discs(trial: ast.Call, statements: list[ast.stmt]) -> bool:
    """Whether it is given a peg whose discs are written out, so that no other number of them would do."""
    given = [each for each in statements if isinstance(each, ast.Assign) and names_set_by(each) & names_in(trial)]
    lists = [node.elts for tree in [trial, *given] for node in ast.walk(tree) if isinstance(node, ast.List)]
    return any(len(items) > 1 and all(type(getattr(item, "value", None)) is int for item in items) for items in lists)


def colour_orders(outline: Outline) -> list[list[str]]:
    """The program's own names for the colours, from either end."""
    texts = {node.value for node in ast.walk(outline.tree) if isinstance(node, ast.Constant)}
    for names in COLOUR_NAMES:
        for order in ([spell(name) for name in names] for spell in (str.lower, str.upper, str.title)):
            if len(texts.intersection(order)) > 1:
                return [order, order[::-1]]
    return []


def size_place(function: Function, puzzle: str) -> int | None:
    names = function.parameters
    if puzzle == "knight":
        return 0 if names and (len(names) == 1 or SIZE_NAME.fullmatch(names[0])) else None
    if puzzle == "pascal" and len(function.required) == 2:
        return None
    return next((place for place, name in enumerate(names) if SIZE_NAME.fullmatch(name) and puzzle == "hanoi"), 0)


def guesses(function: Function, puzzle: str) -> list[tuple[str, str]]:
    """Each is what it takes, and its arguments."""
    count = len(function.required) or min(len(function.parameters), 1)
    first = "".join(function.parameters[:1])
    if puzzle == "flags":
        forms = {1: ["§"], 2: ["§, len(§)"], 3: ["§, 0, len(§) - 1"]}
        return [("list", form) for form in forms.get(count, [])]
    if puzzle == "knight" and BOARD_NAME.fullmatch(first) and not SIZE_NAME.fullmatch(first):
        forms = {3: ["§", "*unvisited(§)"], 4: ["§, 1"]}
        return [("board", form) for form in forms.get(count, [])]
    if puzzle == "knight":
        forms = {1: ["§"], 2: ["§, §", "§, (0, 0)"], 3: ["§, 0, 0"], 4: ["§, §, 0, 0"]}
        forms = forms if size_place(function, puzzle) == 0 else {}
    elif puzzle == "hanoi":
        named = ['"A", "B", "C"', '"A", "C", "B"']
        forms = {
            1: ["§"],
            3: ["§, 1, 3", '§, "A", "C"', "*pegs(§)"],
            4: [f"§, {pegs}" for pegs in named] + ["§, *pegs(§)"] + [f"{pegs}, §" for pegs in named],
            5: [f"§, {pegs}, moves" for pegs in named],
        }
    elif puzzle == "pascal":
        return {1: [("size", "§")], 2: [("cell", "§")], 3: [("cell", "§, {}")]}.get(count, [])
    else:
        forms = {1: ["§"], 2: ["§, {}"]}
    return [("size", form) for form in forms.get(count, [])]


def is_generator(function: Function) -> bool:
    return any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in ast.walk(function.node))


def is_set_by(name: str, statement: ast.Assign) -> bool:
    return any(isinstance(target, ast.Name) and target.id == name for target in statement.targets)


def sizes_in(outline: Outline, puzzle: str) -> list[ast.expr]:
    """The literals that may be the size: the values of variables, and what is given to a function or to `range`."""
    values: list[ast.expr] = []
    for node in outline.in_driver():
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            values.append(node.value)
        elif isinstance(node, ast.Call) and callee(node) == "range":
            values += node.args[-1:]
        elif isinstance(node, ast.Call) and callee(node) in outline.functions | outline.classes:
            values += node.args[: puzzle != "knight" or len(node.args) == 1]

    def is_size(value: ast.expr) -> bool:
        if puzzle == "flags":
            items = [getattr(item, "value", None) for item in getattr(value, "elts", [])]
            return isinstance(value, ast.List) and len(items) > 3 and set(items) <= {0, 1, 2}
        return isinstance(value, ast.Constant) and type(value.value) is int and value.value >= (5 if puzzle == "knight" else 2)

    return [value for value in values if is_size(value)]


def with_input_for[Tree: ast.AST](nodes: Sequence[ast.AST], trees: list[Tree], name: str = "__input__") -> list[Tree]:
    """A copy in which each of `nodes` has given way to the input, which harness.py provides under that name."""
    replacements = {id(node): ast.copy_location(ast.Name(name, ast.Load()), node) for node in nodes}
    return copy.deepcopy(trees, replacements) if nodes else trees
