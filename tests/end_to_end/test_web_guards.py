"""What the server refuses, tried on one that the test has started on loopback."""
import json
import re
import socket

import pytest
from driving import ROOT
from serving import Client, Server

MANUAL = (ROOT / "docs/routes.md").read_text()
DOCUMENTED = re.findall(r"^\| `(GET|PUT|POST|DELETE) (/\S+)` \| ([^|]+) \|", MANUAL, re.M)


@pytest.fixture(scope="module")
def server(tmp_path_factory, double):
    folder = tmp_path_factory.mktemp("host")
    server = Server("host", folder, "--problems", double, "--port", 0, "--url", "https://Test.Example.org:443/")
    server.port = json.loads((folder / ".umpire-host/test.json").read_text())["port"]
    server.post("/host/start")
    yield server
    server.stop()


def status_of_raw(server, data):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(data)
        return int(connection.recv(100).split()[1])


def test_each_documented_route_takes_its_own_roles_and_no_other(launch, tmp_path, double):
    hosted = launch("host", tmp_path / "test", "--problems", double, "--port", 0)
    learner = launch("serve", tmp_path / "home", "--port", 0, "--no-browser")
    holders = {"learner": learner, "host": hosted, "participant": hosted.join("가온"),
               "guest": hosted.with_link(hosted.get("/host")["join_link"])}
    assert len(DOCUMENTED) > 35
    for method, path, roles in DOCUMENTED:
        path = "/api" + re.sub(r":\w+", "1", path.replace("/T", "/tests/mine"))
        for role, holder in holders.items():
            # A body that is no JSON gets as far as the route, and changes nothing.
            with holder.open(method, path, "?" if path != "/api/whoami" else None) as response:
                assert (response.status not in (403, 404)) == (role in roles or "any" in roles), (role, method, path)
        for server in (hosted, learner):
            with Client(server.port, "0" * 32).open(method, path) as response:
                assert response.status == 401


@pytest.mark.parametrize("headers, status", [
    ({"Host": "localhost:9"}, 200), ({"Host": "test.example.org", "Origin": "https://test.example.org"}, 200),
    ({"Host": "elsewhere.example.org"}, 403), ({"Host": "127.0.0.1.example.org"}, 403), ({"Host": "192.0.2.1"}, 403),
    ({"Origin": "http://elsewhere.example.org"}, 403), ({"Origin": "null"}, 403),
    ({"Origin": "http://127.0.0.1:9"}, 403)])
def test_host_and_origin(server, headers, status):
    for path in ("/", "/api/host"):
        with server.open("GET", path, headers=headers) as response:
            assert response.status == status


def test_it_listens_on_loopback_and_links_have_the_public_address(server):
    listening = [line.split()[1] for line in open("/proc/net/tcp") if line.split()[3] == "0A"]
    assert [place for place in listening if place.endswith(f":{server.port:04X}")] == [f"0100007F:{server.port:04X}"]
    assert server.get("/host")["join_link"].startswith("https://test.example.org/#token=")


def test_the_page_has_a_strict_policy_and_no_other_file_is_served(server):
    with server.open("GET", "/") as first, server.open("GET", "/") as second:
        policy = first.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert policy != second.headers["Content-Security-Policy"]
    for path in ("/index.html", "/../messages/ko.yaml", "/../pages/page.js", "//etc/passwd"):
        with server.open("GET", path) as response:
            assert response.status == 404


def test_what_is_too_large_is_refused_without_being_read(server):
    head = f"POST /api/host/announce HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {server.token}\r\n".encode()
    assert status_of_raw(server, head + b"Content-Length: 99999999999\r\n\r\n") == 413
    assert status_of_raw(server, head + b"Transfer-Encoding: chunked\r\n\r\nffffff\r\n" + b"a" * 40000) == 413
    assert status_of_raw(server, head + b"Transfer-Encoding: chunked\r\n\r\n1;" + b"a" * 40000) == 431
    assert status_of_raw(server, head + b"A: " + b"a" * 40000) == 431
    assert status_of_raw(server, b"\x16\x03\x01 hello\r\n\r\n") == 400


@pytest.mark.parametrize("body", ["{", "[]", '{"text": 1}', "[" * 9000, b'{"text": "\xff"}'], ids=range(5))
def test_a_body_that_is_not_what_a_route_takes(server, body):
    assert "JSON" in server.call("POST", "/host/announce", body, 400)["error"]


def test_one_persons_flood_is_refused_and_others_are_served(server):
    person = server.join("가온")
    streams = [person.open("GET", "/api/tests/mine/events") for _ in range(17)]
    assert [stream.status for stream in streams] == [200] * 16 + [429]
    for stream in streams:
        stream.close()
    other = server.join("나래")
    assert any(other.open("GET", "/api/scoreboard").status == 429 for _ in range(5000))
    assert len(server.get("/scoreboard")) == 2
