"""The variant engine: a constraint solver for the programs that rules are compiled to.

It is built for each instruction set, and loaded for the first rule. It imports only `_core` and the
engines' shared headers. Read `state.pxi` and `search.pxi` first.
"""
