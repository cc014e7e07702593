"""How `explain` finds its reasons.

`search` finds a chain of deductions with the help of `simple`, `covers` and `entailment`, and
`pruning` cuts it down. `arguments` then picks the plainest argument for each deduction.
"""
