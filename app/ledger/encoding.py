"""Unpadded base64url, as JOSE writes it."""

import binascii

_TO_URL, _FROM_URL = bytes.maketrans(b"+/", b"-_"), bytes.maketrans(b"-_+/=", b"+/***")


def b64(data: bytes) -> str:
    return binascii.b2a_base64(data, newline=False).translate(_TO_URL, b"=").decode()


def unb64(text: str) -> bytes:
    """Raises ValueError for any spelling but the one that `b64` gives."""
    spare = len(text) % 4
    padded = bytes(text, "ascii").translate(_FROM_URL) + b"=" * (-spare % 4)
    data = binascii.a2b_base64(padded, strict_mode=True)
    # Only the last letter has unused bits, with which it could be spelt another way.
    if spare and b64(data[1 - spare :]) != text[-spare:]:
        raise ValueError("not canonical base64url")
    return data
