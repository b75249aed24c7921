"""`umpire host` over TLS, on loopback."""
import hashlib
import http.client
import json
import socket
import ssl
import subprocess

import pytest
from driving import umpire


def fetch(server, certificate, path, origin=None):
    context = ssl.create_default_context(cadata=certificate)
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    connection = http.client.HTTPSConnection("127.0.0.1", server.port, timeout=60, context=context)
    connection.request("GET", path, headers={"Authorization": f"Bearer {server.token}",
                                             "Origin": origin or f"https://127.0.0.1:{server.port}"})
    response = connection.getresponse()
    return response.status, response.read()


def test_the_certificate_has_the_printed_fingerprint_and_outlives_a_restart(launch, tmp_path, double):
    certificates = set()
    for _ in range(2):
        server = launch("host", tmp_path / "test", "--problems", double, "--port", 0, "--tls")
        assert server.link.startswith("https://127.0.0.1:")
        printed = next(line for line in server.process.stdout if line.count(":") == 31).strip()
        with socket.create_connection(("127.0.0.1", server.port)):  # One who says nothing holds nobody up.
            certificate = ssl.get_server_certificate(("127.0.0.1", server.port))
        assert hashlib.sha256(ssl.PEM_cert_to_DER_cert(certificate)).digest().hex(":").upper() == printed
        assert json.loads(fetch(server, certificate, "/api/host")[1])["phase"] == "waiting"
        assert len(fetch(server, certificate, "/page.js")[1]) > 100_000
        assert fetch(server, certificate, "/api/host", f"http://127.0.0.1:{server.port}")[0] == 403
        with pytest.raises((http.client.HTTPException, OSError)):
            server.get("/host")
        certificates.add(certificate)
        server.stop()
    assert len(certificates) == 1


def test_a_given_certificate_is_used_and_a_wrong_key_is_named(launch, tmp_path, double):
    for name in ("own", "other"):
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test", "-addext",
                        "subjectAltName=IP:127.0.0.1", "-keyout", f"{name}.key", "-out", f"{name}.pem"],
                       cwd=tmp_path, check=True, capture_output=True)
    command = ["host", tmp_path / "test", "--problems", double, "--port", 0, "--tls-cert", tmp_path / "own.pem"]
    assert "other.key: cannot be used" in umpire(*command, "--tls-key", tmp_path / "other.key", code=2).stderr
    server = launch(*command, "--tls-key", tmp_path / "own.key")
    assert fetch(server, (tmp_path / "own.pem").read_text(), "/api/host")[0] == 200


def test_beyond_loopback_plain_text_has_to_be_asked_for(tmp_path):
    """The address is one that is set aside for documents, so nothing could listen there."""
    command = ["host", tmp_path / "test", "--listen", "192.0.2.1:8421", "--url", "http://test.example.org"]
    assert "add --plain-text" in umpire(*command, code=2).stderr
    assert "cannot listen" in umpire(*command, "--plain-text", code=2).stderr
