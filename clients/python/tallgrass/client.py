"""One `tallgrass serve` process, and its JSON lines."""

from __future__ import annotations

import contextlib
import json
import os
import shlex
import shutil
import subprocess
from binascii import a2b_base64
from io import BufferedReader
from typing import IO, Any, Sequence, cast

_PIECE = 1 << 16
_OBSERVATIONS = b',"observations":"'
_END = b'"}\n'


class TallgrassError(Exception):
    """A refusal. `code` is the library's error code, or `no-server` if the server is missing or has gone."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])


class Client:
    """Starts a server, and sends it requests.

    `command` runs Tallgrass. It defaults to the TALLGRASS environment variable, or else `tallgrass`.
    """

    def __init__(self, command: Sequence[str] | None = None, packs: Sequence[str] = ()) -> None:
        if isinstance(command, str) or isinstance(packs, str):
            raise TypeError("Give command and packs as lists.")
        name, *arguments = command or shlex.split(os.environ.get("TALLGRASS") or "tallgrass")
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
        line = json.dumps({"op": op, **fields}, separators=(",", ":"), default=_plain)
        with contextlib.suppress(BrokenPipeError):  # The empty reply reports it.
            self._requests.write(line.encode() + b"\n")
            self._requests.flush()

    def receive(self) -> dict[str, Any]:
        """The second half of `request`."""
        reply = self._read_reply()
        if "error" in reply:
            raise TallgrassError(reply["error"]["code"], reply["error"]["message"])
        return reply

    def _read(self) -> bytes:
        piece = self._replies.read1(_PIECE)
        if not piece:
            raise TallgrassError("no-server", f"The server has stopped, with exit code {self._process.wait()}.")
        return piece

    def _read_reply(self) -> dict[str, Any]:
        """Observations come last, and are decoded piece by piece while the server is still making them."""
        head = bytearray()
        while not head.endswith(b"\n"):
            searched = max(0, len(head) - len(_OBSERVATIONS))
            head += self._read()
            start = head.find(_OBSERVATIONS, searched)
            if start >= 0:
                reply: dict[str, Any] = json.loads(head[:start] + b"}")
                observations = self._read_base64(bytes(head[start + len(_OBSERVATIONS) :]))
                return {**reply, "masks": a2b_base64(reply["masks"]), "observations": observations}
        return cast("dict[str, Any]", json.loads(head))

    def _read_base64(self, pending: bytes) -> bytearray:
        decoded = bytearray()
        while not pending.endswith(_END):
            whole = max(0, len(pending) - len(_END)) // 4 * 4
            decoded += a2b_base64(pending[:whole])
            pending = pending[whole:] + self._read()
        decoded += a2b_base64(pending[: -len(_END)])
        return decoded

    def close(self) -> None:
        """Ends the server, and with it every battle."""
        with contextlib.suppress(BrokenPipeError):
            self._requests.close()
        self._replies.close()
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
