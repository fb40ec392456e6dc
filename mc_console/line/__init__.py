"""The table's command line: text in, a command out. Forms, menus and help are built from the same verbs."""
