"""The docs say what the product does."""

import re

import pytest
from discord import app_commands
from typer.main import get_command

from bot.cli.commands import app
from bot.games.registry import GAMES
from tests.harness.operator import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(name):
    return (ROOT / name).read_text("utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


async def test_the_command_reference_is_the_command_tree(club):
    rows = re.findall(r"^\| `/([^`]+)` \|([^|]*)\|", text_of("docs/playing.md"), re.MULTILINE)
    commands = [each for each in club.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    assert {name: re.findall(r"`(\w+)`", options) for name, options in rows} == {
        command.qualified_name: [parameter.name for parameter in command.parameters] for command in commands
    }


async def test_help_and_the_docs_list_the_same_commands(club):
    documented = re.findall(r"^\| `/(\w+)", text_of("docs/playing.md"), re.MULTILINE)
    assert set(re.findall(r"`/(\w+)", (await club.people(1)[0].slash("help")).text)) == set(documented) - {"help"}


def test_every_house_rule_is_in_the_rules():
    listed = re.findall(r"^\| `(\w+)` \|[^|]+\|[^|]+\|$", text_of("docs/rules.md"), re.MULTILINE)
    assert listed == [rule.key for game in GAMES.values() for rule in game.house_rules]


def test_every_flag_of_the_program_is_documented():
    docs = "\n".join(page.read_text("utf-8") for page in PAGES)
    for name, command in get_command(app).commands.items():
        assert f"parlour {name}" in docs
        flags = [flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")]
        assert [flag for flag in flags if not re.search(rf"{flag}\b", docs)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_make_targets_exist(page):
    text = page.read_text("utf-8")
    prose = re.sub(r"```.*?```|`[^`]*`", "", text, flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchor in anchors_of(target)), f"{name}#{anchor}"
    made = set(re.findall(r"(?:`|^|' |… )make ([a-z-]+)", text, re.MULTILINE))
    assert made <= set(re.findall(r"^([a-z-]+):", text_of("Makefile"), re.MULTILINE))


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[2:] if f"(docs/{page.name})" not in text_of("README.md")] == []
