import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.commands import app
from bot.cli.replay import LARGEST_RECORD
from bot.cli.replay_position import replay as replay_record
from bot.engine.computer import LEVELS
from bot.engine.deck import seed_digest
from bot.engine.record import Record, read_record
from bot.games.pictures import PICTURES
from bot.games.registry import GAMES

ROOT = Path(__file__).parents[2]
PARLOUR = [sys.executable, "-c", "from bot.cli import main; main()"]
HANDS = ["B2", "B3", "G2", "G3", "Y2", "P2", "P3", "O2", "O3", "O4"]
RECORD = {
    "format": 1,
    "game": "5211",
    "players": 2,
    "seed": "sécret Ċ",
    "stack": ["B1"] * 5 + ["G1"] * 5 + HANDS,
    "moves": [[1, "pick B2 B3"]],
}


def text_of(**changes):
    return json.dumps({key: value for key, value in (RECORD | changes).items() if value is not ...}, ensure_ascii=False)


def finished_record():
    game, moves = GAMES["5211"], []
    state = replay_record(read_record(text_of(moves=[]))).state
    while waiting := game.waiting(state):
        move = game.moves(game.view(state, waiting[0]))[0]
        state, _ = game.play(state, waiting[0], move)
        moves.append([waiting[0], game.write(move)])
    return text_of(moves=moves)


@pytest.fixture
def replay(tmp_path):
    def run(data, *flags):
        path = tmp_path / "record.json"
        path.write_bytes(data if isinstance(data, bytes) else data.encode("utf-8", "backslashreplace"))
        return CliRunner().invoke(app, ["replay", str(path), *map(str, flags)], catch_exceptions=False)

    return run


def test_the_json_line(replay):
    result = replay(text_of(names=["Ana", "\ud800"], ended="resigned"), "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "ok": True,
        "over": False,
        "waiting": [2],
        "winners": [],
        "scores": [0, 0],
        "hands": [["B2", "B3", "G2", "G3", "Y2"], ["O2", "O3", "O4", "P2", "P3"]],
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_a_record_opens_however_it_was_saved(replay, encoding, mark):
    text = json.dumps(RECORD | {"seed_sha256": seed_digest(RECORD["seed"]).upper()}, indent=2, ensure_ascii=False)
    assert replay(f"{mark}\n{text}\n".replace("\n", "\r\n").encode(encoding), "--json").exit_code == 0


UNPLAYABLE = {
    "empty": ("", "empty"),
    "cut short": (text_of()[:-9], "not valid JSON"),
    "two records": (f"{text_of()}\n{text_of()}", "more follows its end at line 2"),
    "a list": ("[]", "one JSON object"),
    "not text": (b"\x89PNG\r\n", "UTF-8 or UTF-16"),
    "deep": ("[" * 100_000, "nested too deeply"),
    "large": (text_of(padding="x" * LARGEST_RECORD), "5 MB"),
    "digits": ('{"players": ' + "9" * 5000 + "}", "too many digits"),
    "format 2": (text_of(format=2), '"format" must be'),
    "format true": (text_of(format=True), '"format" must be'),
    "format 1.0": (text_of(format=1.0), '"format" must be'),
    "unknown game": (text_of(game="\x1b[2Jchess"), "sequence, rummy or 5211"),
    "game as a number": (text_of(game=5211), "in quotes"),
    "players as text": (text_of(players="2"), "whole number"),
    "six players": (text_of(players=6), "2 to 5 players"),
    "no seed": (text_of(seed=...), 'no "seed"'),
    "seed as a number": (text_of(seed=7), '"seed" must be'),
    "half a character": (text_of(seed="sécret\ud800"), "not valid text"),
    "wrong digest": (text_of(seed_sha256=seed_digest("other")), "does not match"),
    "empty digest": (text_of(seed_sha256=""), "does not match"),
    "null digest": (text_of(seed_sha256=None), '"seed_sha256" must be'),
    "options as a list": (text_of(options=[]), '"options" must be'),
    "unknown option": (text_of(options={"\x1b[2J\n\ud800": True}), "no option"),
    "switch as a number": (text_of(options={"bust_at_limit": 1}), "true or false"),
    "stack as text": (text_of(stack="B2"), '"stack" must be'),
    "stack as an object": (text_of(stack={"B2": 1}), '"stack" must be'),
    "too many of a card": (text_of(stack=["B6", "B6"]), "more often"),
    "unknown card": (text_of(stack=["\x1b[2J\ud800"]), "stack"),
    "no moves": (text_of(moves=...), 'no "moves"'),
    "seat true": (text_of(moves=[[1, "pick B2 B3"], [True, "pick B2 B3"]]), "entry 2"),
    "half a pair": (text_of(moves=[[1]]), "entry 1"),
    "more than a pair": (text_of(moves=[[1, "pick B2 B3", 0]]), "entry 1"),
}


@pytest.mark.parametrize(("data", "cause"), UNPLAYABLE.values(), ids=UNPLAYABLE)
def test_an_unplayable_record_gets_one_line_that_names_the_cause(replay, data, cause):
    plain, as_json = replay(data), replay(data, "--json")
    reason = plain.stderr.removesuffix("\n")
    assert (plain.exit_code, as_json.exit_code, plain.stdout) == (1, 1, "")
    assert cause in reason and reason.isprintable() and "sécret" not in reason
    assert json.loads(as_json.stdout) == {"ok": False, "move": 0, "reason": reason}


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ([2, "pick B2 B3"], "do not hold B2"),
        ([9, "pick B2 B3"], "seats 1 to 2"),
        ([2, "pick P2 P3" + " " * 191], "at most 200 characters"),
        ([2, "\x1b[2J\ud800"], "Write a move like"),
    ],
)
def test_the_first_refused_move_is_numbered(replay, move, cause):
    data = text_of(moves=[*RECORD["moves"], move, [1, "nonsense"]])
    answer = json.loads(replay(data, "--json").stdout)
    assert (answer["ok"], answer["move"]) == (False, 2) and cause in answer["reason"]
    assert replay(data).stderr == f"Move 2 is refused: {answer['reason']}\n"


