"""Files on their way from the page to the store."""

import tempfile
from typing import IO

from sapper.errors import InvalidArgument
from sapper.store.transfer import Imported


class Upload:
    """The files that a tab is importing. Each comes in parts, since it may outgrow a message."""

    def __init__(self) -> None:
        self.tally = Imported()
        self._file: IO[bytes] | None = None

    def add(self, data: bytes, offset: int) -> IO[bytes]:
        try:
            if offset == 0:
                self.drop_file()
                self._file = tempfile.TemporaryFile()  # noqa: SIM115 (open between messages)
            if self._file is None or self._file.tell() != offset:
                raise InvalidArgument("the file did not arrive whole: import it again")
            self._file.write(data)
            self._file.flush()
        except OSError as error:
            raise InvalidArgument(f"the file cannot be taken in: {error.strerror}") from None
        return self._file

    def drop_file(self) -> None:
        if self._file:
            self._file.close()
        self._file = None
