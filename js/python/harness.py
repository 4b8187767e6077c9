"""Runs a student's program by one of its entries, and reports what it did."""

import ast
import copy
import functools
import inspect
import io
import math
import sys
import time
import traceback
import typing
from collections import deque
from collections.abc import Iterator
from itertools import islice
from types import CodeType
from typing import Any

import entries
from entries import INPUT, Entry
from mending import mended, stray
from observer import FILE, MOST_EVENTS, RAISED, RETURNED, Call, Peg, Stopped, Watched, peg
from outline import Outline, names_in

BUDGET_TO_LOAD = 300_000
# Judges such as LeetCode import these for a program.
GIVEN = {"math": math, "functools": functools, "cache": functools.cache, "lru_cache": functools.lru_cache} | {
    name: getattr(typing, name) for name in ("List", "Dict", "Tuple", "Optional")
}
SEQUENCES = (list, tuple, deque)

monitoring = sys.monitoring
TOOL = monitoring.PROFILER_ID
monitoring.use_tool_id(TOOL, "algoplay")
# A program that animates its moves would only run out of time.
time.sleep = lambda _seconds: None


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def compiled(statements: list[ast.stmt]) -> CodeType:
    program = compile(ast.Module(statements, []), FILE, "exec")
    for code in codes_in(program):
        monitoring.set_local_events(TOOL, code, monitoring.events.PY_START | monitoring.events.JUMP)
    return program


def watch(call: Call) -> Call:
    monitoring.register_callback(TOOL, monitoring.events.PY_START, call.count_call)
    monitoring.register_callback(TOOL, monitoring.events.JUMP, call.count_jump)
    sys.stdout = sys.stderr = call
    return call


def new_namespace(call: Call, name: str, value: Any, typed: str) -> dict[str, Any]:
    """A program is loaded anew for each input, so that no table carries over."""

    def move(source: Any, target: Any) -> None:
        call.act(peg(source), peg(target), 0)

    def read_line(_prompt: Any = "") -> str:
        line = sys.stdin.readline()
        if not line:
            raise EOFError("EOF when reading a line")
        return line.removesuffix("\n")

    move.__qualname__, read_line.__qualname__ = "move", "input"
    sys.stdin = io.TextIOWrapper(io.BytesIO(f"{typed}\n".encode() if typed else b""))
    sys.argv = ["program.py", *typed.split()]
    ours = {"move": move, "input": read_line, "exit": sys.exit, "quit": sys.exit}
    return GIVEN | ours | {"__name__": name, "__input__": list(value) if isinstance(value, list) else value}


def traced(call: Call, action: typing.Callable[[], Any]) -> Any:
    call.begin()
    sys.settrace(call.trace if call.is_recorded else None)
    try:
        return action()
    except SystemExit:
        return None
    finally:
        sys.settrace(None)


def run_script(call: Call, entry: Entry, code: CodeType, given: list[Any]) -> None:
    value = given[0] if given else None
    items = [str(item) for item in (value if isinstance(value, list) else given)]
    ways = {"spaced": " ", "lines": "\n", "commas": ",", "digits": ""}
    parts = {name: between.join(items) for name, between in ways.items()}
    size = len(value) if isinstance(value, list) else value
    typed = entry.form.format(n=size, **parts) if entry.kind == "script" else ""
    namespace = new_namespace(call, "__main__", value, typed)
    try:
        traced(call, lambda: exec(code, namespace))
    except EOFError:
        # It has answered, and asks whether to go again.
        if not (typed and any(map(str.isdigit, "".join(call.printed)))):
            raise


def call_function(call: Call, entry: Entry, code: CodeType, given: list[Any]) -> Any:
    def pegs(discs: int) -> list[Peg]:
        places: dict[Any, int] = {}
        return [Peg(range(discs * (index == 0), 0, -1), call, index, places) for index in range(3)]

    def unvisited(board: list[Watched], *square: int) -> tuple[Any, ...]:
        for row in board:
            list.__setitem__(row, slice(None), [-1] * len(row))
        return board, *square

    def first(count: int, items: Iterator[Any]) -> Iterator[Any]:
        """A generator may go on to change the row that it has yielded."""
        return map(copy.copy, islice(items, count))

    def evaluate() -> Any:
        value = eval(entry.form.replace(INPUT, "__given__[0]" if len(given) == 1 else "*__given__"), scope)
        return list(value) if isinstance(value, Iterator) else (moves or None) if value is None else value

    namespace = new_namespace(call, "program", given[0], "")
    call.steps_left = BUDGET_TO_LOAD
    exec(code, namespace)
    moves: list[Any] = []
    helpers = {"pegs": pegs, "unvisited": unvisited, "moves": moves, "first": first, "named": Watched.rename}
    # The program's own names outrank ours, apart from the variable that held its size.
    scope = helpers | namespace | {"__given__": given, entry.variable: given[0]}
    return traced(call, evaluate)


