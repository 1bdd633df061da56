"""Counts a running program's steps, and stops it at a limit. That is all that a test needs."""

import dis
import sys
from collections.abc import Callable, Iterator
from inspect import CO_OPTIMIZED
from types import CodeType
from typing import NoReturn

from recording import Fact, Trace

TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
USUAL_CALLS = sys.getrecursionlimit()

sys.monitoring.use_tool_id(TOOL, "Maze Lab")


class Counter:
    def __init__(self, trace: Trace, most_steps: int) -> None:
        self.trace = trace
        self.most_steps = most_steps
        self.most_calls = USUAL_CALLS
        self.has_halted = False
        self._lines: dict[CodeType, dict[int, int | None]] = {}
        self._line = 0

    @property
    def line(self) -> int:
        """The one that is running."""
        return self._line

    @property
    def open_calls(self) -> int:
        """How many there were when there was no room for more."""
        return self.most_calls

    def follow(self, module: CodeType) -> None:
        callbacks = self._callbacks()
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(TOOL, event, callback)
        for code in codes_in(module):
            self._lines[code] = {step.offset: step.line_number for step in dis.get_instructions(code)}
            sys.monitoring.set_local_events(TOOL, code, sum(callbacks))

    def end(self) -> None:
        for code in self._lines:
            sys.monitoring.set_local_events(TOOL, code, 0)

    def halt(self, fact: Fact) -> NoReturn:
        """Each later line halts it again, so a program gains nothing by catching the exit."""
        if not self.has_halted:
            self.has_halted, self.most_steps = True, self.trace.steps
            self.trace.fact(fact, self.line)
        raise SystemExit

    def _callbacks(self) -> dict[int, Callable[..., object]]:
        return {EVENTS.LINE: self._on_line, EVENTS.JUMP: self._on_jump}

    def _on_line(self, _code: CodeType, line: int) -> None:
        trace = self.trace
        if trace.steps == self.most_steps:
            self.halt(Fact.STEPS)
        trace.steps += 1
        self._line = line

    def _on_jump(self, code: CodeType, source: int, target: int) -> object:
        """A loop that is all on one line has a step for each lap."""
        lines = self._lines[code]
        if target > source or lines[source] != lines[target]:
            return sys.monitoring.DISABLE
        self._on_lap(code)
        return None

    def _on_lap(self, code: CodeType) -> None:
        self._on_line(code, self._line)


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """That of a module and all its functions. A class's body only defines things, so it has no steps."""
    is_class_body = not code.co_flags & CO_OPTIMIZED and code.co_name != "<module>"
    if not is_class_body:
        yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)
