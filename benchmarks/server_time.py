"""A server's CPU time, which other work on the machine disturbs far less than it does a wait."""

import psutil


def cpu_ms(server):
    times = psutil.Process(server.process.pid).cpu_times()
    return 1000 * (times.user + times.system)


async def ms_for_each_tap(server, tapping, playing):
    """What `playing` costs the server, for each tap that the `tapping` clients make in it."""

    def taps():
        return sum(len(client.taps) for client in tapping)

    spent, made = cpu_ms(server), taps()
    await playing
    return (cpu_ms(server) - spent) / (taps() - made)
