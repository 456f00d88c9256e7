"""Reading a tree of SVG elements."""

import re


def walk(tree):
    yield tree
    for child in [] if isinstance(tree[2], str) else tree[2]:
        yield from walk(child)


def of_class(trees, kind):
    return [node for tree in trees for node in walk(tree) if kind in node[1].get("class", "").split()]


def texts(tree):
    return [node[2] for node in walk(tree) if node[0] in ("text", "span")]


def points(path):
    """Of path data that is made of lines."""
    return [complex(float(x), float(y)) for x, y in re.findall(r"[ML](-?[\d.]+) (-?[\d.]+)", path)]


def circle_of(sign):
    """The centre and the radius of one that has been placed."""
    x, y, scale = map(float, re.findall(r"-?[\d.]+", sign[1]["transform"]))
    return complex(x, y), 10 * scale
