"""The `linalg-explorer` command."""

import sys
from pathlib import Path

from streamlit.web import cli


def app_file() -> Path:
    """Inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "app" / "app.py"
    return installed if installed.exists() else package.parent / "app.py"


def main() -> None:
    """Serve this machine only. Later flags win, so the user's own pass through."""
    arguments = ["run", str(app_file()), "--server.address=127.0.0.1"]
    cli.main([*arguments, "--server.fileWatcherType=none", *sys.argv[1:]], prog_name="streamlit")


if __name__ == "__main__":
    main()
