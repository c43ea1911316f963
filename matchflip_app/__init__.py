"""Match Flip: memory games for phone and desktop browsers."""
