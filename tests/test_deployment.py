"""The files that set the bot up and deploy it."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import jsonschema
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.ops.settings import Settings

ROOT = Path(__file__).parents[1]
DOCKERFILE = (ROOT / "Dockerfile").read_text()
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EXTRAS = PROJECT["optional-dependencies"]
ONE_MACHINE = tomllib.loads((ROOT / "fly.toml").read_text())
SEVERAL_MACHINES = {key: value for key, value in ONE_MACHINE.items() if key != "mounts"}

# Fly's configuration reference has these sections, and the schema does not.
CHECK_KEYS = ("type", "port", "method", "path", "grace_period", "interval", "timeout")
NOT_IN_THE_SCHEMA = {
    "checks": {"additionalProperties": {"properties": dict.fromkeys(CHECK_KEYS, True)}},
    "restart": {"items": {"properties": {"policy": {"enum": ["always", "never", "on-failure"]}}}},
}


def closed(schema):
    """The schema, refusing the keys that it does not name."""
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    result = {key: closed(part) for key, part in schema.items()}
    return result | {"additionalProperties": False} if "properties" in schema else result


@pytest.fixture
def fly_schema():
    if "SPECS_DIR" not in os.environ:
        pytest.skip("SPECS_DIR is not set")
    schema = json.loads(Path(os.environ["SPECS_DIR"], "fly.schema.json").read_text())
    schema["properties"] |= NOT_IN_THE_SCHEMA
    return jsonschema.Draft7Validator(closed(schema))


@pytest.mark.parametrize("config", [ONE_MACHINE, SEVERAL_MACHINES], ids=["one", "several"])
def test_fly_toml_fits_the_schema(fly_schema, config):
    assert [error.message for error in fly_schema.iter_errors(config)] == []


def test_any_misspelt_key_in_fly_toml_would_be_caught(fly_schema):
    text = (ROOT / "fly.toml").read_text()
    keys = list(re.finditer(r"^\[*[a-z_]+", text, re.M))
    assert keys
    for key in keys:
        misspelt = tomllib.loads(f"{text[: key.end()]}x{text[key.end() :]}")
        assert not fly_schema.is_valid(misspelt), key[0]


def test_fly_toml_agrees_with_the_settings():
    settings = Settings(**{name.lower(): value for name, value in ONE_MACHINE["env"].items()})
    assert settings.data_dir == Path(ONE_MACHINE["mounts"]["destination"])
    assert settings.port == ONE_MACHINE["checks"]["health"]["port"]
    assert settings.port == ONE_MACHINE["http_service"]["internal_port"]
    assert settings.metrics_port == ONE_MACHINE["metrics"]["port"]
    assert "hard_limit" not in str(ONE_MACHINE["http_service"])


def test_the_builder_gets_what_the_dockerfile_copies_and_nothing_else():
    rules = re.findall(r"^[^#\n].*", (ROOT / ".dockerignore").read_text(), re.M)
    copied = " ".join(re.findall(r"^COPY (.+) \S+$", DOCKERFILE, re.M)).split()
    assert rules[0] == "*"
    assert {rule[1:] for rule in rules if rule.startswith("!")} == set(copied)
    assert all((ROOT / path).exists() for path in copied)


def test_every_dependency_is_pinned_within_its_range():
    lines = re.findall(r"^(\S+)==(\S+)$", (ROOT / "constraints.txt").read_text(), re.M)
    pins = {canonicalize_name(name): version for name, version in lines}
    for line in PROJECT["dependencies"] + EXTRAS["test"] + EXTRAS["lint"]:
        wanted = Requirement(line)
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier


@pytest.mark.parametrize("folder", ["bot", "tests", "benchmarks"])
def test_what_is_imported_is_declared(folder):
    lines = PROJECT["dependencies"] + (EXTRAS["test"] if folder != "bot" else [])
    declared = {canonicalize_name(Requirement(line).name) for line in lines}
    source = "".join(path.read_text() for path in (ROOT / folder).rglob("*.py"))
    imported = set(re.findall(r"^ *(?:from|import) (\w+)[\w.]*(?: import |$)", source, re.M))
    providers = packages_distributions()
    for module in imported - sys.stdlib_module_names - {"bot", "tests", "benchmarks"}:
        assert declared & set(map(canonicalize_name, providers[module])), module


def test_the_docs_list_every_setting():
    listed = re.findall(r"^\| `([A-Z_]+)` \|", (ROOT / "docs/reference.md").read_text(), re.M)
    assert listed == [name.upper() for name in Settings.model_fields]


class TestProvidingRedis:
    """On a PATH that holds a shell and the programs that the test writes, and nothing else."""

    @pytest.fixture(autouse=True)
    def bare_machine(self, tmp_path):
        self.path = tmp_path
        for name in ("sh", "cp"):
            (tmp_path / name).symlink_to(shutil.which(name))

    def program(self, name, body):
        (self.path / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.path / name).chmod(0o700)

    def provide(self):
        command = ["/bin/sh", ROOT / "scripts/provide.sh", "redis"]
        result = subprocess.run(command, env={"PATH": self.path}, capture_output=True, text=True)
        return result.returncode, result.stdout + result.stderr

    @pytest.mark.parametrize("version", ["6.2.0", "7.0.15", "10.0.1"])
    def test_one_that_is_there_is_left_alone(self, version):
        self.program("valkey-server", f"echo Valkey server v={version} sha=0")
        assert self.provide() == (0, "")

    def test_an_old_one_is_refused(self):
        self.program("redis-server", "echo Redis server v=6.0.16 sha=0")
        status, said = self.provide()
        assert status == 1
        assert "6.2 or later" in said

    def test_it_says_what_it_installs_or_what_to_install(self):
        assert "no known package manager" in self.provide()[1]
        self.program("id", "echo 1000")
        self.program("packaged", "echo Redis server v=8.0.2 sha=0")
        self.program("apt-get", 'cp "$PATH/packaged" "$PATH/redis-server"')
        status, said = self.provide()
        assert status == 1
        assert "install the package redis-server" in said
        self.program("sudo", '"$@"')
        status, said = self.provide()
        assert status == 0
        assert "installing the package redis-server with apt-get" in said


def test_every_link_in_the_docs_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M) if anchor else [""]
            slugs = (re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings)
            assert anchor in slugs, (page.name, path, anchor)
