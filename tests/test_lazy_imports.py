"""Libraries that are slow to load wait until they are needed."""

import os
import subprocess
import sys

import pytest


def test_what_ships_is_read_without_the_libraries_for_files():
    script = (
        "import sys; from games.kalambury.decks import builtin; builtin('pl');"
        "from games.kriskros.box import standard_equipment; standard_equipment();"
        "sys.exit(bool({'clevercsv', 'charset_normalizer'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_the_bot_starts_without_the_readers_of_decks():
    script = "import sys, bot.app; sys.exit('games.kalambury.decks.names' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_text_does_not_load_openpyxl():
    script = (
        "import sys; from games.kalambury.decks import read_pasted; read_pasted('kot');"
        "sys.exit('openpyxl' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("chosen", [{}, {"SSL_CERT_FILE": "own.pem"}])
def test_the_hosts_certificates_are_still_named_once_aiohttp_is_in(chosen):
    script = (
        "import os, sys; from bot.shell import serve; assert 'aiohttp' not in sys.modules;"
        "serve._import_aiohttp(); print(os.getenv('SSL_CERT_FILE'))"
    )
    usual = {name: value for name, value in os.environ.items() if name != "SSL_CERT_FILE"}
    named = subprocess.check_output([sys.executable, "-c", script], env=usual | chosen, text=True)
    assert named.strip() == str(chosen.get("SSL_CERT_FILE"))
