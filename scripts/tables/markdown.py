"""A Markdown table, as its lines."""


def table(headings, rows):
    return [_row(headings), "|" + "---|" * len(headings), *map(_row, rows)]


def _row(cells):
    return f"| {' | '.join(map(str, cells))} |".replace("|  |", "| |")
