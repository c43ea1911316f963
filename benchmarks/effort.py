"""A whole run takes few samples, to end within 20 minutes. A benchmark that is named takes more."""

import sys


def samples(in_a_whole_run, when_named):
    return when_named if sys.argv[1:] else in_a_whole_run
