from scripts.manual import published

for path, text in published().items():
    path.write_text(text, encoding="utf-8", newline="\n")
