"""Replaces the punctuation and spaces that a Chinese keyboard or a word processor puts in place of Python's."""

import re
import unicodedata

PLAIN = {"。": ".", "、": ",", "【": "[", "】": "]", "—": "-", "–": "-", "−": "-", "\u3000": "  ", "\u200b": "", "\ufeff": ""}
QUOTES = {"“": '"', "”": '"', "‘": "'", "’": "'"}
MOST_MENDED = 500


def stray(error: SyntaxError) -> str:
    """The character that Python could not read, if that is what it says."""
    code = re.match(r"invalid .*character.*U\+(\w+)", error.msg)
    return chr(int(code[1], 16)) if code else ""


def mended(source: str) -> str:
    """Only what Python objects to is replaced, so strings and comments stay as they are."""
    for _ in range(MOST_MENDED):
        try:
            compile(source, "", "exec")
            break
        except SyntaxError as error:
            character, lines = stray(error), source.split("\n")
            plain = (PLAIN | QUOTES).get(character, unicodedata.normalize("NFKC", character))
            line = lines[error.lineno - 1] if character and error.lineno else ""
            place = line.find(character, (error.offset or 1) - 1)
            if not character or not plain.isascii() or place < 0:
                break
            rest = line[place + 1 :]
            if character in QUOTES:
                rest = re.sub("[“”]" if plain == '"' else "[‘’]", plain, rest, count=1)
            lines[(error.lineno or 1) - 1] = line[:place] + plain + rest
            source = "\n".join(lines)
    return source
