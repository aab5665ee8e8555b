"""What ./play, ./dicewright and ./test do. They start with the standard library alone."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - the first thing that an older Python meets
    sys.exit("Dicewright needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")
