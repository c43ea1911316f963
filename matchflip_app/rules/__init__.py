"""The games' rules: plain Python that runs on CPython and on MicroPython alike.

Nothing here knows of Reflex, files, clocks or a global random source.
"""
