"""`python -m matchflip_app` is the `matchflip` command."""

from .hosting.command import main

main()
