"""One `tallgrass serve` process, and its JSON lines."""

from __future__ import annotations

import contextlib
import json
import os
import shlex
import shutil
import subprocess
from typing import IO, Any, Sequence, cast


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
        name, *arguments = command or shlex.split(os.environ.get("TALLGRASS") or "tallgrass")
        program = shutil.which(name)
        if program is None:
            raise TallgrassError("no-server", f"Cannot find {name}. Install it, or set TALLGRASS to its command.")
        flags = [f"--pack={pack}" for pack in packs]
        self._process = subprocess.Popen(
            [program, *arguments, "serve", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=1 << 20
        )
        self._requests = cast("IO[bytes]", self._process.stdin)
        self._replies = cast("IO[bytes]", self._process.stdout)

    def request(self, op: str, **fields: Any) -> dict[str, Any]:
        """Sends one request and returns its reply. A refused request raises, and leaves every battle as it was."""
        line = json.dumps({"op": op, **fields}, separators=(",", ":"), default=_plain)
        with contextlib.suppress(BrokenPipeError):  # The empty reply reports it.
            self._requests.write(line.encode() + b"\n")
            self._requests.flush()
        answer = self._replies.readline()
        if not answer.endswith(b"\n"):
            raise TallgrassError("no-server", f"The server has stopped, with exit code {self._process.wait()}.")
        reply: dict[str, Any] = json.loads(answer)
        if "error" in reply:
            raise TallgrassError(reply["error"]["code"], reply["error"]["message"])
        return reply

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
