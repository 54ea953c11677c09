"""`python3 run.py bench [NAME...]` runs the benchmarks named, or all of them."""

import sys
from importlib import import_module
from pkgutil import iter_modules

import benchmarks

KNOWN = [module.name for module in iter_modules(benchmarks.__path__) if not module.name.startswith("_")]

if __name__ == "__main__":
    for name in sys.argv[1:] or KNOWN:
        if name not in KNOWN:
            sys.exit(f"There is no benchmark '{name}'. Use one of: {', '.join(KNOWN)}.")
        print(f"\n== {name}")
        import_module(f"benchmarks.{name}").main()
