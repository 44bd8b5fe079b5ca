"""A puzzle, on its game's own panel, and its answer."""

from bot.engine.marks import PLAYED, SUGGESTED, Marks, Targets
from bot.engine.options import rule_set_in
from bot.features.review import routes
from bot.features.review.model.solver import Attempt, Solver
from bot.i18n import Language
from bot.tables.screens.common import house_rules, picture_of
from bot.tables.screens.names import names_against_computers
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, Choice, Display, Row, Select, in_rows
from bot.ui.plugin import Plugins, with_rule_set
from bot.ui.screen import Screen, routed, screen
from bot.ui.text import dotted, heading, lines


def puzzle_games(plugins: Plugins) -> list[str]:
    return [key for key, plugin in plugins.items() if plugin.game.computer.has_puzzles]


def puzzle_screen(plugins: Plugins, solver: Solver, page: str, spots: Spots, lang: Language) -> Screen:
    if solver.attempt is None:
        games = [Button(plugins.title(key, lang), routes.PUZZLES_OF(key), "primary") for key in puzzle_games(plugins)]
        about = lang.tr("One position, and a minute's thought. Your own oversights come back as puzzles.")
        return screen(heading(lang.tr("Puzzles"), about), *in_rows(games))
    screens = _Screens(plugins, solver, solver.attempt, lang)
    return screens.question(page, spots) if solver.open_attempt else screens.answer()


class _Screens:
    def __init__(self, plugins: Plugins, solver: Solver, attempt: Attempt, lang: Language) -> None:
        self._plugins, self._solver, self._attempt, self._lang = plugins, solver, attempt, lang
        self._position, self._plugin = attempt.position, plugins[attempt.position.game]
        self._game, self._words = self._plugin.game, self._plugin.words(lang)
        self._spellings = names_against_computers(self._position.players, self._position.seat, lang)
        self._names = [each[0] for each in self._spellings]

    def question(self, page: str, spots: Spots) -> Screen:
        """Helpers would give the answer away, and the panel's first prompt could point to a wrong one.

        A second tap on `Next` lands on `Learn`.
        """
        lang, step, view = self._lang, self._solver.step, self._attempt.view(self._game, self._attempt.moves)
        controls = self._plugin.panel.controls(view, page, lang, Display(helpers=False, names=self._names))
        learn = spots.learn(with_rule_set(self._game, self._position.options), lang)
        return self._screen(
            view,
            Marks(),
            lines(
                controls.prompt if page or self._attempt.moves else "",
                f"🧩 **{self._words.task(self._position.fault)}**",
            ),
            *routed(controls.rows, lambda action: routes.PUZZLE_MOVE(step, action)),
            [*learn, Button(lang.tr("Show the answer"), routes.PUZZLE_ANSWER(step))],
        )

    def answer(self) -> Screen:
        """The picture shows the position before the try, and so never a card that the try drew or revealed."""
        lang, attempt, game, view = self._lang, self._attempt, self._game, self._attempt.view(self._game)
        best = attempt.moves if attempt.right else list(self._position.answer)
        wrong = [] if attempt.right else self._read(attempt.moves[-1:])
        marks = Marks(game.targets(view, self._read(best)), game.targets(view, wrong) if wrong else Targets())
        why = "" if attempt.right and len(best) > 1 else self._why(view, game.read(best[0]))
        if attempt.right:
            said = f"✅ **{lang.tr('Right!')}** {why}".rstrip()
        elif wrong:
            solution = lang.tr("**Better: {move}.** {reason}", move=self._told(best), reason=why)
            said = lines(self._miss(), f"{SUGGESTED} {solution}".rstrip())
        else:
            said = dotted(f"{SUGGESTED} **{self._told(best)}**", why)
        games = [
            Choice(self._plugins.title(key, lang), key, chosen=key == self._solver.game)
            for key in puzzle_games(self._plugins)
        ]
        return self._screen(
            view,
            marks,
            lines(said, self._run()),
            Select(lang.tr("Game"), routes.PUZZLE_GAME(), games),
            [Button(lang.tr("Next"), routes.NEXT_PUZZLE(), "primary")],
        )

    def _screen(self, view: object, marks: Marks, text: str, *rows: Row) -> Screen:
        lang, options = self._lang, self._position.options
        title = dotted(lang.tr("Puzzle"), self._words.title_under(options))
        source = lang.tr("From a game of yours") if self._attempt.own_id else ""
        usual = self._game.options(self._position.players, rule_set_in(options))
        unusual = {key: value for key, value in options.items() if value != usual.get(key)}
        return screen(
            heading(title, dotted(source, *house_rules(self._plugin, unusual | dict(rule_set_in(options)), lang))),
            self._words.position(view, self._names),
            picture_of(self._plugin, view, self._spellings, lang, marks),
            text,
            *rows,
        )

    def _why(self, view: object, move: object) -> str:
        """In a simultaneous game, what speaks for a move is seldom the reason that it is sure to win."""
        if self._game.simultaneous:
            return self._lang.tr("That wins, whatever the rivals hold.")
        reason = self._game.computer.reason(view, move)
        return self._words.reason(reason) if reason else ""

    def _read(self, moves: list[str]) -> list[object]:
        return [self._game.read(move) for move in moves]

    def _told(self, moves: list[str], first: int = 0) -> str:
        """Returns the moves from this index on, in words."""
        views = (self._attempt.view(self._game, moves[:done]) for done in range(first, len(moves)))
        return " → ".join(map(self._words.move, views, self._read(moves[first:])))

    def _miss(self) -> str:
        moves = self._attempt.moves
        chose = self._lang.tr("You chose: {move}.", move=self._told(moves, len(moves) - 1))
        return f"{PLAYED} {chose} **{self._words.reason(self._position.fault)}**"

    def _run(self) -> str:
        lang, solver = self._lang, self._solver
        run = lang.tr("Right in a row: {now} now, {best} at best", now=solver.run, best=solver.best_run)
        returns = self._attempt.own_id and not self._attempt.right
        return lines(lang.tr("This one will come back on another day.") if returns else "", run)
