"""APK Signature Scheme v2, which is all that Android 7 and later need."""

import hashlib
import struct

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_V2, _RSA_WITH_SHA256, _CHUNK = 0x7109871A, 0x0103, 1 << 20


def signed(archive: bytes, key: rsa.RSAPrivateKey, certificate: x509.Certificate) -> bytes:
    """Sign a zip archive that has no comment, by putting a signing block before its directory."""
    end = archive[-22:]
    start = struct.unpack_from("<I", end, 16)[0]
    entries, directory = archive[:start], archive[start:-22]
    chunks = [
        hashlib.sha256(b"\xa5" + _sized(part[i : i + _CHUNK])).digest()
        for part in (entries, directory, end)
        for i in range(0, len(part), _CHUNK)
    ]
    digest = hashlib.sha256(b"\x5a" + struct.pack("<I", len(chunks)) + b"".join(chunks)).digest()
    algorithm = struct.pack("<I", _RSA_WITH_SHA256)
    claims = (
        _only(algorithm + _sized(digest))
        + _only(certificate.public_bytes(Encoding.DER))
        + _sized(b"")
    )
    signature = key.sign(claims, padding.PKCS1v15(), hashes.SHA256())
    public = key.public_key().public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)
    signers = _only(_sized(claims) + _only(algorithm + _sized(signature)) + _sized(public))
    pair = struct.pack("<QI", 4 + len(signers), _V2) + signers
    size = struct.pack("<Q", len(pair) + 24)
    block = size + pair + size + b"APK Sig Block 42"
    return entries + block + directory + end[:16] + struct.pack("<I", start + len(block)) + end[20:]


def _sized(data: bytes) -> bytes:
    return struct.pack("<I", len(data)) + data


def _only(item: bytes) -> bytes:
    """Encode a list with one item."""
    return _sized(_sized(item))
