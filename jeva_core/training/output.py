"""The output folder of a run: what a killed run left there, and putting the result in place."""

import shutil
from pathlib import Path

from jeva_client.errors import SetupError
from jeva_core.model.checkpoint import SPEC_FILE


class Output:
    """Work in progress lives in `.training`, which goes when the checkpoint is whole."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.work = folder / ".training"

    def claim(self, signature: str, overwrite: bool) -> None:
        """Resume the same run, or start one. Refuses to touch anything else unasked."""
        note = self.work / "run"
        try:
            if note.exists() and note.read_text() == signature:
                return
            if not overwrite and self.folder.exists() and any(self.folder.iterdir()):
                held = "an unfinished run on other data or settings" if note.exists() else "files"
                raise SetupError(
                    f"{self.folder} already holds {held}; choose another, or pass --overwrite"
                )
            shutil.rmtree(self.work, ignore_errors=True)
            self.work.mkdir(parents=True)
            note.write_text(signature)
        except OSError as error:
            raise SetupError(f"cannot write to {self.folder}: {error.strerror}") from None

    def finish(self, checkpoint: Path) -> None:
        """Replaces only names that the checkpoint has. Until the last step nothing loads here."""
        (self.folder / SPEC_FILE).unlink(missing_ok=True)
        for part in sorted(checkpoint.iterdir(), key=lambda part: part.name == SPEC_FILE):
            if part.is_dir():
                shutil.rmtree(self.folder / part.name, ignore_errors=True)
                shutil.copytree(part, self.folder / part.name)
            else:
                shutil.copyfile(part, self.folder / part.name)
        shutil.rmtree(self.work)