def test_a_file_that_cannot_be_read_or_written_is_named(replay, tmp_path):
    missing = tmp_path / "\x1b[2J" / "file"
    unread = CliRunner().invoke(app, ["replay", str(missing)], catch_exceptions=False)
    for result, verb in ((unread, "read"), (replay(text_of(), "--image", missing), "write")):
        assert result.exit_code == 1
        assert result.stderr == f"Cannot {verb} {str(missing)!r}: No such file or directory.\n"


def test_a_written_record_reads_back_and_never_prints_its_seed():
    record = Record(**RECORD)
    assert read_record(record.model_dump_json()) == record
    assert record.seed_sha256 == seed_digest(RECORD["seed"]) and "sécret" not in repr(record)


def test_text_shows_a_hand_to_its_seat_alone(replay):
    spectator, first, second = (replay(text_of(), *flags).stdout for flags in ([], ["--seat", 1], ["--seat", 2]))
    assert "Waiting for Seat 2." in spectator
    assert [[card for card in HANDS if card in text] for text in (spectator, first, second)] == [
        [],
        HANDS[:5],
        HANDS[5:],
    ]
    for seat in (0, 3):
        assert replay(text_of(), "--seat", seat).stderr == "--seat must be from 1 to 2 for this record.\n"


def test_a_finished_game_shows_its_winner_and_its_last_turn(replay):
    answer = json.loads(replay(finished_record(), "--json", "--hint", "easy").stdout)
    text = replay(finished_record()).stdout
    assert answer["over"] and "hint" not in answer
    assert f"Seat {answer['winners'][-1]} won." in text and text.count("Seat 1 showed") == 1


@pytest.mark.parametrize("key", GAMES)
def test_the_image_is_the_seats_picture(replay, tmp_path, key):
    data = text_of(game=key, stack=..., moves=[])
    assert replay(data, "--seat", 2, "--image", tmp_path / "out.png").exit_code == 0
    view = GAMES[key].view(replay_record(read_record(data)).state, 2)
    assert (tmp_path / "out.png").read_bytes() == PICTURES[key](view)


