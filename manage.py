#!/usr/bin/env python
from hama.cli import main

if __name__ == "__main__":
    main()
