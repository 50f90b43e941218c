"""The computer players. A board loads them only when one is wanted.

    bot.py                  what both players share; read this first
    timetable.py            when each cell comes free

    autopilot.py            plays alone, in one of two ways:
      street_follower.py    on an open field, where it cannot lose
        streets.py          the one-way streets that make that so
        joining.py          how a new snake gets onto them
        path_search.py      a quick path along them, using search_queue.py
      forager.py            among walls and portals
        scent.py            which way the food lies
        flood.py            how much room a move leaves

    rival.py                plays the other snake in a duel, using flood.py too
      opponent.py           its guess at your next move

docs/autopilot.md explains how they play.
"""
