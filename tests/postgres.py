"""A throw-away PostgreSQL server on loopback, from the programs installed on this machine."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from posixpath import basename


def find_programs():
    """Debian keeps them off the PATH."""
    on_path = shutil.which("pg_ctl")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    return found[-1].resolve().parent if found else None


class PostgresServer:
    """Use it with `with`. `durable=False` makes it quick, and still keeps commits over `stop` and `start`."""

    def __init__(self, *, durable=False):
        self._programs, self._durable, self._numbers = find_programs(), durable, itertools.count()
        # PostgreSQL will not run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="huzzah-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._run("initdb", "-D", "data", "-U", "huzzah", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        settings = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync={self._durable}"
        self._run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", settings)

    def stop(self):
        """As in a crash."""
        self._run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "immediate")

    def new_database(self, template=None):
        """The address of an empty one, or of a copy of the one at the address `template`."""
        name = f"huzzah_{next(self._numbers)}"
        self._run_client("createdb", "--strategy=file_copy", "--template", basename(template or "template1"), name)
        return f"postgresql://huzzah@127.0.0.1:{self.port}/{name}"

    def drop_database(self, address):
        self._run_client("dropdb", "--force", basename(address))

    def _run_client(self, program, *arguments):
        self._run(program, "-h", "127.0.0.1", "-p", str(self.port), "-U", "huzzah", *arguments)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
