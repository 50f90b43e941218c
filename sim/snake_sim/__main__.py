import sys

from snake_sim.cli import main

sys.exit(main())
