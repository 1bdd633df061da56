"""The exception that ended a program, as a fact."""

import ast
import sys
import traceback
from types import FrameType, TracebackType
from typing import Any

from counter import Counter
from recording import Fact

SOURCE_NAME = "main.py"


def note_failure(counter: Counter, error: BaseException, source: str) -> None:
    trace = counter.trace
    last = last_own(error.__traceback__)
    # The recorder refuses a call that goes too deep when that call has already begun.
    line = counter.line if isinstance(error, RecursionError) or not last else last.tb_lineno
    if isinstance(error, SystemExit):
        if isinstance(error.code, str):
            print(error.code, file=sys.stderr)
        if error.code:
            trace.fact(Fact.EXIT, line, numbers=(error.code if isinstance(error.code, int) else 1, 0))
    elif isinstance(error, RecursionError):
        trace.fact(Fact.RECURSION, line, numbers=(counter.open_calls, 0))
    elif isinstance(error, IndexError) and last and (found := bad_index(last, source)):
        trace.fact(Fact.INDEX, line, *found)
    elif isinstance(error, MemoryError):
        trace.fact(Fact.MEMORY, line)
    elif isinstance(error, ModuleNotFoundError):
        trace.fact(Fact.MODULE, line, error.name or "")
    else:
        if isinstance(error, EOFError):
            trace.fact(Fact.INPUT, line)
        if isinstance(error, FileNotFoundError):
            trace.fact(Fact.FILE, line, str(error.filename))
        account = traceback.TracebackException(type(error), error, last)
        trace.fact(Fact.CRASH, line, "".join(account.format_exception_only()).strip())


def last_own(entry: TracebackType | None) -> TracebackType | None:
    last = None
    while entry:
        last = entry if entry.tb_frame.f_code.co_filename == SOURCE_NAME else last
        entry = entry.tb_next
    return last


def bad_index(entry: TracebackType, source: str) -> tuple[str, tuple[int, int]] | None:
    """Python's error names neither the list nor the index, so the failed expression is worked out again."""
    place = list(entry.tb_frame.f_code.co_positions())[entry.tb_lasti // 2]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Subscript) and place == (
            node.lineno,
            node.end_lineno,
            node.col_offset,
            node.end_col_offset,
        ):
            for part in (node.value, node):
                if isinstance(part, ast.Subscript):
                    sequence, index = (value_of(one, entry.tb_frame) for one in (part.value, part.slice))
                    is_known = isinstance(sequence, list | tuple | str) and isinstance(index, int)
                    if is_known and not -len(sequence) <= index < len(sequence):
                        return ast.unparse(part), (index, len(sequence))
    return None


def value_of(node: ast.expr, frame: FrameType) -> Any:
    """Nothing if working it out could change anything, or fails."""
    calls = (one for one in ast.walk(node) if isinstance(one, ast.Call | ast.NamedExpr))
    if any(not ast.unparse(call).startswith("len(") for call in calls):
        return None
    try:
        return eval(compile(ast.Expression(node), "", "eval"), frame.f_globals, dict(frame.f_locals))
    except Exception:
        return None
