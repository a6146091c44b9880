"""Checks traffic against the Bot API's machine-readable description, `$SPECS_DIR/bot-api.json`."""

import functools
import json
import os
from pathlib import Path

import pytest

SCALARS = {
    "Integer": (int,),
    "Float": (int, float),
    "String": (str,),
    "Boolean": (bool,),
    "InputFile": (bytes,),
}
# The description tells the kinds of a union apart only in prose.
TAGS = ("status", "type")


class Spec:
    def __init__(self, path):
        description = json.loads(path.read_text(encoding="utf-8"))
        self.methods, self.types = description["methods"], description["types"]

    def check_traffic(self, tg):
        """Fail on any accepted call, reply or update so far that the Bot API does not describe."""
        assert tg.calls, "nothing was recorded"
        problems = []
        for update in tg.updates.log:
            if not update.raw:
                problems += self.problems(update.body, ["Update"], f"update {update.id}")
        for call in tg.calls:
            if call.status == 200:
                problems += self._call_problems(call)
            elif call.reply and "parameters" in call.reply:
                parameters = call.reply["parameters"]
                problems += self.problems(parameters, ["ResponseParameters"], call.method)
        assert not problems, "\n".join(problems[:20])

    def problems(self, value, types, where):
        """What keeps a value from being any of these types: nothing if it is one."""
        return min((self._problems_as(value, name, where) for name in types), key=len)

    def _call_problems(self, call):
        method = self.methods[call.method]
        fields = method.get("fields", [])
        textual = {field["name"] for field in fields if "String" in field["types"]}
        references = str([v for v in call.params.values() if not isinstance(v, bytes)])
        params = {
            name: value if name in textual else _decoded(value)
            for name, value in call.params.items()
            if f"attach://{name}" not in references
        }
        problems = self._field_problems(params, fields, call.method)
        if call.method != "getUpdates":  # its results are checked as updates
            problems += self.problems(call.reply["result"], method["returns"], f"{call.method}()")
        return problems

    def _problems_as(self, value, name, where):
        wrong = [f"{where}: {value!r} is not {name}"]
        if name in SCALARS:
            return [] if type(value) in SCALARS[name] else wrong
        if name.startswith("Array of "):
            if not isinstance(value, list):
                return wrong
            item = name.removeprefix("Array of ")
            return [p for each in value for p in self._problems_as(each, item, f"{where}[]")]
        if subtypes := self.types[name].get("subtypes"):
            return self.problems(value, subtypes, where)
        if not isinstance(value, dict):
            return wrong
        return self._field_problems(value, self.types[name].get("fields", []), where)

    def _field_problems(self, value, fields, where):
        known = {field["name"]: field for field in fields}
        problems = [f"{where}.{name} is unknown" for name in value if name not in known]
        for name, field in known.items():
            if name not in value:
                problems += [f"{where}.{name} is missing"] if field["required"] else []
                continue
            problems += self.problems(value[name], field["types"], f"{where}.{name}")
            if name in TAGS and str(value[name]) not in field["description"]:
                problems.append(f"{where}.{name} cannot be {value[name]!r}")
        return problems


def _decoded(value):
    try:
        return json.loads(value) if isinstance(value, str) else value
    except ValueError:
        return value


@functools.cache
def find_spec():
    """The description, or None where there is none."""
    folder = os.environ.get("SPECS_DIR")
    return Spec(Path(folder) / "bot-api.json") if folder else None


def load_spec():
    return find_spec() or pytest.skip("SPECS_DIR is not set")


def check_traffic(tg):
    """Check everything that a `Telegram` has recorded. Skips the test without the description."""
    load_spec().check_traffic(tg)
