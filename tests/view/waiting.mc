# What is waiting now, and what is left from earlier.

## a bare pick, ok or drop never lands on an earlier scene's business, and a name or a number does
pc Ama bonepicker stats=1
npc Tolle
scene at=Road with=tolle
ama sitch 8
ama hit tolle
scene at=Inn
#! pick 1
#! ok
#! drop
show waiting
#- reads
#+ Other scenes and sessions: 2
show earlier
#+ strikes at Tolle
ama pick 1
ok 5
#= Tolle wounds=1

## a scene's business waits while the table is elsewhere, and is current again when it cuts back
pc Ama bonepicker stats=1
pc Rue sword-master stats=1
scene at=Road with=ama
ama sitch 8
scene at=Inn with=rue
#! pick 1
scene road
pick 1
#+ Ama picks

## a PC who rolls from another scene can pick at once
pc Ama bonepicker stats=1
pc Rue sword-master stats=1
scene at=Road with=ama
scene at=Inn with=rue
ama sitch 8
pick 1
#+ Ama picks

## a session's own question waits between sessions, and folds away in the next
pc Ama bonepicker stats=1
pc Rue sword-master stats=1
session start
session close
show waiting
#+ Who knows Ama better after session 1
session start
show waiting
#- Who knows
session close
show waiting
#+ Who knows Ama better after session 2
#- after session 1
show earlier
#+ Who knows Ama better after session 1

## what a session's start asks stays through its scenes, and a love letter stays from when it is given
pc Gull hocus stats=1
session start
gull letter Debts stat=hot
gull fortunes 10
ok
session play
gull letter Oaths stat=cool
session close
session start
scene at=Road
scene at=Inn
show waiting
#+ Gull rolls fortunes
#+ Oaths
#- Debts

## a choice about the dead goes, with any hold over them
pc Burke wolfshead stats=1
npc Scout
burke hold +2 from person over scout
burke shoulder scout 10
burke fly scout 8
burke hit scout
scout dies
#! pick 2
#! burke pick 2
#= Burke hold=0
show earlier
#+ Nothing is left

## the harm that the dead dealt is still applied
pc Rue sword-master stats=1
npc Scout
rue seize scout 8
pick 3 4
scout dies
ok
#= Rue wounds=1

## a prompt for the absent goes until they are back
pc Gull hocus stats=1
pc Rue sword-master stats=1
session start
gull absent
show waiting
#- fortunes
#- Left from
gull present
show waiting
#+ Gull rolls fortunes

## a way back from dying outlasts scenes, sessions and the death itself
pc Ama bonepicker stats=1
pc Rue sword-master stats=1
session start
rue dying
ama revive rue
session close
session start
scene at=Inn
show waiting
#+ Rue is dying
rue dies
pick weird
#= Rue dead=false stats.weird=1
show waiting
#- new character

## each harm has its own harm move
pc Ama bonepicker stats=1
ama harm 2
ama harm 1
#+ has yet to roll the harm move for earlier harm, at +2
ama suffer 1 2
#= Ama last_roll.total=4
ok
ama suffer 1 2
#= Ama last_roll.total=5
ok
ama harm 1
ama harm 1
ama skip
#! ama skip

## the harm move for an earlier harm can be rolled first
pc Ama bonepicker stats=1
ama harm 2
ama harm 1
ama suffer 1 1 harm=2
ok
ama suffer 1 1
#= Ama last_roll.total=3

## hold is in Waiting for its scene, and then with the party
pc Ama bonepicker stats=1
scene at=Road
ama hold +2
show waiting
#+ Ama holds 2
show party
#- hold 2
scene at=Inn
show waiting
#- Ama holds
show party
#+ hold 2

## a death offers its player a new character, until one is made
pc Rue sword-master stats=1
rue dies
scene at=Inn
show waiting
#+ Rue's player can make a new character
pc Tal mystic stats=1
show waiting
#- new character

## an Hx choice answers the latest session's question, and says so when it answers an older one
pc Ama bonepicker stats=1
pc Rue sword-master stats=1
session start
session close
session start
session end
ama knows rue
#- left from
session close
show waiting
#+ Who knows Ama better after session 2
#- Who knows Rue better after session 2
ama knows rue
#+ Ama knows Rue better (the choice left from session 1)

## last session's scene is offered only to those who have not gone elsewhere
pc Ama bonepicker stats=1
pc Rue sword-master stats=1
session start
scene at=Market
session close
session start
ama at Well
rue at Market
show waiting
#+ Rue (Market)
#- Ama and Rue (Market)
rue at Well
show waiting
#- Last time

#game mythos-world

## cheating death is never folded away
pc Edith
session start
edith injury critical Gored
session close
session start
scene at=Inn
show waiting
#+ Edith may cheat death
edith dies
show waiting
#- cheat death
#+ Edith's player can make a new character
