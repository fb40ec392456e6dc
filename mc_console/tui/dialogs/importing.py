"""The two dialogs of an import: one to choose a file or a folder, and one to look over what it holds."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import DirectoryTree, Input, OptionList
from textual.widgets.directory_tree import DirEntry
from textual.widgets.tree import TreeNode

from mc_console.line.paths import unquoted
from mc_console.store.folder import as_path
from mc_console.transfer.prep.reading.files import READERS
from mc_console.tui.dialogs.dialog import WIDEST, Dialog
from mc_console.tui.drawing.pieces import printable
from mc_console.tui.widgets.feedback import complaint
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.tui.widgets.text_input import TextInput
from mc_console.view.common.import_review import CHOICES, SKIP, Review
from mc_console.view.common.rows import Action, Do, fit, hint, widest
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import count

_NAME_COLUMN = 28
_HOW_TO_CHOOSE = "Enter opens a folder, or chooses a file. Tab goes to the box, for a typed path."


class PrepTree(DirectoryTree):
    ICON_NODE, ICON_NODE_EXPANDED, ICON_FILE = "▸ ", "▾ ", "  "

    def filter_paths(self, paths: Iterable[Path]) -> Iterable[Path]:
        shown = (path for path in paths if not path.name.startswith("."))
        # `Path.is_dir` raises where a folder may not be read.
        return [path for path in shown if path.suffix.lower() in READERS or os.path.isdir(path)]  # noqa: PTH112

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


class ImportReview(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", show=False, priority=True),
        Binding("right,space", "turn(1)", show=False, priority=True),
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("delete,x", "skip", show=False),
        Binding("a", "all_alike", show=False),
    ]

    def __init__(self, review: Review, act: Callable[[Action], object], close: Callable[[], object]) -> None:
        super().__init__(f"Found in {Path(review.path).name or review.path}", close)
        marks = {"[→ kind]": "turn(1)", "[x leaves out]": "skip", "[a all alike]": "all_alike"}
        self.label_frame(marks | {"[Enter imports]": "submit"})
        self._review, self._act = review, act
        self.choices = [finding.choice for finding in review.findings]
        self._column = widest((finding.name for finding in review.findings), _NAME_COLUMN)
        self._list, self._detail = OptionList(markup=False), RowsView(id="detail")

    def compose_body(self) -> ComposeResult:
        yield from (self._list, self._detail)

    def on_mount(self) -> None:
        self._list.set_options(map(self._prompt, range(len(self.choices))))
        self._list.highlighted = 0
        self._list.focus()
        self.fit()

    def fit(self) -> None:
        self._list.styles.height = max(min(self.room - 5, len(self.choices)), 1)
        self._detail.styles.height = 5

    def _prompt(self, at: int) -> Content:
        finding, choice = self._review.findings[at], self.choices[at]
        about = fit(printable(finding.about), max(min(self.app.size.width, WIDEST) - self._column - 27, 1))
        return Content.assemble(
            (fit("out" if choice == SKIP else choice, 7), "bold" if choice != finding.kind else ""),
            (fit(printable(finding.name), self._column), "strike" if choice == SKIP else ""),
            (f"  {fit(finding.standing or 'new', 8)} {about}", "dim"),
        )

    def _explain(self) -> None:
        kept = sum(choice != SKIP for choice in self.choices)
        left_out = f" Files left out: {'; '.join(self._review.left_out)}." * bool(self._review.left_out)
        about = self._review.findings[self._list.highlighted or 0].about
        summary = f"{kept} of {count(len(self.choices), 'thing')} will come in, all private.{left_out}"
        self._detail.show([hint(fit(summary, 150).rstrip()), hint(about)])

    def _choose(self, places: Iterable[int], choice: str) -> None:
        for at in places:
            if self._review.findings[at].name:
                self.choices[at] = choice
                self._list.replace_option_prompt_at_index(at, self._prompt(at))
        self._explain()

    def action_turn(self, by: int) -> None:
        at = self._list.highlighted or 0
        kind = self._review.findings[at].kind
        choices = CHOICES if kind in CHOICES else (kind, SKIP)
        now = choices.index(self.choices[at]) if self.choices[at] in choices else 0
        self._choose([at], choices[(now + by) % len(choices)])

    def action_skip(self) -> None:
        at = self._list.highlighted or 0
        self._choose([at], self._review.findings[at].kind if self.choices[at] == SKIP else SKIP)

    def action_all_alike(self) -> None:
        """Everything that was found to be of this one's kind follows it."""
        at, findings = self._list.highlighted or 0, self._review.findings
        self._choose(
            [n for n, each in enumerate(findings) if each.kind == findings[at].kind], self.choices[at]
        )

    def action_submit(self) -> None:
        self._act(Do(self._review.line(self.choices)))

    def on_option_list_option_highlighted(self) -> None:
        self._explain()

    def on_option_list_option_selected(self) -> None:
        """A click, since Enter imports."""
        self.action_turn(1)
