"""A TLS certificate for one hosting. Guests know it by the fingerprint in their invite."""

import secrets
import ssl
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


def new_certificate() -> tuple[ssl.SSLContext, bytes]:
    """A server's context, and its certificate's SHA-256."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "table")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=now,
        not_valid_after=now + timedelta(days=30),
    ).sign(key, hashes.SHA256())
    # `ssl` reads keys only from files, so this one is locked with a password that is never stored.
    password, pem = secrets.token_hex(32).encode(), serialization.Encoding.PEM
    locked = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.BestAvailableEncryption(password)
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    with TemporaryDirectory() as folder:
        path = Path(folder, "table.pem")
        path.write_bytes(locked + certificate.public_bytes(pem))
        context.load_cert_chain(path, password=password)
    return context, certificate.fingerprint(hashes.SHA256())
