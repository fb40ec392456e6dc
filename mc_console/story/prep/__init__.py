"""The MC's prep on screen: threats, clocks and custom moves."""
