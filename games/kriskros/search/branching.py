"""Builds every turn that can beat the best so far, by branch and bound.

It lays a first word, and then settles the run that crosses each new tile: the square at either end
stays vacant, or any lengthening that has a tile there is laid too. A run with both ends settled is
checked and scored, and nothing can change it later. When all are settled, the placements are a
legal *cluster*, and a lengthening elsewhere may begin the next one.

The search keeps its own stack, so that it can stop at any step and go on later.
"""

from typing import NamedTuple

from games.kriskros.search.finds import END, POINTS, SET, START, TILES
from games.kriskros.search.grid import FORBIDDEN, VACANT, Grid
from games.kriskros.search.lengthenings import LINK_ROW, NEXT_LINK, Lengthenings
from games.kriskros.search.machine import FIRST_ROW, Ints, ints, kernel, scratch, zeros
from games.kriskros.search.rack import Rack
from games.kriskros.search.vocabulary import follow

_KEPT_VACANT = -3

BEST_POINTS, BEST_COUNT, BEST_TILES = range(3)
NEXT_FIRST_WORD, _TOP = range(2)
# A frame is a turn in the making, and the choice that it has come to.
_TRAIL = 0  # the length of the trail
_SETTLED = 1  # how much of that is settled
_TAKEN = 2
_SURE = 3  # the points of the settled runs
_HOPED = 4  # the most that the other runs can score
_LEADER = 5  # the lengthening that began this cluster; it takes none of an earlier row
_GAP = 6  # the cell to fill or to leave vacant, or 0 if a new cluster is to begin
_NEXT = 7  # the link, or for a new cluster the row, to try next
_FRAME = 8


class PartialTurn(NamedTuple):
    board: Ints  # by cell, as `Grid.tiles`
    trail: Ints  # the cells changed; for a tile, the one that crosses its placement
    place: Ints  # by cell: from 1, the place in the trail; 0 for a cell that is not in it
    stack: Ints
    paused: Ints
    best: Ints  # its points, the number of its tiles, and for each its trail's cell and the tile


class Bounds(NamedTuple):
    hopes: Ints  # by the set laid: the most that any lengthenings add
    clusters: Ints  # the same for whole clusters, by the last old word that may lead one
    gains: Ints  # of clusters on their own, as `fill_bounds` takes them


def new_draft(grid: Grid, rack: Rack, points_to_beat: int) -> PartialTurn:
    cells = len(grid.tiles)
    best = zeros(BEST_TILES + 2 * rack.size)
    best[BEST_POINTS] = points_to_beat
    stack = zeros((rack.size + 2) * _FRAME)
    return PartialTurn(
        ints(grid.tiles), scratch(cells), zeros(cells), stack, ints((FIRST_ROW, 0)), best
    )


@kernel
def branch(
    loose: Grid,
    rack: Rack,
    found: Lengthenings,
    bounds: Bounds,
    draft: PartialTurn,
    words: Ints,
    measuring: bool,
    effort: int,
) -> bool:
    """Builds on each of the first `words`, and returns whether it has finished.

    When `measuring` these are the lengthenings, and it only notes the gains of their clusters.
    """
    stack, width, sets = draft.stack, TILES + rack.size, rack.full + 1
    word, top = draft.paused[NEXT_FIRST_WORD], draft.paused[_TOP]
    trail = 0  # as far as it has to be taken back
    for _ in range(effort):
        frame = top + _FRAME
        rows, row, gap = found.rows, stack[top + _NEXT], stack[top + _GAP]
        trail = _take_back(loose, draft, trail, stack[top + _TRAIL])
        for field in range(_GAP):
            stack[frame + field] = stack[top + field]
        if not top:
            if word >= words[0]:
                draft.paused[NEXT_FIRST_WORD], draft.paused[_TOP] = FIRST_ROW, 0
                return True
            rows, row = words, word
            word += width
            stack[frame + _LEADER] = row if measuring else 0
            most = words[row + POINTS] + bounds.hopes[words[row + SET]]
            if not measuring and most <= draft.best[BEST_POINTS]:
                continue
        elif not gap:
            old_word = loose.next_old_word[rows[row + START]] if row < rows[0] else 0
            most = stack[top + _SURE] + bounds.clusters[old_word * sets + stack[top + _TAKEN]]
            if not old_word or most <= draft.best[BEST_POINTS]:
                top -= _FRAME
                continue
            stack[top + _NEXT] = row + width
            stack[frame + _LEADER] = row
        elif row and found.links[row + LINK_ROW] >= stack[top + _LEADER]:
            stack[top + _NEXT] = found.links[row + NEXT_LINK]
            row = found.links[row + LINK_ROW]
        else:  # the last choice, which needs no frame of its own
            frame, top, row = top, top - _FRAME, 0
            _put(loose, draft, frame, gap, _KEPT_VACANT)
        alive = not row or _lay(loose, rack, draft, frame, rows, row)
        trail = stack[frame + _TRAIL]
        if not alive:
            continue
        least = (
            0 if measuring else draft.best[BEST_POINTS] + 1 - bounds.hopes[stack[frame + _TAKEN]]
        )
        if not _settle(loose, found, draft, frame, least):
            continue
        if stack[frame + _GAP]:
            top = frame
        elif measuring:
            slot = loose.next_old_word[words[word - width + START]] * sets + stack[frame + _TAKEN]
            bounds.gains[slot] = max(bounds.gains[slot], stack[frame + _SURE] + 1)
        else:
            _note_turn(draft, frame, stack[frame + _SURE] + bounds.clusters[stack[frame + _TAKEN]])
            leader = stack[frame + _LEADER]
            stack[frame + _NEXT] = leader + width if leader else FIRST_ROW
            top = frame
    _take_back(loose, draft, trail, stack[top + _TRAIL])
    draft.paused[NEXT_FIRST_WORD], draft.paused[_TOP] = word, top
    return False


