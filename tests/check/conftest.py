import pytest

from gumdrop.check.command import run


@pytest.fixture
def check(capsys):
    """Run the command. Return its exit status and all that it printed."""

    def call(*words):
        try:
            status = run([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return call


@pytest.fixture
def hand_in(tmp_path):
    """Write files into a class's folder, and return the first."""

    def write(files):
        if not isinstance(files, dict):
            files = {"game.py": files}
        for name, content in files.items():
            path = tmp_path / "class" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "class" / next(iter(files))

    return write
