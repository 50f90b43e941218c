"""Folders that stand in for a CIRCUITPY drive."""

from snake_deploy import cli


def make_drive(root, files=(), version="9.2.8", board="raspberry_pi_pico", uid=None):
    boot = f"Adafruit CircuitPython {version} on 2025-05-28; X with rp2040\r\nBoard ID:{board}\r\n"
    boot += f"UID:{uid}\r\n" if uid else ""
    for name, data in {"boot_out.txt": boot.encode(), **dict(files)}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def deploy(*arguments):
    return cli.main([str(argument) for argument in arguments])
