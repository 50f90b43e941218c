import sys

from snake_deploy.cli import main

sys.exit(main())
