from emptychair.simulator.headless import play_moves


def play_to_the_end(simulation, turn, table):
    """The winner of a prepared table, or None if it is unfinished."""
    for _ in play_moves(simulation, turn, table):
        pass
    return simulation.winner(table)
