"""Writes datasets on one line: `/` parts records, `>` events and `,` items."""

from mining.readers import read


def written(dataset):
    if dataset.kind == "baskets":
        return " / ".join(",".join(basket) for basket in dataset)
    if dataset.kind == "sequences":
        return " / ".join(" > ".join(map(",".join, sequence)) for sequence in dataset)
    if dataset.kind == "documents":
        return " / ".join(dataset)
    columns = [column for column in (dataset.values, dataset.payees, dataset.amounts) if column]
    return " / ".join(" ".join(map(str, event)) for event in zip(*columns, strict=True))


def reads(kind, text, **options):
    return written(read(kind, text, options=options))
