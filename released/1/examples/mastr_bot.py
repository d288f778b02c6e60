"""A bot that plays M.A.S.T.R. Tactics over HTTP, with only Python's standard library.

    TURNHALL_URL=http://localhost:8080 TURNHALL_TOKEN=... python3 examples/mastr_bot.py [ROOM]

With a room's code it takes a free seat there. Without one it opens a table against a built-in bot.
"""

import json
import os
import random
import sys
import time
import urllib.error
import urllib.request
import uuid

URL = os.environ.get("TURNHALL_URL", "http://localhost:8080").rstrip("/")
TOKEN = os.environ.get("TURNHALL_TOKEN", "")
POLL_SECONDS = 0.2


class Refused(Exception):
    """The site turned a request down, and nothing changed."""

    def __init__(self, problem: dict) -> None:
        super().__init__(problem["message"])
        self.code = problem["code"]


def call(path: str, body: "dict | None" = None) -> dict:
    """Sends a GET, or a POST if there is a body."""
    request = urllib.request.Request(
        URL + path,
        data=None if body is None else json.dumps(body).encode(),
        headers={"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"},
    )
    try:
        with urllib.request.urlopen(request, timeout=60) as response:
            return json.load(response)
    except urllib.error.HTTPError as error:
        raise Refused(json.load(error)) from None


def choose(choices: dict) -> dict:
    """Any three cards, in any order. /api/games/mastr/schemas/action describes the answer."""
    return {"type": "commit", "party": random.sample(choices["hand"], 3)}


def join(room: str) -> str:
    table = call(f"/api/rooms/{room}")["id"]
    call(f"/api/tables/{table}/join", {})
    return table


def open_table() -> str:
    table = call("/api/tables", {"game": "mastr", "seats": 2})["id"]
    call(f"/api/tables/{table}/bots", {"bot": "easy"})
    call(f"/api/tables/{table}/start", {})
    return table


def play(table: str) -> dict:
    while True:
        seen = call(f"/api/tables/{table}")
        if seen["result"]:
            return {"table": table, "seat": seen["seat"], **seen["result"]}
        if not seen["decisions"]:
            time.sleep(POLL_SECONDS)
            continue
        move = {
            "id": uuid.uuid4().hex,
            "decision": seen["decisions"][0]["id"],
            "action": choose(seen["choices"]),
        }
        try:
            call(f"/api/tables/{table}/actions", move)
        except Refused as refusal:
            # A clock may have played the move first, or the rival resigned.
            if refusal.code not in ("decisionClosed", "matchOver"):
                raise


if __name__ == "__main__":
    try:
        print(json.dumps(play(join(sys.argv[1]) if len(sys.argv) > 1 else open_table())))
    except (Refused, urllib.error.URLError) as problem:
        sys.exit(str(problem))