@kernel
def _put(loose: Grid, draft: PartialTurn, frame: int, cell: int, tile: int) -> None:
    draft.board[cell] = draft.board[loose.twin[cell]] = tile
    draft.trail[draft.stack[frame + _TRAIL]] = cell
    draft.stack[frame + _TRAIL] += 1
    draft.place[cell] = draft.stack[frame + _TRAIL]


@kernel
def _take_back(loose: Grid, draft: PartialTurn, trail: int, length: int) -> int:
    for n in range(length, trail):
        cell = draft.trail[n]
        draft.board[cell] = draft.board[loose.twin[cell]] = VACANT
        draft.place[cell] = 0
    return length


@kernel
def _lay(loose: Grid, rack: Rack, draft: PartialTurn, frame: int, rows: Ints, row: int) -> bool:
    """Returns whether the placement fits in with the others, and has a tile of its own."""
    board, stack = draft.board, draft.stack
    start, end, field = rows[row + START], rows[row + END], row + TILES
    if board[start - 1] >= 0 or board[end] >= 0:
        return False
    shares = lays = False
    for cell in range(start, end):
        if loose.tiles[cell] != VACANT:
            continue
        tile = rows[field]
        field += 1
        if board[cell] == tile:
            shares = True
            continue
        free = rack.bits[tile] & ~stack[frame + _TAKEN]
        crossing = loose.cross_points[loose.cross_row[cell] + tile]
        # Only the first word can mend a run that no lengthenings can.
        if board[cell] != VACANT or not free or (crossing == FORBIDDEN and stack[frame + _LEADER]):
            return False
        lays = True
        stack[frame + _TAKEN] |= free & -free
        stack[frame + _HOPED] += max(0, crossing)
        _put(loose, draft, frame, loose.twin[cell], tile)
    if board[start - 1] == VACANT:
        _put(loose, draft, frame, start - 1, _KEPT_VACANT)
    if board[end] == VACANT:
        _put(loose, draft, frame, end, _KEPT_VACANT)
    if not shares:  # or else it scores as the run that crosses the shared tile
        stack[frame + _SURE] += _run_points(loose, board, start, end)
    return lays


@kernel
def _settle(loose: Grid, found: Lengthenings, draft: PartialTurn, frame: int, least: int) -> bool:
    """Scores runs up to the next choice. Returns whether the turn can be legal and score enough."""
    board, stack = draft.board, draft.stack
    for n in range(stack[frame + _SETTLED], stack[frame + _TRAIL]):
        cell = draft.trail[n]
        if board[cell] < 0:
            continue
        if stack[frame + _SURE] + stack[frame + _HOPED] < least:
            return False
        before, after, counted = cell, cell, False
        while board[before] >= 0:
            counted |= 0 < draft.place[before] <= n
            before -= 1
        while board[after] >= 0:
            counted |= 0 < draft.place[after] <= n
            after += 1
        for gap in (before, after):
            if board[gap] == VACANT and found.first_link[gap]:
                stack[frame + _SETTLED], stack[frame + _GAP] = n, gap
                stack[frame + _NEXT] = found.first_link[gap]
                return True
        hoped = loose.cross_points[loose.cross_row[loose.twin[cell]] + board[cell]]
        stack[frame + _HOPED] -= max(0, hoped)
        if counted or after - before == 2:
            continue
        edge = loose.root
        for each in range(before + 1, after):
            edge = follow(loose.edges, edge, board[each] >> 1)
        if loose.edges[edge] & loose.playable:
            stack[frame + _SURE] += _run_points(loose, board, before + 1, after)
        elif after - before > 3:
            return False
    stack[frame + _SETTLED], stack[frame + _GAP] = stack[frame + _TRAIL], 0
    return True


@kernel
def _run_points(grid: Grid, board: Ints, start: int, end: int) -> int:
    total, factor = 0, 1
    for cell in range(start, end):
        if grid.tiles[cell] == VACANT:
            total += grid.points[board[cell]] * grid.letter_factor[cell]
            factor *= grid.word_factor[cell]
        else:
            total += grid.points[board[cell]]
    return total * factor if end - start >= grid.min_length else 0


@kernel
def _note_turn(draft: PartialTurn, frame: int, points: int) -> None:
    best = draft.best
    if points > best[BEST_POINTS]:
        best[BEST_POINTS], best[BEST_COUNT] = points, 0
        for n in range(draft.stack[frame + _TRAIL]):
            cell = draft.trail[n]
            if draft.board[cell] >= 0:
                field = BEST_TILES + 2 * best[BEST_COUNT]
                best[field], best[field + 1] = cell, draft.board[cell]
                best[BEST_COUNT] += 1
