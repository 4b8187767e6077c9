"""Calls a student's solve, and reports what it did. It judges nothing: src/teaching/python/ does, outside the sandbox."""

import inspect
import io
import sys
from array import array
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

FILE = "<program>"
MOST_EVENTS = 10_000
MOST_PRINTED = 20_000_000
MOST_PRINTED_KEPT = 50_000
MOST_ACTS = 400_000
MOST_ITEMS_SHOWN = 24
# How a call ends, and what happens in it, as src/teaching/python/outcome.rs numbers them.
RETURNED, RAISED, OUT_OF_STEPS, PRINTED_TOO_MUCH = range(4)
EVENTS = {"call": 0, "line": 1, "return": 2}
# For a value that is no small whole number, and so no peg, place or colour.
OTHER = -1

monitoring = sys.monitoring
TOOL = monitoring.PROFILER_ID
monitoring.use_tool_id(TOOL, "algoplay")


class Stopped(BaseException):
    """Not an Exception, so that a program's own `except Exception` lets it through."""


class Call(io.TextIOBase):
    """What one call does. It is also the program's standard output."""

    def __init__(self, budget: int, is_recorded: bool, logs_calls: bool) -> None:
        self.budget = budget
        self.is_recorded = is_recorded
        self.logs_calls = logs_calls
        self.printed: list[str] = []
        self.printed_length = 0
        self.events = array("i")
        self.texts: dict[str, int] = {}
        self.last_error: BaseException | None = None
        self.events_before_error = 0
        self.begin()

    def begin(self) -> None:
        """What the lines outside any function did is not part of the call."""
        self.steps_left = self.budget
        self.calls = 0
        self.acts = array("i")

    def write(self, text: str) -> int:
        if self.printed_length < MOST_PRINTED_KEPT:
            self.printed.append(text[:MOST_PRINTED_KEPT])
        self.printed_length += len(text)
        if self.printed_length > MOST_PRINTED:
            raise Stopped(PRINTED_TOO_MUCH)
        return len(text)

    def act(self, first: int, second: int, third: int) -> None:
        if len(self.acts) >= 4 * MOST_ACTS:
            raise Stopped(OUT_OF_STEPS)
        frame = sys._getframe(2)
        while frame.f_code.co_filename != FILE and frame.f_back:
            frame = frame.f_back
        self.acts.extend((first, second, third, frame.f_lineno))

    def count_jump(self, _code: CodeType, _offset: int, _target: int) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise Stopped(OUT_OF_STEPS)

    def count_call(self, code: CodeType, _offset: int) -> None:
        self.calls += is_named(code)
        self.steps_left -= 1
        if self.steps_left < 0:
            raise Stopped(OUT_OF_STEPS)

    def trace(self, frame: FrameType, event: str, argument: Any) -> Callable[..., Any] | None:
        code = frame.f_code
        if code.co_filename != FILE or not is_named(code) or len(self.events) >= 5 * MOST_EVENTS:
            return None
        if event == "exception":
            if argument[1] is not self.last_error:
                self.last_error = argument[1]
                self.events_before_error = len(self.events)
            return self.trace
        variables = frame.f_locals
        names = [name for name in dict.fromkeys(code.co_varnames + code.co_cellvars) if name in variables]
        fields = [code.co_name, str(code.co_argcount)]
        for name in names:
            fields += [name, shown(variables[name])]
        text = self.texts.setdefault("\t".join(fields), len(self.texts))
        printed = min(self.printed_length, MOST_PRINTED_KEPT)
        self.events.extend((EVENTS[event], frame.f_lineno or 0, text, len(self.acts) // 4, printed))
        if event == "call" and self.logs_calls:
            numbers = [variables[name] for name in names[: code.co_argcount] if type(variables[name]) is int]
            if numbers:
                self.acts.extend((small(numbers[0]), small([*numbers, 0][1]), code.co_firstlineno, frame.f_lineno))
        return self.trace

    def report(self, ending: int, line: int, text: str, left: str) -> bytes:
        texts = [text, left, "".join(self.printed)[:MOST_PRINTED_KEPT], "\n".join(self.texts)]
        text_bytes, left_bytes, printed, frames = [each.encode(errors="replace") for each in texts]
        head = array("i", (ending, line, self.calls)).tobytes()
        parts = [head, text_bytes, left_bytes, self.acts.tobytes(), printed, self.events.tobytes(), frames]
        return b"".join(len(part).to_bytes(4, "little") + part for part in parts)


class Watched(list[Any]):
    """The flags, or one row of a board. Each write is an act."""

    def __init__(self, items: list[int], call: Call, row: int | None = None) -> None:
        super().__init__(items)
        self.call = call
        self.row = row

    def __setitem__(self, index: Any, value: Any) -> None:
        if isinstance(index, slice):
            places, values = range(len(self))[index], list(value)
            if len(places) != len(values):
                self.call.act(OTHER, OTHER, OTHER)
                return super().__setitem__(index, values)
            for place, item in zip(places, values):
                self[place] = item
            return None
        super().__setitem__(index, value)
        place = int(index) % len(self)
        if self.row is None:
            return self.call.act(place, small(value), 0)
        return self.call.act(self.row, place, small(value))

    def __reduce_ex__(self, _protocol: Any) -> tuple[Any, ...]:
        """A copy is a plain list."""
        return list, (list(self),)


def reshaping(name: str) -> Callable[..., Any]:
    def method(self: Watched, *arguments: Any, **keywords: Any) -> Any:
        self.call.act(OTHER, OTHER, OTHER)
        return getattr(list, name)(self, *arguments, **keywords)

    return method


for method_name in "append clear extend insert pop remove reverse sort __delitem__ __iadd__ __imul__".split():
    setattr(Watched, method_name, reshaping(method_name))


def is_named(code: CodeType) -> bool:
    return code.co_name[0] != "<"


def small(value: Any) -> int:
    return value if isinstance(value, int) and 0 <= value < 2**31 else OTHER


def peg(value: Any) -> int:
    return ord(value.upper()) - ord("A") if isinstance(value, str) and len(value) == 1 and value.isascii() else OTHER


def shown(value: Any, depth: int = 0) -> str:
    """In brief, and without running any of the program's code."""
    if type(value) is int:
        return str(value) if value.bit_length() < 130 else "…"
    if type(value) is str:
        return repr(value if len(value) <= 40 else value[:40] + "…")
    if value is None or type(value) in (bool, float):
        return repr(value)
    if type(value) in (list, tuple, Watched):
        opening, closing = "()" if type(value) is tuple else "[]"
        is_flat = depth == 0 and len(value) <= MOST_ITEMS_SHOWN and not (value and isinstance(value[0], (list, tuple)))
        return opening + (", ".join([shown(item, 1) for item in value]) if is_flat else "…") + closing
    if type(value) is dict:
        is_flat = depth == 0 and 2 * len(value) <= MOST_ITEMS_SHOWN
        return "{" + (", ".join([f"{shown(key, 1)}: {shown(value[key], 1)}" for key in value]) if is_flat else "…") + "}"
    return type(value).__name__


def returned(value: Any) -> str:
    """As Python compares them, 6.0 is 6."""
    return repr(int(value) if isinstance(value, float) and value.is_integer() else value)


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


@lru_cache(maxsize=1)
def compiled(source: str) -> CodeType:
    program = compile(source, FILE, "exec")
    for code in codes_in(program):
        monitoring.set_local_events(TOOL, code, monitoring.events.PY_START | monitoring.events.JUMP)
    return program


def accepted_counts(solve: Any) -> str:
    counts = ""
    for count in (1, 2, 3):
        try:
            inspect.signature(solve).bind(*range(count))
            counts += str(count)
        except (TypeError, ValueError):
            pass
    return counts


def line_of(error: BaseException) -> int:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno or 0
    line, step = 0, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE:
            line = step.tb_lineno or line
        step = step.tb_next
    return line


def call_solve(call: Call, source: str, written: str) -> tuple[str, str]:
    """Gives the value returned, and the flags as they were left."""

    def move(source: Any, target: Any) -> None:
        call.act(peg(source), peg(target), 0)

    # Python's own messages name it.
    move.__qualname__ = "move"

    def board(height: int, width: int) -> list[Watched]:
        return [Watched([0] * width, call, row) for row in range(height)]

    # It is loaded anew for each input, so that no table carries over. It is not "__main__", so a trial there is skipped.
    namespace: dict[str, Any] = {"__name__": "program", "move": move}
    call.steps_left = max(call.budget, 300_000)
    exec(compiled(source), namespace)
    if not written:
        return accepted_counts(namespace.get("solve")), ""
    arguments = eval(f"[{written}]", {"board": board})
    has_flags = written.startswith("[")
    if has_flags:
        arguments[0] = Watched(arguments[0], call)
    call.begin()
    sys.settrace(call.trace if call.is_recorded else None)
    try:
        value = namespace["solve"](*arguments)
    finally:
        sys.settrace(None)
    return returned(value), repr(arguments[0]) if has_flags else ""


def run(source: str, request: str, is_recorded: bool, counts_calls: bool) -> bytes:
    """`request` is a budget of steps, and then the arguments. Without those, the program is only loaded."""
    budget, _, written = request.partition(" ")
    call = Call(int(budget), is_recorded, logs_calls=counts_calls)
    monitoring.register_callback(TOOL, monitoring.events.PY_START, call.count_call)
    monitoring.register_callback(TOOL, monitoring.events.JUMP, call.count_jump)
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), call, call
    try:
        return call.report(RETURNED, 0, *call_solve(call, source, written))
    except BaseException as error:
        if error is call.last_error and len(call.events) < 5 * MOST_EVENTS:
            del call.events[call.events_before_error :]
        if isinstance(error, Stopped):
            return call.report(error.args[0], line_of(error), "", "")
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
        return call.report(RAISED, line_of(error), f"{type(error).__name__}: {detail}".removesuffix(": "), "")
