"""`python -m urllesson` is the `urllesson` command."""

import sys

from urllesson.course.cli import main

sys.exit(main())
