"""Prints the time to prove variants' counts from Python, on one thread, beside a peer's.

Each record needs a name and its count. The peer's times are lines of a name, a count and
milliseconds, with tabs between them. A time is the median of up to nine runs.
"""

import argparse
import json
import statistics
import time
from pathlib import Path

import cydoku

HARD = 100  # milliseconds for the peer


def milliseconds(record):
    times = []
    while len(times) < 9 and sum(times) < 100:
        started = time.perf_counter()
        count = cydoku.count(record, 2)
        times.append(1e3 * (time.perf_counter() - started))
    if count != record["count"]:
        raise SystemExit(f"{record['name']} has the count {count}")
    return statistics.median(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path)
    parser.add_argument("files", nargs="+", type=Path)
    options = parser.parse_args()
    rows = [line.split("\t") for line in options.peer.read_text("utf-8").splitlines()]
    peer = {name: float(spent) for name, count, spent, *_ in rows if count.isdecimal()}
    sets = {}
    for path in options.files:
        records = map(json.loads, path.read_text("utf-8").splitlines())
        sets[path.stem] = [
            (peer[one["name"]], milliseconds(one)) for one in records if one["name"] in peer
        ]
    sets["all"] = [pair for pairs in sets.values() for pair in pairs]
    sets["hard"] = [pair for pair in sets["all"] if pair[0] > HARD]
    print(f"{'set':16}{'puzzles':>8}{'peer':>10}{'cydoku':>10}{'ratio':>8}")
    for name, pairs in sets.items():
        theirs, ours = map(statistics.geometric_mean, zip(*pairs, strict=True))
        print(f"{name:16}{len(pairs):8}{theirs:10.3f}{ours:10.3f}{theirs / ours:8.1f}")
    print(f"the slowest takes {max(ours for _, ours in sets['all']):.0f} ms")


if __name__ == "__main__":
    main()
