"""Gives pytest tests that run on several PEs: @pytest.mark.pes(2, 4).

Each is a job of its own, whose PEs run pytest again on that one test. There this plugin silences
the reports, and prints only a failure."""

# pytest need not be installed where the types are checked.
# mypy: allow-untyped-decorators

import os
import shlex
import subprocess
import sys
from collections.abc import Iterator

import pytest

TEST_VARIABLE, SKIPPED = "SOLOSHMEM_TEST", 77
JOB = os.environ.get(TEST_VARIABLE)  # the test, if this process is one of its PEs


def parse_counts(text: str) -> list[int]:
    return [int(word) for word in text.replace(",", " ").split()]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--pes", type=parse_counts, default=[], metavar="2,4",
                     help="run each test that has no counts of its own on this many PEs")


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> None:
    if JOB:
        config.args[:] = [str(config.rootpath / JOB.partition("::")[0])]
        vars(config.option).update(xmlpath=None, numprocesses=0, dist="no", no_cov=True, lf=False,
                                   tbstyle="short")
        # The reporter keeps the stream that it finds when it is made.
        sys.stdout = open(os.devnull, "w", encoding="utf-8")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "pes(*counts, options=''): run the test as a SHMEM job on "
                                       "each count of PEs, with these options of oshrun's")


def pytest_sessionstart(session: pytest.Session) -> None:
    if JOB:
        sys.stdout = sys.__stdout__
        for writes_cache in ("lfplugin", "nfplugin", "stepwise"):
            session.config.pluginmanager.set_blocked(writes_cache)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    if JOB:
        items[:] = [item for item in items if item.nodeid == JOB]


def pytest_collectreport(report: pytest.CollectReport) -> None:
    if JOB and report.failed:
        print(report.longreprtext, file=sys.stderr)


def tell_failure(item: pytest.Item, call: "pytest.CallInfo[None]", details: str) -> None:
    """It is headed by the deepest line in the test's own file."""
    assert call.excinfo
    entries = [entry for entry in call.excinfo.traceback if entry.path == item.path]
    line = entries[-1].lineno + 1 if entries else (item.location[1] or 0) + 1
    print(f"{os.path.relpath(item.path)}:{line}: assertion failed on PE {os.environ['SHMEM_PE']}: "
          f"{call.excinfo.exconly(tryshort=True).splitlines()[0]}\n{details}", file=sys.stderr)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item, call: "pytest.CallInfo[None]") -> Iterator[None]:
    """A PE that has left the test ends the job, since the others may be waiting for it."""
    yield
    if not JOB or not call.excinfo:
        return
    sys.stdout.flush()
    if call.excinfo.errisinstance((pytest.skip.Exception, pytest.xfail.Exception)):
        print(call.excinfo.value, file=sys.stderr, flush=True)
        os._exit(SKIPPED)
    tell_failure(item, call, str(item.repr_failure(call.excinfo)))
    sys.stderr.flush()
    os._exit(1)


def run_job(item: pytest.Item, count: int, options: str) -> "subprocess.CompletedProcess[str]":
    invocation = item.config.invocation_params
    check = "SHMEM_CHECK" if "SHMEM_CHECK" in os.environ else "SHMEM_CHECK=1"
    # Without this plugin, each PE would run all the tests.
    path = [os.path.dirname(__file__), *filter(None, [os.environ.get("PYTHONPATH")])]
    return subprocess.run(
        ["oshrun", "-np", str(count), "-x", f"{TEST_VARIABLE}={item.nodeid}", "-x", check,
         "-x", f"PYTHONPATH={':'.join(path)}", *shlex.split(options),
         sys.executable, "-m", "pytest", *invocation.args, "--capture=no"],
        cwd=invocation.dir, stdin=subprocess.DEVNULL, capture_output=True, text=True,
        errors="replace", check=False)


def run_jobs(item: pytest.Item, counts: list[int], options: str) -> None:
    skips = []
    for count in counts:
        job = run_job(item, count, options)
        sys.stdout.write(job.stdout)
        if job.returncode == SKIPPED:
            skips.append(job.stderr.partition("\n")[0])
        elif job.returncode:
            pytest.fail(f"{job.stderr}The job of {count} PEs ended with status {job.returncode}.",
                        pytrace=False)
        else:
            sys.stderr.write(job.stderr)
    if len(skips) == len(counts):
        pytest.skip(skips[0])


def pytest_itemcollected(item: pytest.Item) -> None:
    """Its fixtures run on the PEs too, and not here."""
    mark = item.get_closest_marker("pes")
    counts = list(mark.args) if mark else item.config.option.pes
    if mark and not (counts and all(isinstance(count, int) and count > 0 for count in counts)):
        raise pytest.UsageError(f"{item.nodeid} needs counts of PEs, as in pytest.mark.pes(2, 4)")
    if counts and not JOB:
        options = mark.kwargs.get("options", "") if mark else ""
        setattr(item, "setup", lambda: None)
        setattr(item, "runtest", lambda: run_jobs(item, counts, options))
