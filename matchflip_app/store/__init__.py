"""What the server keeps: tables, migrations and queries, and the limits that its processes share.

Nothing here reads the settings. `services.running` hands in the addresses and folders.
"""
