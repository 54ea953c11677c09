import json
import random
import socket
import threading

import httpx
import pytest

from emptychair.core.errors import Refusal
from emptychair.play.archive import MOST_BYTES
from emptychair.server import serving
from emptychair.server.database import Database
from tests.support.server import Server

HOME = json.dumps({"op": "home"})


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def test_it_listens_on_loopback_alone():
    with serving.listen(0, lan=False) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_port_that_is_taken_is_named():
    with serving.listen(0, lan=False) as listener, pytest.raises(Refusal, match="Choose another with --port"):
        serving.listen(listener.getsockname()[1], lan=False)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "example.test"}, 403),
        ({"Host": "localhost.example.test"}, 403),
        ({"Origin": "http://example.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_a_foreign_host_or_origin_is_refused(server, headers, status):
    assert server.client.post(f"{server.url}api", content=HOME, headers=headers).status_code == status


def test_a_request_over_the_cap_is_refused_before_it_is_read(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(
            b"POST /api HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n{" % (MOST_BYTES + 1)
        )

        assert connection.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff", b'{"op": 3}', b'{"op": "open"}', b"[" * 9999])
def test_a_malformed_request_gets_a_message(server, body):
    assert server.client.post(f"{server.url}api", content=body).json()["error"]


def test_a_file_that_is_no_database_is_refused_by_name_and_left_as_it_is(tmp_path):
    path = tmp_path / "emptychair.sqlite"
    path.write_bytes(b"my notes" * 999)

    with pytest.raises(Refusal, match=r"emptychair\.sqlite cannot be opened"):
        Database(tmp_path)
    assert path.read_bytes() == b"my notes" * 999


def test_a_failure_between_two_writes_undoes_the_first(tmp_path):
    database = Database(tmp_path)
    with pytest.raises(Refusal, match="was not saved"), database.transaction():  # noqa: PT012
        database.put("step", b"stored")
        database.put("head", object())

    assert database.scan("") == []
    assert database.request("home")["saves"] == []
    database.close()


def test_a_server_killed_at_any_moment_loses_no_tap_that_it_answered(tmp_path):
    def mark(view):
        call = {"name": "toggle-paralysis", "args": {"unit": "griffins"}}
        return server.request(
            "tap", save=view["save"], revision=view["revision"], tap={"kind": "act", "call": call}
        )

    moments = random.Random(4)
    with Server(tmp_path) as server:
        view = server.request("start-example", game="homm3", example=1)
        for _ in range(5):
            view = mark(view)
            killer = threading.Timer(moments.uniform(0.01, 0.15), server.kill)
            killer.start()
            with pytest.raises(httpx.TransportError):  # noqa: PT012 - it taps until the server dies
                while True:
                    view = mark(view)
            killer.join()
            answered, view = view["revision"], server.start().request("open", save=view["save"])

            # One more may have been stored but not yet answered.
            assert view["revision"] in (answered, answered + 1)
            assert view["undo"].endswith("no longer paralyzed") == (view["revision"] % 2 == 1)
