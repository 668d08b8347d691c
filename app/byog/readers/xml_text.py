"""XML, within the limits."""

import re
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers.expat import ErrorString

from app.byog.limits import DEEPEST, MOST_ELEMENTS, MOST_VALUES, too_deep, too_full
from app.core.errors import BadInput

# The parser copies it into the name of every element.
_LONG_NAMESPACE = re.compile(r"""xmlns(?<=\sxmlns)[^=\s]*+\s*+=\s*+(?:"[^"]{200}|'[^']{200})""")


def parse(text: str, name: str) -> Element:
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise BadInput(
            "{name} defines XML entities or defaults, which can expand without limit: "
            "save it without them.",
            name=name,
        )
    if text.count("<") - text.count("</") > MOST_ELEMENTS:
        raise too_full(name, MOST_ELEMENTS)
    if text.count("=") > MOST_VALUES:
        raise too_full(name)
    if _LONG_NAMESPACE.search(text):
        raise BadInput("{name} has an XML namespace that is far too long.", name=name)
    try:
        root = fromstring(text)
    except ParseError as error:
        raise BadInput(
            "{name} is not valid XML at line {line}: {why}.",
            name=name,
            line=error.position[0],
            why=ErrorString(error.code),
        ) from error
    parents = [root]
    for _ in range(DEEPEST):
        parents = [child for each in parents for child in filter(len, each)]
    if parents:
        raise too_deep(name)
    return root
