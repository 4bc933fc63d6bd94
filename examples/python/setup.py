"""Builds the shared library with Go. All else is in pyproject.toml."""

import os
import shutil
import subprocess
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist
from setuptools.errors import PlatformError


def go(*arguments: str) -> None:
    if not shutil.which("go"):
        raise PlatformError(
            "building parlor needs Go 1.26 (https://go.dev/dl/) and a C compiler; a wheel needs neither"
        )
    environment = os.environ | {"CGO_ENABLED": "1", "GOWORK": "off"}
    subprocess.run(["go", *arguments], cwd=Path(__file__).parent, env=environment, check=True)


class BuildWithGo(build_ext):
    def get_ext_filename(self, fullname: str) -> str:
        return os.path.join(*fullname.split(".")) + ".so"  # ctypes takes this name on any system

    def build_extension(self, extension: Extension) -> None:
        library = Path(self.get_ext_fullpath(extension.name)).resolve()
        flags = ("-buildmode=c-shared", "-buildvcs=false", "-trimpath", "-ldflags=-s -w")
        go("build", *flags, "-o", str(library), "./libparlor")
        library.with_suffix(".h").unlink(missing_ok=True)


class WheelForAnyPython(bdist_wheel):
    def get_tag(self) -> tuple[str, str, str]:
        _, _, platform = super().get_tag()
        return "py3", "none", platform  # the library does not use Python's C API


class SourceWithTheGames(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        go("mod", "vendor", "-o", str(Path(base_dir, "vendor").resolve()))  # they lie outside this folder


setup(
    ext_modules=[Extension("parlor.libparlor", sources=[])],
    cmdclass={"build_ext": BuildWithGo, "bdist_wheel": WheelForAnyPython, "sdist": SourceWithTheGames},
)
