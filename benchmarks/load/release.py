"""The last release, taken from git, to be measured beside the checkout."""

import compileall
import subprocess
import tarfile
from functools import cache
from io import BytesIO
from tempfile import TemporaryDirectory

from tests.wire.process import ROOT

COMMIT, FORMAT = "26dbb11", 1


@cache
def release_folder() -> TemporaryDirectory[str]:
    archive = subprocess.check_output(["git", "archive", COMMIT, "bot", "cogs", "data", "rules"], cwd=ROOT)
    folder = TemporaryDirectory()
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        for member in files:
            files.extract(member, folder.name, set_attrs=False)
    compileall.compile_dir(folder.name, quiet=1)
    return folder
