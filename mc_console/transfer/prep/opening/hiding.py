"""Finding the text that a file marks as hidden, before anything else is read from it.

Hidden text is first fenced between two characters that no file holds. When the file is cut into pieces, each
fenced run becomes a piece of its own, so it can reach no name and no description.
"""

import re

from mc_console.transfer.prep.opening.pieces import Piece

_OPEN, _CLOSE, _BREAK = "\ufdd0", "\ufdd1", "\ufdd2"
FENCES = re.compile(f"[{_OPEN}{_CLOSE}{_BREAK}]")
_FENCED = re.compile(f"{_OPEN}([^{_CLOSE}]*){_CLOSE}?")

_ALSO_A_TRADE = "keeper|handler|referee|storyteller|warden"
_MC = rf"(?:gm|mc|dm|{_ALSO_A_TRADE}|(?:game|dungeon) ?master)(?:['’]?s)?"
_FOR_THE_MC = (
    rf"(?:for (?:the )?)?{_MC}(?:[ _-](?:eyes|only|notes?|secrets?|info|information|truth|knowledge))*"
    r"|not for (?:the )?players|do(?:n['’]t| not) (?:read(?: aloud| out)?|reveal|share|tell(?: the players)?)"
)
_SECRET = (
    rf"(?:(?:the|a) )?(?:secrets?|spoilers?|hidden(?: truth| info| meaning)?|truth|private|{_FOR_THE_MC})"
)
_BEFORE_A_DASH = r"(?:(?<=only)|[*_]+|(?:(?<=secret)|(?<=spoiler)|(?<=note)|(?<=notes))(?=[ —]))"
"""Only an unmistakable label may have a dash after it, since "Private - a soldier" is no secret."""
_LABEL = re.compile(
    rf"(?<![^\W_]){_SECRET}(?:(?: \([^()]{{1,30}}\))?[*_]*(?P<colon>:)|{_BEFORE_A_DASH} ?(?P<dash>[-–—]))",
    re.IGNORECASE,
)
_A_TRADE = re.compile(rf"\w(?<!\bto)(?<!\bfor)(?<!\bthe)[ -](?:{_ALSO_A_TRADE})[*_]* ?.$", re.IGNORECASE)
"""In "Lighthouse Keeper:" the word is part of a name."""
_TAG = re.compile(
    rf"(?<!\\)[(\[][*_]*{_SECRET}[*_]*[)\]]|(?<![\S])#(?:secret|spoiler|gm-?only)\b", re.IGNORECASE
)
_TITLE = re.compile(rf"\W*{_SECRET}(?:\W+(?:and\W+)?(?:{_SECRET}|notes))?\W*", re.IGNORECASE)
_TELLTALE = re.compile(
    f"{_OPEN}|secret|spoil|hidden|truth|private|[gd]m|mc|keeper|handler|referee|teller|warden|master"
    "|not |n['’]t "
)
"""Every mark above has one of these, which are far quicker to look for."""
_MOST_LABELS = 20
_MOST_WORDS_BEFORE_A_LABEL = 3
_CLAUSE_END = re.compile(r"[.!?;,:]\s|\s[-–—]+\s|\*\*\s|(?=[(\[])")

_TO_THE_NEXT_HEADING = r"(?=\n#{1,6} |\Z)"
_COMMENT = r"(?<!\\)<!--(?P<comment>.*?)(?:-->|\Z)"
_ELEMENT = (
    r"(?<!\\)<(?P<tag>[a-z]\w*)\s[^<>]{0,300}?(?:(?:class|id|data-[\w-]+)=[\"']?[^\"'<>]{0,200}?"
    r"\b(?:secret|spoiler|hidden|[gd]m-?only|[gd]m-?notes?)|display: ?none|(?<=\s)hidden\b)[^<>]{0,300}>"
    rf"|<(?P<folded>details)\b[^<>]{{0,300}}>(?=\s*<summary\b[^<>]*>(?:<\w+>|\W){{0,9}}{_SECRET})"
    r"|<(?P<named>secret|spoiler)>"
)
_HTML = re.compile(f"{_COMMENT}|{_ELEMENT}", re.IGNORECASE | re.DOTALL)
_MARKED = re.compile(
    rf"{_OPEN}[^{_CLOSE}]*{_CLOSE}"
    rf"|(?<!\\)%%(.*?)%%|(?<!\\)%%(.*?){_TO_THE_NEXT_HEADING}"
    r"|(?<![\\|])\|\|(?!\|)(?P<bars>(?:(?!\n\n).){1,4000}?)\|\|"
    r"|(?<![\w\\])>!((?:(?!\n\n).){1,4000}?)!<|^ {0,3}>!([^\n]*)"
    r"|\[spoiler\b[^\]\n]*\](.{0,4000}?)\[/spoiler\]"
    rf"|^(?:```+ ?(?:ad-)?|:::+ ?){_SECRET}\b(.*?)(?:^```+|^:::+|\Z)",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)


def fenced(text: str) -> str:
    """Marks a text to be kept whole as a note. It goes on one line, and can end no cell and no element."""
    text = re.sub(r"</(?:p|li|div|tr|h\d|summary)>|<br ?/?>", "\n", text.replace(_BREAK, "\n"))
    text = re.sub(r"</?[a-zA-Z][^<>]*(?:=[^<>]*)?>", " ", FENCES.sub("", text))
    lines = [" ".join(line.lstrip("> ").split()) for line in text.strip().split("\n")]
    return _OPEN + re.sub(r"(?<!\\)\|", r"\\|", _BREAK.join(lines)) + _CLOSE


