pc Vex fated
pc Pip sidekick alias=Sparrow
npc Baron
session start
scene Rooftop baron
vex clashes with baron 5 4
#= Vex last_roll.total=10
pick rattle opening
baron mark scared
vex reel 4 3
vex is scared
#= Vex 'sheet.conditions=["Scared"]'
vex clash baron 4 3
#= Vex last_roll.total=6 xp=1
pip assists vex
#= Vex last_roll.total=7 xp=0
pick dodge
pip consoles vex 3 3
vex unmark scared
vex goads baron 1 2
#= Baron sheet.sway.Vex=1
baron shifts vex's menace up and kid down
#= Vex stats.menace=2 stats.kid=-2
#! vex shift marvel kid
vex foresee 5 5
#= Vex sheet.omen=1
pip promise +5
pip advance 2
pip mark kid
#! pip shift menace kid
pip assists vex
#! pip assists vex
session end
vex earned self
#= Vex xp=2
session close
