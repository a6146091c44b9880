"""Files that people have saved, on whatever system."""

from charset_normalizer import from_bytes

# What Notepad, PowerShell and everything else write.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def encoding_of(sample: bytes) -> str | None:
    """The encoding of a file's bytes, or `None` for what is not text."""
    match = from_bytes(sample, cp_isolation=_ENCODINGS).best()
    return match.encoding if match else None
