"""The `linalg-explorer` command."""

import sys
from collections.abc import Iterable
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
from streamlit.web import cli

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


def app_file() -> Path:
    """Inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parents[1]
    installed = package / "app" / "app.py"
    return installed if installed.exists() else package.parent / "app.py"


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
    return ["run", str(app_file()), "--server.fileWatcherType=none", *reach, *own]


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
    cli.main(streamlit_arguments(arguments, addresses), prog_name="streamlit")


if __name__ == "__main__":
    main()