def _end_of_element(source: str, tag: str, start: int) -> int:
    """Finds where an element closes. One that never does is hidden to the end of the file."""
    if tag.lower() in ("img", "input", "br", "hr", "meta", "link"):
        return start
    depth = 1
    for found in re.compile(rf"<(/?){tag}\b[^<>]*>", re.IGNORECASE).finditer(source, start):
        depth += -1 if found[1] else 1
        if depth == 0:
            return found.end()
    return len(source)


def fence_html(source: str) -> str:
    """Fences comments, and elements such as `<section class="secret">`."""
    if "<" not in source:
        return source
    parts, at = [], 0
    while found := _HTML.search(source, at):
        if found["comment"] is not None:
            end, hidden = found.end(), found["comment"]
        else:
            end = _end_of_element(source, found["tag"] or found["folded"] or found["named"], found.end())
            hidden = source[found.end() : end]
        parts += [source[at : found.start()], fenced(hidden)]
        at = end
    return "".join([*parts, source[at:]])


def _fence_one(found: re.Match[str]) -> str:
    if found.lastindex is None:
        return found[0]
    line_start = found.string.rfind("\n", 0, found.start()) + 1
    is_in_a_row = re.match(r"[ >]*\|(?!\|)", found.string[line_start : found.start()])
    is_spaced = found.string[found.start() - 1].isspace()
    if found["bars"] and is_in_a_row and (not is_spaced or re.search(r"[|\n]", found["bars"])):
        return found[0]  # These are the sides of empty cells.
    return fenced(found[found.lastindex])


def fence_marked(source: str) -> str:
    """Fences what Obsidian, Discord and forums hide: `%%…%%`, `||…||`, `>!…!<` and the like."""
    if not any(mark in source for mark in ("%%", "||", ">!", "[/", "```", ":::")):
        return source
    return _MARKED.sub(_fence_one, source)


def fence_in_a_cell(cell: str) -> str:
    """Fences `||…||` in a cell of a Markdown table, where its bars have to be escaped."""
    return re.sub(r"\\\|\\\|(.+?)\\\|\\\|", lambda found: fenced(found[1]), cell)


def _labelled_span(text: str, label: re.Match[str]) -> tuple[int, int]:
    """Finds the words that a label such as "Secret:" hides: to the end of its brackets, or of the text."""
    before = text[: label.start()]
    bracket = re.search(r"[(\[][^()\[\]]*$", before)
    closing = re.compile(r"(?:[^()\[\]]|\([^()]*\)|\[\[[^\[\]]*\]\])*[)\]]").match(text, label.end())
    if bracket and closing:
        return bracket.start(), closing.end()
    if before.endswith(("*", "_")):
        return len(before.rstrip("*_")), len(text)
    # The words that lead up to it go too, as in "Dark Secret:" and "She has a secret:".
    clause = max((found.end() for found in _CLAUSE_END.finditer(before)), default=0)
    is_short = len(before[clause:].split()) <= _MOST_WORDS_BEFORE_A_LABEL
    takes_the_clause = is_short or (clause > 0 and label[0][0].islower())
    return clause if takes_the_clause else len(before), len(text)


def _first_label(text: str) -> re.Match[str] | None:
    for label in _LABEL.finditer(text):
        if not _A_TRADE.search(text, max(label.start() - 5, 0), label.end()):
            return label
    return None


def split(text: str) -> tuple[str, list[str]]:
    """Returns what is left of one piece's text, and each run of it that is hidden."""
    hidden = [found.replace(_BREAK, "\n") for found in _FENCED.findall(text)]
    if hidden:
        text = re.sub(f" ?{_FENCED.pattern}", "", text)
    while label := _first_label(text):
        start, end = _labelled_span(text, label)
        if len(hidden) >= _MOST_LABELS:
            end = len(text)
        secret = text[start:end]
        hidden.append(secret[1:-1] if secret[0] + secret[-1] in ("()", "[]") else secret)
        before, after = text[:start], text[end:]
        while before.endswith(("*", "_")) and after.startswith(before[-1]):
            before, after = before[:-1], after[1:]
        text = before.rstrip(" ,;-–—") + after
    return text.strip(), [each.strip() for each in hidden if re.search(r"\w", each)]


def set_apart(piece: Piece) -> None:
    """Moves a piece's hidden text to pieces beneath it. If nothing else is left, it is a secret itself."""
    if not _TELLTALE.search(" ".join(piece.cells).lower() or piece.source.lower()):
        return
    if piece.form == "row":
        parts = [split(cell) for cell in piece.cells]
        piece.cells = [told for told, _ in parts]
        hidden = [each for _, secrets in parts for each in secrets]
    else:
        told, hidden = split(piece.source)
        if hidden and not re.search(r"\w", told) and piece.ticked is None:
            piece.form, told = "secret", hidden.pop(0)
        piece.source = told
        piece.is_private = piece.is_private or bool(_TAG.search(told))
    piece.children[:0] = [Piece("secret", text, is_markdown=piece.is_markdown) for text in hidden]


def is_a_secrets_title(title: str) -> bool:
    """Whether a heading or a callout such as "GM only" says that what is beneath it is the MC's."""
    return bool(_TITLE.fullmatch(title) or re.search(rf"\b{_MC}[ -](?:eyes )?only\b", title, re.IGNORECASE))


def defused(markdown: str) -> str:
    """Escapes a label such as "Secret:" in text that the MC did not hide, so that it imports as it stands."""

    def escaped(found: re.Match[str]) -> str:
        return f"{found[0][:-1]}\\:" if found["colon"] else f"{found[0][:-1]}&#{ord(found['dash'])};"

    return _TAG.sub(lambda found: f"\\{found[0]}", _LABEL.sub(escaped, markdown))
