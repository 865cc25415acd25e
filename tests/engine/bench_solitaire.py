"""The shortest solitaire that an engine finds, from the start and from 20 random openings.

Usage: bench_solitaire.py ENGINE NODES
"""
import random
import subprocess
import sys

OPENINGS = 20
OPENING_MOVES = 4


def ask(engine, command, last_word):
    print(command, file=engine.stdin, flush=True)
    lines = []
    for line in engine.stdout:
        lines.append(line.split())
        if line.startswith(last_word):
            return lines
    sys.exit(f"the engine ended without answering {command!r}")


def solve(engine, seed, opening_moves, nodes):
    chance = random.Random(seed)
    position = "position startpos moves"
    print("newgame\nposition startpos", file=engine.stdin)
    for _ in range(opening_moves):
        position += " " + chance.choice(sorted(ask(engine, "moves", "moves")[-1][1:]))
        print(position, file=engine.stdin)
    info = ask(engine, f"go nodes {nodes}", "bestmove")[-2]
    return 1 - int(info[info.index("cp") + 1]) // 100


def main(program, nodes):
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as engine:
        print("setoption name Players value 1", file=engine.stdin)
        start = solve(engine, 0, 0, nodes)
        lengths = [solve(engine, seed, OPENING_MOVES, nodes) for seed in range(OPENINGS)]
    print(f"from the start {start}; from the openings", *lengths, f"= {sum(lengths)}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
