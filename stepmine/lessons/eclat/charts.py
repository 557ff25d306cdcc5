"""Figures of Eclat's result."""

from stepmine.charts.itemsets import SUPPORTS

CHARTS = (SUPPORTS,)
