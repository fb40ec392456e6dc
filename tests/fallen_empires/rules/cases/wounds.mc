## the sixth wound is not yet dying
ama harm 3
#~ now 3)
ama harm 3
#~ life-threatening
#= Ama wounds=6 dying=false
ama harm 1
#= Ama wounds=6 dying=true dead=false

## a longer track
house wounds=8
ama harm 8
#= Ama wounds=8 dying=false

## only the sufferer's armor comes off
rue take bloodcrazed
rue gear greatsword
rue ride
#? no mount
pyre armor =1
pyre harm 3 by rue
#= Pyre wounds=2 hx.Rue=2
#waiting harm

## harm that armor stops offers no harm move and teaches nothing
pyre armor =2
pyre harm 2 by rue
#= Pyre wounds=0 hx.Rue=0
#waiting

## only wounds really marked move Hx
pyre wounds =5
pyre harm 3 by rue
#= Pyre hx.Rue=1 dying=true

## the harm move adds the harm after armor, and marks no experience
pyre highlight cool hard
pyre armor =1
pyre harm 3
pyre suffer 3 3
#= Pyre last_roll.total=8 xp=0
#waiting

## the harm move's extra wound ignores armor and moves Hx
pyre armor =2
pyre hx rue =2
pyre harm 3 by rue
pyre suffer 10
pick worse
#= Pyre wounds=2 hx.Rue=1 xp=1
#waiting

## the extra wound can pass the last box
pyre harm 6
pyre suffer 2 2
pick 2
#= Pyre wounds=6 dying=true

## the spared wound takes its Hx back
pyre harm 2 by rue
pyre suffer 6
pick 1
#= Pyre wounds=1 hx.Rue=1

## the spared wound never takes back a reset
pyre hx rue =2
pyre harm 2 by rue
pyre suffer 6
pick 1
#= Pyre wounds=1 hx.Rue=1 xp=1

## a spared wound comes first off the harm past the last box
pyre wounds =5
pyre harm 2 by rue
pyre suffer 6
pick 1
#= Pyre wounds=6 dying=false hx.Rue=1
pyre harm 2
pyre suffer 6
pick 1
#= Pyre wounds=6 dying=true

## a miss on the harm move spares nothing unless a trouble is picked
pyre harm 2
pyre suffer 6
ok
#= Pyre wounds=2

## two troubles on a 10+
pyre harm 2
pyre suffer 10
pick 3
#! pick 1 2 3 | allows 2
pick 1 2
#= Pyre wounds=2

## each way back works once
pyre dying
pyre comeback hard
#= Pyre dying=false wounds=3 stats.hard=-2
#! pyre comeback weird | not dying
pyre dying
#! pyre comeback hard | already
pyre comeback weird
#= Pyre stats.weird=1
pyre dying
pyre comeback playbook hocus
#= Pyre playbook=hocus stats.cool=3 moves=fortunes keep=4
pyre dying
pyre dies
#= Pyre dead=true dying=false

## coming back with other wounds, by house rule
house comeback=1
pyre harm 7
pyre comeback weird
#= Pyre wounds=1
#waiting

## a change of playbook can wait for its choice
pyre dying
pyre comeback playbook
#waiting playbook
pyre become mystic
#waiting outfitting

## the bonepicker's two ways have no limit, and earn no Hx
gull wounds =6
gull dies
ama revive gull
#= Ama devotion=4
#= Gull dead=true
#! ama revive gull | already being called back
pick debt
#~ Gull owes Ama
#= Gull dead=false wounds=3
#= Ama hx.Gull=0
gull dying
ama revive gull
pick both
gull dying
ama revive gull
pick both
#? no higher than +3
#= Gull stats.weird=3
#= Ama stats.weird=1 devotion=0
gull dying
#! ama revive gull | 0 devotion

## reviving uses up the sheet's own ways
gull dying
gull comeback hard
gull dying
ama revive gull
#! pick hard | already
pick weird
#= Gull stats.hard=0 stats.weird=3 comebacks=hard,weird
#! ama revive pyre | neither dying nor dead

