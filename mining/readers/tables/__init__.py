"""The second stage: lines become rows of cells, under a header if there is one."""
