"""What the code imports is what the project asks for. `.ci/run` checks that each has its wheels."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
SHIPPED = ("mc_console", "rules", "content")
OURS = {"mc_console", "mc_rules", "mc_content", "tests", "bench", "scripts"}


def names(requirements):
    return {canonicalize_name(Requirement(each).name) for each in requirements}


NEEDED, DEV = names(PROJECT["dependencies"]), names(PROJECT["optional-dependencies"]["dev"])


def modules_in(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def imported(folders):
    """The distributions that are imported anywhere in some folders, inside functions too."""
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    modules = {module.partition(".")[0] for path in paths for module in modules_in(path)}
    providers = packages_distributions()
    outside = modules - OURS - sys.stdlib_module_names
    return {canonicalize_name(name) for module in outside for name in providers.get(module, [module])}


@pytest.mark.slow
def test_the_program_imports_exactly_what_it_declares():
    assert imported(SHIPPED) == NEEDED


@pytest.mark.slow
def test_the_tests_and_tools_import_only_what_is_declared():
    assert imported(("tests", "bench", "scripts")) - NEEDED - DEV == set()


def test_every_dependency_is_pinned():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    assert (NEEDED | DEV) - names(line for line in lines if not line.startswith("#")) == set()
