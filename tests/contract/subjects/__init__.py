"""What the contract suite needs to know of each algorithm: one module a lesson, with

- `random_case(rng)`: a small dataset and settings;
- `brute_force(data, values)`: the right answer, from the oracle;
- `from_result(result)` and `from_state(moment)`: the same answer, from a result and from the
  state at the last step;
- `patterns(data, values, rng)`: pairs of a typed pattern and whether it is in the result;
- `loosened(values)`: settings that give more, whose extra entries make wrong answers;
- `large_case()`: seeded data that is far too big to draw whole, with long and unsafe names;
- optionally `single_changes(task, problem)`: wrong answers as text, or None for the usual ones.
"""
