"""Text, JSON and tables to and from a `Puzzle`.

Each reader only collects what is written, as a `Draft`. All inference is in `settle` and `meanings`.
"""
