// Runs Python solutions with CPython, all in one process.

import { runScripts } from "./scripts.js";

export const tools = ["python3"];

const DRIVER = `
import contextlib, inspect, io, json, sys, textwrap

# LeetCode imports these for every solution. Its Python 2 has xrange.
PRELUDE = compile("""
import bisect, collections, copy, functools, itertools, math, operator, sys
from bisect import bisect_left, bisect_right
from collections import *
from functools import *
from itertools import *
from math import ceil, floor, inf
from typing import Dict, List, Optional, Tuple
xrange = range
""", "prelude", "exec")

def play(source, entry, given):
    names = {"__name__": "solution" if entry else "__main__"}
    stdin = io.TextIOWrapper(io.BytesIO(b"" if entry else given.encode()))
    sys.stdin, sys.stderr, printed = stdin, io.StringIO(), io.StringIO()
    names["open"] = lambda descriptor: stdin
    exec(PRELUDE if entry else "xrange = range", names)
    with contextlib.redirect_stdout(printed):
        try:
            exec(source, names)
        except SystemExit as ended:
            assert not ended.code
        if entry:
            owner = names.get("Solution")
            function = getattr(owner(), entry) if owner else names[entry]
            args = [len(given) if name in ("n", "N") else given for name in inspect.signature(function).parameters]
            return {"returned": function(*args)}
    return {"printed": printed.getvalue()}

def ending(program, given):
    source = program["source"]
    if source.lstrip().startswith("def ") and "(self" in source.lstrip().split("\\n")[0]:
        source = "class Solution:\\n" + textwrap.indent(source, " ")
    code = compile(source, "solution", "exec")
    try:
        return play(code, program.get("entry"), given)
    except Exception:
        return {"crashed": True}
    finally:
        sys.stderr = sys.__stderr__

programs = json.loads(sys.stdin.buffer.read())
print(json.dumps([[ending(one, given) for given in one["inputs"]] for one in programs], default=repr))
`;

export const run = (tool, folder, programs) => runScripts(tool, ["-c", DRIVER], folder, programs);
