"""What makes a later APK an update of an earlier one: its key, package id and version.

The key is in signing/, which neither git, DVC nor MLflow sees. The record of it holds no secret
and lies among the releases, so every copy of the workspace knows that a key has been used.
"""

import re
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from secrets import token_hex

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tonguetip.errors import UserError
from tonguetip.storage import formats, paths
from tonguetip.storage.files import write_whole

_EPOCH = datetime(2025, 1, 1, tzinfo=UTC)  # seconds since then fit a version code until 2091


@dataclass(frozen=True)
class Identity:
    """The key and certificate that sign a workspace's app."""

    key: rsa.RSAPrivateKey
    certificate: x509.Certificate

    @property
    def package(self) -> str:
        """The package id. It is the certificate's name, so it outlasts a change of language tag."""
        return self.certificate.subject.rfc4514_string().removeprefix("CN=")

    @property
    def fingerprint(self) -> str:
        return self.certificate.fingerprint(hashes.SHA256()).hex()


def next_build(root: Path, language: str, new_key: bool = False) -> tuple[Identity, int]:
    """Give the workspace's identity and a version above every earlier one, and record both.

    The first call makes the key.
    """
    path = root / paths.SIGNING_KEY
    record_path = root / paths.APP_RECORD
    record = formats.APP_RECORD.read(record_path) if record_path.exists() else {}
    if new_key and path.exists():
        raise UserError(f"{path} is there, and is never replaced. To start afresh, move it away.")
    if not path.exists() and (new_key or not record):
        _create(path, language)
        record = {}
    identity = _read(path) if path.exists() else None
    if not identity or record.get("certificate", identity.fingerprint) != identity.fingerprint:
        raise UserError(
            f"{path} is {'not the key' if identity else 'missing. It is the key'} that signed "
            f"{record['package']}, and phones take updates only with that key. Put your copy of it "
            "there. If it is lost, `tonguetip apk --new-key` starts a separate app, which people "
            "must install anew."
        )
    # By the clock, so that an older copy of the workspace still makes a newer version.
    version = max(int(time.time() - _EPOCH.timestamp()), record.get("version", 0) + 1)
    used = {"package": identity.package, "certificate": identity.fingerprint, "version": version}
    formats.APP_RECORD.write(record_path, used)
    return identity, version


def _create(path: Path, language: str) -> None:
    # Two keys must never share a package id, or one app would refuse to install over the other.
    package = f"org.tonguetip.{re.sub('-', '_', language.lower())[:36]}.k{token_hex(3)}"
    key = rsa.generate_private_key(public_exponent=65537, key_size=3072)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, package)])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=_EPOCH.replace(tzinfo=None),
        not_valid_after=datetime(2125, 1, 1),
    ).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.parent.mkdir(mode=0o700, exist_ok=True)
    (path.parent / paths.GITIGNORE).write_bytes(b"*\n")
    write_whole(path, secret + certificate.public_bytes(pem), private=True)


def _read(path: Path) -> Identity:
    try:
        content = path.read_bytes()
        key = serialization.load_pem_private_key(content, password=None)
        certificate = x509.load_pem_x509_certificate(content)
        if isinstance(key, rsa.RSAPrivateKey) and key.public_key() == certificate.public_key():
            return Identity(key, certificate)
    except (ValueError, TypeError):
        pass  # the library's message could quote the key
    raise UserError(f"{path} is damaged. Put your copy of it there.")
