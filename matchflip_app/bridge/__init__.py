"""Python wrappers for the browser's hooks and its engine."""
