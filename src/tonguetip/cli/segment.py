"""`tonguetip segment`."""

import argparse


def arguments(parser: argparse.ArgumentParser) -> None:
    pass
