"""The command that reruns saved questions. The lab is imported late, so others start quickly."""

from contextlib import ExitStack
from typing import Annotated

from typer import Argument, Option

from dicewright.cli import running
from dicewright.cli.options import AsJson
from dicewright.cli.terminal import print_json, say


def answers(
    which: Annotated[
        str | None,
        Argument(
            metavar="[FILE|GAME|QUESTION]",
            help="Your own file of questions, or some of the shipped ones. By default, all those.",
        ),
    ] = None,
    *,
    games: Annotated[
        int | None,
        Option(min=1, max=running.MAX_GAMES, help="Of each thing tried.", show_default="as saved"),
    ] = None,
    seed: Annotated[int | None, Option(help="Try other dice.", show_default="as saved")] = None,
    jobs: running.Jobs = None,
    cluster: running.Cluster = None,
    out: running.Out = None,
    rows: running.Rows = None,
    overwrite: running.Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Rerun saved experiments: the designers' questions, or a file of your own."""
    from dicewright.cli.sheets import show_findings, show_sheet
    from dicewright.lab.answering import answer, together
    from dicewright.lab.questions import find_questions

    questions = find_questions(which)
    with running.bench_for(jobs, cluster, rows, overwrite) as bench, ExitStack() as stack:
        if out:
            from dicewright.server.report_file import bundle, report_file

            bundle()  # so that a copy with no client says so before the games
            draft = stack.enter_context(running.writing(out, overwrite))
        given = []
        for one in answer(questions, bench, games, seed):
            given.append(one)
            if not as_json:
                (show_findings if out else show_sheet)(one.sheet)
                say("")
        whole = together(given)
        if out:
            draft.write_text(report_file(whole), "utf-8")
        if as_json:
            totals = whole.model_dump(include={"seconds", "fingerprint", "compiled"})
            print_json({**totals, "answers": [one.model_dump(mode="json") for one in given]})
        else:
            say(f"{whole.seconds:.1f} s. Fingerprint {whole.fingerprint}", "dim")
            if out:
                say(f"The charts are in {out}.")
