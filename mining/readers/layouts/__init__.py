"""The third stage: a layout finds the records.

`baskets`, `sequences`, `events` and `documents` each end with their layouts, in the order in which
they are tried. The other modules hold the layouts that are long, or that two kinds share.
"""
