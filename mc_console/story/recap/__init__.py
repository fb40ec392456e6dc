"""The recap: a session retold so that it can be read aloud."""
