"""The demo, through the requests that its page makes."""

from loopback.seen import walk


class Page:
    """The page's requests, with no browser. It asks for a newer state only when told to `look`."""

    async def open(self, address, session):
        self.session, self.actions = session, 0
        self.origin, capability = address.split("#")
        self.headers = {"X-Simcord-Capability": capability}
        self.shown = await (await self.request("POST", "api/pages", {})).json()
        self.headers["X-Simcord-Context"] = self.shown["context"]["id"]
        return self

    async def request(self, method, path, body=None):
        response = await self.session.request(method, self.origin + path, json=body, headers=self.headers)
        await response.read()
        return response

    async def look(self):
        await self.act("refresh")
        self.shown = await (await self.request("GET", "api/state")).json()
        return self.shown

    async def act(self, kind, **details):
        """Returns how the page's server settled it."""
        action = {
            "protocol_version": 3,
            "kind": kind,
            "sequence": self.actions + 1,
            "request_id": str(self.actions),
            "generation": self.shown["context"]["generation"],
            "bot_generation": self.shown["botGeneration"],
            "published_revision": self.shown["publishedRevision"],
        }
        receipt = await (await self.request("POST", "api/action", action | details)).json()
        self.actions = receipt["expectedSequence"]
        return receipt["settlement"]

    def control(self, name):
        """The newest message's button or list."""
        message_id = self.shown["timeline"][-1]
        controls = walk(self.shown["messages"][message_id]["components"])
        found = next(each for each in controls if name in (each.get("label"), each.get("placeholder")))
        return {"target_id": message_id, "control_key": found["control_key"]}

    async def tap(self, label):
        return await self.act("click", **self.control(label))

    async def say(self, command, **options):
        await self.look()
        entries = (await (await self.request("GET", "api/commands")).json())["entries"]
        entry = next(each for each in entries if each["invocation"] == command)
        named = {"command_id": entry["commandId"], "schema_fingerprint": entry["schemaFingerprint"]}
        typed = {name: str(value) for name, value in options.items()}
        return await self.act("run_command", path=entry["path"], options=typed, **named)


def newest(shown):
    return shown["messages"][shown["timeline"][-1]]
