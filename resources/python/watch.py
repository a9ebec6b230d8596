"""Runs a student's Python program. src/check/watch/PythonWatcher.cpp describes the requests."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 9):
        sys.exit("it needs Python 3.9 or later. Install that from python.org")
    from clew_watch import server

    server.serve()
