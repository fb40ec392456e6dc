"""Keep, holdings and projects."""
