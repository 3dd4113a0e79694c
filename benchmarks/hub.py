"""Ten learners on a real JupyterHub: their memory, the CPU for a picture, and dragging at once.

Ten browsers would take the cores that are being measured. So each learner here speaks the kernel's
websocket protocol through the proxy, as an explorer does, and paints nothing.
"""

import asyncio
import json
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import nbformat
import psutil
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from bestfit.records.copies import shipped
from tests.harness.hub import Hub, jupyterhub

from .sliders import Row

LEARNERS = [f"learner{number}" for number in range(1, 11)]
MOVES_A_SECOND, IN_FLIGHT = 60, 2  # link.js keeps two requests in flight on a quick connection
ALONE_SECONDS, TOGETHER_SECONDS = 2, 10


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def memory(process: psutil.Process) -> Row:
    """Private memory is what one more such process costs: libraries' code is shared."""
    used = process.memory_full_info()
    return {"resident_mb": round(used.rss / 1e6), "private_mb": round(used.uss / 1e6)}


class Learner:
    def __init__(self, hub: Hub, name: str) -> None:
        self.hub, self.name, self.session = hub, name, Session()

    def request(self, path: str, scheme: str = "http", **options: Any) -> HTTPRequest:
        url = self.hub.address.replace("http", scheme, 1) + path
        headers = {"Authorization": f"token {self.hub.secret}"}
        return HTTPRequest(url, headers=headers, request_timeout=300, **options)

    async def fetch(self, method: str, path: str, body: str | None = None) -> bytes:
        return (await AsyncHTTPClient().fetch(self.request(path, method=method, body=body))).body

    async def start(self) -> None:
        server = f"/hub/api/users/{self.name}/server"
        await self.fetch("POST", server, "{}")
        await self.fetch("GET", f"{server}/progress")  # ends when the server is ready
        children = psutil.Process(self.hub.pid).children()
        [self.server] = (p for p in children if p.environ().get("JUPYTERHUB_USER") == self.name)

    def send(self, kind: str, content: dict[str, Any]) -> str:
        message = self.session.msg(kind, content)
        packed = serialize_msg_to_ws_v1(message, "shell", self.session.pack)
        self.socket.write_message(packed, binary=True)
        return message["msg_id"]

    async def receive(self) -> tuple[str, str | None, dict[str, Any]]:
        """A message's kind, the request that it answers, and its content."""
        _, parts = deserialize_msg_from_ws_v1(await self.socket.read_message())
        header, parent, _, content = map(json.loads, parts[:4])
        return header["msg_type"], parent.get("msg_id"), content

    async def run_all(self, lesson: str) -> Row:
        """Run a lesson in a new kernel, which is the one that `drag` then uses."""
        api, before = f"/user/{self.name}/api/kernels", self.server.children()
        kernel = json.loads(await self.fetch("POST", api, '{"path": "my-lessons"}'))["id"]
        self.socket = await websocket_connect(
            self.request(f"{api}/{kernel}/channels", "ws"),
            subprotocols=["v1.kernel.websocket.jupyter.org"],
        )
        [self.kernel] = set(self.server.children()) - set(before)
        self.sliders: list[tuple[str, str, dict[str, Any]]] = []
        notebook = nbformat.read(self.hub.homes / self.name / "my-lessons" / lesson, 4)
        for cell in notebook.cells:
            if cell.cell_type == "code":
                await self.execute(cell.source)
        cpu = round(cpu_seconds([self.kernel]), 1)
        return {"process": f"kernel, {lesson}", **memory(self.kernel), "cpu_s": cpu}

    async def execute(self, code: str) -> None:
        request = self.send("execute_request", {"code": code, "silent": False})
        while True:
            kind, parent, content = await self.receive()
            if kind == "error":
                raise RuntimeError(f"{content['ename']}: {content['evalue']}, in\n{code}")
            if kind == "comm_open" and (scene := content["data"]["state"].get("_scene")):
                sliders = (control for control in scene["controls"] if control["kind"] == "Slider")
                self.sliders += [(content["comm_id"], scene["title"], each) for each in sliders]
            if parent == request and content.get("execution_state") == "idle":
                return

    async def drag(self, seconds: float) -> list[float]:
        """Sweep the first slider there and back once a second, and give each picture's delay."""
        comm, _, slider = self.sliders[0]
        low, high, step = (slider["track"][key] for key in ("min", "max", "step"))
        room, began = asyncio.Semaphore(IN_FLIGHT), time.perf_counter()
        sent: dict[int, float] = {}
        delays: list[float] = []

        async def listen() -> None:
            while True:
                kind, _, content = await self.receive()
                frame = content["data"].get("content", {}) if kind == "comm_msg" else {}
                if "answers" in frame:
                    delay = time.perf_counter() - sent.pop(frame["answers"][1])
                    if not frame["skipped"]:
                        delays.append(1000 * delay)
                    room.release()

        async with asyncio.timeout(seconds + 60), asyncio.TaskGroup() as tasks:
            listening, move = tasks.create_task(listen()), 0
            while move < seconds * MOVES_A_SECOND:
                await asyncio.sleep(began + move / MOVES_A_SECOND - time.perf_counter())
                await room.acquire()
                now = time.perf_counter()
                move = max(move, int((now - began) * MOVES_A_SECOND))  # the newest position wins
                sweep = abs(2 * (move / MOVES_A_SECOND % 1) - 1)
                value = low + step * int(sweep * (high - low) / step)
                request = {"id": [began, move], "at": 1000 * now, "alone": not sent}
                request["events"] = [[slider["name"], "slide", value]]
                data = {"method": "custom", "content": request}
                self.send("comm_msg", {"comm_id": comm, "data": data})
                sent[move], move = now, move + 1
            for _ in range(IN_FLIGHT):  # the last replies
                await room.acquire()
            listening.cancel()
        return delays


