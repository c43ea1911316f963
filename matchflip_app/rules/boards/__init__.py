"""Theme boards: what one is, the checks that each passes, the built-in generator, and links.

The browser loads a module with all that it imports, so this file imports nothing.
"""
