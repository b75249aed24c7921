"""Runs `umpire serve` or `umpire host`, and calls its routes."""
import http.client
import json
import signal
import subprocess
import tempfile
import time
from urllib.parse import urlsplit

from driving import start

RIGHT = "def solution(n): return 2 * n\n"
WRONG_AT_400 = "def solution(n): return 2 * n + (n >= 400)\n"
ENDLESS = "def solution(n):\n    while True: pass\n"
PASTED = """문제 설명
정수 n이 주어질 때, n의 두 배를 return 하도록 solution 함수를 완성해 주세요.

제한사항
1 ≤ n ≤ 1,000

입출력 예
n\tresult
1\t2
21\t42
"""


class Client:
    def __init__(self, port, token):
        self.port, self.token = port, token

    def open(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        sent = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method, path, sent, {"Authorization": f"Bearer {self.token}", "Connection": "close",
                                                **(headers or {})})
        return connection.getresponse()

    def call(self, method, path, body=None, status=200, headers=None):
        with self.open(method, "/api" + path, body, headers) as response:
            content = response.read()
        assert response.status == status, content[:1000]
        return json.loads(content) if response.headers["Content-Type"] == "application/json" else content

    def get(self, path, **options):
        return self.call("GET", path, **options)

    def post(self, path, status=200, **body):
        return self.call("POST", path, body, status)

    def until(self, path, condition, seconds=120):
        deadline = time.monotonic() + seconds
        while not condition(found := self.get(path)):
            assert time.monotonic() < deadline, found
            time.sleep(0.1)  # Well within the rate limit.
        return found

    def graded(self, test, number):
        return self.until(f"{test}/attempts/{number}", lambda attempt: attempt["result"])["result"]

    def events(self, path):
        """Connected by the time that it returns."""
        response = self.open("GET", "/api" + path)
        assert response.status == 200
        return (json.loads(line[6:]) for line in response if line.startswith(b"data: "))

    def with_link(self, link):
        return Client(self.port, link.rpartition("token=")[2])


class Server(Client):
    def __init__(self, command, *arguments, **options):
        self.errors = tempfile.TemporaryFile("w+")
        self.process = start(command, *arguments, stderr=self.errors, **options)
        self.link = self.process.stdout.readline().strip()
        assert "/#token=" in self.link, self.told()
        super().__init__(urlsplit(self.link).port, self.link.rpartition("token=")[2])

    def told(self):
        self.errors.seek(0)
        return self.errors.read()

    def join(self, name):
        guest = self.with_link(self.get("/host")["join_link"])
        return Client(self.port, guest.post("/join", name=name)["token"])

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Ctrl-C ends it promptly, whatever it is doing."""
        if self.process.returncode is not None:
            return
        self.process.send_signal(signal.SIGINT)
        try:
            assert self.process.wait(30) == 130, self.told()
        except subprocess.TimeoutExpired:
            self.kill()
            raise
        assert "Sanitizer" not in self.told()


def code(text, language="python3"):
    return {"language": language, "text": text}
