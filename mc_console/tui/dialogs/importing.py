"""The dialog that chooses a file or a folder to import."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import DirectoryTree, Input
from textual.widgets.directory_tree import DirEntry
from textual.widgets.tree import TreeNode

from mc_console.line.paths import unquoted
from mc_console.store.folder import as_path
from mc_console.transfer.prep.opening.files import SUFFIXES
from mc_console.tui.dialogs.dialog import Dialog
from mc_console.tui.drawing.pieces import printable
from mc_console.tui.widgets.feedback import complaint
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.tui.widgets.text_input import TextInput
from mc_console.view.common.rows import hint
from mc_rules.core.refusals import Refusal

_HOW_TO_CHOOSE = "Enter opens a folder, or chooses a file. Tab goes to the box, for a typed path."


class PrepTree(DirectoryTree):
    ICON_NODE, ICON_NODE_EXPANDED, ICON_FILE = "▸ ", "▾ ", "  "

    def filter_paths(self, paths: Iterable[Path]) -> Iterable[Path]:
        shown = (path for path in paths if not path.name.startswith("."))
        # `Path.is_dir` raises where a folder may not be read.
        return [path for path in shown if path.suffix.lower() in SUFFIXES or os.path.isdir(path)]  # noqa: PTH112

    def render_label(self, node: TreeNode[DirEntry], base_style: Style, style: Style) -> Text:
        label = super().render_label(node, base_style, style)
        label.plain = printable(label.plain)
        return label


class FilePicker(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("backspace", "up", show=False),
        Binding("i", "submit", show=False),
    ]

    def __init__(self, choose: Callable[[str], object], close: Callable[[], object]) -> None:
        """If `choose` refuses, the dialog stays open and says why."""
        super().__init__("Import prep: choose a file or a folder", close)
        self.label_frame({"[Backspace goes up]": "up", "[i imports the folder]": "submit"})
        self._choose, self._tree = choose, PrepTree(Path.cwd())
        self._typed, self._note = TextInput(placeholder="Or type a path"), RowsView([hint(_HOW_TO_CHOOSE)])

    def compose_body(self) -> ComposeResult:
        yield from (self._tree, self._typed, self._note)

    def on_mount(self) -> None:
        self.fit()
        self._tree.focus()

    def fit(self) -> None:
        self._tree.styles.height, self._note.styles.height = max(self.room - 4, 3), 3

    def action_up(self) -> None:
        self._tree.path = Path(self._tree.path).parent

    def action_submit(self) -> None:
        node = self._tree.cursor_node
        self._try(str(node.data.path if node and node.data else self._tree.path))

    @on(DirectoryTree.FileSelected)
    def _selected(self, selected: DirectoryTree.FileSelected) -> None:
        self._try(str(selected.path))

    @on(Input.Submitted)
    def _entered(self) -> None:
        if typed := self._typed.value.strip():
            self._try(str(as_path(unquoted(typed))))

    def _try(self, path: str) -> None:
        try:
            self._choose(path)
        except Refusal as refusal:
            self._note.show(complaint(str(refusal)))
