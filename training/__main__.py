from argparse import ArgumentParser

from training import five211, rummy, sequence

TRAINERS = {"sequence": sequence.train, "rummy": rummy.train, "5211": five211.train}

parser = ArgumentParser("python -m training", description="Learn a game's weights from self-play.")
parser.add_argument("game", choices=TRAINERS)
TRAINERS[parser.parse_args().game]()
