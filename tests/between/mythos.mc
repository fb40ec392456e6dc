#game mythos-world

## the same words work in another game
pc Edith librarian wil=2
threat Ghoul, impulse: to feed
#+ impulse is now to feed
give Edith a countdown called Dreams
#= Edith clocks.Dreams=0
custom move for Ghoul, Stare: When you meet its eye, roll+WIL. On a 7-9, hold 1. On a 10+, hold 4.
edith stare 3 3
#= Edith last_roll.total=8 hold=1
