"""Settings, the `matchflip` command, building and serving."""
