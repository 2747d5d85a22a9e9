"""Large read-only tables, searched where they lie instead of being parsed into objects."""

from bisect import bisect_left
from importlib.resources import files

from isal import isal_zlib

DATA = files("games.kalambury") / "data" / "judge"
_GZIP = 16 + isal_zlib.MAX_WBITS
_STRIDE = 1024  # bytes between the lines that are indexed


class SortedFile:
    """A gzipped file of sorted lines `key<tab>value`, which begins and ends with a line break."""

    def __init__(self, name: str) -> None:
        self._data = data = isal_zlib.decompress((DATA / name).read_bytes(), _GZIP)
        self._starts = [data.rfind(b"\n", 0, end) for end in range(1, len(data), _STRIDE)]
        self._keys = [data[start : data.find(b"\t", start) + 1] for start in self._starts]
        self._starts.append(len(data))

    def get(self, key: str) -> str:
        """Empty for a key that is not there."""
        sought = f"\n{key}\t".encode()
        block = max(bisect_left(self._keys, sought), 1)
        found = self._data.find(sought, self._starts[block - 1], self._starts[block] + len(sought))
        if found < 0:
            return ""
        start = found + len(sought)
        return self._data[start : self._data.index(b"\n", start)].decode()
