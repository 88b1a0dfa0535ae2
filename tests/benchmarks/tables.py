"""Results as Markdown tables, ready for the docs."""


def header(*names):
    row(*names)
    print("|" + "---|" * len(names))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]
