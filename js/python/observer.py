"""Watches one call of a student's program. It judges nothing: src/teaching/judge/ does, outside the sandbox."""

import io
import sys
from array import array
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

FILE = "<program>"
MOST_EVENTS = 10_000
MOST_PRINTED = 20_000_000
MOST_PRINTED_KEPT = 200_000
MOST_ACTS = 400_000
MOST_ITEMS_SHOWN = 24
# How a call ends, and what happens in it, as src/teaching/judge/outcome.rs numbers them.
RETURNED, RAISED, OUT_OF_STEPS, PRINTED_TOO_MUCH = range(4)
EVENTS = {"call": 0, "line": 1, "return": 2}
# For a value that is no small whole number, and so no peg, place or colour.
OTHER = -1


class Stopped(BaseException):
    """Not an Exception, so that a program's own `except Exception` lets it through."""


class Call(io.TextIOBase):
    """What one call does. It is also the program's standard output."""

    def __init__(self, budget: int, is_recorded: bool, logs_calls: bool) -> None:
        self.budget = budget
        self.is_recorded = is_recorded
        self.logs_calls = logs_calls
        self.events = array("i")
        self.texts: dict[str, int] = {}
        self.last_error: BaseException | None = None
        self.events_before_error = 0
        self.begin()

    def begin(self) -> None:
        """What the definitions did is not part of the call."""
        self.printed: list[str] = []
        self.printed_length = 0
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
        is_script = code.co_name == "<module>"
        if code.co_filename != FILE or not (is_named(code) or is_script) or len(self.events) >= 5 * MOST_EVENTS:
            return None
        if event == "exception":
            if argument[1] is not self.last_error:
                self.last_error = argument[1]
                self.events_before_error = len(self.events)
            return self.trace
        variables = frame.f_locals
        names = [name for name in dict.fromkeys(code.co_varnames + code.co_cellvars) if name in variables]
        if is_script:
            names = [name for name, value in variables.items() if type(value) in SHOWN and name[0] != "_"]
        fields = ["program" if is_script else code.co_name, str(code.co_argcount)]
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

    def report(self, ending: int, place: tuple[int, int], text: str, returned: str = "", left: str = "") -> bytes:
        """`place` is the line and the column of an error, and `text` is the error or the value in brief."""
        head = array("i", (ending, *place, self.calls, self.budget - self.steps_left)).tobytes()
        texts = [text, returned, left, "".join(self.printed)[:MOST_PRINTED_KEPT], "\n".join(self.texts)]
        parts = [head, self.acts.tobytes(), self.events.tobytes(), *[each.encode(errors="replace") for each in texts]]
        return b"".join(len(part).to_bytes(4, "little") + part for part in parts)


class Watched(list[Any]):
    """The flags, or one row of a board. Each write is an act."""

    def __init__(self, items: list[int], call: Call, row: int | None = None) -> None:
        super().__init__(items)
        self.call = call
        self.row = row
        self.names: list[Any] = []

    def rename(self, names: list[str]) -> "Watched":
        """For a program that knows the colours by name."""
        self.names = names
        super().__setitem__(slice(None), [names[rank] for rank in self])
        return self

    def rank(self, flag: Any) -> Any:
        return self.names.index(flag) if flag in self.names else flag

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
            return self.call.act(place, small(self.rank(value)), 0)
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


class Peg(list[Any]):
    """The discs on a peg. Putting one on it is a move."""

    def __init__(self, discs: range, call: Call, index: int, places: dict[Any, int]) -> None:
        super().__init__(discs)
        self.call = call
        self.peg = index
        self.places = places

    def append(self, disc: Any) -> None:
        self.call.act(self.places.get(disc, 0), self.peg, 0)
        self.places[disc] = self.peg
        super().append(disc)


# Python's own messages name a value's type.
for stand_in in (Watched, Peg):
    stand_in.__name__ = stand_in.__qualname__ = "list"
    stand_in.__module__ = "builtins"

SHOWN = (int, str, bool, float, list, tuple, dict, Watched, Peg)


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
    if type(value) in (list, tuple, Watched, Peg):
        opening, closing = "()" if type(value) is tuple else "[]"
        is_flat = depth == 0 and len(value) <= MOST_ITEMS_SHOWN and not (value and isinstance(value[0], (list, tuple)))
        return opening + (", ".join([shown(item, 1) for item in value]) if is_flat else "…") + closing
    if type(value) is dict:
        is_flat = depth == 0 and 2 * len(value) <= MOST_ITEMS_SHOWN
        return "{" + (", ".join([f"{shown(key, 1)}: {shown(value[key], 1)}" for key in value]) if is_flat else "…") + "}"
    return type(value).__name__
