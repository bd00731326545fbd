"""`python -m cydoku`."""

import sys

from cydoku._cli.main import main

if __name__ == "__main__":
    sys.exit(main())
