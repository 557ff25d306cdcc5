"""The first stage: a file, a workbook or a paste becomes plain text."""
