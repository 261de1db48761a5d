"""`tonguetip proofread`."""

import argparse


def arguments(parser: argparse.ArgumentParser) -> None:
    pass