def enter(call: Call, entry: Entry, code: CodeType, written: str) -> tuple[Any, Any]:
    """Gives the value returned, and the flags or the board as they were left."""

    def board(height: int, width: int) -> list[Watched]:
        return [Watched([0] * width, call, row) for row in range(height)]

    given = eval(f"[{written}]", {"board": board})
    if entry.kind not in ("solve", "function"):
        return run_script(call, entry, code, given), None
    if entry.takes == "list":
        flags = Watched(given[0], call)
        return call_function(call, entry, code, [flags]), [flags.rank(flag) for flag in flags]
    return call_function(call, entry, code, given), given[0] if entry.takes == "board" else None


def is_tied_to_its_trial(outline: Outline, entry: Entry) -> bool:
    """Whether its pegs are written out for the one tower that it is tried on, so that a taller one is out of range."""
    literals = [node.value for trial in outline.trials(entry.name) for node in trial.args if isinstance(node, ast.Constant)]
    size = next((value for value in literals if type(value) is int), None)
    if size is None or "move" in names_in(outline.tree) - outline.functions.keys():
        return False

    def is_out_of_range(discs: int) -> bool:
        try:
            enter(watch(Call(20_000, False, False)), entry, compiled(entry.statements), str(discs))
        except BaseException as error:
            return isinstance(error, LookupError)
        return False

    return is_out_of_range(size + 2) and not is_out_of_range(size)


def documented_entry(outline: Outline, puzzle: str) -> list[Entry]:
    """`solve` may be any kind of callable, so only its signature tells."""
    statements = outline.definitions("solve")
    if not any(getattr(node, "name", getattr(node, "id", "")) == "solve" for each in statements for node in ast.walk(each)):
        return []
    namespace = new_namespace(watch(Call(BUDGET_TO_LOAD, False, False)), "program", None, "")
    exec(compiled(statements), namespace)
    for count, takes in entries.DOCUMENTED[puzzle].items():
        try:
            inspect.signature(namespace.get("solve")).bind(*range(count))
            return [entries.documented(outline, takes)]
        except (TypeError, ValueError):
            pass
    return []


@functools.lru_cache(maxsize=1)
def entries_of(source: str, puzzle: str) -> list[tuple[Entry, CodeType]]:
    compile(source, FILE, "exec")
    outline = Outline(source)
    found = documented_entry(outline, puzzle) + list(entries.others(outline, puzzle))
    calls = [each for each in found if each.takes == "size" and each.kind in ("solve", "function")]
    if puzzle == "hanoi" and calls and is_tied_to_its_trial(outline, calls[0]):
        found = found[-1:]
    return [(entry, compiled(entry.statements)) for entry in found]


def plain(value: Any) -> str:
    """As Python compares them, 6.0 is 6."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def as_lines(value: Any, is_moves: bool = False) -> str:
    """A value as a program might have printed it."""
    if not isinstance(value, SEQUENCES):
        return "" if value is None or isinstance(value, bool) else plain(value)
    lists = [item for item in value if isinstance(item, SEQUENCES)]
    # Such as a count beside the moves, or True beside the board.
    if isinstance(value, tuple) and len(lists) == 1 < len(value):
        return as_lines(lists[0], is_moves)
    if not lists:
        return ("\n" if any(isinstance(item, str) for item in value) else " ").join(map(plain, value))
    lines = [" ".join(map(plain, item)) for item in lists]
    return "\n".join(" -> ".join(line.rsplit(" ", 1)) if is_moves else line for line in lines)


def place_of(error: BaseException) -> tuple[int, int]:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno or 0, (error.offset or 0) if stray(error) else 0
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    return (lines[-1] or 0) if lines else 0, 0


def pythons_words(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    # Only in a traceback does Python suggest the name that was meant.
    if isinstance(error, (NameError, AttributeError)):
        return list(traceback.TracebackException.from_exception(error).format_exception_only())[-1].strip()
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def run(source: str, puzzle: str, request: str) -> bytes:
    """`request` is an entry's index, a budget of steps, 1 to record, and the input. Without one, the entries are listed."""
    index, budget, is_recorded, written = request.split(" ", 3) if request else ("0", BUDGET_TO_LOAD, "0", "")
    call = Call(int(budget), is_recorded == "1", logs_calls=puzzle in ("pascal", "fibonacci"))
    try:
        found = entries_of(source, puzzle)
        if not request:
            listed = [[each.kind, each.takes, each.name, each.form.replace("\n", " ")] for each, _ in found]
            return call.report(RETURNED, (0, 0), "", "\n".join(map("\t".join, listed)))
        value, left = enter(watch(call), *found[int(index)], written)
        brief = repr(value) if isinstance(value, str) else plain(value)
        return call.report(RETURNED, (0, 0), brief, as_lines(value, puzzle == "hanoi"), as_lines(left))
    except BaseException as error:
        if error is call.last_error and len(call.events) < 5 * MOST_EVENTS:
            del call.events[call.events_before_error :]
        if isinstance(error, Stopped):
            return call.report(error.args[0], place_of(error), "")
        is_mendable = isinstance(error, SyntaxError) and stray(error)
        return call.report(RAISED, place_of(error), pythons_words(error), mended(source) if is_mendable else "")
