"""Small files in the community's formats. An event is (name, milliseconds, x, y)."""

import struct

from sapper import Layout
from sapper.formats.mvf import bit_order

LAYOUT = Layout.parse("..*..\n.....\n....*")
CODES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5, "mc": 6, "mr": 7}


def at(names, time, row, col, size=16):
    return [(name, time, col * size + 3, row * size + 5) for name in names.split()]


def winning_events(size=16):
    """A flood, a flag, a chord with both buttons, a wasted click and two reveals: 2.5 s."""
    return [
        *at("lc lr", 0, 2, 0, size),
        *at("mv", 400, 0, 1, size),
        *at("rc rr", 500, 0, 2, size),
        *at("lc rc lr rr", 1000, 1, 2, size),
        *at("lc lr", 1500, 2, 0, size),
        *at("lc lr", 2000, 1, 4, size),
        *at("lc lr", 2500, 0, 4, size),
    ]


def numbers(*pairs):
    """Big-endian integers, each given as (value, size)."""
    return b"".join(value.to_bytes(size, signed=value < 0) for value, size in pairs)


def board(layout, first=0):
    mines = bytes(number + first for row, col in layout.mines for number in (col, row))
    return bytes([layout.cols, layout.rows]) + layout.mine_count.to_bytes(2) + mines


