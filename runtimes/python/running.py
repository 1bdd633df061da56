"""Runs a program and records it. One interpreter runs only one program, though perhaps on many mazes."""

import ast
import builtins
import json
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType

import surroundings
from counter import USUAL_CALLS, Counter
from failures import SOURCE_NAME, note_failure
from recorder import Recorder
from recording import MOST_STEPS, Fact, Trace
from rewriting import HOOKS, rewritten


def compiled(trace: Trace, source: str) -> CodeType | None:
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            # Errors and warnings are about the program as it was written.
            compile(source, SOURCE_NAME, "exec")
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            notes = [(one.lineno, str(one.message)) for one in caught]
            idle = [
                node
                for node in ast.walk(tree)
                if isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare)
            ]
            for line, text in notes:
                trace.fact(Fact.WARNING, line, text)
            for node in idle:
                trace.fact(Fact.IDLE, node.lineno, ast.unparse(node))
            return compile(rewritten(tree), SOURCE_NAME, "exec")
    except SyntaxError as error:
        trace.fact(Fact.ERROR, error.lineno or 0, f"{type(error).__name__}: {error.msg}")
        return None


def run(order_json: str, send: Callable[[bytes, int], None], give_up: Callable[[], None]) -> None:
    """The order is that of protocol.d.ts."""
    order = json.loads(order_json)
    trace, source, most_steps = Trace(send), order["source"], order.get("mostSteps", MOST_STEPS)
    counter: Counter
    if order.get("isCounted"):
        with warnings.catch_warnings(action="ignore"):
            code: CodeType | None = compile(source, SOURCE_NAME, "exec")
        counter = Counter(trace, most_steps)
    else:
        code, counter = compiled(trace, source), Recorder(trace, most_steps)
    if code:
        surroundings.set_streams(counter, order["input"])
        surroundings.set_files(order["files"], order["input"])
        surroundings.set_clock(order["seed"])
        surroundings.set_chance(order["seed"])
        surroundings.set_depth(counter)
        execute(code, source, counter, give_up)
    trace.send()


def execute(code: CodeType, source: str, counter: Counter, give_up: Callable[[], None]) -> None:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = str(Path(SOURCE_NAME).absolute())
    sys.argv = [SOURCE_NAME]
    setattr(builtins, HOOKS, counter)
    counter.follow(code)
    # A program that has used all its memory leaves none with which to say so.
    reserve = bytearray(4 << 20)
    try:
        exec(code, vars(main))
        counter.end()
    except BaseException as error:
        reserve.clear()
        counter.end()
        if not counter.has_halted:
            note_failure(counter, error, source)
        # Freeing the traceback of a deep recursion can overflow the browser's own stack.
        if isinstance(error, MemoryError) or counter.most_calls > USUAL_CALLS:
            counter.trace.send()
            give_up()
