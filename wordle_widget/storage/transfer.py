"""Exporting a player's games to a file, and importing them into another data folder."""

import errno
import sqlite3
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from wordle_widget.games.multi_game import MAX_BOARDS
from wordle_widget.locales.phrases import joined, plural
from wordle_widget.storage.data_folder import home_folder, is_saving
from wordle_widget.storage.database import Database
from wordle_widget.storage.export_format import SavedGames, from_json, to_json
from wordle_widget.storage.game_rows import (
    add_word_list,
    read_rows,
    read_word_lists,
    replace_rows,
)
from wordle_widget.storage.merging import Merge, merge
from wordle_widget.storage.store import retry_failed_saves
from wordle_widget.support.safe_writing import replace_text
from wordle_widget.tables.files import FilePath, read_bytes

MAX_BYTES = 50_000_000


@dataclass(frozen=True)
class Imported:
    """What `import_games` gives.

    Attributes
    ----------
    added : int
        The games that were new here, or had gone further.
    left_out : int
        The file's attempts at dailies that were played differently here. Yours stay.
    """

    added: int
    left_out: int

    def summary(self) -> str:
        """The two counts as sentences, for a board to show."""
        added = plural("{count} game was added.", "{count} games were added.", self.added)
        left_out = plural(
            "{count} was left out, since you played that day differently here.",
            "{count} were left out, since you played those days differently here.",
            self.left_out,
        )
        return joined([added, left_out if self.left_out else ""])


def export_games(path: FilePath, *, save: bool | None = None) -> int:
    """Write every saved game, with any number of boards, to one JSON file.

    Parameters
    ----------
    path : path
        An earlier export is replaced, unless it has games that are not here.
    save : bool, optional
        Whether to use the saved games. By default it does, except in an app with many visitors.

    Returns
    -------
    int
        How many games were written.

    Raises
    ------
    FileExistsError
        If replacing the file would lose what it holds.
    OSError
        If a file of games is damaged, or from a newer version.
    ValueError
        If the saved games are not in use, or would need more than 50 MB.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> import pathlib, tempfile
    >>> ww.export_games(pathlib.Path(tempfile.mkdtemp(), "games.json")) == len(ww.past_games())
    True
    """
    saved = saved_games(_folder_in_use(save))
    file = Path(path).expanduser()
    if file.is_file() and file.stat().st_size:
        _require_nothing_to_be_lost(file, saved)
    replace_text(file, exported(saved))
    return saved.size


def import_games(path: FilePath, *, save: bool | None = None) -> Imported:
    """Add the games of an export to those that are saved here. Doing it again changes nothing.

    Where both sides have a day, the result that counts here stays.

    Parameters
    ----------
    path : path
        What `export_games`, or the board's Export button, wrote. It may have up to 50 MB.
    save : bool, optional
        Whether to use the saved games. By default it does, except in an app with many visitors.

    Returns
    -------
    Imported
        How many games were added, and how many left out.

    Raises
    ------
    ValueError
        If the file is damaged, too large or from a newer version, or the saved games are not in
        use. Nothing has changed then.
    OSError
        If the file is missing, or the games here cannot be read or written.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> import pathlib, tempfile
    >>> path = pathlib.Path(tempfile.mkdtemp(), "games.json")
    >>> _ = ww.export_games(path)
    >>> ww.import_games(path)
    Imported(added=0, left_out=0)
    """
    return add_games(from_json(read_bytes(path, MAX_BYTES)), _folder_in_use(save))


def saved_games(folder: Path) -> SavedGames:
    """Read every game and word list in a data folder, for every number of boards."""
    retry_failed_saves()
    saved = SavedGames(rows={}, word_lists={})

    def read(boards: int, connection: sqlite3.Connection) -> None:
        saved.rows[boards] = read_rows(connection)
        saved.word_lists.update(read_word_lists(connection))

    for boards in range(1, MAX_BOARDS + 1):
        Database(folder, boards).read(partial(read, boards))
    return saved


def exported(saved: SavedGames) -> str:
    """The text of an export. Raises ValueError if it could not be imported again.

    To find that out, its size is checked and it is read back.
    """
    text = to_json(saved)
    if len(text) > MAX_BYTES:
        raise ValueError(f"Too many games to export: the limit is {MAX_BYTES // 10**6} MB")
    from_json(text.encode())
    return text


def add_games(theirs: SavedGames, folder: Path) -> Imported:
    """Merge games into the folder's databases. All of those are read before any is written."""
    ours = saved_games(folder)
    merges = []
    for boards, rows in theirs.rows.items():
        outcome = merge(ours.rows[boards], rows)
        if outcome.added:
            outcome = Database(folder, boards).write(partial(_merge_and_write, theirs, boards))
        merges.append(outcome)
    return Imported(
        added=sum(each.added for each in merges), left_out=sum(each.left_out for each in merges)
    )


def _merge_and_write(theirs: SavedGames, boards: int, connection: sqlite3.Connection) -> Merge:
    """Merge their games for this number of boards into the database, and write the result.

    The merge is done afresh in this transaction, since another kernel may just have saved a move.
    """
    outcome = merge(read_rows(connection), theirs.rows[boards])
    lists_in_use = {row.word_list for row in outcome.rows}
    for list_id in theirs.word_lists.keys() & lists_in_use:
        add_word_list(connection, list_id, theirs.word_lists[list_id])
    replace_rows(connection, outcome.rows)
    return outcome


def _folder_in_use(save: bool | None) -> Path:
    """The data folder. Raises ValueError if saving is off."""
    if not is_saving(save):
        raise ValueError("Saving is turned off here. To use the saved games, pass save=True")
    return home_folder()


def _require_nothing_to_be_lost(file: Path, ours: SavedGames) -> None:
    """Raise FileExistsError unless the file is an export whose games are all among ours."""
    try:
        earlier = from_json(read_bytes(file, MAX_BYTES))
    except ValueError:
        problem = "It is not a readable export. Choose another name, or delete it"
        raise FileExistsError(errno.EEXIST, problem, str(file)) from None
    merges = [merge(ours.rows[boards], rows) for boards, rows in earlier.rows.items()]
    if any(each.added for each in merges):
        problem = "It has games that are not here. Import it first, or choose another name"
        raise FileExistsError(errno.EEXIST, problem, str(file))
    if any(each.left_out for each in merges):
        problem = "It has days that were played differently here. Choose another name, or delete it"
        raise FileExistsError(errno.EEXIST, problem, str(file))
