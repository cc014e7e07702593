"""How `explain` finds a proof.

A *deduction* is a step before it is worded: some clues, and what they prove together. `search`
finds the deductions with the help of `simple`, `hard` and `entailment`, and `pruning` drops the
spare ones. `arguments` then picks the plainest *argument* for each: why it holds.
"""
