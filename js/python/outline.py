"""What a program's text shows: its functions, the code that tries them out, and which of its statements define things."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

# A statement that uses one of these belongs to a run of the program, and not to its definitions.
OUTSIDE = {"input", "stdin", "argv", "exit", "quit"}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


@dataclass
class Function:
    node: ast.FunctionDef
    # Its class, for a method.
    owner: ast.ClassDef | None = None

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def parameters(self) -> list[str]:
        is_bound = self.owner is not None and "staticmethod" not in names_in(*self.node.decorator_list)
        return [parameter.arg for parameter in self.node.args.posonlyargs + self.node.args.args][is_bound:]

    @property
    def required(self) -> list[str]:
        return self.parameters[: len(self.parameters) - len(self.node.args.defaults)]


def names_in(*nodes: ast.AST) -> set[str]:
    """Those that are read, and attributes too, since a method is known by its name alone."""
    inner = [each for node in nodes for each in ast.walk(node)]
    read = {each.id for each in inner if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Load)}
    return read | {each.attr for each in inner if isinstance(each, ast.Attribute)}


def names_set_by(statement: ast.stmt) -> set[str]:
    return {each.id for each in ast.walk(statement) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}


def callee(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def as_definition(statement: ast.stmt) -> ast.stmt:
    """A lambda that is given a name is a function like any other."""
    match statement:
        case ast.Assign([ast.Name(name)], ast.Lambda(parameters, value)):
            body = ast.copy_location(ast.Return(value), value)
            return ast.copy_location(ast.FunctionDef(name, parameters, [body]), statement)
    return statement


class Outline:
    def __init__(self, source: str) -> None:
        self.tree = ast.parse(source)
        self.tree.body = [as_definition(statement) for statement in self.tree.body]
        self.functions: dict[str, Function] = {}
        self.classes = {node.name: node for node in self.tree.body if isinstance(node, ast.ClassDef)}
        for node in self.tree.body:
            members = [Function(each, node) for each in node.body] if isinstance(node, ast.ClassDef) else [Function(node)]
            self.functions |= {each.name: each for each in members if isinstance(each.node, ast.FunctionDef)}

    def driver(self) -> list[ast.stmt]:
        """The lines outside any function, and those of functions such as `main`, which take nothing."""
        outside = [node for node in self.tree.body if not isinstance(node, DEFINITIONS)]
        mains = [each.node for each in self.functions.values() if not each.parameters and not each.owner]
        return outside + [statement for main in mains for statement in main.body]

    def in_driver(self) -> Iterator[ast.AST]:
        return (node for statement in self.driver() for node in ast.walk(statement))

    def trials(self, name: str) -> list[ast.Call]:
        return [node for node in self.in_driver() if isinstance(node, ast.Call) and callee(node) == name]

    def reached_from(self, names: set[str]) -> set[str]:
        """Those names, and all that their functions use, however indirectly."""
        further = names | names_in(*[each.node for name, each in self.functions.items() if name in names])
        return names if further == names else self.reached_from(further)

    def roots(self) -> list[Function]:
        """The functions that are tried out, or that nothing uses. Those that are tried out come first."""
        workers = [each for each in self.functions.values() if each.parameters or each.owner]

        def is_used(function: Function) -> bool:
            return any(function.name in names_in(other.node) for other in workers if other is not function)

        named = [each for each in self.functions.values() if not each.name.startswith("__")]
        return [each for each in named if self.trials(each.name)] + [
            each for each in named if not self.trials(each.name) and not is_used(each)
        ]

    def definitions(self, entry: str) -> list[ast.stmt]:
        """The statements that `entry` may depend on, without those that try it out, which may be slow or ask for input."""
        needed = self.reached_from({entry, "__init__"})
        kept, missing = [], OUTSIDE.copy()
        for statement in self.tree.body:
            calls = {callee(node) for node in ast.walk(statement) if isinstance(node, ast.Call)}
            is_unused = isinstance(statement, ast.Assign) and not self.is_read_later(statement, needed)
            is_trial = (
                entry in self.reached_from(calls)
                or names_in(statement) & missing
                or self.reached_from(calls) & OUTSIDE
                or ("print" in calls or is_unused) and calls & self.functions.keys()
            )
            if isinstance(statement, DEFINITIONS) or not is_trial:
                kept.append(statement)
            else:
                missing |= names_set_by(statement) - {name for each in kept for name in names_set_by(each)}
        return kept

    def is_read_later(self, statement: ast.Assign, needed: set[str]) -> bool:
        later = self.tree.body[self.tree.body.index(statement) + 1 :]
        built_on = names_in(*[each for each in later if isinstance(each, (ast.Assign, ast.For))])
        return bool((names_set_by(statement) | names_in(*statement.targets)) & (needed | built_on))
