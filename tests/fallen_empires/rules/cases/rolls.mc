## the program rolls when given no dice
# The bench's dice fall 3 and 4.
ama danger +1
#= Ama last_roll.total=9

## a called total holds everything but help, a reading and a typed modifier
ama forward +1
ama ongoing +1
ama sitch 7
#= Ama last_roll.total=7 forward=0 ongoing=1
ama forward +1
pyre help ama next 10
ama danger 5 +1 +read
#= Ama last_roll.total=9 forward=0

## a sum takes every modifier
ama forward +2
ama ongoing -1
ama danger d5 -1
#= Ama last_roll.total=6 last_roll.result=miss

## dice that cannot be
#! ama danger 0 4 | 1 to 6
#! ama danger d13 | 2 and 12
#! ama danger d1 | 2 and 12
#! ama danger 45 | space
#! ama danger 1 2 3 | two faces

## 12 is a band only for an advanced move
ama danger 12
#= Ama last_roll.result=10+
ama xp +5
ama improve 15 danger manipulate battle
#? last six
ama danger 12
#= Ama last_roll.result=12+
ama grasp 6 6 +1
#= Ama last_roll.result=10+
ama cool 12
#= Ama last_roll.result=10+
ama seduce pyre 12
#= Ama last_roll.result=10+

## experience follows the stat rolled, whatever the result
ama highlight sharp hx
ama danger 3
#= Ama xp=0
ama danger 1 1 stat=sharp
#= Ama xp=1 last_roll.total=4 last_roll.stat=sharp
ama help pyre 3
#= Ama xp=2
ama sharp 11
#= Ama xp=3

## the harm move and fortunes take no forward or ongoing, and spend none
gull forward +1
gull ongoing +1
gull harm 1
gull suffer 3 3
#= Gull last_roll.total=7 forward=1
gull fortunes 3 3
#= Gull last_roll.total=7 forward=1

## wealth is an ordinary roll on hard
marca forward +1
marca highlight hard
marca wealth 3 3
#= Marca last_roll.total=9 forward=0 xp=1

## acting on a reading is +1, as often as it applies
ama danger 3 3 +read
#? no reading
ama sitch 4
ama danger 3 3 +read
ama danger 3 3 +read
#= Ama last_roll.total=8

## help is 2, 1 or nothing, and several add up
ama danger 4
pyre help ama 10
rue help ama 9
sin help ama 6
#= Ama last_roll.total=7 last_roll.result=7-9
gull interfere ama 10
#= Ama last_roll.total=5 last_roll.result=miss

## by house rule only the best help and the worst interference count
house help-adds=no
ama danger 4
pyre help ama 7
rue help ama 10
#= Ama last_roll.total=6
gull interfere ama 7
sin interfere ama 7
#= Ama last_roll.total=5

## help rolls Hx, and needs another PC
ama hx pyre =-2
ama help pyre 4 4
#= Ama last_roll.total=6 last_roll.stat=hx
#! ama help ama 8 | another PC
#! ama help sarl 8 | not a PC

## help reaches a roll among the last five entries
ama danger 6
note 1
note 2
note 3
note 4
pyre help ama 7
#= Ama last_roll.total=7

## help for an older roll waits for the next, once
ama danger 6
note 1
note 2
note 3
note 4
note 5
pyre help ama 7
#= Ama last_roll.total=6
ama danger 6
#= Ama last_roll.total=7
ama danger 6
#= Ama last_roll.total=6

## help reaches an open roll however old
ama sitch 9
note 1
note 2
note 3
note 4
note 5
pyre help ama 7
pick 1 2 3
#= Ama last_roll.total=10

## next passes a fresh roll by
ama danger 6
pyre interfere ama next 5 5
#= Ama last_roll.total=6
ama danger 4 4
#= Ama last_roll.total=7

## help on help carries through
ama person 8
pyre help ama 6
rue help pyre 7
#= Pyre last_roll.total=7
#= Ama last_roll.total=9 hold=1
gull help rue 10
sin help rue 7
#= Rue last_roll.total=10
#= Pyre last_roll.total=8
tal help pyre 10
#= Pyre last_roll.total=10
#= Ama last_roll.total=10 hold=3

## interfering with help takes it away
ama person 9
pyre help ama 7
rue interfere pyre 7
#= Ama last_roll.total=9 hold=1

## help on help that is still waiting
pyre help ama next 9
rue help pyre 7
ama danger 5
#= Ama last_roll.total=7
gull interfere pyre 10
#= Ama last_roll.total=6

## help on help for a roll that has been superseded changes nothing
pyre help ama next 9
ama danger 5
ama danger 5
rue interfere pyre 10
gull interfere pyre 10
#? rolled again since
ama danger 5
#= Ama last_roll.total=5

## help cannot go round in a circle
pyre help ama next 7
ama interfere pyre 6
#= Ama last_roll.total=7
#= Pyre last_roll.total=7
pyre danger 8
#= Pyre last_roll.total=7

## hold that is spent stays spent, and is not granted twice
ama person 10
ama spend 2
pyre interfere ama 7
#? already spent
#= Ama hold=0
rue help ama 10
#= Ama hold=1

## hold comes down to what the new band gives
ama person 10
ama spend
pyre interfere ama 7
#= Ama hold=0

## forward follows an amendment
ama tables 9
pyre help ama 7
#= Ama forward=1
rue interfere ama 7
#= Ama forward=0

