"""Data as the user gave it, with the choices about how to read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Self

from mining import readers
from mining.datasets import Dataset, Kind
from stepmine.lessons.lesson import Example


@dataclass(frozen=True)
class Source:
    content: bytes | str = field(repr=False)
    name: str = ""  # of the file
    options: Mapping[str, str] = field(default_factory=dict)  # for the reader
    example: str = ""  # the name of the example that this is, if it is one

    @classmethod
    def of_example(cls, example: Example) -> Self:
        return cls(example.text(), example.file, example=example.name)

    def read(self, kind: Kind) -> Dataset:
        return readers.read(kind, self.content, self.name, self.options)

    @cached_property
    def digest(self) -> str:
        """Stands for the content."""
        content = self.content
        data = content if isinstance(content, bytes) else content.encode(errors="surrogatepass")
        return sha256(data).hexdigest()

    @property
    def key(self) -> str:
        """Equal for two sources only if they read alike."""
        return fingerprint(self.digest, self.name, sorted(self.options.items()))


def fingerprint(*parts: object) -> str:
    """A short name for some plain values that gives none of them away."""
    return sha256(ascii(parts).encode()).hexdigest()[:24]
