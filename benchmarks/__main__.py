"""`python -m benchmarks NAME [OPTIONS]` calls `main()` in benchmarks/NAME.py."""

import ast
import importlib
import signal
import sys
from pathlib import Path


def available() -> dict[str, str]:
    """Each benchmark's name and summary, read without importing it."""
    modules = {path.stem: ast.parse(path.read_bytes()) for path in sorted(Path(__file__).parent.glob("*.py"))}
    return {
        name: (ast.get_docstring(module) or "").partition("\n")[0]
        for name, module in modules.items()
        if any(isinstance(node, ast.FunctionDef) and node.name == "main" for node in module.body)
    }


benchmarks = available()
if not sys.argv[1:] or sys.argv[1] not in benchmarks:
    listing = "".join(f"\n  {name:<14}{summary}" for name, summary in benchmarks.items())
    sys.exit(f"Usage: python -m benchmarks NAME [--help]\n{listing}")
del sys.argv[0]
# So that `timeout` and the like still stop the processes that a benchmark started.
signal.signal(signal.SIGTERM, signal.default_int_handler)
sys.exit(importlib.import_module(f"benchmarks.{sys.argv[0]}").main())