## an acolyte pays the first 1 of any cost
ama set acolyte=yes
gull dying
ama revive gull
pick debt
#= Ama devotion=5
ama heal gull
pick salved
sarl harm 2
ama heal sarl
#= Ama devotion=5
gull wounds =4
ama heal gull spend=0 3 3
#= Ama last_roll.total=7 devotion=5
pick refund
#? spent no devotion
gull wounds =4
ama heal gull spend=2 3 3
#= Ama last_roll.total=9 devotion=3
drop
ama heal gull spend=3 3 3
#? stops at +3
#= Ama last_roll.total=9 devotion=0

## light wounds get no roll and no healing
pyre wounds =3
ama heal pyre
pyre pick agony
#= Ama devotion=6
ama heal pyre spend=1
#= Ama devotion=5 last_roll=null hx.Pyre=0
#= Pyre wounds=3

## 1 devotion stabilises an NPC
sarl harm 3
ama heal sarl
#= Sarl wounds=3 stable=true
#= Ama devotion=5 last_roll=null

## healing raises the healer's Hx by the wounds healed
pyre wounds =6
ama hx pyre =2
ama heal pyre spend=3 4 3
#= Pyre wounds=6
pick refund learn
#= Pyre wounds=3 hx.Ama=0
#= Ama hx.Pyre=2 xp=2 devotion=4

## late interference can lose a patient
pyre wounds =4
ama heal pyre spend=1 3 3
rue interfere ama 7
ama ok
#= Pyre wounds=4 dying=true

## who cannot be healed
#! ama heal pyre | no wounds
pyre wounds =4
#! rue heal pyre 8 | no devotion
#! ama heal pyre spend=4 3 3 | 0 to 3
pyre dying
#! ama heal pyre 8 | revive
ama speak-death pyre
#= Pyre dead=true

## a cauterer has 2 devotion, and keep renews it
rue take cauterer
pyre wounds =4
#! rue heal pyre spend=3 3 3 | 2 devotion
rue heal pyre spend=2 3 3
pick 1
rue restock
#= Rue devotion=2 keep=1 hx.Pyre=1
#! rue restock | full
ama devotion =1
ama restock 2
#= Ama devotion=5 keep=0

## harm to an NPC adds up, and only the MC declares a death
sarl harm 1
#~ superficial
sarl harm 1
#~ grave
sarl harm 1
#~ even odds
sarl harm 1
#~ almost surely
sarl harm 3
#= Sarl wounds=7 dead=false
#waiting
sarl dies
#= Sarl dead=true

## war paint stands in for worn armor
pyre take anointed
pyre harm 1
pyre set anointed=yes
pyre harm 2
#= Pyre wounds=2
pyre set naked=yes
pyre harm 3
#= Pyre wounds=3
pyre armor =1
pyre harm 3
#= Pyre wounds=5 armor=1

## the nightshade's spell counts where it is better, and each +1 is added
dusk gear blade-turning-spell
dusk harm 2
#= Dusk wounds=1 armor=0
dusk armor =2
dusk take sanctified
dusk take "battlefield grace"
dusk harm 4
#= Dusk wounds=2
dusk set tending=yes
dusk harm 5
#= Dusk wounds=3
dusk harm 1 ap
#= Dusk wounds=4

## a band with no leader holds through 1
raiders harm 2
#~ a few hurt
raiders harm 2
#? can bear only 1
#= Raiders wounds=2 dead=false

## a strong leader who is there holds it through 4
raiders set leader=oss
raiders wounds =4
raiders wounds =5
#? can bear only 4
raiders set leader-weak=yes
raiders wounds =4
#? can bear only 3
raiders set leader-away=yes
raiders wounds =3
#? can bear only 2
oss dies
raiders wounds =2
#? can bear only 1

## a PC at its head is a band's leader
rue join raiders lead
raiders wounds =4
#~ many dead

## a leader suffers what the band does, and the ranks 1 less
rue armor =2
pyre armor =2
rue join raiders lead
pyre join raiders ranks
raiders harm 3
#= Rue wounds=2
#= Pyre wounds=1
rue leave raiders
pyre leave
raiders harm 1 ap
#? would break
#= Rue wounds=2
#! rue join sarl lead | not a band

## a revival that is settled with no pick still brings them back
gull dying
ama revive gull
ok
#? took 0
#= Gull dying=false wounds=3 comebacks=

## an NPC can be revived
sarl harm 5
sarl dies
ama revive sarl
pick debt
#= Sarl dead=false wounds=3

## a missed harm move closes when that PC rolls again
rue harm 2
rue suffer 1 1
rue danger 10
#! pick 1
#= Rue wounds=2