async def drag(learners: Sequence[Learner], proxy: psutil.Process, seconds: float) -> Row:
    spenders = {
        "kernel": [learner.kernel for learner in learners],
        "server": [learner.server for learner in learners],
        "proxy": [proxy],
    }
    before = {name: cpu_seconds(processes) for name, processes in spenders.items()}
    each = await asyncio.gather(*(learner.drag(seconds) for learner in learners))
    delays, rates = [delay for some in each for delay in some], [len(d) / seconds for d in each]
    return {
        "table": "hub: dragging",
        "who": learners[0].sliders[0][1] if len(learners) == 1 else f"{len(learners)} at once",
        "fps": round(statistics.median(rates), 1),
        "slowest_fps": round(min(rates), 1),
        "delay_ms": round(statistics.median(delays)),
        "delay_95_ms": round(statistics.quantiles(delays, n=20)[-1]),
    } | {
        f"{name}_cpu_ms": round(1000 * (cpu_seconds(processes) - before[name]) / len(delays), 1)
        for name, processes in spenders.items()
    }


async def measure(hub: Hub) -> list[Row]:
    learners, process = [Learner(hub, name) for name in LEARNERS], psutil.Process(hub.pid)
    [proxy] = process.children()
    await asyncio.gather(*(learner.start() for learner in learners))
    starting = round(cpu_seconds([learner.server for learner in learners]) / len(learners), 1)

    # Every lesson is run once. Each learner ends in a different one, from 01 on.
    first, *others = (path.name for path in shipped() if path.suffix == ".ipynb")
    lessons = [*others, first]

    async def study(index: int) -> list[Row]:
        share = lessons[index :: len(learners)]
        return [await learners[index].run_all(lesson) for lesson in reversed(share)]

    kernels = [
        row for rows in await asyncio.gather(*map(study, range(len(learners)))) for row in rows
    ]
    dragging = [learner for learner in learners if learner.sliders]
    drags = [await drag([learner], proxy, ALONE_SECONDS) for learner in dragging]
    drags.append(await drag(dragging, proxy, TOGETHER_SECONDS))
    sizes = [
        *sorted(kernels, key=lambda row: row["process"]),
        {"process": "a learner's server", **memory(learners[0].server), "cpu_s": starting},
        {"process": "hub", **memory(process)},
        {"process": "proxy", **memory(proxy)},
    ]
    return [{"table": "hub: memory", **row} for row in sizes] + drags


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, jupyterhub(Path(folder), LEARNERS) as hub:
        yield from asyncio.run(measure(hub))
