"""Every screen: its route, its class in `screens/`, and where it leads besides the title.

A screen leaves with `context.go("result", attempt=attempt, is_record=True)`. The keywords are the
arguments of the next screen's class, and tests/screens/test_routes.py checks every such call.
"""

# fmt: off
ROUTES = {
    "title":          "title.Title",                          # play, pick_stage, pick_opponent,
                                                              # pick_maze, attract, puzzle_map,
                                                              # pick_level, more
    "crash_or_win":   "crash_or_win.CrashOrWin",              # result, stage_card, victory, stars,
                                                              # scoreboard

    "more":           "menus.more.More",                      # scores, options, help
    "help":           "menus.help.Help",                      # more
    "options":        "menus.options.Options",                # more, set_up
    "scores":         "menus.scores.Scores",                  # more, score_table, erase_scores
    "score_table":    "menus.score_table.ScoreTable",         # scores
    "erase_scores":   "menus.erase_scores.EraseScores",       # scores
    "hardware_check": "menus.hardware_check.HardwareCheck",   # set_up
    "set_up":         "menus.set_up.SetUp",                   # options
    "notice":         "menus.notice.Notice",
    "dark":           "menus.dark.Dark",

    "pick_maze":      "solo.pick_maze.PickMaze",              # play
    "pick_level":     "solo.pick_level.PickLevel",            # play, puzzle
    "play":           "solo.play.Play",                       # crash_or_win, result, pause,
                                                              # stage_card, victory, lesson
    "lesson":         "solo.lesson.Lesson",                   # play
    "pause":          "solo.pause.Pause",                     # play, confirm_end
    "confirm_end":    "solo.confirm_end.ConfirmEnd",          # pause, result
    "result":         "solo.result.Result",                   # play, pick_stage, replay, notice

    "pick_stage":     "quest.pick_stage.PickStage",           # stage_card, notice
    "stage_card":     "quest.stage_card.StageCard",           # play
    "victory":        "quest.victory.Victory",                # result

    "puzzle_map":     "puzzles.puzzle_map.PuzzleMap",         # puzzle, notice
    "puzzle":         "puzzles.solving.Solving",              # puzzle_pause, stars, crash_or_win
    "puzzle_pause":   "puzzles.pause.PuzzlePause",            # puzzle, puzzle_map
    "stars":          "puzzles.stars.Stars",                  # puzzle_map, puzzle

    "pick_opponent":  "duel.pick_opponent.PickOpponent",      # controls
    "controls":       "duel.controls.Controls",               # countdown
    "countdown":      "duel.countdown.Countdown",             # duel_pause, round
    "round":          "duel.round.Round",                     # duel_pause, crash_or_win, scoreboard
    "scoreboard":     "duel.scoreboard.Scoreboard",           # countdown, duel_pause
    "duel_pause":     "duel.pause.DuelPause",                 # round

    "attract":        "watch.demo.Attract",                   # crash_or_win
    "demo":           "watch.demo.Demo",                      # crash_or_win
    "replay":         "watch.replay.Replay",                  # crash_or_win, result
}
# fmt: on
