"""`python -m urllesson` is the `urllesson` command."""

import sys

from .course.cli import main

sys.exit(main())