def avf(layout, events, name=b"Ada", marks=False, version=52, old=False, thousandths=0):
    kinds = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
    data = bytes([version, 9, 9, 9, 9])
    if (layout.rows, layout.cols, layout.mine_count) == (8, 8, 10):
        data += b"\3"
    else:
        data += bytes([6, layout.cols - 1, layout.rows - 1]) + layout.mine_count.to_bytes(2)
    data += bytes(number + 1 for cell in layout.mines for number in cell)
    data += b"a[b" + bytes([17 if marks else 127, 50]) + b"[3|1.2.2020.10:00:00:000|B5T9.99]xyz"
    for kind, time, x, y in events:
        seconds = time // 1000 + 1
        data += bytes([kinds.get(kind, kind), x >> 8, seconds & 255, x & 255])
        data += bytes([time % 1000 // 10, y >> 8, seconds >> 8, y & 255])
    data += bytes(8) + b"0123\rcs="
    if version == 0:
        data += bytes(len(events) - 1) + bytes([0xF0 | thousandths]) + b"k" * 17 + b"more\r"
    else:
        data += b"k\r" * 8 + b"\r"
    return data + (b"" if old else b"RealTime: 9.99\rSkin: 3.1\r") + name + b"\rMinesweeper"


def rmv(layout, events, name=b"Ada", marks=False, version=2, size=16, flags=(), mode=0):
    left, top = (12, 56) if version == 1 else (0, 0)
    stream = b""
    for event in events[1:]:  # the first press is never recorded
        if isinstance(event, bytes):
            stream += event
        else:
            kind, time, x, y = event
            stream += numbers((CODES[kind], 1), (time, 3), (255, 1), (x + left, 2), (y + top, 2))
            stream += bytes([18, 0, 0])  # a cell's look
    flagged = len(flags).to_bytes(2) + bytes(n for row, col in flags for n in (col, row))
    sections = {
        "result": b"\nLEVEL:custom#\n",
        "program": b"Vienna",
        "player": numbers((2, 2), (len(name), 1)) + name + b"\1n",
        "board": bytes(4) + board(layout),
        "flags": flagged if flags else b"",
        "properties": bytes([marks, 0, mode, 3, *([5, 0, size] if version == 2 else [])]),
        "extensions": b"\0\1\1k\1v",
        "events": stream + b"\x10\0\0\0",
        "checksum": b"sum",
    }
    del sections["extensions" if version == 1 else "result"]
    sizes = numbers(*((len(body), 4 if key == "events" else 2) for key, body in sections.items()))
    header = b"*rmv" + version.to_bytes(2) + bytes(4 if version == 1 else 6)
    return header + sizes + b"".join(sections.values())


def evf(layout, events, name=b"Ada", marks=False, version=4, size=16, mode=0, converted=False):
    codes = CODES | {"pf": 8, "cc": 9, "l": 10, "r": 11, "m": 12}
    data = bytes([version, 8 * converted, *([0x80 * marks] if version >= 3 else [])])
    data += struct.pack(">BBHBHH", layout.rows, layout.cols, layout.mine_count, size, mode, 5)
    bits = "".join("01"[count < 0] for count in layout.counts.ravel().tolist())
    bits += "0" * (-len(bits) % 8)
    bitmap = int(bits, 2).to_bytes(len(bits) // 8)
    if version < 4:
        fields = [b"Meta", name, b"", b"tag", b"1", b"2", b"CN", *[b"device"] * (version >= 2)]
        data += bytes(3) + b"\0".join(fields) + b"\0" + bitmap
        for kind, time, x, y in events:
            data += numbers((codes[kind], 1), (time + 70_000, 3), (x, 2), (y, 2))
        return data + (b"\xff" if version % 2 else b"\0" + b"s" * 32)

    fields = [b"Meta", *[b"tool", b"gbk"] * converted, name, b"", b"tag"]
    data += bytes(4) + b"CN" + bytes(16) + b"\0".join(fields) + b"\0\0\2id" + bitmap + b"\0\1m\0"
    before = (0, 0, 0)
    for event in events:
        if isinstance(event, bytes):
            data += event
            continue
        later, across, down = (new - old for new, old in zip(event[1:], before, strict=True))
        if later > 255:
            data, later = data + b"\xff" + later.to_bytes(2), 0
        data += numbers((codes[event[0]], 1), (later, 1), (across, 2), (down, 2))
        before = event[1:]
    return data + b"\0\0\3sum"


def evfs(*replays):
    entries = (b"game.evf\0" + len(data).to_bytes(4) + data + b"ok" for data in replays)
    return b"\0\0\2" + b"".join(entries)


def button_samples(events, bits):
    held = 0
    for kind, time, x, y in events:
        if kind != "mv":
            held = held | bits[kind[0]] if kind[1] == "c" else held & ~bits[kind[0]]
        yield held, time, x, y


def mvf(layout, events, name=b"Ada", marks=False, release="7", key=1234):
    size = 6 if release in "67" else 5
    data = (b"\x11M".ljust(27) + release.encode()).ljust(71 if size == 6 else 74)
    if release == "headless":
        data = bytes(7)
    data += bytes(8) + b"\1" + bytes(3 if size == 6 else 13) + bytes([marks]) + board(layout, 1)
    data += bytes([len(name)]) + name + numbers((key, 2), (len(events), 3))
    order = bit_order(key, size)
    for held, time, x, y in button_samples(events, {"r": 1, "m": 2, "l": 4}):
        if size == 6:
            plain = held | y + 32 << 3 | x + 32 << 14 | time << 25
        else:
            plain = held | y << 3 | x << 12 | time % 1000 // 10 << 21 | time // 1000 << 28
        data += sum((plain >> n & 1) << j for n, j in enumerate(order)).to_bytes(size, "little")
    return data


def old_mvf(layout, events, name=b"Ada", marks=False, release="0.96"):
    data = board(layout) + bytes([marks, 0])
    samples = button_samples(events[:-1], {"l": 1, "m": 2, "r": 4})  # the last release is missing
    for held, time, x, y in samples:
        data += struct.pack(">BBBHHx", time // 1000, time % 1000 // 10, held, x, y)
    data += numbers((events[-1][1] // 1000, 2), (events[-1][1] % 1000 // 10, 1))
    data += b"" if release == "0.75" else name.ljust(100)
    return data + (b"\0" + b"\xaa" * 20 + b"\0" if release == "0.96" else b"0123456789")


def rawvf(layout, events, name=b"Ada", marks=False, size=16):
    rows = ["".join("0*"[count < 0] for count in row) for row in layout.counts.tolist()]
    lines = [
        f"Width: {layout.cols}",
        f"Height: {layout.rows}",
        f"Mines: {layout.mine_count}",
        f"Marks: {'On' if marks else 'Off'}",
        f"SquareSize: {size}",
        "Board:",
        *rows,
        "Events:",
        *(f"{time / 1000:.3f} {kind} ({x} {y})" for kind, time, x, y in events),
    ]
    return b"Player: " + name + b"\n" + "\n".join(lines).encode() + b"\n"


def _variant(builder, **fixed):
    return lambda *arguments, **options: builder(*arguments, **fixed, **options)


# The key is also the file's name.
REPLAYS = {
    "arbiter.avf": avf,
    "old.avf": _variant(avf, version=45, old=True),
    "freesweeper.avf": _variant(avf, version=0),
    **{f"{version}.rmv": _variant(rmv, version=version) for version in (1, 2)},
    **{f"{version}.evf": _variant(evf, version=version) for version in range(5)},
    "converted.evf": _variant(evf, converted=True),
    **{f"{release}.mvf": _variant(mvf, release=release) for release in (*"5678", "headless")},
    **{f"{it}.mvf": _variant(old_mvf, release=it) for it in ("0.96", "0.76", "0.75")},
    "text.rawvf": rawvf,
}


def one_of_each():
    """A valid file for every reader."""
    return {name: build(LAYOUT, winning_events()) for name, build in REPLAYS.items()} | {
        "run.evfs": evfs(evf(LAYOUT, winning_events())),
        "board.mgb": b'{"x_size":5,"y_size":3,"mines":2,"mine_coords":[[2,0],[4,2]]}',
        "board.mbf": board(LAYOUT),
        "board.mine": b"5x3x2\n01FHH\n0112H\n0001?\n",
        "tatham.txt": b"9x9:4,4,mb071b49fbd1cb6a0d5868\n",
        "position.txt": b"5x3/3\n01...\n01F..\n01...\n",
        "layouts.txt": f"{LAYOUT}\n\n{LAYOUT.with_start((0, 0))}\n{LAYOUT.code}\n".encode(),
        "matrix.csv": b"E,E,M\r\nB,1,E\r\n",
        "matrix.json": b'[["E", "E", "M"], ["B", "1", "E"]]',
        "boards.json": b'[{"rows": 2, "cols": 2, "mines": [[0, 1]], "start": [1, 1]}]',
        "replay.json": b'{"format":"sapper-replay","version":1,"rows":2,"cols":2,"mines":[[0,1]],'
        b'"seconds":1.5,"clicks":{"reveal":2},"moves":[["reveal",0,0,0],["flag",0,1,1.5]]}',
    }
