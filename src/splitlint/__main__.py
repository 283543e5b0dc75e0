"""`python -m splitlint`."""

from splitlint.frontends.cli import main

if __name__ == "__main__":
    main(prog_name="splitlint")
