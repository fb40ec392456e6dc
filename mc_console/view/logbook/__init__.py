"""The log as rows: its headlines, its search, and one entry in full."""
