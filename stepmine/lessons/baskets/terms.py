"""Definitions that every lesson on baskets needs."""

BASKET_TERMS = {
    "basket": "One record: the set of items bought, or seen, together. Also called a transaction.",
    "itemset": "A set of items, such as {bread, eggs}.",
    "support count": "The number of baskets that hold every item of an itemset.",
    "frequent": "Having a support count that is at least the minimum count.",
}
