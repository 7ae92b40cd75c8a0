"""The `linalg-explorer` command."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
import psutil
import streamlit as st
from streamlit import cli_util
from streamlit.web import cli
from streamlit.web.server import server_util

from linalg_ui.shell import budget

CLASSROOM = "--classroom"
_USAGE = f"""Usage: linalg-explorer [{CLASSROOM}] [STREAMLIT OPTIONS]

Serves this machine only; with {CLASSROOM}, the local network too.
For the other options, such as --server.port=8600, see `streamlit run --help`."""
# Adapters of containers, virtual machines and VPNs, which no phone in the room can reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "hyper-v",
    "tun",
    "utun",
    "wg",
    "tailscale",
)
# Where a container finds its memory limit, with cgroups 2 and 1.
_CONTAINER_LIMITS = (
    Path("/sys/fs/cgroup/memory.max"),
    Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"),
)


def app_file() -> Path:
    """Inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parents[1]
    installed = package / "installed" / "serve.py"
    return installed if installed.exists() else package.parent / "serve.py"


def network_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the room's network first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(entry.ip))
        for adapter in adapters
        for entry in adapter.ips
        if entry.is_IPv4
    ]
    usable = [(virtual, ip) for virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
    return [str(ip) for _, ip in sorted(usable, key=lambda item: item[0])]


def streamlit_arguments(arguments: list[str], addresses: list[str]) -> list[str]:
    """Later flags win, so the user's own come last."""
    if CLASSROOM not in arguments:
        reach = ["--server.address=127.0.0.1", "--browser.serverAddress=127.0.0.1"]
    elif addresses:
        reach = ["--server.address=0.0.0.0", f"--browser.serverAddress={addresses[0]}"]
    else:
        raise SystemExit("This machine is on no network. Join the room's Wi-Fi and try again.")
    own = [argument for argument in arguments if argument != CLASSROOM]
    return ["run", str(app_file()), *reach, *own]


def memory_megabytes(machine_bytes: int, limit_files: Iterable[Path]) -> int:
    """Half of what the machine or the container has. A container without a limit says "max"."""
    texts = [file.read_text().strip() for file in limit_files if file.exists()]
    available = min([machine_bytes, *(int(text) for text in texts if text.isdigit())])
    return max(available // 2 // budget.MEGABYTE, budget.DEFAULT_MEGABYTES)


@asynccontextmanager
async def opening_browser(_: st.App) -> AsyncIterator[None]:
    """Streamlit opens the browser for a plain script, but not for an `st.App`."""
    if not st.get_option("server.headless"):
        url = server_util.get_url(st.get_option("browser.serverAddress"))
        asyncio.get_running_loop().run_in_executor(None, cli_util.open_browser, url)
    yield


def main() -> None:
    arguments = sys.argv[1:]
    if {"-h", "--help"} & set(arguments):
        print(_USAGE)
        return
    addresses = network_addresses(ifaddr.get_adapters()) if CLASSROOM in arguments else []
    if addresses:
        print("Anyone on this network can open the URL below. Share shows it as a QR code.")
    if len(addresses) > 1:
        others = ", ".join(addresses[1:])
        print(f"If phones cannot reach it, add --browser.serverAddress= with one of: {others}")
    megabytes = memory_megabytes(psutil.virtual_memory().total, _CONTAINER_LIMITS)
    os.environ.setdefault(budget.VARIABLE, str(megabytes))
    # The server shuts down and then raises the signal again, which would count as a failure.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
    cli.main(streamlit_arguments(arguments, addresses), prog_name="streamlit")


if __name__ == "__main__":
    main()
