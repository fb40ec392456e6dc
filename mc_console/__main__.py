"""`python -m mc_console`"""

import sys

from mc_console.cli import main

sys.exit(main())
