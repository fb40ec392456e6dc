"""What each word of a hurried line could be: a known word, a number, a name or a slip of one."""