## forward that is gone is not taken back
ama tables 10
ama forward =0
pyre interfere ama 7
#? already spent that forward
#= Ama forward=0
rue help ama 7
#= Ama forward=0

## picks that are now too many are reopened
rue seize sarl 10
pick 1 2 3
ama interfere rue 7
#? Pick again
#! rue pick 1 2 3 | allows 2 picks
rue pick 2 3
ok
#= Sarl wounds=1
#= Rue wounds=0

## picks that still fit are kept, and late help allows another
rue seize sarl 9
pick 1 3
ama help rue 7
#~ 1 unarmed +1 terrible harm = 2
rue pick 1 2 3
ok
#= Sarl wounds=2
#= Rue wounds=0

## a duel helped to 10+ needs no pick
rue duel sarl 9
pick 1
ama help rue 7
ok
#= Sarl wounds=2
#= Rue wounds=0

## amending a settled exchange leaves its harm and says what to redo
rue seize sarl 9
pick 3 4
ok
ama help rue 7
#? allows 3 picks, not 2
#open 0
#= Rue last_roll.total=10 wounds=1

## a settled reading opens again for its extra questions
ama sitch 9
pick 1
pyre help ama 7
#? open again
pick 1 2 3
#open 0

## a settled roll whose picks still fit stays settled
ama sitch 6
pick 1
pyre help ama 7
#? was settled as miss
#open 0

## a dropped roll is not brought back by help
pyre wounds =4
ama heal pyre 6
drop
gull help ama 7
#? redo
#open 0
#= Pyre wounds=4 dying=false

## picks by place or by word, each once
ama sitch 10
#! pick 1 1 | only once
#! pick 7 | no option 7
#! pick 1 2 3 4 | allows 3
pick route THR 6
#open 0
#! pick 1 | No roll

## too few picks draw a warning
ama bait sarl 10
pick 1
#? allowed 2 picks and took 1
ama bait sarl 10
ok
#? took 0

## with nothing open, ok does nothing
ok
ama ok
#open 0
#! drop | nothing open
#! ok 3 | Nothing numbered 3

## several open rolls: the newest, a name, or a number
# The cast took entries 1 to 12.
gull fortunes 10
marca wealth 10
tal wounds =4
ama heal tal 5
drop 14
gull ok
#= Gull keep=5
#= Marca keep=0
#= Tal dying=false
ok
#= Tal dying=true
#open 0

## pick takes the newest roll, or that character's
gull fortunes 7
marca wealth 7
ama sitch 7
gull pick 1
#= Gull wants=desertion
pick 1
#= Marca wants=
pick 1
#= Marca wants=hunger

## a name picks for its own roll before one that it must answer
brunt duel pyre 8
pyre duel brunt 5
brunt pick 1
pyre pick 1
ok
#= Pyre wounds=3
#= Brunt wounds=1

## a roll with nothing mechanical pending closes when that PC rolls again
ama sitch 10
ama market 8
gull augury 10
#? Nothing gives
#open 2
ama danger 8
gull danger 8
#open 0

## a roll with an effect pending outlives the next roll
gull fortunes 10
gull danger 8
ok
#= Gull keep=5 last_roll.stat=cool

## hold is spent newest first, or by its move
sin take "psychic delve"
sin person sarl 10
sin "psychic delve" sarl 8
sin spend 1 from person
#~ read a person, Sarl; 2 left
sin spend 3
#= Sin hold=1
#! sin spend 2 | has 1 hold
#! sin spend 0 | cannot spend 0

## a seduced PC who complies marks experience
dusk seduce rue 10
rue complies
#= Rue xp=1
#open 0
#waiting
#! rue complies | Nobody is waiting

## a highlight lost by refusing returns at the next session
rue highlight hard cool
session start
dusk manipulate rue 10
rue refuses
pick hard
#= Rue highlights=cool xp=0
rue hard 8
#= Rue xp=0
session close
session start
#= Rue highlights=cool,hard

## on 7–9 only the lever that was picked works
rue highlight hard
dusk seduce rue 8
#! rue complies | yet to pick
pick carrot
rue refuses
#= Rue highlights=hard
dusk seduce rue 8
pick stick
rue complies
#= Rue xp=0
dusk seduce rue 8
pick 2
rue refuses
#= Rue highlights=

## interference withdraws a lever that has not been answered
dusk seduce rue 7
pick carrot
rue interfere dusk 7
#? was settled as 7–9
#! rue complies | Nobody is waiting

## keep with strings is a 10+ with no roll
ama gift rue
rue complies
#= Ama keep=1 last_roll=null
#= Rue keep=3 xp=1
ama gift sarl
#! ama gift sarl | 0 keep

## a want rolls what is spent, up to +3
sin want 3 3
#= Sin last_roll.total=6 keep=8
sin want spend=4 3 3
#? stops at +3
#= Sin last_roll.total=9 keep=4
#! sin want spend=5 3 3 | 4 keep

## a move that the character lacks is rolled with a warning
ama frenzy 10
#? does not have frenzy
#= Ama hold=3
#! sarl danger 8 | Only PCs

## where every option applies, naming them all is accepted
rue duel sarl 10
#! pick 1 | nothing to pick
pick 1 2
ama interfere rue 7
rue pick 2
ok
#= Sarl wounds=1
#= Rue wounds=0

## a move that needs no target still takes one
ama danger sarl 8
#= Ama last_roll.total=8
