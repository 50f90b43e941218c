"""Every screen: its route, and its class in `screens/`.

A screen leaves with `context.go("result", attempt=attempt, is_record=True)`. The keywords are the
arguments of the next screen's class, and tests/screens/test_routes.py checks every such call.
"""

# fmt: off
ROUTES = {
    "title":          "title.Title",
    "crash_or_win":   "crash_or_win.CrashOrWin",

    "more":           "menus.more.More",
    "help":           "menus.help.Help",
    "options":        "menus.options.Options",
    "scores":         "menus.scores.Scores",
    "score_table":    "menus.score_table.ScoreTable",
    "erase_scores":   "menus.erase_scores.EraseScores",
    "hardware_check": "menus.hardware_check.HardwareCheck",
    "set_up":         "menus.set_up.SetUp",
    "notice":         "menus.notice.Notice",
    "dark":           "menus.dark.Dark",

    "pick_maze":      "solo.pick_maze.PickMaze",
    "pick_level":     "solo.pick_level.PickLevel",
    "play":           "solo.play.Play",
    "lesson":         "solo.lesson.Lesson",
    "pause":          "solo.pause.Pause",
    "confirm_end":    "solo.confirm_end.ConfirmEnd",
    "result":         "solo.result.Result",

    "pick_stage":     "quest.pick_stage.PickStage",
    "stage_card":     "quest.stage_card.StageCard",
    "victory":        "quest.victory.Victory",

    "puzzle_map":     "puzzles.puzzle_map.PuzzleMap",
    "puzzle":         "puzzles.solving.Solving",
    "puzzle_pause":   "puzzles.pause.PuzzlePause",
    "stars":          "puzzles.stars.Stars",

    "pick_opponent":  "duel.pick_opponent.PickOpponent",
    "controls":       "duel.controls.Controls",
    "countdown":      "duel.countdown.Countdown",
    "round":          "duel.round.Round",
    "scoreboard":     "duel.scoreboard.Scoreboard",
    "duel_pause":     "duel.pause.DuelPause",

    "attract":        "watch.demo.Attract",
    "demo":           "watch.demo.Demo",
    "replay":         "watch.replay.Replay",
}
# fmt: on


class Visit:
    """A route and the arguments for its screen: somewhere to go, now or later."""

    def __init__(self, route: str, **arguments: object) -> None:
        self.route = route
        self.arguments = arguments
