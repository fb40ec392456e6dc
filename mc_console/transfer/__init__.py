"""What leaves a campaign as a file, and what comes into one."""
