"""How to play, for someone who has read nothing: a picture and a sentence for each thing."""

from snake.screens.menu import Menu

_FOUR_BUTTONS = (
    ("lessons/pause going right", "TO PAUSE, HOLD THE BUTTON THAT POINTS BEHIND THE SNAKE"),
    ("help/choose", "RIGHT CHOOSES"),
    ("help/back", "LEFT GOES BACK"),
    ("help/undo", "TO UNDO IN A PUZZLE, TAP BACKWARDS"),
)
_TWO_BUTTONS = (
    ("lessons/pause with two buttons", "TO PAUSE, HOLD BOTH"),
    ("help/choose", "RIGHT CHOOSES. LEFT MOVES ON"),
    ("help/back", "BOTH GO BACK"),
    ("help/undo", "IN A PUZZLE, BOTH GO STRAIGHT ON. HOLD ONE TO UNDO"),
)
_THE_GAME = (
    ("modes/classic", "CLASSIC: EAT AND GROW. THE EDGE KILLS, AND SO DOES YOUR BODY"),
    ("modes/quest", "QUEST: CLEAR TWELVE LEVELS WITH THREE LIVES"),
    ("modes/duel", "DUEL: TWO SNAKES. OUTLAST OR OUT-EAT THE OTHER"),
    ("modes/puzzles", "PUZZLES: EACH PRESS IS A STEP. EAT ALL THE FOOD, AND DO NOT GET SHUT IN"),
    ("modes/rush", "RUSH: EACH PRESS IS A STEP. HOLD A BUTTON TO GO FAST"),
    ("modes/wrap", "WRAP: LEAVE BY ONE EDGE, AND COME BACK BY THE OTHER"),
    ("modes/maze", "MAZE: THE WALLS KILL, AND THE EDGES WRAP"),
    ("title/levels", "LEVELS: DRAW YOUR OWN, AND PUT THEM IN THE FOLDER /LEVELS"),
    ("help/portal", "PORTAL: GO INTO ONE, AND COME OUT OF ITS TWIN"),
    ("help/bonus", "BONUS: EAT IT BEFORE IT GOES. SOONER SCORES MORE"),
)


class Help(Menu):
    heading = "HELP"
    keeps_place = True
    is_list = False  # a sentence needs the display's whole width

    def items(self) -> list[str]:
        return [words for _, words in self._topics()]

    def art(self) -> str:
        return self._topics()[self.selected][0]

    def choose(self) -> None:
        self.move(1)

    def back(self) -> None:
        self.context.go("more")

    def _topics(self) -> tuple[tuple[str, str], ...]:
        return (_TWO_BUTTONS if self.context.has_two_buttons else _FOUR_BUTTONS) + _THE_GAME
