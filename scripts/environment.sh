# Sourced by `run` and `test`: makes .venv in the project's root and keeps its packages current.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

find_python() {
  for candidate in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
    if "$candidate" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  echo "Linalg Explorer needs Python 3.11 to 3.14. Install it, or set PYTHON to its path." >&2
  return 1
}

# use_environment REQUIREMENTS_FILE
use_environment() {
  if [ ! -f .venv/pyvenv.cfg ]; then
    python=$(find_python)
    "$python" -m venv .venv
  fi
  bin="$PWD/.venv/bin"
  [ -d "$bin" ] || bin="$PWD/.venv/Scripts"
  export PATH="$bin:$PATH"
  stamp=".venv/installed-$1"
  if ! cat requirements*.txt | cmp -s - "$stamp"; then
    echo "Installing $1 into .venv ..."
    python -m pip install --quiet --disable-pip-version-check -r "$1"
    cat requirements*.txt >"$stamp"
  fi
}
