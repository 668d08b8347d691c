"""A typed line in English or Spanish, made ready for a game to match against its patterns."""

import re
import unicodedata

_ENGLISH = "zero one two three four five six seven eight nine ten"
_SPANISH = "cero uno dos tres cuatro cinco seis siete ocho nueve diez"
_DIGITS = {
    word: str(number) for words in (_ENGLISH, _SPANISH) for number, word in enumerate(words.split())
}
_NOT_A_NUMBER = re.compile(r"\b(no|any|every|some|each|this|that|cada) (one|uno)\b")
_FILLERS = r"(?:(?!but |pero |sino )\w+ ){0,3}"
NOT = r"(?:no|not|dont|doesnt|didnt|wont|cant|cannot|never|nobody|noone|nunca|ni|nadie|tampoco)"


class Heard:
    """Lower case, with no accents or punctuation, and with numbers as digits."""

    def __init__(self, text: str) -> None:
        bare = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
        words = _NOT_A_NUMBER.sub(r"\1\2", " ".join(re.findall(r"\w+", bare))).split()
        self.words = " ".join(_DIGITS.get(word, word) for word in words)
        self.question = "?" in text

    def has(self, pattern: str) -> bool:
        """Whether whole words match. Patterns are alternatives joined by |."""
        return bool(re.search(rf"\b(?:{pattern})\b", self.words))

    def denies(self, pattern: str) -> bool:
        """Whether they match just after a “not”."""
        return self.has(rf"{NOT} {_FILLERS}(?:{pattern})")

    def numbers(self, most: int) -> list[int]:
        """Those up to `most`, in order."""
        found = map(int, re.findall(r"\b[0-9]{1,3}\b", self.words))
        return [number for number in found if number <= most]

    @property
    def greets(self) -> bool:
        return self.has(
            "hi|hello|hey|howdy|greetings|good (morning|afternoon|evening|day)|who are you$"
            "|hola|buenas|buenos dias|saludos|quien eres|quienes sois|que tal"
        )

    @property
    def praises(self) -> bool:
        kind = (
            r"thanks?|thx|cheers|well (done|played)|nice\w*|good (job|game|1|work)|gg|wp|kind\w*"
            r"|generous|great|best|finest|lovely|wonderful|wise|handsome|splendid|bravo|love you"
            r"|legend\w*|amazing|awesome|brilliant|magnificent|marvell?ous|fantastic|admire|hero"
            r"|clever|beautiful|charming|trust you|like you|good (man|neighbou?rs?)"
            r"|increibles?|maravillos[oa]s?|magnific[oa]s?|admiro|crack|te quiero|confio|grande"
            r"|gracias|bien (hecho|jugad[oa])|buena (jugada|mano)|amables?|generos[oa]s?|genial\w*"
            r"|mejor(es)?|guap[oa]s?|enhorabuena|estupend[oa]s?"
        )
        return self.has(kind) and not self.denies(kind)
