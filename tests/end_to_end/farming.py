"""Runs a NATS server and workers on loopback, and speaks NATS by hand."""
import hashlib
import json
import signal
import socket
import struct
import subprocess
import tempfile

from driving import EVERY_EXTENSION, start, wait_until

LEASE = 2


class Logged:
    """A process, and what it has said on standard error."""

    def __init__(self, begin):
        self.log = tempfile.NamedTemporaryFile("a")
        self.process = begin(stderr=self.log)

    def told(self):
        with open(self.log.name) as log:
            return log.read()

    def wait_for(self, words):
        wait_until(lambda: words in self.told() or self.process.poll() is not None)
        assert words in self.told()
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()


class Farm:
    def __init__(self, folder):
        self.folder, self.port, self.started = folder, -1, []

    def begin(self, begin):
        self.started.append(Logged(begin))
        return self.started[-1]

    def serve(self, *flags, store="store"):
        """On the port that it had before, if it has run."""
        command = ["/usr/sbin/nats-server", "-a", "127.0.0.1", "-p", str(self.port), *map(str, flags),
                   *(["-js", "-sd", self.folder / store] if store else [])]
        self.server = self.begin(lambda **log: subprocess.Popen(command, **log)).wait_for("Server is ready")
        self.port = int(self.server.told().partition("client connections on 127.0.0.1:")[2].split()[0])
        self.url = f"nats://127.0.0.1:{self.port}"
        return self

    def worker(self, name, *flags, languages=("python3",), url=None, env=None, **options):
        others = {*EVERY_EXTENSION, "typescript", "sql"} - set(languages)
        lacking = {f"UMPIRE_{language.upper()}": "/nowhere" for language in others}
        command = ["worker", "--nats", url or self.url, "--name", name, "--lease", LEASE, *(flags or ("-j", 1))]
        return self.begin(lambda **log: start(*command, env={**lacking, **(env or {})}, stdout=None, **options, **log)
                          ).wait_for(" at a time")

    def submit(self, *arguments):
        return self.begin(lambda **log: start(*arguments, "--nats", self.url, "--json", "-", **log))

    def close(self):
        for one in reversed(self.started):
            one.process.send_signal(signal.SIGCONT)
            one.kill()
            assert "Sanitizer" not in one.told()


class Wire:
    """Just enough of the protocol to watch umpire's messages, and to send others."""

    def __init__(self, farm, subject):
        self.socket = socket.create_connection(("127.0.0.1", farm.port), timeout=60)
        self.lines = self.socket.makefile("rb")
        self.socket.sendall(b'CONNECT {"verbose": false}\r\nSUB %s 1\r\nPING\r\n' % subject.encode())
        while self.lines.readline() != b"PONG\r\n":
            pass

    def send(self, subject, data=b"", reply=""):
        self.socket.sendall(f"PUB {subject} {reply} {len(data)}\r\n".encode() + data + b"\r\n")

    def next(self):
        while not (words := self.lines.readline().split() or [b"MSG", None])[0] == b"MSG":
            self.socket.sendall(b"PONG\r\n" if words[0] == b"PING" else b"")
        return words[1].decode(), self.lines.read(int(words[-1]) + 2)[:-2]


def ask_server(farm, request, body=None):
    wire = Wire(farm, "answer")
    wire.send("$JS.API." + request, json.dumps(body).encode() if body else b"", "answer")
    return json.loads(wire.next()[1])


def queued_jobs(farm):
    return ask_server(farm, "STREAM.INFO.UMPIRE_JOBS")["state"]["messages"]


def wait_for_a_long_job(farm):
    """Until a worker extends a lease for the third time, by when the job is surely no build."""
    wire, extended = Wire(farm, "$JS.ACK.>"), []
    while not extended or extended.count(extended[-1]) < 3:
        subject, data = wire.next()
        extended += [subject] * (data == b"+WPI")


def packed(parts):
    return b"".join(struct.pack("<QQ", len(name), len(data)) + name.encode() + data for name, data in parts.items())


def unpacked(data):
    parts = {}
    while data:
        name, size = struct.unpack("<QQ", data[:16])
        parts[data[16:16 + name].decode()], data = data[16 + name:16 + name + size], data[16 + name + size:]
    return parts


def shelf_name(data):
    return f"{hashlib.sha256(data).hexdigest()}-{len(data)}"
