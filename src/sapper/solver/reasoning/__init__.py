"""The parts of `explain`.

`search` finds a chain of deductions with the help of `simple`, `covers` and `entailment`, and
`pruning` cuts it down. `wording` then puts each deduction into a teacher's words.
"""
