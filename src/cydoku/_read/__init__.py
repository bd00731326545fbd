"""From a file to chunks of puzzles.

    bytes -> text -> layout, once -> records of named fields -> the puzzle's field, once -> entries
    source   cursor  reader          tables, json_text, markup  records                     chunks

Python decides what a record means. A stencil only copies those that look like one it has read.
"""
