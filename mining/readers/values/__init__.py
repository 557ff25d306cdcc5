"""What one cell holds: a number, an id, a date, an amount or a header word."""
