"""Always opens the safest cell. Try: sapper bench --player examples.safest_bot:choose"""

import sapper


def choose(position):
    analysis = sapper.analyze(position)
    if analysis.safe:
        return min(analysis.safe)
    return min(sorted(position.hidden), key=lambda cell: analysis.probabilities[cell])
