"""A run's own process. It checks the experiment, waits for its turn, and plays it into a folder."""

import os
import sys
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from dicewright.core.errors import BadInput
from dicewright.core.spreadsheets import CSV_ENCODING
from dicewright.lab.api import rehearse, run
from dicewright.lab.bench import Bench
from dicewright.lab.experiments import Experiment
from dicewright.lab.trials import load_asked
from dicewright.lab.workers import start_worker
from dicewright.server.report_file import report_file

CONTENT = "content.json"
FINDINGS = "findings.json"
ROWS = "games.csv"
PAGE = "report.html"

News = dict[str, Any]
"""Fields of the run's RunCard that have changed."""

_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def play(experiment: Experiment, folder: Path, line: Connection) -> None:
    """Sends News down the line. The first thing to come up it means start, and the second stop."""
    start_worker()
    try:
        rehearse(experiment)
        line.send({"title": load_asked(experiment)[0].scenario.title})
        _give_way()
        line.recv()
        _play(experiment, folder, line)
    except BadInput as error:
        line.send({"state": "failed", "problem": str(error)})
    except OSError as error:
        line.send({"state": "failed", "problem": f"The run can't be saved: {error.strerror}."})


def _play(experiment: Experiment, folder: Path, line: Connection) -> None:
    # A user's file may be edited later, and the games must still replay as they went.
    (folder / CONTENT).write_bytes(to_json(load_asked(experiment)[0].document))
    with (folder / ROWS).open("w", encoding=CSV_ENCODING, newline="") as rows:
        bench = Bench(
            on_progress=lambda done, total: line.send({"done": done, "total": total}),
            is_stopped=line.poll,
            rows=rows,
        )
        findings = run(experiment, bench)
    (folder / FINDINGS).write_text(findings.model_dump_json(), "utf-8")
    line.send({"state": "writing", "has_findings": True})
    (folder / PAGE).write_text(report_file(findings), "utf-8")
    line.send({"state": "cancelled" if findings.is_cancelled else "done", "has_page": True})


def _give_way() -> None:
    """To the tables. Workers inherit it."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)
