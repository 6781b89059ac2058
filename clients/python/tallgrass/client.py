"""One `tallgrass serve` process, and its JSON lines."""

from __future__ import annotations

import base64
import contextlib
import json
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from io import BufferedReader
from typing import IO, Any, cast


class TallgrassError(Exception):
    """A refusal. `code` is the library's error code, or `no-server` if the server is missing or has gone."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])


def _words_of(command: str) -> list[str]:
    """A program's path is taken whole. Otherwise quotes group words, and a Windows path keeps its backslashes."""
    if shutil.which(command):
        return [command]
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if os.name == "nt" or re.search(r"\b[A-Za-z]:\\", command):
        words.escape, words.quotes = "", '"'
    return list(words)


class Client:
    """Starts a server, and sends it requests.

    `command` runs Tallgrass. It defaults to the TALLGRASS environment variable, or else `tallgrass`.
    """

    def __init__(self, command: Sequence[str] | None = None, packs: Sequence[str] = ()) -> None:
        if isinstance(command, str) or isinstance(packs, str):
            raise TypeError("Give command and packs as lists.")
        name, *arguments = command or _words_of(os.environ.get("TALLGRASS") or "tallgrass")
        program = shutil.which(name)
        if program is None:
            raise TallgrassError("no-server", f"Cannot find {name}. Install it, or set TALLGRASS to its command.")
        flags = [f"--pack={pack}" for pack in packs]
        self._process = subprocess.Popen(
            [program, *arguments, "serve", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pipesize=1 << 18,  # Room for a batch, so that a server need not wait for its turn to be read.
        )
        if hasattr(os, "SCHED_BATCH"):
            # Otherwise a server that is woken takes this process's core before it has written to the others.
            with contextlib.suppress(OSError):
                os.sched_setscheduler(self._process.pid, os.SCHED_BATCH, os.sched_param(0))
        self._requests = cast("IO[bytes]", self._process.stdin)
        self._replies = cast(BufferedReader, self._process.stdout)

    def request(self, op: str, **fields: Any) -> dict[str, Any]:
        """Sends one request and returns its reply, with any `observations` and `masks` decoded to bytes.

        A refused request raises, and leaves every battle as it was.
        """
        self.send(op, **fields)
        return self.receive()

    def send(self, op: str, **fields: Any) -> None:
        """The first half of `request`, so that several servers can work at once. `receive` must come next."""
        line = _ENCODER.encode({"op": op, **fields})
        with contextlib.suppress(BrokenPipeError):  # The empty reply reports it.
            self._requests.write(line.encode() + b"\n")
            self._requests.flush()

    def receive(self, into: Sequence[memoryview] = ()) -> dict[str, Any]:
        """The second half of `request`. `into` has room, of just the right sizes, for the `bytes` of a binary reply."""
        line = self._replies.readline()
        if not line.endswith(b"\n"):
            raise self._stopped()
        reply: dict[str, Any] = json.loads(line.decode())
        if "error" in reply:
            raise TallgrassError(reply["error"]["code"], reply["error"]["message"])
        if "masks" in reply:
            reply |= {key: bytearray(base64.b64decode(reply[key])) for key in ("masks", "observations")}
        if "bytes" in reply:
            reply["bytes"] = self._read_bytes(reply["bytes"], into)
        return reply

    def _read_bytes(self, sizes: list[int], into: Sequence[memoryview]) -> Sequence[memoryview | bytearray]:
        fits = [room.nbytes for room in into] == sizes
        parts: Sequence[memoryview | bytearray] = into if fits else [bytearray(size) for size in sizes]
        if list(map(self._replies.readinto, parts)) != sizes:
            raise self._stopped()
        if into and not fits:
            raise ValueError(f"The reply needs room of {sizes} bytes.")
        return parts

    def _stopped(self) -> TallgrassError:
        code = self._process.wait()
        return TallgrassError("no-server", f"The server has stopped, with exit code {code}. Any reason is on stderr.")

    def close(self) -> None:
        """Ends the server, and with it every battle."""
        with contextlib.suppress(BrokenPipeError):
            self._requests.close()
        self._replies.close()
        # A process forked from this one holds the pipes too, so the server may not see them close.
        self._process.terminate()
        self._process.wait()

    def __enter__(self) -> Client:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _plain(value: Any) -> Any:
    """Lets NumPy's and PyTorch's numbers and arrays through."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")
    return value.tolist()


_ENCODER = json.JSONEncoder(separators=(",", ":"), default=_plain, check_circular=False)