@pytest.mark.parametrize("level", LEVELS)
def test_a_hint_is_legal_and_the_same_for_the_same_view(replay, level):
    hint = json.loads(replay(text_of(), "--json", "--hint", level).stdout)["hint"]
    other_secrets = text_of(seed="other", moves=[[1, "pick G2 Y2"]])
    assert f"Hint for Seat 2: {hint[1]}. " in replay(other_secrets, "--hint", level).stdout
    assert replay(text_of(moves=[*RECORD["moves"], hint])).exit_code == 0
    assert "Hint" not in replay(text_of(), "--hint", level, "--seat", 1).stdout


def test_standard_input_is_answered_line_by_line_whatever_comes():
    good = text_of().encode()
    lines = [b"\xfd\xfc junk", good + b"\r", b"\n{", b"[" * 100_000, b"x" * (2 * LARGEST_RECORD + 9), good]
    answers = []
    with subprocess.Popen(
        [*PARLOUR, "replay", "-", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        for line in lines:
            process.stdin.write(line + (b"\r" if line == good else b"\n"))
            process.stdin.flush()
            answers.append(json.loads(process.stdout.readline()))
        assert process.communicate()[0] == b""
    assert [answer["ok"] for answer in answers] == [False, True, False, False, False, True]
    assert "5 MB" in answers[4]["reason"] and process.returncode == 1


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_every_record_on_standard_input_has_one_answer_and_a_blank_line_none(encoding, end):
    lines = ["", text_of(), " \t", " " * (LARGEST_RECORD + 1) + text_of(), ""]
    done = subprocess.run(
        [*PARLOUR, "replay", "-", "--json"], input=end.join(lines).encode(encoding), capture_output=True, check=False
    )
    fine, large = map(json.loads, done.stdout.splitlines())
    assert fine["ok"] and "5 MB" in large["reason"]


def test_utf_16_comes_in_and_ascii_goes_out_without_loading_discord():
    line = text_of(game="sequence", stack=["10H", "QS"], moves=[], seed_sha256=seed_digest(RECORD["seed"]))
    done = subprocess.run(
        [*PARLOUR, "replay", "-", "--seat", "1"],
        input=f"{line}\r\n{line}".encode("utf-16"),
        env=os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONPROFILEIMPORTTIME": "1"},
        capture_output=True,
        check=True,
    )
    text = done.stdout.decode("ascii")
    assert text.count("Waiting for Seat 1.") == 2 and "10H" in text and "QS" in text
    assert b"pydantic" in done.stderr and b"discord" not in done.stderr


def test_the_docs_check_a_deal_without_our_code(replay, tmp_path):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/records.md").read_text(encoding="utf-8"), re.DOTALL))
    assert replay(blocks["json"]).exit_code == 0
    printed = subprocess.check_output([sys.executable, "-I", "-S", "-c", blocks["python"]], cwd=tmp_path, text=True)
    dealt = json.loads(replay(json.dumps(json.loads(blocks["json"]) | {"moves": []}), "--json").stdout)["hands"]
    assert [sorted(re.findall(r"\w\d", line)) for line in printed.splitlines()] == [sorted(hand) for hand in dealt]


def test_a_chance_is_that_of_the_lowest_waiting_seat_from_its_view(replay):
    answer = json.loads(replay(text_of(), "--json", "--chance").stdout)
    seat, chance = answer["chance"]
    assert seat == answer["waiting"][0] and 0.2 < chance < 0.8
    assert f"Chance for Seat {seat}: {chance:.0%}." in replay(text_of(), "--chance").stdout
    assert "Chance" not in replay(text_of(), "--chance", "--seat", 1).stdout
    assert "chance" not in json.loads(replay(text_of(), "--json").stdout)
    assert "chance" not in json.loads(replay(finished_record(), "--json", "--chance").stdout)
