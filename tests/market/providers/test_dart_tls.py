"""OpenDART speaks only TLS 1.2 with RSA key exchange."""

import ssl
from datetime import UTC, datetime
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from market.errors import SourceFailure
from market.providers import dart, http
from tests.support import loopback


def write_certificate(path):
    key = rsa.generate_private_key(65537, 2048)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "loopback")])
    since, until = datetime(2020, 1, 1, tzinfo=UTC), datetime(2100, 1, 1, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, since, until)
    address = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    certificate = builder.add_extension(address, critical=False).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + private)


def test_only_darts_client_accepts_its_cipher(tmp_path, monkeypatch, settings, request):
    write_certificate(certificate := tmp_path / "loopback.pem")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.maximum_version = ssl.TLSVersion.TLSv1_2
    tls.set_ciphers("AES128-GCM-SHA256")
    tls.load_cert_chain(certificate)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    http._client.cache_clear()
    request.addfinalizer(http._client.cache_clear)

    with loopback.serving(lambda *_: (200, {"status": "000", "corp_name": "가나전자"}), tls) as url:
        settings.DART_URL = url
        assert dart._get("company.json")["corp_name"] == "가나전자"
        with pytest.raises(SourceFailure, match="ConnectError"):
            http.get(url)
