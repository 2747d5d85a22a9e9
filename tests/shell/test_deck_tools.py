import subprocess

import pytest

from tests.shell.command import COMMAND

DECK = "Kategoria;Hasło;Aliasy\r\nzwierzę;żółw;żółwik|żółwie\r\nprzedmiot;;\r\nczynność;spać;\r\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_deck_goes_to_the_output_and_its_problems_to_the_errors(shell, encoding):
    shell.write("own.csv", DECK.encode(encoding))
    shell.variables |= {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    done = shell.run("deck", "check", "own.csv")
    assert (done.returncode, done.stdout) == (0, "person\tżółw\tżółwik|żółwie\naction\tspać\t\n")
    assert "row 3" in done.stderr.lower()


def test_a_dash_reads_the_standard_input(shell):
    assert shell.run("deck", "check", "-", stdin="object: sofa\n").stdout == "object\tsofa\t\n"


@pytest.mark.parametrize("tool", ["check", "judge"])
@pytest.mark.parametrize("content", [None, b"", b"kot\n" * 300_000], ids=["gone", "empty", "huge"])
def test_an_unusable_file_is_named_and_fails(shell, tool, content):
    if content is not None:
        shell.write("own.csv", content)
    done = shell.run_in_this_process("deck", tool, "own.csv")
    assert done.returncode != 0 and done.stdout == "" and "own.csv" in done.stderr


def test_a_reader_that_stops_early_is_no_error():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "deck", "check", "pl"], **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_column_in_doubt_is_chosen_with_an_option(shell):
    shell.write("pets.csv", "English,Polish\ncat,kot\ndog,pies")
    asked = shell.run_in_this_process("deck", "check", "pets.csv")
    assert (asked.returncode, asked.stdout) == (1, "")
    assert "Column 2: Polish · kot · pies" in asked.stderr and "--column" in asked.stderr
    assert shell.run_in_this_process(
        "deck", "check", "pets.csv", "--column", "2"
    ).stdout.split() == ["kot", "pies"]
