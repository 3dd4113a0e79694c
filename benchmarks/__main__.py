"""python -m benchmarks: measure, and print the figures behind docs/benchmarks.md."""

import argparse
import json
import sys
from itertools import chain

import pandas as pd

from tests.harness.hub import INSTALLED
from tests.harness.scenes import SCENES

from . import checker, functions, hub, intervals, site, sliders, study
from .peers import PEERS

ROWS, DISTANT_ROWS = [200, 1_000_000], [200]


def main() -> None:
    parts = ["explorers", "functions", "checker", "intervals", "study", "site"]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    named = "lessons and hub run only if named"
    add("--parts", nargs="+", choices=[*parts, "lessons", "hub"], default=parts, help=named)
    add("--rows", nargs="+", type=int, help=f"default: {ROWS}, or {DISTANT_ROWS} with a delay")
    add("--only", nargs="*", choices=SCENES, default=list(SCENES), metavar="EXPLORER")
    add("--peers", nargs="*", choices=PEERS, default=list(PEERS), help="give no name for none")
    delays = "round trips to the server (default: 0 100); lessons run at the shortest"
    add("--rtt", nargs="+", type=int, default=[0, 100], metavar="MS", help=delays)
    asked = parser.parse_args()
    if min(asked.rtt) < 0:
        parser.error("--rtt cannot be negative")
    if "hub" in asked.parts and not INSTALLED:
        parser.error("--parts hub needs JupyterHub and configurable-http-proxy: see docs/hub.md")
    runs = [functions.run()] if "functions" in asked.parts else []
    runs += [checker.run()] if "checker" in asked.parts else []
    runs += [intervals.run()] if "intervals" in asked.parts else []
    runs += [study.run()] if "study" in asked.parts else []
    runs += [site.run()] if "site" in asked.parts else []
    runs += [hub.run()] if "hub" in asked.parts else []
    for rtt in asked.rtt:
        sizes = asked.rows or (DISTANT_ROWS if rtt else ROWS)
        ours = asked.only if "explorers" in asked.parts else []
        course = "lessons" in asked.parts and rtt == min(asked.rtt)
        if "explorers" in asked.parts or course:
            runs.append(sliders.run(rtt, asked.peers, ours, sizes, course))
    tables: dict[str, list[sliders.Row]] = {}
    for row in chain(*runs):
        print(json.dumps(row, ensure_ascii=False), file=sys.stderr, flush=True)
        tables.setdefault(row.pop("table"), []).append(row)
    for name, rows in tables.items():
        print(f"\n{name}\n{pd.DataFrame(rows).to_string(index=False, na_rep='')}")


if __name__ == "__main__":
    main()
